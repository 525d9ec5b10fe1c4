package canvas

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var black, white = RGB(0, 0, 0), RGB(255, 255, 255)

// ink sums the white on a canvas, and finds its centre.
func ink(c *Canvas) (area float64, centre Point) {
	for y := range c.Height {
		for x := range c.Width {
			r, _, _ := c.At(x, y).RGB()
			share := float64(r) / 255
			area, centre = area+share, Point{centre.X + share*(float64(x)+0.5), centre.Y + share*(float64(y)+0.5)}
		}
	}
	return area, centre.Scale(1 / area)
}

func TestShapesCoverTheirAreaAboutTheirCentre(t *testing.T) {
	var plain Ramp
	fillRow(plain[:], white)
	middle := Point{50.3, 40.6}
	at := func(x, y float64) Point { return Point{middle.X + x, middle.Y + y} }
	for name, shape := range map[string]struct {
		draw func(*Canvas)
		area float64
	}{
		"disc":    {func(c *Canvas) { c.Disc(middle, 20.2, white) }, math.Pi * 20.2 * 20.2},
		"sphere":  {func(c *Canvas) { c.Sphere(middle, 20.2, &plain) }, math.Pi * 20.2 * 20.2},
		"capsule": {func(c *Canvas) { c.Capsule(at(-20, -15), at(20, 15), 7, white) }, 50*14 + math.Pi*49},
		"concave": {func(c *Canvas) {
			c.Polygon([]Point{at(-30, -20), at(0, -5), at(30, -20), at(30, 20), at(0, 5), at(-30, 20)}, white)
		}, 60*40 - 60*15},
	} {
		for matte, slack := range map[Color]struct{ share, dots float64 }{Empty: {0.012, 0.5}, black: {0.003, 0.03}} {
			c := Canvas{Matte: matte}
			c.Reset(100, 80)
			shape.draw(&c)
			if area, centre := ink(&c); math.Abs(area/shape.area-1) > slack.share || math.Hypot(centre.X-middle.X, centre.Y-middle.Y) > slack.dots {
				t.Errorf("%s with matte %x covers %v about %v, want %v about %v", name, matte, area, centre, shape.area, middle)
			}
		}
	}
}

func TestLightComesFromTheUpperLeft(t *testing.T) {
	var greys Ramp
	for i := range greys {
		greys[i] = RGB(uint8(4*i), 0, 0)
	}
	var c Canvas
	c.Reset(100, 100)
	c.Sphere(Point{50, 50}, 50, &greys)
	brightest := slices.Index(c.dots, slices.Max(c.dots))
	if x, y := brightest%100, brightest/100; x < 20 || x > 45 || y < 20 || y > 45 || c.At(80, 85) >= c.At(50, 50) {
		t.Errorf("the glint is at %d, %d", x, y)
	}
}

func TestNoShapeIsTooWildAndResetClearsAll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	values := []float64{0, 0.5, 1, 7.3, 22, 23, -4, 1e-300, 1e9, -1e9, 1e300, math.Inf(1), math.NaN()}
	number := func() float64 { return values[random.IntN(len(values))] }
	point := func() Point { return Point{number(), number()} }
	var c Canvas
	for range 20_000 {
		c.Matte = []Color{Empty, black}[random.IntN(2)]
		c.Reset(random.IntN(24), random.IntN(24))
		if slices.ContainsFunc(c.dots, func(dot Color) bool { return dot != Empty }) {
			t.Fatal("a dot outlived Reset")
		}
		c.Disc(point(), number(), white)
		c.Sphere(point(), number(), &Ramp{white})
		c.Capsule(point(), point(), number(), white)
		c.Line(point(), point(), white)
		c.Rectangle(point(), point(), white)
		c.Polygon([]Point{point(), point(), point(), point()}, white)
	}
}

func TestQuantizeStaysCloseAndKeepsTheMatteApart(t *testing.T) {
	c := Canvas{Matte: black}
	c.Reset(257, 9)
	for y, hue := range []Color{RGB(255, 0, 0), RGB(0, 255, 90), RGB(20, 90, 255), white} {
		for x := range 256 {
			c.Set(x, 2*y, black.Mix(hue, float64(x)/255))
		}
	}
	var q Quantizer
	var picture image.Paletted
	for colors, slack := range map[int]int{255: 12, 16: 100} {
		q.Quantize(&picture, &c, colors)
		if len(picture.Palette) > colors {
			t.Errorf("%d colours, of at most %d", len(picture.Palette), colors)
		}
		for i, dot := range c.dots {
			r, g, b, _ := picture.Palette[picture.Pix[i]].RGBA()
			if got := RGB(uint8(r), uint8(g), uint8(b)); got.distance(dot) > slack*slack || (picture.Pix[i] == 0) != (dot == Empty) {
				t.Fatalf("with %d colours, %x became %x, number %d", colors, dot, got, picture.Pix[i])
			}
		}
	}
}
