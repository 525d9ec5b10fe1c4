// Package testkit is what the tests of the solvers' packages share. Only tests import it.
//
// It imports only geom.
package testkit

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/carom/sim/internal/geom"
)

// Near ends a test unless a number is within a tolerance of another.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

// NearVec is [Near] for a vector.
func NearVec(t testing.TB, what string, got, want geom.Vec, tolerance float64) {
	t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

// Equal ends a test unless two values are the same.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %+v, want %+v", what, got, want)
	}
}

// Chance draws random values.
type Chance struct{ *rand.Rand }

// Seeded always gives the same ones.
func Seeded() Chance { return Chance{rand.New(rand.NewPCG(1, 2))} }

// Between draws a number.
func (c Chance) Between(least, most float64) float64 { return least + (most-least)*c.Float64() }

// Vec draws a vector of 2 or 3 dimensions, with each component between ±1.
func (c Chance) Vec(dimensions int) geom.Vec {
	return geom.Vec{X: c.Between(-1, 1), Y: c.Between(-1, 1), Z: c.Between(-1, 1) * float64(dimensions-2)}
}

// Direction draws a unit vector.
func (c Chance) Direction(dimensions int) geom.Vec {
	unit, _ := geom.Direction(c.Vec(dimensions))
	return unit
}
