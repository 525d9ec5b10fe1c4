package sim

import "example.com/carom/sim/internal/geom"

// Vec is a position, a velocity or a size: X runs right, Y down and Z into the
// screen. In a flat world Z is 0, except in a spin.
type Vec struct{ X, Y, Z float64 }

// Heading returns the unit vector at an angle in degrees: 0 is right, 90 down.
// It is exact at multiples of 90.
func Heading(degrees float64) Vec { return Vec(geom.Heading(degrees)) }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec(geom.Vec(v).Add(geom.Vec(w))) }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec(geom.Vec(v).Sub(geom.Vec(w))) }

// Scale returns k·v.
func (v Vec) Scale(k float64) Vec { return Vec(geom.Vec(v).Scale(k)) }

// Dot returns the scalar product of v and w.
func (v Vec) Dot(w Vec) float64 { return geom.Vec(v).Dot(geom.Vec(w)) }

// Cross returns the vector product of v and w. That of right and down points into the screen.
func (v Vec) Cross(w Vec) Vec { return Vec(geom.Cross(geom.Vec(v), geom.Vec(w))) }

// Len returns the length of v.
func (v Vec) Len() float64 { return geom.Vec(v).Len() }

// Rotate returns v rotated clockwise on the screen, by an angle in degrees. Z stays as it is.
func (v Vec) Rotate(degrees float64) Vec { return Vec(geom.Rotate(geom.Vec(v), geom.Heading(degrees))) }

// flat drops the depth.
func (v Vec) flat() Vec { return Vec{X: v.X, Y: v.Y} }

// boundsOf returns the smallest box that holds the points.
func boundsOf(points ...Vec) geom.Box {
	box := geom.Bound()
	for _, p := range points {
		box = box.Union(geom.Bound(geom.Vec(p)))
	}
	return box
}
