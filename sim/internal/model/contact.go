package model

import (
	"sort"

	"example.com/carom/sim/internal/geom"
)

// Contact is how a part meets a body.
type Contact struct {
	Normal      geom.Vec // toward the body
	Gap         float64
	Velocity    geom.Vec // of the part's surface
	Spin        float64  // radians a second, about z
	Centripetal float64  // the acceleration with which the part's curve and its turning press on the body
}

// IsCompound reports whether a fixture belongs to a [Part].
func (s *Scenery) IsCompound(f Fixture) bool { return int(f-Walls) >= len(s.Segments) }

func (s *Scenery) partOf(f Fixture) *Compound {
	return &s.parts[sort.Search(len(s.parts), func(i int) bool { return s.parts[i].first > f })-1]
}

// Owner returns the index of the obstacle that a fixture, which is no wall, belongs to.
func (s *Scenery) Owner(f Fixture) int {
	if s.IsCompound(f) {
		return s.partOf(f).Owner
	}
	return s.Segments[f-Walls].Owner
}

// FrameOf returns how a fixture's surface moves now.
func (s *Scenery) FrameOf(f Fixture) geom.Frame {
	if len(s.drives) == 0 || !s.IsCompound(f) {
		return geom.Still()
	}
	return s.partOf(f).Drive.At(s.Clock)
}

// ContactWith describes how a part's fixture meets a shape that has a position and a velocity.
func (s *Scenery) ContactWith(shape Shape, at, velocity geom.Vec, f Fixture) Contact {
	p := s.partOf(f)
	c, frame := p.curve(int(f-p.first)), p.frameAt(s.Clock)
	normal, gap, point := p.nearest(int(f-p.first), shape, at, velocity, &frame)
	relative := frame.Relative(geom.Flight{Position: at, Velocity: velocity})
	swing := -relative.Acceleration.Dot(normal)
	if c.IsArc() {
		swing += c.Swing(frame.ToLocal(point.Add(normal.Scale(shape.Size()))), geom.Unrotate(relative.Velocity, frame.Heading))
	}
	if p.isRound {
		frame = p.Drive.At(s.Clock)
	}
	return Contact{normal, gap, frame.VelocityAt(point), frame.Spin, swing}
}

// OutlineOf sets o to where a shape's centre cannot be, for a fixture that is no wall. The outline
// is to be moved by offset. It reports false for an arc or a turning part, which has none that lasts.
func (s *Scenery) OutlineOf(o *geom.Outline, shape Shape, f Fixture) (offset geom.Vec, ok bool) {
	if !s.IsCompound(f) {
		shape.AroundSegment(o, &s.Segments[f-Walls])
		return geom.Vec{}, true
	}
	p := s.partOf(f)
	c, frame := p.curve(int(f-p.first)), p.Drive.At(s.Clock)
	if c.IsArc() || frame.Spin != 0 {
		return geom.Vec{}, false
	}
	shape.AroundSegment(o, &c.Segment)
	return frame.Offset, true
}
