package canvas

import "testing"

func TestStipplingLeavesOutMoreOfADarkerShade(t *testing.T) {
	for shade, want := range [Shades]float64{16, 16, 16, 14, 10, 8} {
		c := newCanvas(4, 4, Empty)
		c.Rectangle(Point{}, Point{4, 4}, white.InShade(shade))
		c.Stipple()
		if dots, _ := ink(c); dots != want {
			t.Errorf("shade %d keeps %v of 16 dots, want %v", shade, dots, want)
		}
	}
}
