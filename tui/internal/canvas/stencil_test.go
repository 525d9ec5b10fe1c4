package canvas

import (
	"math"
	"testing"
)

func stencilOf(c *Canvas, topLeft, bottomRight Point, isInside func(x, y float64) bool) *Stencil {
	var s Stencil
	s.Cut(c, topLeft, bottomRight, func(first Point, coverage []uint8) {
		for i := range coverage {
			coverage[i] = uint8(255 * supersampled(int(math.Floor(first.X))+i, int(math.Floor(first.Y)), isInside))
		}
	})
	return &s
}

func TestAStencilIsFilledOrOutlined(t *testing.T) {
	for _, c := range []struct {
		name             string
		from, to         Point
		filled, outlined string
	}{
		{"a box", Point{1, 1}, Point{5, 4}, "...... .####. .####. .####. ......", "...... .####. .#..#. .####. ......"},
		{"the canvas's edge is none of its own", Point{-9, -9}, Point{3, 3}, "###... ###... ###... ...... ......", "..#... ..#... ###... ...... ......"},
		{"a hair", Point{2.1, -9}, Point{2.2, 9}, "..#... ..#... ..#... ..#... ..#...", "..#... ..#... ..#... ..#... ..#..."},
		{"a faint edge is no hair", Point{0.8, 1}, Point{2, 9}, "...... .#.... .#.... .#.... .#....", "...... .#.... .#.... .#.... .#...."},
		{"out of view", Point{20, 0}, Point{30, 5}, "...... ...... ...... ...... ......", "...... ...... ...... ...... ......"},
	} {
		filled, outlined := newCanvas(6, 5, Empty), newCanvas(6, 5, Empty)
		s := stencilOf(filled, c.from, c.to, func(x, y float64) bool { return x > c.from.X && x < c.to.X && y > c.from.Y && y < c.to.Y })
		s.Fill(filled, white)
		s.Outline(outlined, white)
		if sketch(filled) != c.filled || sketch(outlined) != c.outlined {
			t.Errorf("%s: filled it is %s, and outlined %s", c.name, sketch(filled), sketch(outlined))
		}
	}
}

func TestASmoothStencilCoversItsArea(t *testing.T) {
	c := newCanvas(20, 20, black)
	stencilOf(c, Point{3, 3}, Point{17, 17}, func(x, y float64) bool { return math.Hypot(x-10, y-10) < 6.7 }).Fill(c, white)
	if area, _ := ink(c); math.Abs(area-math.Pi*6.7*6.7) > 0.5 {
		t.Errorf("it covers %v", area)
	}
}
