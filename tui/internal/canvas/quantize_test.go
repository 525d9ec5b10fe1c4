package canvas

import (
	"image"
	"testing"
)

func colorAt(picture *image.Paletted, x, y int) Color {
	r, g, b, _ := picture.At(x, y).RGBA()
	return RGB(uint8(r), uint8(g), uint8(b))
}

func TestQuantizeStaysCloseAndKeepsTheMatteApart(t *testing.T) {
	c := newCanvas(257, 9, black)
	for y, hue := range []Color{RGB(255, 0, 0), RGB(0, 255, 90), RGB(20, 90, 255), white} {
		for x := range 256 {
			c.Set(x, 2*y, black.Mix(hue, float64(x)/255))
		}
	}
	var q Quantizer
	var picture image.Paletted
	for colors, slack := range map[int]int{256: 12, 16: 100, 2: 441} {
		q.Quantize(&picture, c, colors)
		if len(picture.Palette) > colors {
			t.Errorf("%d colours, of at most %d", len(picture.Palette), colors)
		}
		for i, dot := range c.dots {
			if got := colorAt(&picture, i%c.Width, i/c.Width); got.distance(dot) > slack*slack || (picture.Pix[i] == 0) != (dot == Empty) {
				t.Fatalf("with %d colours, %x became %x, number %d", colors, dot, got, picture.Pix[i])
			}
		}
	}
}

func TestAFewColoursAreExactAndAnImageKeepsNothingOfTheLast(t *testing.T) {
	var q Quantizer
	var picture image.Paletted
	for _, dots := range [][]Color{{red, white, blue, RGB(1, 2, 3)}, {Empty, blue, Empty, RGB(7, 99, 9)}, {Empty, Empty}, {}} {
		c, colors := newCanvas(len(dots), 1, RGB(9, 9, 9)), 1
		for x, dot := range dots {
			if dot != Empty {
				c.Set(x, 0, dot)
				colors++
			}
		}
		q.Quantize(&picture, c, 16)
		if picture.Rect.Dx() != len(dots) || len(picture.Palette) != colors {
			t.Fatalf("%x has %d colours in %v", dots, len(picture.Palette), picture.Rect)
		}
		for x, dot := range dots {
			if got := colorAt(&picture, x, 0); got != dot && (dot != Empty || got != c.Matte) {
				t.Errorf("%x became %x", dot, got)
			}
		}
	}
}

func TestAMergedColourIsTheMeanOfItsDots(t *testing.T) {
	c := newCanvas(4, 1, black)
	c.Rectangle(Point{}, Point{3, 1}, red)
	c.Set(3, 0, blue)
	var picture image.Paletted
	new(Quantizer).Quantize(&picture, c, 2)
	if got := colorAt(&picture, 0, 0); got != RGB(150, 0, 50) {
		t.Errorf("got %x", got)
	}
}
