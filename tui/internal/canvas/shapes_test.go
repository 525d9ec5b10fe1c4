package canvas

import (
	"math"
	"testing"
)

func TestShapesCoverTheirAreaAboutTheirCentre(t *testing.T) {
	middle := Point{50.3, 40.6}
	at := func(x, y float64) Point { return Point{middle.X + x, middle.Y + y} }
	for name, shape := range map[string]struct {
		draw func(*Canvas)
		area float64
	}{
		"disc":    {func(c *Canvas) { c.Disc(middle, 20.2, white) }, math.Pi * 20.2 * 20.2},
		"sphere":  {func(c *Canvas) { c.Sphere(middle, 20.2, whiteRamp()) }, math.Pi * 20.2 * 20.2},
		"ring":    {func(c *Canvas) { c.Arc(middle, 30, 6, 0, 360, white) }, math.Pi * (36*36 - 24*24)},
		"capsule": {func(c *Canvas) { c.Capsule(at(-20, -15), at(20, 15), 7, white) }, 50*14 + math.Pi*49},
		"concave": {func(c *Canvas) {
			c.Polygon([]Point{at(-30, -20), at(0, -5), at(30, -20), at(30, 20), at(0, 5), at(-30, 20)}, white)
		}, 60*40 - 60*15},
	} {
		for matte, slack := range map[Color]struct{ share, dots float64 }{Empty: {0.012, 0.5}, black: {0.003, 0.03}} {
			c := newCanvas(100, 80, matte)
			shape.draw(c)
			if area, centre := ink(c); math.Abs(area/shape.area-1) > slack.share || math.Hypot(centre.X-middle.X, centre.Y-middle.Y) > slack.dots {
				t.Errorf("%s with matte %x covers %v about %v, want %v about %v", name, matte, area, centre, shape.area, middle)
			}
		}
	}
}

// supersampled is the share of a dot that lies inside a shape, by 32 × 32 points.
func supersampled(x, y int, isInside func(x, y float64) bool) (share float64) {
	const side = 32
	for i := range side * side {
		if isInside(float64(x)+(float64(i%side)+0.5)/side, float64(y)+(float64(i/side)+0.5)/side) {
			share += 1.0 / (side * side)
		}
	}
	return share
}

func TestEachDotAgreesWithTheShapesEquation(t *testing.T) {
	isInDisc := func(x, y float64) bool { return math.Hypot(x-10.3, y-9.6) < 7.2 }
	for name, shape := range map[string]struct {
		draw     func(*Canvas)
		isInside func(x, y float64) bool
	}{
		"disc":   {func(c *Canvas) { c.Disc(Point{10.3, 9.6}, 7.2, white) }, isInDisc},
		"sphere": {func(c *Canvas) { c.Sphere(Point{10.3, 9.6}, 7.2, whiteRamp()) }, isInDisc},
		"ring": {func(c *Canvas) { c.Arc(Point{10.3, 9.6}, 6, 1.7, 0, 360, white) }, func(x, y float64) bool {
			return math.Abs(math.Hypot(x-10.3, y-9.6)-6) < 1.7
		}},
		"capsule": {func(c *Canvas) { c.Capsule(Point{5.2, 6.1}, Point{13.2, 12.1}, 3.1, white) }, func(x, y float64) bool {
			along := max(0, min((x-5.2)*0.8+(y-6.1)*0.6, 10))
			return math.Hypot(x-5.2-0.8*along, y-6.1-0.6*along) < 3.1
		}},
		"triangle": {func(c *Canvas) { c.Polygon([]Point{{2.3, 2.2}, {18.3, 2.2}, {2.3, 18.2}}, white) }, func(x, y float64) bool {
			return x > 2.3 && y > 2.2 && x+y < 20.5
		}},
	} {
		sharp, smooth := newCanvas(20, 20, Empty), newCanvas(20, 20, black)
		shape.draw(sharp)
		shape.draw(smooth)
		for i := range 20 * 20 {
			x, y := i%20, i/20
			if (sharp.At(x, y) != Empty) != shape.isInside(float64(x)+0.5, float64(y)+0.5) {
				t.Errorf("the %s is wrong about the centre of %d, %d", name, x, y)
			}
			// Four scanlines a row place a level edge to within an eighth.
			if got, want := shareAt(smooth, x, y), supersampled(x, y, shape.isInside); math.Abs(got-want) > 0.13 {
				t.Errorf("the %s covers %.2f of %d, %d, want %.2f", name, got, x, y, want)
			}
		}
	}
}

func TestARectangleIsNeverAntiAliased(t *testing.T) {
	c := newCanvas(5, 3, black)
	c.Rectangle(Point{0.6, 0.4}, Point{3.6, 2.4}, white)
	if area, _ := ink(c); sketch(c) != ".###. .###. ....." || area != 6 {
		t.Errorf("got %s, with an area of %v", sketch(c), area)
	}
}

func TestWhatIsSmallerThanADotStillShows(t *testing.T) {
	for name, draw := range map[string]func(*Canvas){
		"disc":    func(c *Canvas) { c.Disc(Point{2.1, 2.1}, 1e-9, white) },
		"capsule": func(c *Canvas) { c.Capsule(Point{1, 2.1}, Point{3, 2.1}, 0, white) },
		"arc":     func(c *Canvas) { c.Arc(Point{2.5, 2.5}, 1.5, 0, 0, 360, white) },
	} {
		for _, matte := range []Color{Empty, black} {
			c := newCanvas(5, 5, matte)
			draw(c)
			if area, _ := ink(c); area < 0.7 {
				t.Errorf("the %s covers %v with matte %x", name, area, matte)
			}
		}
	}
}

func TestAnEdgeIsBlendedIntoWhatLiesUnderIt(t *testing.T) {
	c := newCanvas(1, 2, blue)
	c.Set(0, 1, red)
	c.Polygon([]Point{{0, 0}, {0.5, 0}, {0.5, 2}, {0, 2}}, RGB(0, 200, 0))
	if onMatte, onRed := c.At(0, 0), c.At(0, 1); onMatte != RGB(0, 100, 100) || onRed != RGB(100, 100, 0) {
		t.Errorf("got %x and %x", onMatte, onRed)
	}
}
