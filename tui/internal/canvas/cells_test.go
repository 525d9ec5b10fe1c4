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
	case glyph == '▀':
		return y < 0.5
	case glyph >= '▁' && glyph <= '█':
		return y > 1-float64(glyph-'▀')/8
	case glyph >= '▉' && glyph <= '▏':
		return x < float64('▐'-glyph)/8
	case glyph == '▐':
		return x > 0.5
	case glyph == '▕':
		return x > 0.75 // it stands in for the right quarter, which Unicode lacks
	}
	return strings.ContainsRune([]string{"▘▙▚▛▜", "▝▛▜▞▟", "▖▙▛▞▟", "▗▙▚▜▟"}[int(2*x)+2*int(2*y)], glyph)
}

// show paints cells, and returns the screen and what a terminal would make of it.
func show(t *testing.T, p Painter, lines, solids *Canvas) (tcell.Screen, *Canvas) {
	screen := tcell.NewSimulationScreen("")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	p.Paint(screen, 0, 0, lines, solids)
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

func canvases(columns, rows int) (lines, solids *Canvas) {
	lines, solids = &Canvas{}, &Canvas{}
	lines.Reset(columns*CellWidth, rows*CellHeight)
	solids.Reset(columns*tileWidth, rows*tileHeight)
	return lines, solids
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

func TestBrailleLiesOnPlainCellsAndGivesWayAtEdges(t *testing.T) {
	lines, solids := canvases(4, 1)
	solids.Rectangle(Point{0, 0}, Point{1.5 * tileWidth, tileHeight}, white)
	solids.Rectangle(Point{3 * tileWidth, 0}, Point{4 * tileWidth, tileHeight}, white)
	solids.Rectangle(Point{3 * tileWidth, tileHeight / 2}, Point{4 * tileWidth, tileHeight}, RGB(200, 0, 0))
	lines.Line(Point{0, 0.5}, Point{7.9, 0.5}, black)
	screen, _ := show(t, Painter{Glyphs: Mixed}, lines, solids)
	for x, want := range []string{"⠉", "▌", "⠉", "▄"} {
		glyph, style, _ := screen.Get(x, 0)
		if _, bg, _ := style.Decompose(); glyph != want || (bg == white.Tcell()) != (x%3 == 0) {
			t.Errorf("cell %d is %s on %v, want %s", x, glyph, bg, want)
		}
	}
}
