package canvas

import (
	"math"
	"testing"
)

func TestSpritesAreRound(t *testing.T) {
	for radius, want := range map[float64]string{
		0.2: "..... ..... ..#.. ..... .....",
		1.3: "..... .##.. .##.. ..... .....",
		1.5: ".##.. ####. ####. .##.. .....",
		2.5: ".###. ##### ##### ##### .###.",
	} {
		c := newCanvas(5, 5, Empty)
		c.Sprite(Point{2.3, 2.3}, radius, DotGrid, white.Plain)
		if got := sketch(c); got != want {
			t.Errorf("a radius of %v gives %s, want %s", radius, got, want)
		}
	}
}

func TestASpriteKeepsItsShapeAndItsPlaceAcrossCells(t *testing.T) {
	for step := range 32 {
		lines, solids := canvases(8, 4)
		centre := Point{14 + float64(step)/8, 12 + float64(step)/4} // through one cell each way
		drawnAt := solids.Sprite(centre, 5, Octants.Grid(), white.Plain)
		_, seen := show(t, Painter{Glyphs: Mixed, Mosaic: Octants, Background: black}, lines, solids)
		const fiveByFiveLessCorners = 21 * Fineness * Fineness
		area, got := ink(seen)
		if area != fiveByFiveLessCorners || math.Hypot(got.X-drawnAt.X, got.Y-drawnAt.Y) > 1e-9 || max(math.Abs(got.X-centre.X), math.Abs(got.Y-centre.Y)) > 1+1e-9 {
			t.Errorf("a sprite about %v covers %v about %v, and says %v", centre, area, got, drawnAt)
		}
	}
}

func TestASpriteIsCutAtTheEdges(t *testing.T) {
	for centre, want := range map[Point]string{{0, 0}: "##. #.. ...", {3, 3}: "... ..# .##", {9, 1}: "... ... ...", {1, -9}: "... ... ..."} {
		c := newCanvas(3, 3, Empty)
		c.Sprite(centre, 2, DotGrid, whiteRamp().Soft)
		if got := sketch(c); got != want {
			t.Errorf("about %v it is %s, want %s", centre, got, want)
		}
	}
}
