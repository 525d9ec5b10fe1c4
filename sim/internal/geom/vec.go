// Package geom holds vectors, shapes, times of impact and the tolerances.
//
//	vec.go, box.go, tree.go, tolerance.go   vectors, boxes and their index, and the tolerances
//	segment.go, outline.go, polygon.go      straight shapes
//	curve*.go, arc_ends.go, block.go        arcs, and a ball or a block against one
//	bitmap.go, region.go                    the edges of a bitmap; the shape of a zone
//	impact.go, quartic.go                   when a flight meets a plane or a sphere
//	path.go, first_root.go, feature.go      the curved paths of lasting contact, and what they follow
//	drive.go, frame.go, period.go           moving frames; images in a periodic box
//
// It imports nothing of carom.
//
// Here and in the solvers a product that feeds a sum is wrapped in float64().
// That stops the compiler from fusing the two on arm64, which would round
// differently from amd64.
package geom

import "math"

// Vec is a position, a velocity or a size. Z is 0 in a flat world.
type Vec struct{ X, Y, Z float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns k·v.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k), float64(v.Z * k)} }

// Dot returns the scalar product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Cross returns the vector product of v and w.
func Cross(v, w Vec) Vec {
	return Vec{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Min returns the lesser of each component.
func Min(v, w Vec) Vec { return Vec{Lesser(v.X, w.X), Lesser(v.Y, w.Y), Lesser(v.Z, w.Z)} }

// Max returns the greater of each component.
func Max(v, w Vec) Vec { return Vec{Greater(v.X, w.X), Greater(v.Y, w.Y), Greater(v.Z, w.Z)} }

// Lesser is to min as Greater is to max.
func Lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Greater is max without its care for NaN and −0, and several times as fast.
func Greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// Denoise zeroes each component that is smaller than noise.
func Denoise(v Vec, noise float64) Vec {
	clean := func(x float64) float64 {
		if math.Abs(x) < noise {
			return 0
		}
		return x
	}
	return Vec{clean(v.X), clean(v.Y), clean(v.Z)}
}

// Tangential returns v less its component along a unit normal.
func Tangential(v, normal Vec) Vec { return v.Sub(normal.Scale(v.Dot(normal))) }

// ClampLength returns v, shortened to a limit.
func ClampLength(v Vec, limit float64) Vec {
	if squared := v.Dot(v); squared > limit*limit {
		return v.Scale(limit / math.Sqrt(squared))
	}
	return v
}

// Flat drops the depth of v.
func Flat(v Vec) Vec { return Vec{X: v.X, Y: v.Y} }

// Axes returns the components of v, for loops over x, y and z.
func Axes(v Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

// Direction splits v into a unit vector and a length. The zero vector points along x.
func Direction(v Vec) (unit Vec, length float64) {
	length = v.Len()
	if length == 0 {
		return Vec{X: 1}, 0
	}
	return Vec{v.X / length, v.Y / length, v.Z / length}, length
}

// Heading returns the unit vector at an angle in degrees, clockwise from
// 3 o'clock. It is exact at multiples of 90.
func Heading(degrees float64) Vec {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	sin, cos := sincos((degrees - float64(90*quarters)) * (math.Pi / 180))
	for range int(quarters+4) % 4 {
		sin, cos = cos, 0-sin
	}
	return Vec{X: cos, Y: sin}
}

// sincos sums Taylor's series, for an angle within π/4, where the next term is under 3e-18.
// The last bit of math.Sincos differs between processors.
func sincos(x float64) (sin, cos float64) {
	squared := x * x
	for i := len(sineTerms) - 1; i >= 0; i-- {
		sin, cos = float64(squared*(sin+sineTerms[i])), float64(squared*(cos+cosineTerms[i]))
	}
	return float64(x) + float64(x*sin), 1 + cos
}

// These are ±1/n!, from the series' second terms on.
var (
	sineTerms   = [...]float64{-1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000}
	cosineTerms = [...]float64{-1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000}
)

// Rotate rotates v in the plane, by the angle from the x axis to a heading.
func Rotate(v, heading Vec) Vec {
	return Vec{float64(v.X*heading.X) - float64(v.Y*heading.Y), float64(v.X*heading.Y) + float64(v.Y*heading.X), v.Z}
}

// Unrotate is the inverse of Rotate.
func Unrotate(v, heading Vec) Vec { return Rotate(v, Vec{X: heading.X, Y: -heading.Y}) }
