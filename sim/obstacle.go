package sim

import (
	"image/color"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Shape is the kind of an obstacle. Its values are the names in a scene file.
type Shape string

// The shapes, with the fields of [Obstacle] that each uses.
const (
	Peg     Shape = "peg"     // Position is the centre; Radius
	Box     Shape = "box"     // Position is the top left corner; Width, Height, and for a block Mass and Velocity
	Paddle  Shape = "paddle"  // Position is the centre; Length, Thickness, Angle
	Polygon Shape = "polygon" // Points
)

// Obstacle is something that balls bounce off. It runs through the whole depth
// of the arena, and stands still unless it is a block.
type Obstacle struct {
	Shape             Shape
	Position          Vec
	Radius            float64
	Width, Height     float64
	Length, Thickness float64    // a paddle is a segment Length long, thickened with round ends
	Angle             float64    // degrees
	Points            []Vec      // of a solid outline, which may be concave and run either way round
	Mass              float64    // above 0 makes a box a block, which slides but never turns
	Velocity          Vec        // of a block
	Color             color.RGBA // the zero value leaves the choice to whoever draws it
	Surface           Surface
}

// IsBlock reports whether the obstacle moves.
func (o *Obstacle) IsBlock() bool { return o.Shape == Box && o.Mass > 0 }

// Outline describes any obstacle as points thickened by a radius: one point is
// a disc, two are a bar with round ends, and more are a solid polygon.
func (o *Obstacle) Outline() (points []Vec, radius float64) {
	p := geom.Flat(o.Position)
	switch o.Shape {
	case Peg:
		return []Vec{p}, o.Radius
	case Paddle:
		half := Heading(o.Angle).Scale(o.Length / 2)
		return []Vec{p.Sub(half), p.Add(half)}, o.Thickness / 2
	case Box:
		right, bottom := p.X+o.Width, p.Y+o.Height
		return []Vec{p, {X: right, Y: p.Y}, {X: right, Y: bottom}, {X: p.X, Y: bottom}}, 0
	default:
		return o.Points, 0
	}
}

func (o *Obstacle) half() Vec { return Vec{X: o.Width, Y: o.Height}.Scale(0.5) }

// body is for a block.
func (o *Obstacle) body() model.Body {
	return model.Body{
		Shape: model.Shape{Half: o.half()}, Position: geom.Flat(o.Position).Add(o.half()), Velocity: o.Velocity, Mass: o.Mass,
		Traits: model.Traits{Surface: model.Surface(o.Surface)},
	}
}

func (o *Obstacle) bounds() geom.Box {
	points, radius := o.Outline()
	return geom.Bound(points...).Grow(radius)
}
