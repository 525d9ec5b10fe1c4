package canvas

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// Glyphs is a way to show dots in cells.
type Glyphs int

// The glyph sets, from the finest. A cell is taken to be twice as high as wide.
const (
	Braille Glyphs = iota // 2 × 4 dots, one colour
	Block                 // 1 × 2 dots, each with its colour
	ASCII                 // 2 × 4 dots, suggested by a character
)

var glyphNames = []string{"braille", "block", "ascii"}

func (g Glyphs) String() string { return glyphNames[g] }

// Next returns the following set, round and round.
func (g Glyphs) Next() Glyphs { return (g + 1) % Glyphs(len(glyphNames)) }

// ParseGlyphs is the inverse of String.
func ParseGlyphs(name string) (Glyphs, error) {
	if i := slices.Index(glyphNames, name); i >= 0 {
		return Glyphs(i), nil
	}
	return 0, fmt.Errorf("the glyphs are %q, but must be braille, block or ascii", name)
}

// Cell returns the dots in a cell, across and down.
func (g Glyphs) Cell() (across, down int) {
	if g == Block {
		return 1, 2
	}
	return 2, 4
}

// Tcell returns the colour in tcell's terms.
func (c Color) Tcell() tcell.Color { return tcell.NewHexColor(int32(c & 0xffffff)) }

// Paint draws the canvas with its top left corner at a cell. It leaves empty cells alone.
func (c *Canvas) Paint(screen tcell.Screen, left, top int, glyphs Glyphs) {
	across, down := glyphs.Cell()
	for y := range c.Height / down {
		rows := c.Dots[y*down*c.Width : (y+1)*down*c.Width]
		for x := range c.Width / across {
			var glyph rune
			var fg, bg Color
			if glyphs == Block {
				glyph, fg, bg = halfBlock(rows[x], rows[c.Width+x])
			} else {
				glyph, fg = pattern(rows[2*x:], c.Width, glyphs)
			}
			if fg == Empty {
				continue
			}
			style := tcell.StyleDefault.Foreground(fg.Tcell())
			if bg != Empty {
				style = style.Background(bg.Tcell())
			}
			screen.SetContent(left+x, top+y, glyph, nil, style)
		}
	}
}

// halfBlock uses a background only between two colours. Without colours, two
// dots always have the same one.
func halfBlock(upper, lower Color) (glyph rune, fg, bg Color) {
	switch {
	case upper == Empty:
		return '▄', lower, Empty
	case upper&0xffffff == lower&0xffffff && lower != Empty:
		return '█', upper, Empty
	}
	return '▀', upper, lower
}

// pattern reads a cell's eight dots in braille's order, and takes the colour of the majority.
func pattern(dots []Color, stride int, glyphs Glyphs) (glyph rune, color Color) {
	cell := [8]Color{
		dots[0], dots[stride], dots[2*stride], dots[1], dots[stride+1], dots[2*stride+1], dots[3*stride], dots[3*stride+1],
	}
	if cell[0]|cell[1]|cell[2]|cell[3]|cell[4]|cell[5]|cell[6]|cell[7] == Empty {
		return ' ', Empty
	}
	mask, lead := uint8(0), 0
	for bit, dot := range cell {
		if dot == Empty {
			continue
		}
		if mask |= 1 << bit; lead == 0 {
			color = dot
		}
		if dot == color {
			lead++
		} else {
			lead--
		}
	}
	if glyphs == Braille {
		return 0x2800 + rune(mask), color
	}
	return asciiFor(mask, color), color
}

// asciiFor picks a character whose ink lies about where the dots do.
func asciiFor(mask uint8, color Color) rune {
	const (
		leftColumn, rightColumn = 0b01000111, 0b10111000
		topRow, bottomRow       = 0b00001001, 0b11000000
		upperHalf, lowerHalf    = 0b00011011, 0b11100100
	)
	within := func(region uint8) bool { return mask&^region == 0 }
	count := bits.OnesCount8(mask)
	upper, lower := bits.OnesCount8(mask&upperHalf), bits.OnesCount8(mask&lowerHalf)
	switch shade, stroke := color.shade(), color.stroke(); {
	case stroke == '-' && lower == 0 && mask&topRow != 0:
		return '"'
	case stroke == '-' && upper == 0 && mask&bottomRow != 0:
		return '_'
	case stroke != ' ' && count < 7:
		return stroke
	case count >= 7 || count >= 5 && shade > 0:
		return rune("@@#*+="[shade])
	case count >= 3 && (within(leftColumn) || within(rightColumn)):
		return '|'
	case count == 1 && upper == 1:
		return '\''
	case count == 1:
		return '.'
	case within(bottomRow):
		return '_'
	case count == 2 && within(^uint8(topRow|bottomRow)):
		return '-'
	case lower == 0:
		return '"'
	case upper == 0 && count < 4:
		return ','
	case count >= 5 && upper > lower:
		return 'P'
	case count >= 5 && upper == lower:
		return '8'
	}
	return 'o'
}
