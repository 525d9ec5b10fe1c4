// Package model is what the solvers share.
//
//	model.go, traits.go       the bodies that they start from
//	link.go                   rods, strings and springs
//	laws.go, surface.go       gravity, the table, and the coefficients of a contact
//	scenery.go, fixture.go    the walls and obstacles, and the gap to one piece of them
//	compound.go, drives.go    rings, bitmaps and driven obstacles
//	impact.go, manifold.go    when a flight meets one of those, and how
//	heat.go, zones.go         thermal hits; regions that count balls
//	feature.go                the plane or the circle that a lasting contact follows
//	slide.go, table.go        friction on a plane, and on cloth, in closed form
//	strain.go                 the limit on a drive's force
//	log.go                    what the solvers report
//
// It imports only geom.
package model

import "example.com/carom/sim/internal/geom"

// FewBodies is the most bodies in lasting contact that move by constraints whenever they can. More may stay a pile.
const FewBodies = 8

// Shape is a ball or a block.
type Shape struct {
	Radius float64  // 0 for a block
	Half   geom.Vec // half a block's width and height; zero for a ball
}

// IsBlock reports whether the shape is a block.
func (s Shape) IsBlock() bool { return s.Radius == 0 }

// Size is the length that tolerances are shares of.
func (s Shape) Size() float64 {
	if s.IsBlock() {
		return min(s.Half.X, s.Half.Y)
	}
	return s.Radius
}

// Reach is how far the shape extends from its centre along any axis.
func (s Shape) Reach() float64 {
	if s.IsBlock() {
		return max(s.Half.X, s.Half.Y)
	}
	return s.Radius
}

// Extent is how far the shape extends from its centre along one axis.
func (s Shape) Extent(axis int) float64 { return s.Radius + geom.Axes(s.Half)[axis] }

// Scaled returns the shape k times as large.
func (s Shape) Scaled(k float64) Shape { return Shape{float64(s.Radius * k), s.Half.Scale(k)} }

// AroundSegment sets o to where the shape's centre cannot be, for a segment.
func (s Shape) AroundSegment(o *geom.Outline, segment *geom.Segment) {
	if s.IsBlock() {
		segment.AroundBlock(o, s.Half)
	} else {
		segment.AroundBall(o, s.Radius)
	}
}

// AroundShape sets o to where the shape's centre cannot be, for another shape
// at the origin. At least one of the two is a block.
func (s Shape) AroundShape(o *geom.Outline, other Shape) {
	o.SetRectangle(geom.Vec{}, s.Half.Add(other.Half), s.Radius+other.Radius)
	o.Blunt(min(s.Size(), other.Size()))
}

// Gap returns the distance to another shape, negative in overlap, and the
// normal that points away from it. offset is this centre less the other's.
func (s Shape) Gap(other Shape, offset geom.Vec) (normal geom.Vec, gap float64) {
	if !s.IsBlock() && !other.IsBlock() {
		normal, distance := geom.Direction(offset)
		return normal, distance - (s.Radius + other.Radius)
	}
	var o geom.Outline
	s.AroundShape(&o, other)
	return o.Nearest(offset)
}

// Body is a shape that moves.
type Body struct {
	Shape
	Position, Velocity geom.Vec // of the centre
	Mass               float64
	Laps               geom.Laps
	Traits
}

// Setup is the state that a solver starts from.
type Setup struct {
	*Scenery
	Laws
	Time   float64
	Bodies []Body // the balls, then the blocks
	Balls  int
	Links  []Link // each one's handle is its index
}

// TypicalSize is the harmonic mean of the bodies' sizes, which leans toward
// the small bodies that set how often a solver has work.
func (s *Setup) TypicalSize() float64 {
	if len(s.Bodies) == 0 {
		return s.Arena.X
	}
	sum := 0.0
	for i := range s.Bodies {
		sum += 1 / s.Bodies[i].Size()
	}
	return float64(len(s.Bodies)) / sum
}
