package model

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Scenery is the walls, and every obstacle that a hit does not move. Nothing in it
// changes once it is made but its clock, so copies share the rest.
type Scenery struct {
	Arena    geom.Vec
	Segments []geom.Segment // of the obstacles that are no parts
	Index    geom.Tree      // of Segments
	Clock    geom.Clock     // which places the driven parts

	solids     []Solid
	solidIndex geom.Tree
	parts      []Compound
	partIndex  geom.Tree // of their sweeps
	drives     []int     // the parts that are driven
	pieces     int       // the segments and the parts' curves
	walls      Boundary
	finishes   []Boundary // by obstacle
}

// Solid is the inside of a box or polygon.
type Solid struct {
	Polygon geom.Polygon
	Owner   int // index of the obstacle
}

// NewScenery indexes round obstacles, given as segments, solid ones, and parts.
func NewScenery(arena geom.Vec, segments []geom.Segment, solids []Solid, parts []Compound) *Scenery {
	solidBoxes := make([]geom.Box, len(solids))
	for i, solid := range solids {
		solidBoxes[i] = geom.Bound(solid.Polygon...)
		for side := range solid.Polygon {
			a, b := solid.Polygon.Side(side)
			segments = append(segments, geom.NewSegment(a, b, 0, solid.Owner))
		}
	}
	boxes := make([]geom.Box, len(segments))
	for i := range segments {
		boxes[i] = segments[i].Box()
	}
	s := &Scenery{
		Arena: arena, Segments: segments, Index: geom.NewTree(boxes), solids: solids, solidIndex: geom.NewTree(solidBoxes),
		parts: parts, pieces: len(segments),
	}
	sweeps := make([]geom.Box, len(parts))
	for i := range parts {
		p := &parts[i]
		p.prepare()
		p.first, s.pieces, sweeps[i] = Walls+Fixture(s.pieces), s.pieces+p.count(), p.sweep
		if p.IsDriven() {
			s.drives = append(s.drives, i)
		}
	}
	s.partIndex = geom.NewTree(sweeps)
	return s
}

// FixtureCount returns how many fixtures there are besides the walls.
func (s *Scenery) FixtureCount() int { return s.pieces }

// HasCompounds reports whether any obstacle is a [Part].
func (s *Scenery) HasCompounds() bool { return len(s.parts) > 0 }

// Bytes is about the bytes that the scenery takes, but for its bitmaps, which edits share.
func (s *Scenery) Bytes() int {
	bytes := 240 * len(s.Segments)
	for i := range s.parts {
		bytes += 480 + 240*len(s.parts[i].Curves)
	}
	return bytes
}

// Traced returns a bitmap of these rows. It is one of the scenery's own if there is one; s may be nil.
func (s *Scenery) Traced(rows []string) *geom.Bitmap {
	for i := 0; s != nil && i < len(s.parts); i++ {
		if b := s.parts[i].Bitmap; b != nil && slices.Equal(b.Rows, rows) {
			return b
		}
	}
	return geom.NewBitmap(slices.Clone(rows))
}

// SolidAt returns the index of an obstacle whose inside holds p.
func (s *Scenery) SolidAt(p geom.Vec) (owner int, ok bool) {
	for i := range s.solidIndex.Meeting(geom.Bound(p)) {
		if s.solids[i].Polygon.Holds(p) {
			return s.solids[i].Owner, true
		}
	}
	for i := range s.partIndex.Meeting(geom.Bound(p)) {
		if part := &s.parts[i]; part.Solid != nil || part.Bitmap != nil {
			if frame := part.frameAt(s.Clock); part.holds(frame.ToLocal(p)) {
				return part.Owner, true
			}
		}
	}
	return 0, false
}

// IsSolidAt reports whether p is inside any obstacle that has an inside.
func (s *Scenery) IsSolidAt(p geom.Vec) bool {
	_, ok := s.SolidAt(p)
	return ok
}

// Dimensions is 2 or 3.
func (s *Scenery) Dimensions() int {
	if s.Arena.Z > 0 {
		return 3
	}
	return 2
}

// Volume is the arena's area, or its volume if it has a depth.
func (s *Scenery) Volume() float64 {
	if s.Arena.Z > 0 {
		return s.Arena.X * s.Arena.Y * s.Arena.Z
	}
	return s.Arena.X * s.Arena.Y
}

