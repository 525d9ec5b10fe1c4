package geom

import (
	"math"
	"testing"
)

func TestHeadingIsExactOnTheAxes(t *testing.T) {
	for degrees, want := range map[float64]Vec{0: {X: 1}, 90: {Y: 1}, 180: {X: -1}, -90: {Y: -1}, -270: {Y: 1}, 360e9 + 270: {Y: -1}} {
		wantVec(t, "the heading", Heading(degrees), want, 0)
	}
}

func TestHeadingIsRightToTheLastBit(t *testing.T) {
	for degrees := -44.9; degrees < 45; degrees += 0.1 {
		sin, cos := math.Sincos(degrees * (math.Pi / 180))
		wantVec(t, "the heading", Heading(degrees), Vec{X: cos, Y: sin}, 2.3e-16)
	}
}

func TestRotationAgreesWithTrigonometry(t *testing.T) {
	c := seeded()
	for range 200 {
		p, degrees := c.point(5), c.between(-720, 720)
		wantVec(t, "rotated", Rotate(p, Heading(degrees)), rotated(p, Vec{}, degrees), 1e-13)
		wantVec(t, "rotated back", Unrotate(p, Heading(degrees)), rotated(p, Vec{}, -degrees), 1e-13)
	}
}

func TestComponentwiseOperations(t *testing.T) {
	v, w := Vec{1, -2, 7}, Vec{4, -5, 6}
	wantVec(t, "Cross", Cross(v, w), Vec{23, 22, 3}, 0)
	wantVec(t, "Min", Min(v, w), Vec{1, -5, 6}, 0)
	wantVec(t, "Max", Max(v, w), Vec{4, -2, 7}, 0)
	wantVec(t, "Denoise", Denoise(v, 1.5), Vec{0, -2, 7}, 0)
	unit, _ := Direction(Vec{})
	wantVec(t, "the direction of nothing", unit, Vec{X: 1}, 0)
}
