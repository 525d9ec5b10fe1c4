package canvas

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var black, white, red, blue = RGB(0, 0, 0), RGB(255, 255, 255), RGB(200, 0, 0), RGB(0, 0, 200)

func newCanvas(width, height int, matte Color) *Canvas {
	c := &Canvas{Matte: matte, LineWidth: 1}
	c.Reset(width, height)
	return c
}

// shareAt is how much of a dot is white on black.
func shareAt(c *Canvas, x, y int) float64 {
	r, _, _ := c.At(x, y).RGB()
	return float64(r) / 255
}

// ink sums the white on a canvas, and finds its centre.
func ink(c *Canvas) (area float64, centre Point) {
	for y := range c.Height {
		for x := range c.Width {
			share := shareAt(c, x, y)
			area, centre = area+share, Point{centre.X + share*(float64(x)+0.5), centre.Y + share*(float64(y)+0.5)}
		}
	}
	return area, centre.Scale(1 / area)
}

// sketch has a word for each row, with # for a dot and . for none.
func sketch(c *Canvas) string {
	rows := make([]string, c.Height)
	for i, dot := range c.dots {
		rows[i/c.Width] += string(".#"[dot>>31])
	}
	return strings.Join(rows, " ")
}

func whiteRamp() *Ramp {
	var ramp Ramp
	fillRow(ramp[:], white)
	return &ramp
}

func TestSpanHasTheDotsWhoseCentresAreInRange(t *testing.T) {
	for lo := -2.0; lo < 7; lo += 0.25 {
		for hi := -2.0; hi < 7; hi += 0.25 {
			first, end := Span(lo, hi, 5)
			for dot := -3; dot < 8; dot++ {
				want := dot >= 0 && dot < 5 && float64(dot)+0.5 >= lo && float64(dot)+0.5 <= hi
				if got := dot >= first && dot < end; got != want || end < first {
					t.Fatalf("from %v to %v is %d up to %d", lo, hi, first, end)
				}
			}
		}
	}
	if first, end := Span(math.Inf(-1), math.Inf(1), 5); first != 0 || end != 5 {
		t.Errorf("everything is %d up to %d", first, end)
	}
	if first, end := Span(math.NaN(), math.NaN(), 5); first != end {
		t.Errorf("NaN is %d up to %d", first, end)
	}
}

func TestACanvasHoldsItsTopAndLeftEdgesOnly(t *testing.T) {
	c := newCanvas(4, 3, Empty)
	for p, want := range map[Point]bool{
		{0, 0}: true, {3.99, 2.99}: true, {4, 1}: false, {1, 3}: false, {-0.01, 1}: false, {1, -0.01}: false, {math.NaN(), 1}: false,
	} {
		if c.Contains(p) != want {
			t.Errorf("%v: want %v", p, want)
		}
	}
}

// drawEverything draws one of each shape, from some numbers.
func drawEverything(c *Canvas, number func() float64) {
	point := func() Point { return Point{number(), number()} }
	c.Disc(point(), number(), white)
	c.Sphere(point(), number(), whiteRamp())
	c.Capsule(point(), point(), number(), white)
	c.Arc(point(), number(), number(), number(), number(), white)
	c.Line(point(), point(), white)
	c.Dotted(point(), point(), white)
	c.Rectangle(point(), point(), white)
	c.Polygon([]Point{point(), point(), point(), point()}, white)
	c.Polygon(nil, white)
	var s Stencil
	s.Cut(c, point(), point(), func(_ Point, coverage []uint8) { coverage[1] = 200 })
	s.Fill(c, white)
	s.Outline(c, white)
	c.Stipple()
}

func TestNoShapeIsTooWildAndNoneLeavesATrace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	values := []float64{0, 0.5, 1, 7.3, 22, 23, -4, 1e-300, 1e9, -1e9, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	var c Canvas
	for range 10_000 {
		c.Matte = []Color{Empty, black}[random.IntN(2)]
		c.Reset(random.IntN(26)-2, random.IntN(26)-2)
		if slices.ContainsFunc(c.dots, func(dot Color) bool { return dot != Empty }) {
			t.Fatal("a dot outlived Reset")
		}
		drawEverything(&c, func() float64 { return values[random.IntN(len(values))] })
		if slices.ContainsFunc(c.coverage[:cap(c.coverage)], func(change float32) bool { return change != 0 }) {
			t.Fatal("coverage outlived its row")
		}
	}
}

func TestAnEmptyCanvasStaysEmpty(t *testing.T) {
	for _, c := range []*Canvas{{}, newCanvas(0, 9, black), newCanvas(9, 0, Empty), newCanvas(-3, -3, black)} {
		drawEverything(c, func() float64 { return 0.5 })
		if len(c.dots) > 0 || c.Width < 0 || c.Height < 0 {
			t.Errorf("it is %d × %d, with %d dots", c.Width, c.Height, len(c.dots))
		}
	}
}

// A shape across an edge or a corner is what a larger canvas has in that window.
func TestClippingChangesNothingThatStaysInView(t *testing.T) {
	const side, margin = 12, 16
	for name, draw := range map[string]func(c *Canvas, p Point){
		"disc":      func(c *Canvas, p Point) { c.Disc(p, 5.3, white) },
		"sphere":    func(c *Canvas, p Point) { c.Sphere(p, 5.3, whiteRamp()) },
		"arc":       func(c *Canvas, p Point) { c.Arc(p, 4.1, 1.2, 40, 250, white) },
		"capsule":   func(c *Canvas, p Point) { c.Capsule(Point{p.X - 4, p.Y - 3}, Point{p.X + 5, p.Y + 2}, 2.1, white) },
		"line":      func(c *Canvas, p Point) { c.Line(Point{p.X - 3, p.Y + 6}, Point{p.X + 4, p.Y - 7}, white) },
		"rectangle": func(c *Canvas, p Point) { c.Rectangle(Point{p.X - 4, p.Y - 3}, Point{p.X + 5, p.Y + 2}, white) },
		"polygon": func(c *Canvas, p Point) {
			c.Polygon([]Point{{p.X - 6, p.Y - 5}, {p.X + 7, p.Y}, {p.X, p.Y + 6}}, white)
		},
	} {
		for _, matte := range []Color{Empty, black} {
			for place := range 9 {
				p := Point{float64(place%3)*side/2 + 0.13, float64(place/3)*side/2 - 0.21}
				small, large := newCanvas(side, side, matte), newCanvas(side+2*margin, side+2*margin, matte)
				draw(small, p)
				draw(large, Point{p.X + margin, p.Y + margin})
				for i := range small.dots {
					if x, y := i%side, i/side; math.Abs(shareAt(small, x, y)-shareAt(large, x+margin, y+margin)) > 0.01 {
						t.Fatalf("a %s at %v, with matte %x, differs at %d, %d", name, p, matte, x, y)
					}
				}
			}
		}
	}
}

func TestDrawingAllocatesNothingOnceWarm(t *testing.T) {
	for _, matte := range []Color{Empty, black} {
		c, ramp, corners := newCanvas(40, 40, matte), whiteRamp(), []Point{{1, 1}, {30, 5}, {9, 35}}
		if count := testing.AllocsPerRun(3, func() {
			c.Reset(40, 40)
			c.Disc(Point{20, 20}, 9, white)
			c.Sphere(Point{20, 20}, 9, ramp)
			c.Arc(Point{20, 20}, 9, 2, 10, 200, white)
			c.Line(Point{1, 2}, Point{30, 25}, white)
			c.Polygon(corners, white)
		}); count > 0 {
			t.Errorf("with matte %x, a frame allocates %v times", matte, count)
		}
	}
}
