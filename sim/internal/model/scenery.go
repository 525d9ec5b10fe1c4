package model

import "example.com/carom/sim/internal/geom"

// Scenery is everything that stands still. It never changes once made, so
// copies of a solver share it.
type Scenery struct {
	Arena    geom.Vec
	Segments []geom.Segment
	Index    geom.Tree // of Segments

	solids     []Solid
	solidIndex geom.Tree
	walls      Surface
	surfaces   []Surface // by obstacle
}

// Solid is the inside of a box or polygon.
type Solid struct {
	Polygon geom.Polygon
	Owner   int // index of the obstacle
}

// NewScenery indexes round obstacles, given as segments, and solid ones.
func NewScenery(arena geom.Vec, segments []geom.Segment, solids []Solid) *Scenery {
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
	return &Scenery{Arena: arena, Segments: segments, Index: geom.NewTree(boxes), solids: solids, solidIndex: geom.NewTree(solidBoxes)}
}

// SolidAt returns the solid that holds p, or nil.
func (s *Scenery) SolidAt(p geom.Vec) *Solid {
	for i := range s.solidIndex.Meeting(geom.Bound(p)) {
		if s.solids[i].Polygon.Holds(p) {
			return &s.solids[i]
		}
	}
	return nil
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

// Fixture is a wall or a segment. The first Walls values are the walls: left,
// right, top, bottom, front and back. The segments follow in their order.
type Fixture int32

// Walls is the number of fixtures that are walls.
const Walls Fixture = 6

// IsWall reports whether f is a wall.
func (f Fixture) IsWall() bool { return f < Walls }

// Segment returns the segment of a fixture that is no wall.
func (s *Scenery) Segment(f Fixture) *geom.Segment { return &s.Segments[f-Walls] }

var wallNormals = [Walls]geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}

// Gap returns the distance from a shape at p to a fixture, negative in
// overlap, and the normal that points away from the fixture.
func (s *Scenery) Gap(shape Shape, p geom.Vec, f Fixture) (normal geom.Vec, gap float64) {
	if !f.IsWall() {
		var o geom.Outline
		shape.AroundSegment(&o, s.Segment(f))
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
	shape.AroundSegment(&o, s.Segment(f))
	return o.FaceUnder(p, velocity, slack)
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
