package canvas

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// covers says whether a block element inks a point of its cell, by the order of Unicode's chart.
func covers(glyph rune, x, y float64) bool {
	switch {
	case glyph > '▟':
		return mosaicCovers(glyph, x, y)
	case glyph == '▀':
		return y < 0.5
	case glyph >= '▁' && glyph <= '█':
		return y > 1-float64(glyph-'▀')/8
	case glyph >= '▉' && glyph <= '▏':
		return x < float64('▐'-glyph)/8
	case glyph == '▔':
		return y < 0.125
	case glyph == '▐':
		return x > 0.5
	case glyph == '▕':
		return x > 0.75 // it stands in for the right quarter, which Unicode lacks
	}
	return strings.ContainsRune([]string{"▘▙▚▛▜", "▝▛▜▞▟", "▖▙▛▞▟", "▗▙▚▜▟"}[int(2*x)+2*int(2*y)], glyph)
}

// show paints cells, and returns the screen and what a terminal would make of it.
func show(t *testing.T, p Painter, lines, solids *Canvas) (tcell.Screen, *Canvas) {
	screen := paint(t, p, lines, solids)
	var seen Canvas
	seen.Reset(solids.Width, solids.Height)
	for i := range seen.dots {
		x, y := i%seen.Width, i/seen.Width
		glyph, style, _ := screen.Get(x/tileWidth, y/tileHeight)
		fg, color, attributes := style.Decompose()
		isInked := covers([]rune(glyph)[0], (float64(x%tileWidth)+0.5)/tileWidth, (float64(y%tileHeight)+0.5)/tileHeight)
		if isInked != (attributes&tcell.AttrReverse != 0) {
			color = fg
		}
		if color.Valid() {
			seen.Set(x, y, inked|Color(color.Hex()))
		}
	}
	return screen, &seen
}

func TestWhatAnElementCanShowIsShownExactly(t *testing.T) {
	for _, glyph := range "▀▁▂▃▄▅▆▇█▊▌▎▐▕▖▗▘▙▚▛▜▝▞▟" {
		for _, colors := range [][2]Color{{white, Empty}, {Empty, white}, {RGB(200, 0, 0), RGB(0, 0, 200)}} {
			lines, solids := canvases(1, 1)
			for i := range solids.dots {
				x, y, color := i%tileWidth, i/tileWidth, colors[1]
				if covers(glyph, (float64(x)+0.5)/tileWidth, (float64(y)+0.5)/tileHeight) {
					color = colors[0]
				}
				solids.Set(x, y, color)
			}
			for _, background := range []Color{Empty, black} {
				if _, seen := show(t, Painter{Glyphs: Block, Background: background}, lines, solids); tile(seen.dots) != tile(solids.dots) {
					t.Errorf("%c in %x is shown as %x", glyph, colors, seen.dots)
				}
			}
		}
	}
}

func TestADiscGlides(t *testing.T) {
	for step := range 32 {
		lines, solids := canvases(8, 4)
		centre := Point{14 + float64(step)/8, 12 + float64(step)/4} // through one cell each way
		solids.Disc(centre, 8, white)
		_, seen := show(t, Painter{Glyphs: Block, Background: black}, lines, solids)
		if area, got := ink(seen); math.Hypot(got.X-centre.X, got.Y-centre.Y) > 0.6 || math.Abs(area/(64*math.Pi)-1) > 0.12 {
			t.Errorf("a disc about %v covers %v about %v", centre, area, got)
		}
	}
}

func TestEachPainterKeepsToItsGlyphsAndColours(t *testing.T) {
	random, hues := rand.New(rand.NewPCG(1, 1)), []Color{RGB(200, 0, 0), RGB(0, 0, 200), white}
	for painter, allowed := range map[Painter]string{{Glyphs: HalfBlocks}: " ▀▄▌▐█", {Glyphs: Block, LowBandwidth: true}: " ▀▄▌▐█▖▗▘▙▚▛▜▝▞▟"} {
		lines, solids := canvases(40, 20)
		for i := range 90 {
			at := Point{random.Float64() * 160, random.Float64() * 160}
			solids.Disc(at, 2+8*random.Float64(), hues[i%3])
			lines.Line(at, at.Scale(0.9), hues[i%3])
		}
		screen, seen := show(t, painter, lines, solids)
		for i, dot := range seen.dots {
			glyph, _, _ := screen.Get(i%seen.Width/tileWidth, i/seen.Width/tileHeight)
			if !strings.Contains(allowed, glyph) || dot != Empty && dot != hues[0] && dot != hues[1] && dot != hues[2] {
				t.Fatalf("%+v draws %s in %x", painter, glyph, dot)
			}
		}
	}
}

func TestTheChosenElementLeavesTheLeastError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// errorOf is the squared error of the reds, once each side of a glyph has its mean.
	errorOf := func(glyph rune, dots *tile) (total float64) {
		sides := map[bool][]float64{}
		for i, dot := range dots {
			r, _, _ := dot.RGB()
			side := covers(glyph, (float64(i%tileWidth)+0.5)/tileWidth, (float64(i/tileWidth)+0.5)/tileHeight)
			sides[side] = append(sides[side], float64(r))
		}
		for _, reds := range sides {
			sum, squares := 0.0, 0.0
			for _, r := range reds {
				sum, squares = sum+r, squares+r*r
			}
			total += squares - sum*sum/float64(len(reds))
		}
		return total
	}
	for range 200 {
		var dots tile
		for i := range dots {
			dots[i] = RGB(uint8(random.IntN(256)), 0, 0)
		}
		chosen := Painter{Glyphs: Block, Background: black}.fit(&dots).glyph
		for _, glyph := range "▁▂▃▄▅▆▇▊▌▎▖▗▘▚▝" {
			if chosen != '█' && errorOf(glyph, &dots) < errorOf(chosen, &dots)-1e-6 {
				t.Fatalf("%c fits %x better than %c", glyph, dots, chosen)
			}
		}
	}
}

func TestWithoutColourOnlyTheOutlineCounts(t *testing.T) {
	var dots tile
	fillRow(dots[:], red)
	fillRow(dots[len(dots)/2:], white)
	if got := (Painter{Glyphs: Block, Monochrome: true}).fit(&dots); got.glyph != '█' {
		t.Errorf("got %c", got.glyph)
	}
}

func TestASliverUnderABallLeavesThePaperAsTheBackground(t *testing.T) {
	var dots tile
	fillRow(dots[:tileWidth], red)
	if got := (Painter{Glyphs: Block, Background: white}).fit(&dots); got != (cell{'▔', red, Empty}) {
		t.Errorf("got %c in %x on %x", got.glyph, got.fg, got.bg)
	}
}

func TestAShadowsEdgeKeepsItsHueOnPaper(t *testing.T) {
	shadow := RGB(110, 20, 30) // a third of it in white is 207, 177, 180
	if r, g, _ := shadow.thinned(white, 1.0/3).RGB(); r-g < 50 {
		t.Errorf("its red is %d and its green %d", r, g)
	}
	if got := shadow.thinned(black, 0.5); got != RGB(55, 10, 15) {
		t.Errorf("on black it is %x", got)
	}
}
