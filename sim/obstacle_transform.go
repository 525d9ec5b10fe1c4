package sim

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Translated returns the obstacle translated, with its pivot.
func (o Obstacle) Translated(by Vec) Obstacle {
	by = by.flat()
	if o.Turn.HasPivot {
		o.Turn.Pivot = o.Turn.Pivot.Add(by)
	}
	if o.hasPoints() {
		o.Points = mapPoints(o.Points, func(p Vec) Vec { return p.Add(by) })
	} else {
		o.Position = o.Position.Add(by)
	}
	return o
}

// Rotated returns the obstacle rotated clockwise about a point, with its pivot. A
// box becomes a polygon. A block never rotates, and is returned as it is.
func (o Obstacle) Rotated(degrees float64, about Vec) Obstacle {
	if o.IsBlock() {
		return o
	}
	about, heading := about.flat(), geom.Heading(degrees)
	rotate := func(p Vec) Vec { return about.Add(Vec(geom.Rotate(geom.Vec(p.Sub(about)), heading))) }
	if o.Shape == Box {
		o.Points, _ = o.Outline()
		o.Shape, o.Position, o.Width, o.Height = Polygon, Vec{}, 0, 0
	}
	if o.Turn.HasPivot {
		o.Turn.Pivot = rotate(o.Turn.Pivot)
	}
	if o.hasPoints() {
		o.Points = mapPoints(o.Points, rotate)
		return o
	}
	centre := o.Centre()
	o.Position = o.Position.Add(rotate(centre).Sub(centre))
	if o.IsArc() {
		o.From, o.To = math.Mod(o.From+degrees, 360), math.Mod(o.To+degrees, 360)
	} else if o.Shape == Paddle || o.Shape == Bitmap {
		o.Angle = math.Mod(o.Angle+degrees, 360)
	}
	return o
}

func mapPoints(points []Vec, f func(Vec) Vec) []Vec {
	mapped := make([]Vec, len(points))
	for i, p := range points {
		mapped[i] = f(p)
	}
	return mapped
}
