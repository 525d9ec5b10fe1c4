package canvas

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"
)

//go:embed testdata/mosaics.txt
var unicodeData string

// mosaicCovers says whether a sextant or an octant inks a point of its cell. Its name lists the parts, as in BLOCK OCTANT-136.
func mosaicCovers(glyph rune, x, y float64) bool {
	_, rest, _ := strings.Cut(unicodeData, fmt.Sprintf("\n%X;BLOCK ", glyph))
	name, _, _ := strings.Cut(rest, "\n")
	kind, parts, _ := strings.Cut(name, "-")
	rows := map[string]float64{"SEXTANT": 3, "OCTANT": 4}[kind]
	return strings.ContainsRune(parts, '1'+rune(2*x)+2*rune(rows*y))
}

// covers knows no character outside the block elements, the sextants and the octants, so none of those may be used.
func TestEveryPatternOfAMosaicIsShownExactly(t *testing.T) {
	for mosaic, rows := range map[Mosaic]int{Sextants: 3, Octants: 4} {
		for pattern := range 1 << (2 * rows) {
			for _, colors := range [][2]Color{{Empty, white}, {RGB(200, 0, 0), RGB(0, 0, 200)}} {
				lines, solids := canvases(1, 1)
				for i := range solids.dots {
					x, y := i%tileWidth, i/tileWidth
					part := 2*x/tileWidth + 2*int((float64(y)+0.5)/tileHeight*float64(rows))
					solids.Set(x, y, colors[pattern>>part&1])
				}
				screen, seen := show(t, Painter{Glyphs: Mixed, Mosaic: mosaic, Background: black}, lines, solids)
				if glyph, _, _ := screen.Get(0, 0); tile(seen.dots) != tile(solids.dots) {
					t.Errorf("%08b in %d rows is shown as %+q: %x", pattern, rows, glyph, seen.dots)
				}
			}
		}
	}
}

func TestASpeckOnAnEdgeIsOneOctant(t *testing.T) {
	lines, solids := canvases(1, 1)
	solids.Rectangle(Point{0, tileHeight / 2}, Point{tileWidth, tileHeight}, white)
	lines.Set(1, 0, white)
	_, seen := show(t, Painter{Glyphs: Mixed, Mosaic: Octants}, lines, solids)
	if got, want := sketch(seen), "..## ..## .... .... #### #### #### ####"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
