package canvas

import (
	"cmp"
	"image"

	"github.com/gdamore/tcell/v2"
)

const (
	// CellWidth is in dots.
	CellWidth = 2

	// CellHeight takes a cell to be twice as high as wide.
	CellHeight = 4

	// Fineness is how many times finer than that the canvas of solids is. A dot of it is an eighth of a cell high.
	Fineness = 2
)

// Glyphs is a set of characters to show dots with.
type Glyphs int

// The sets.
const (
	Braille    Glyphs = iota // a dot for a dot, in one colour
	Block                    // halves, quadrants and eighths, in two colours
	ASCII                    // a character that suggests the dots
	HalfBlocks               // the block elements that a text console's font has
	Mixed                    // Block for solids, and Braille for lines and specks
)

// Painter turns canvases into cells.
type Painter struct {
	Glyphs       Glyphs
	Mosaic       Mosaic // for solids, where it fits better than a block element
	Background   Color  // edges are blended into it; if it is Empty, only the canvas's own colours are used
	Monochrome   bool
	LowBandwidth bool // no eighths, so that a moving edge changes fewer cells
	Speckled     bool // specks are so many that one is not missed
	Ground       Ground
}

// Ground is a colour that takes the place of the terminal's background in some cells of a canvas.
type Ground struct {
	Color Color
	Cells image.Rectangle
}

// Fill paints those cells, for a canvas whose top left corner is at a cell.
func (g Ground) Fill(screen tcell.Screen, left, top int) {
	for y := g.Cells.Min.Y; y < g.Cells.Max.Y; y++ {
		for x := g.Cells.Min.X; x < g.Cells.Max.X; x++ {
			cell{'█', g.Color, Empty}.put(screen, left+x, top+y)
		}
	}
}

// At returns Empty outside its cells.
func (g Ground) At(x, y int) Color {
	if image.Pt(x, y).In(g.Cells) {
		return g.Color
	}
	return Empty
}

// cell is a character and its colours. An Empty one is the terminal's background.
type cell struct {
	glyph  rune
	fg, bg Color
}

// Paint draws the canvas with its top left corner at a cell. It leaves empty cells alone.
func (c *Canvas) Paint(screen tcell.Screen, left, top int, glyphs Glyphs) {
	Painter{Glyphs: glyphs}.Paint(screen, left, top, c, nil)
}

// Paint draws a canvas of lines and specks over one of solids, which is Fineness
// times finer, or nil. It leaves empty cells alone.
func (p Painter) Paint(screen tcell.Screen, left, top int, lines, solids *Canvas) {
	background := p.Background
	for y := range lines.Height / CellHeight {
		for x := range lines.Width / CellWidth {
			hasLines := lines.dirty[lines.tileIndex(x*CellWidth, y*CellHeight)]
			hasSolids := solids != nil && solids.dirty[y*solids.tilesAcross+x]
			if !hasLines && !hasSolids {
				continue
			}
			ground := p.Ground.At(x, y)
			if background != Empty {
				p.Background = cmp.Or(ground, background)
			}
			var dots pattern
			if hasLines {
				dots.read(lines, x, y)
			}
			var c cell
			switch {
			case hasSolids:
				var t tile
				t.read(solids, x, y)
				c = p.combine(&dots, &t)
			case dots.mask == 0:
			case p.Glyphs == Braille || p.Glyphs == Mixed:
				c = dots.braille()
			case p.Glyphs == ASCII:
				c = cell{asciiFor(dots.mask, dots.color()), dots.color(), Empty}
			default:
				c = p.combine(&dots, &tile{})
			}
			if ground != Empty && c.fg|c.bg != Empty {
				c.fg, c.bg = cmp.Or(c.fg, ground), cmp.Or(c.bg, ground)
			}
			c.put(screen, left+x, top+y)
		}
	}
}

// combine chooses for a cell that may hold both. Braille can lie on a plain
// colour, but not on an edge: there it gives way, except that a lone speck becomes a block.
func (p Painter) combine(dots *pattern, t *tile) cell {
	if dots.mask != 0 && p.Glyphs == Mixed {
		const sliver = len(tile{}) / 8
		const plain = 80 * 80 // two colours as close as this are shading, and not an edge
		c, all := dots.braille(), t.total()
		if all.count() <= sliver {
			return c
		}
		switch block := p.fit(t); {
		case all.count() >= len(t)-sliver && (block.fg == Empty || block.bg == Empty || block.fg.distance(block.bg) < plain):
			c.bg = p.colorOf(t, wholeTile, all)
			return c
		case c.fg.stroke() != ' ' || p.Speckled:
			return block
		}
	}
	if dots.mask != 0 {
		width, height := p.grain()
		t.stamp(dots, width, height)
	}
	return p.fit(t)
}

// grain is the size, in dots, of the smallest block that can stand anywhere in a cell.
func (p Painter) grain() (width, height int) {
	switch {
	case p.Glyphs == HalfBlocks:
		return CellWidth, CellHeight / 2
	case p.Mosaic != NoMosaic:
		return 1, 1
	}
	return 1, CellHeight / 2
}

func (c cell) put(screen tcell.Screen, x, y int) {
	style := tcell.StyleDefault
	switch {
	case c.fg == Empty && c.bg == Empty:
		return
	case c.fg == Empty: // only reverse video draws a glyph in the terminal's own background
		style = style.Foreground(c.bg.Tcell()).Reverse(true)
	case c.bg == Empty:
		style = style.Foreground(c.fg.Tcell())
	default:
		style = style.Foreground(c.fg.Tcell()).Background(c.bg.Tcell())
	}
	screen.SetContent(x, y, c.glyph, nil, style)
}
