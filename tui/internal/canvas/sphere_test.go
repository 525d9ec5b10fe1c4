package canvas

import (
	"math"
	"slices"
	"testing"
)

// litSphere has, in each dot's red, its place in the ramp.
func litSphere(radius int) *Canvas {
	var places Ramp
	for i := range places {
		places[i] = RGB(uint8(i), 0, 0)
	}
	c, r := newCanvas(2*radius, 2*radius, Empty), float64(radius)
	c.Sphere(Point{r, r}, r, &places)
	return c
}

func TestLightComesFromTheUpperLeft(t *testing.T) {
	c := litSphere(50)
	brightest := slices.Index(c.dots, slices.Max(c.dots))
	if x, y := brightest%100, brightest/100; x < 20 || x > 45 || y < 20 || y > 45 || c.At(x, y) <= RGB(FullLight+10, 0, 0) {
		t.Errorf("the glint is %x, at %d, %d", c.At(x, y), x, y)
	}
	for k := 40; k < 84; k++ {
		if c.At(k+1, k+1) > c.At(k, k) {
			t.Errorf("away from the light, it brightens at %d", k)
		}
	}
	if rim := c.At(84, 84); rim > RGB(5, 0, 0) {
		t.Errorf("the far rim is %x", rim)
	}
}

func TestASmallSphereIsLitAsALargeOneIs(t *testing.T) {
	small, large := litSphere(8), litSphere(8*9)
	for i, dot := range small.dots {
		x, y := i%16, i/16
		if math.Hypot(float64(x)-7.5, float64(y)-7.5) < 7 && dot.distance(large.At(9*x+4, 9*y+4)) > 3*3 {
			t.Errorf("at %d, %d it is %x, want %x", x, y, dot, large.At(9*x+4, 9*y+4))
		}
	}
}
