package canvas

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func paint(t *testing.T, p Painter, lines, solids *Canvas) tcell.Screen {
	t.Helper()
	screen := tcell.NewSimulationScreen("")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	p.Paint(screen, 0, 0, lines, solids)
	return screen
}

func canvases(columns, rows int) (lines, solids *Canvas) {
	lines, solids = &Canvas{}, &Canvas{}
	lines.Reset(columns*CellWidth, rows*CellHeight)
	solids.Reset(columns*tileWidth, rows*tileHeight)
	return lines, solids
}

func TestBrailleLiesOnPlainCellsAndGivesWayAtEdges(t *testing.T) {
	lines, solids := canvases(4, 1)
	solids.Rectangle(Point{0, 0}, Point{1.5 * tileWidth, tileHeight}, white)
	solids.Rectangle(Point{3 * tileWidth, 0}, Point{4 * tileWidth, tileHeight}, white)
	solids.Rectangle(Point{3 * tileWidth, tileHeight / 2}, Point{4 * tileWidth, tileHeight}, RGB(200, 0, 0))
	lines.Line(Point{0, 0.5}, Point{7.9, 0.5}, black)
	screen := paint(t, Painter{Glyphs: Mixed}, lines, solids)
	for x, want := range []string{"⠉", "▌", "⠉", "▄"} {
		glyph, style, _ := screen.Get(x, 0)
		if _, bg, _ := style.Decompose(); glyph != want || (bg == white.Tcell()) != (x%3 == 0) {
			t.Errorf("cell %d is %s on %v, want %s", x, glyph, bg, want)
		}
	}
}

func TestPaintingStartsAtItsCornerAndLeavesEmptyCellsAlone(t *testing.T) {
	for _, glyphs := range []Glyphs{Braille, Block, ASCII, HalfBlocks, Mixed} {
		screen := paint(t, Painter{}, &Canvas{}, nil)
		screen.Fill('x', tcell.StyleDefault)
		c := newCanvas(2*CellWidth+1, CellHeight+1, Empty)
		c.Set(CellWidth, 1, white)
		c.Set(2*CellWidth, CellHeight, white) // in no whole cell
		c.Paint(screen, 3, 2, glyphs)
		for i := range 8 * 5 {
			if glyph, _, _ := screen.Get(i%8, i/8); (glyph != "x") != (i == 2*8+4) {
				t.Errorf("in set %d, cell %d, %d is %q", glyphs, i%8, i/8, glyph)
			}
		}
	}
}

func TestALoneSpeckOnAnEdgeBecomesABlockUnlessThereAreMany(t *testing.T) {
	lines, solids := canvases(1, 1)
	solids.Rectangle(Point{0, tileHeight / 2}, Point{tileWidth, tileHeight}, white)
	lines.Set(0, 0, white)
	for isSpeckled, want := range map[bool]string{false: "▙", true: "▄"} {
		if got, _, _ := paint(t, Painter{Glyphs: Mixed, Speckled: isSpeckled}, lines, solids).Get(0, 0); got != want {
			t.Errorf("among many: %v. Got %s, want %s", isSpeckled, got, want)
		}
	}
}
