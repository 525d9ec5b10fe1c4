package model

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Scenery is the walls, and every obstacle that a hit does not move. Nothing in it
// changes once it is made but its clock, so copies share the rest.
type Scenery struct {
	Arena    geom.Vec
	Period   geom.Period
	Segments []geom.Segment // of the obstacles that are no compounds
	Index    geom.Tree      // of Segments
	Clock    geom.Clock     // which places the driven compounds

	solids        []Solid
	solidIndex    geom.Tree
	compounds     []Compound
	compoundIndex geom.Tree // of their sweeps
	drives        []int     // the compounds that are driven
	fixtureCount  int       // the segments and the compounds' curves
	walls         Boundary
	boundaries    []Boundary // by obstacle
}

// Solid is the inside of a box or polygon.
type Solid struct {
	Polygon geom.Polygon
	Owner   int // index of the obstacle
}

// NewScenery indexes round obstacles, given as segments, solid ones, and compounds.
func NewScenery(arena geom.Vec, segments []geom.Segment, solids []Solid, compounds []Compound) *Scenery {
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
		compounds: compounds, fixtureCount: len(segments),
	}
	sweeps := make([]geom.Box, len(compounds))
	for i := range compounds {
		p := &compounds[i]
		p.prepare()
		p.first, s.fixtureCount, sweeps[i] = Walls+Fixture(s.fixtureCount), s.fixtureCount+p.count(), p.sweep
		if p.IsDriven() {
			s.drives = append(s.drives, i)
		}
	}
	s.compoundIndex = geom.NewTree(sweeps)
	return s
}

// FixtureCount returns how many fixtures there are besides the walls.
func (s *Scenery) FixtureCount() int { return s.fixtureCount }

// HasCompounds reports whether any obstacle is a [Compound].
func (s *Scenery) HasCompounds() bool { return len(s.compounds) > 0 }

// Bytes is about the memory that the scenery takes, but for its bitmaps, which edits share.
func (s *Scenery) Bytes() int {
	bytes := 240 * len(s.Segments)
	for i := range s.compounds {
		bytes += 480 + 240*len(s.compounds[i].Curves)
	}
	return bytes
}

// Traced returns a bitmap of these rows. It is one of the scenery's own if there is one; s may be nil.
func (s *Scenery) Traced(rows []string) *geom.Bitmap {
	for i := 0; s != nil && i < len(s.compounds); i++ {
		if b := s.compounds[i].Bitmap; b != nil && slices.Equal(b.Rows, rows) {
			return b
		}
	}
	return geom.NewBitmap(slices.Clone(rows))
}

// SolidAt returns the index of an obstacle whose inside holds p.
func (s *Scenery) SolidAt(p geom.Vec) (owner int, ok bool) {
	for i := range s.solidIndex.Query(geom.Bound(p)) {
		if s.solids[i].Polygon.Contains(p) {
			return s.solids[i].Owner, true
		}
	}
	for i := range s.compoundIndex.Query(geom.Bound(p)) {
		if compound := &s.compounds[i]; compound.Solid != nil || compound.Bitmap != nil {
			if frame := compound.frameAt(s.Clock); compound.holds(frame.ToLocal(p)) {
				return compound.Owner, true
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

// Rounding is the gap that the rounding of coordinates can explain.
func (s *Scenery) Rounding() float64 { return float64(0x1p-51 * max(s.Arena.X, s.Arena.Y, s.Arena.Z)) }

// Confine returns the point nearest p at which the shape is within the walls, and its centre within the box.
func (s *Scenery) Confine(shape Shape, p geom.Vec) geom.Vec {
	within := func(at float64, axis int, side float64) float64 {
		if geom.Axes(s.Period.Sides)[axis] > 0 {
			return at
		}
		extent := min(shape.Extent(axis), float64(side/2))
		return max(extent, min(at, side-extent))
	}
	p, _ = s.Period.Wrap(p)
	return geom.Vec{X: within(p.X, 0, s.Arena.X), Y: within(p.Y, 1, s.Arena.Y), Z: within(p.Z, 2, s.Arena.Z)}
}
