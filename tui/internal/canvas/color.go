package canvas

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

// Color is 0xrrggbb, with marks: one that tells black from Empty, a shade, a stroke, and whether it is recessive.
type Color uint32

// Empty is a dot that shows the background.
const Empty Color = 0

const (
	inked, channels         Color = 1 << 31, 0xffffff
	recessive               Color = 1 << 30
	shadeShift, strokeShift       = 24, 27

	// Shades is how many steps from lit to dark a Color can carry.
	Shades = 6
)

// RGB returns a colour.
func RGB(r, g, b uint8) Color { return inked | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Tcell returns the colour in tcell's terms.
func (c Color) Tcell() tcell.Color { return tcell.NewHexColor(int32(c & channels)) }

// Mix returns the colour that lies a share of the way to another, from 0 to 1.
func (c Color) Mix(other Color, share float64) Color {
	const redAndBlue, green = 0xff00ff, 0x00ff00
	t := Color(share*256 + 0.5)
	return inked | (c&redAndBlue*(256-t)+other&redAndBlue*t)>>8&redAndBlue | (c&green*(256-t)+other&green*t)>>8&green
}

// thinned returns the colour as it looks where it covers only a share of a background. A shadow mixed
// with light paper would be grey, so there it brightens as it thins, to a tint of its own hue.
func (c Color) thinned(background Color, share float64) Color {
	const bright = 0xe0
	r, g, b := c.RGB()
	if most := int(max(r, g, b)); most > 0 && most < bright && background.Ink() == RGB(0, 0, 0) {
		raised := func(channel uint8) uint8 { return uint8(int(channel) * bright / most) }
		c = RGB(raised(r), raised(g), raised(b)).Mix(c, share*share)
	}
	return background.Mix(c, share)
}

// Ink returns black or white, whichever stands out from the colour.
func (c Color) Ink() Color {
	if r, g, b := c.RGB(); 3*int(r)+6*int(g)+int(b) < 10*125 { // ten times its luma
		return RGB(0xff, 0xff, 0xff)
	}
	return RGB(0, 0, 0)
}

// distance is the square of how far apart two colours are.
func (c Color) distance(other Color) int {
	r, g, b := int(c>>16&255)-int(other>>16&255), int(c>>8&255)-int(other>>8&255), int(c&255)-int(other&255)
	return r*r + g*g + b*b
}

// Recessive marks a colour as that of a braille cell only if all its dots are so marked.
func (c Color) Recessive() Color { return c | recessive }

// InShade marks a colour as this many steps from fully lit, which ASCII shows
// by its choice of character.
func (c Color) InShade(shade int) Color { return c&^(7<<shadeShift) | Color(shade)<<shadeShift }

func (c Color) shade() int { return int(c >> shadeShift & 7) }

// strokes are the characters for a line: none, level, upright, falling and rising.
const strokes = " -|\\/"

// along marks a colour as that of a line between two points, which ASCII draws
// with a character of the same slope.
func (c Color) along(from, to Point) Color {
	dx, dy, stroke := to.X-from.X, to.Y-from.Y, Color(4)
	switch steepness := math.Abs(dy / dx); {
	case steepness < 0.8:
		stroke = 1
	case !(steepness < 4):
		stroke = 2
	case dx*dy > 0:
		stroke = 3
	}
	return c&^(7<<strokeShift) | stroke<<strokeShift
}

func (c Color) stroke() rune { return rune(strokes[c>>strokeShift&7]) }
