package model

import (
	"slices"
	"sort"

	"example.com/carom/sim/internal/geom"
)

// Fixture is a wall, a segment or a compound's curve. The first Walls values are the walls:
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
		compound := s.compoundOf(f)
		frame := compound.frameAt(s.Clock)
		normal, gap, _ = compound.nearest(int(f-compound.first), shape, p, geom.Vec{}, &frame)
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

// FaceUnder returns the flat face of a fixture that a shape at p is straight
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

// Near appends every fixture that may be within margin of a shape at p.
func (s *Scenery) Near(found []Fixture, shape Shape, p geom.Vec, margin float64) []Fixture {
	from, reach := len(found), shape.Reach()+margin
	axes, at, sides := s.Dimensions(), geom.Axes(p), geom.Axes(s.Arena)
	if shape.IsBlock() {
		axes = 2
	}
	for axis := range axes {
		if s.Period.Wraps && geom.Axes(s.Period.Sides)[axis] > 0 {
			continue
		}
		if at[axis] <= reach {
			found = append(found, Fixture(2*axis))
		}
		if sides[axis]-at[axis] <= reach {
			found = append(found, Fixture(2*axis+1))
		}
	}
	if len(s.Segments) > 0 {
		for i := range s.Index.Query(geom.Bound(p).Grow(reach)) {
			found = append(found, Walls+Fixture(i))
		}
	}
	if len(s.compounds) > 0 {
		found = s.nearCompounds(found, shape, p, margin)
	}
	if len(found) > from+1 { // a tree's order depends on all the scenery
		slices.Sort(found[from:])
	}
	return found
}

func (s *Scenery) nearCompounds(found []Fixture, shape Shape, p geom.Vec, margin float64) []Fixture {
	reach := shape.Radius + shape.Half.Len() + margin + s.Rounding()
	for i := range s.compoundIndex.Query(geom.Bound(p).Grow(reach)) {
		compound := &s.compounds[i]
		frame := compound.frameAt(s.Clock)
		for k := range compound.meeting(shape, geom.Bound(frame.ToLocal(p)).Grow(reach)) {
			if compound.Bitmap != nil || compound.leastGap(k, shape, p, &frame) <= margin+s.Rounding() { // the box round a ring or a long side says little
				found = append(found, compound.first+Fixture(k))
			}
		}
	}
	return found
}

// IsCompound reports whether a fixture belongs to a [Compound].
func (s *Scenery) IsCompound(f Fixture) bool { return int(f-Walls) >= len(s.Segments) }

func (s *Scenery) compoundOf(f Fixture) *Compound {
	return &s.compounds[sort.Search(len(s.compounds), func(i int) bool { return s.compounds[i].first > f })-1]
}

// Owner returns the index of the obstacle that a fixture, which is no wall, belongs to.
func (s *Scenery) Owner(f Fixture) int {
	if s.IsCompound(f) {
		return s.compoundOf(f).Owner
	}
	return s.Segments[f-Walls].Owner
}

// Renumbered returns a fixture's number in other scenery, in which its obstacle is the same.
func (s *Scenery) Renumbered(f Fixture, other *Scenery) Fixture {
	switch {
	case f.IsWall():
		return f
	case !s.IsCompound(f):
		return Walls + Fixture(slices.Index(other.Segments, s.Segments[f-Walls]))
	}
	own := s.compoundOf(f)
	at := slices.IndexFunc(other.compounds, func(c Compound) bool { return c.Owner == own.Owner && c.sweep == own.sweep })
	return other.compounds[at].first + f - own.first
}

// FrameOf returns how a fixture's surface moves now.
func (s *Scenery) FrameOf(f Fixture) geom.Frame {
	if len(s.drives) == 0 || !s.IsCompound(f) {
		return geom.Still()
	}
	return s.compoundOf(f).Drive.At(s.Clock)
}

// OutlineOf sets o to where a shape's centre cannot be, for a fixture that is no wall. The outline
// is to be moved by offset. It reports false for an arc or a turning compound, which has none that lasts.
func (s *Scenery) OutlineOf(o *geom.Outline, shape Shape, f Fixture) (offset geom.Vec, ok bool) {
	if !s.IsCompound(f) {
		shape.AroundSegment(o, &s.Segments[f-Walls])
		return geom.Vec{}, true
	}
	p := s.compoundOf(f)
	c, frame := p.curve(int(f-p.first)), p.Drive.At(s.Clock)
	if c.IsArc() && !shape.IsBlock() && f-p.first == geom.ArcEnd {
		c = geom.Curve{Segment: c.End()}
	}
	if c.IsArc() || frame.Spin != 0 {
		return geom.Vec{}, false
	}
	shape.AroundSegment(o, &c.Segment)
	return frame.Offset, true
}
