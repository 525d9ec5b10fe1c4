package canvas

import "testing"

// brailleDots are Unicode's numbers for the dots of a cell, row by row. Dot n is bit n − 1 from U+2800.
var brailleDots = [CellHeight][CellWidth]int{{1, 4}, {2, 5}, {3, 6}, {7, 8}}

func TestEveryPatternIsUnicodes(t *testing.T) {
	lines, solids := canvases(16, 16)
	for i := range lines.dots {
		x, y := i%lines.Width, i/lines.Width
		if code := y/CellHeight*16 + x/CellWidth; code>>(brailleDots[y%CellHeight][x%CellWidth]-1)&1 == 1 {
			lines.Set(x, y, red)
		}
	}
	for _, glyphs := range []Glyphs{Braille, Mixed} {
		screen := paint(t, Painter{Glyphs: glyphs}, lines, solids)
		for code := 1; code < 256; code++ {
			glyph, style, _ := screen.Get(code%16, code/16)
			if fg, _, _ := style.Decompose(); glyph != string(rune(0x2800+code)) || fg != red.Tcell() {
				t.Errorf("pattern %02x is %s in %v", code, glyph, fg)
			}
		}
	}
}

func TestACellHasTheColourOfMostOfItsDots(t *testing.T) {
	for odd := range 3 {
		for _, first := range []int{0, 5} {
			var p pattern
			fillRow(p.dots[first:first+3], red)
			p.dots[first+odd] = blue
			if got := p.color(); got != red {
				t.Errorf("%x is shown in %x", p.dots, got)
			}
		}
	}
}

func TestRecessiveDotsGiveWayToAnyOther(t *testing.T) {
	for place := range 8 {
		var p pattern
		for i, c := range [8]Color{red, white, red, red, white, red, red, red} {
			p.dots[i] = c.Recessive()
		}
		p.dots[place] = blue
		if got := p.color(); got != blue {
			t.Errorf("%x is shown in %x", p.dots, got)
		}
	}
}
