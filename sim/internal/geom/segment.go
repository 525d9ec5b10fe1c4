package geom

// Segment is a line with round ends, endless in depth. A peg is one
// of no length, a paddle is one, and a polygon has one for each side.
type Segment struct {
	a, b   Vec // a.X <= b.X
	normal Vec
	radius float64
	Owner  int // index of the obstacle
}

// NewSegment returns the segment from a to b, thickened by a radius.
func NewSegment(a, b Vec, radius float64, owner int) Segment {
	if b.X < a.X {
		a, b = b, a
	}
	along, _ := Direction(b.Sub(a))
	return Segment{a: a, b: b, normal: Vec{X: along.Y, Y: -along.X}, radius: radius, Owner: owner}
}

// Box returns the segment's bounds.
func (s *Segment) Box() Box { return Bound(s.a, s.b).Grow(s.radius) }

// AroundBall sets o to the region that a ball's centre cannot enter.
func (s *Segment) AroundBall(o *Outline, radius float64) {
	o.count, o.radius, o.inset = 2, s.radius+radius, 0
	if s.a == s.b {
		o.count = 1
	}
	o.corner[0], o.corner[1] = s.a, s.b
	o.normal[0], o.normal[1] = s.normal, s.normal.Scale(-1)
}

// AroundBlock sets o to the region that a block's centre cannot enter.
func (s *Segment) AroundBlock(o *Outline, half Vec) {
	size, span := min(half.X, half.Y), s.b.Sub(s.a)
	if span.X == 0 || span.Y == 0 || span.Len() < 4*blockCorner*size {
		reach := Vec{X: span.X, Y: max(span.Y, -span.Y)}.Scale(0.5)
		o.SetRectangle(s.a.Add(span.Scale(0.5)), half.Add(reach), s.radius)
		o.Blunt(size)
		return
	}
	// A hexagon, listed for a segment that runs down to the right, and
	// mirrored for one that runs up.
	down := 1.0
	if span.Y < 0 {
		down = -1
	}
	main, cross := Vec{X: half.X, Y: float64(half.Y * down)}, Vec{X: half.X, Y: float64(-half.Y * down)}
	slant := s.normal.Scale(down)
	o.count, o.radius, o.inset = 6, s.radius, 0
	o.corner = [6]Vec{s.a.Sub(main), s.a.Add(cross), s.b.Add(cross), s.b.Add(main), s.b.Sub(cross), s.a.Sub(cross)}
	o.normal = [6]Vec{{Y: -down}, slant, {X: 1}, {Y: down}, slant.Scale(-1), {X: -1}}
	o.Blunt(size)
}