// Fixture is a wall, a segment or a part's curve. The first Walls values are the walls:
// left, right, top, bottom, front and back. The segments follow, and then the curves.
type Fixture int32

// Walls is the number of fixtures that are walls.
const Walls Fixture = 6

// IsWall reports whether f is a wall.
func (f Fixture) IsWall() bool { return f < Walls }

var wallNormals = [Walls]geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}

// Gap returns the distance from a shape at p to a fixture, negative in
// overlap, and the normal that points away from the fixture.
func (s *Scenery) Gap(shape Shape, p geom.Vec, f Fixture) (normal geom.Vec, gap float64) {
	if s.IsCompound(f) {
		part := s.partOf(f)
		frame := part.frameAt(s.Clock)
		normal, gap, _ = part.nearest(int(f-part.first), shape, p, geom.Vec{}, &frame)
		return normal, gap
	}
	if !f.IsWall() {
		var o geom.Outline
		shape.AroundSegment(&o, &s.Segments[f-Walls])
		return o.Nearest(p)
	}
	axis := int(f / 2)
	at := geom.Axes(p)[axis]
	if f%2 == 1 {
		at = geom.Axes(s.Arena)[axis] - at
	}
	return wallNormals[f], at - shape.Extent(axis)
}

// FaceUnder returns the flat part of a fixture that a shape at p is straight
// out from, give or take slack at its ends. A wall has no ends.
func (s *Scenery) FaceUnder(shape Shape, p, velocity geom.Vec, f Fixture, slack float64) (geom.Face, bool) {
	if f.IsWall() {
		normal, gap := s.Gap(shape, p, f)
		return geom.Face{Normal: normal, Gap: gap, Behind: geom.Never, Ahead: geom.Never}, true
	}
	var o geom.Outline
	offset, ok := s.OutlineOf(&o, shape, f)
	if !ok {
		return geom.Face{}, false
	}
	return o.FaceUnder(p.Sub(offset), velocity, slack)
}

// Rounding is the gap that the rounding of coordinates can explain.
func (s *Scenery) Rounding() float64 { return float64(0x1p-51 * max(s.Arena.X, s.Arena.Y, s.Arena.Z)) }

// Near appends every fixture that may be within margin of a shape at p.
func (s *Scenery) Near(found []Fixture, shape Shape, p geom.Vec, margin float64) []Fixture {
	reach := shape.Reach() + margin
	axes, at, sides := s.Dimensions(), geom.Axes(p), geom.Axes(s.Arena)
	if shape.IsBlock() {
		axes = 2
	}
	for axis := range axes {
		if at[axis] <= reach {
			found = append(found, Fixture(2*axis))
		}
		if sides[axis]-at[axis] <= reach {
			found = append(found, Fixture(2*axis+1))
		}
	}
	if len(s.Segments) > 0 {
		for i := range s.Index.Meeting(geom.Bound(p).Grow(reach)) {
			found = append(found, Walls+Fixture(i))
		}
	}
	if len(s.parts) > 0 {
		found = s.nearParts(found, shape, p, margin)
	}
	return found
}

func (s *Scenery) nearParts(found []Fixture, shape Shape, p geom.Vec, margin float64) []Fixture {
	reach := shape.Radius + shape.Half.Len() + margin + s.Rounding()
	for i := range s.partIndex.Meeting(geom.Bound(p).Grow(reach)) {
		part := &s.parts[i]
		frame := part.frameAt(s.Clock)
		for k := range part.meeting(shape, geom.Bound(frame.ToLocal(p)).Grow(reach)) {
			if part.Bitmap == nil { // the box round a ring or a long side says little
				if _, gap, _ := part.nearest(k, shape, p, geom.Vec{}, &frame); gap > margin+s.Rounding() {
					continue
				}
			}
			found = append(found, part.first+Fixture(k))
		}
	}
	return found
}

// Confine returns the point nearest p at which the shape is within the walls.
func (s *Scenery) Confine(shape Shape, p geom.Vec) geom.Vec {
	within := func(at float64, axis int, side float64) float64 {
		extent := min(shape.Extent(axis), float64(side/2))
		return max(extent, min(at, side-extent))
	}
	return geom.Vec{X: within(p.X, 0, s.Arena.X), Y: within(p.Y, 1, s.Arena.Y), Z: within(p.Z, 2, s.Arena.Z)}
}
