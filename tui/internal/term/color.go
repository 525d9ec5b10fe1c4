package term

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
)

// ink is a colour as it will be sent. 0 is the terminal's own.
type ink uint32

const (
	basicInk   ink = 1 << 24 // plus 0 to 15
	indexedInk ink = 2 << 24 // plus 16 to 255
	rgbInk     ink = 3 << 24 // plus 0xrrggbb
	inkKind    ink = 3 << 24
)

func inkOf(c tcell.Color, depth Depth) ink {
	if !c.Valid() || depth == NoColor {
		return 0
	}
	r, g, b := c.RGB()
	switch depth {
	case TrueColor:
		return rgbInk | ink(r<<16|g<<8|b)
	case Colors256:
		return indexedInk | ink(nearest256(r, g, b))
	default:
		return nearest16(r, g, b)
	}
}

func nearest256(r, g, b int32) int32 {
	if max(r, g, b)-min(r, g, b) < 40 {
		return 232 + max(0, min(((r+g+b)/3-3)/10, 23))
	}
	// The cube's levels are 0, 95, 135, 175, 215 and 255.
	level := func(v int32) int32 {
		if v < 48 {
			return 0
		}
		return max(1, (v-35)/40)
	}
	return 16 + 36*level(r) + 6*level(g) + level(b)
}

// nearest16 goes by hue, since themes differ too much for distances to mean
// anything. It never picks black or white, one of which is the background.
func nearest16(r, g, b int32) ink {
	const grey, blue, bright = 8, 4, 8
	top, bottom := max(r, g, b), min(r, g, b)
	if top-bottom < 48 {
		return basicInk | grey
	}
	var index ink
	for bit, v := range [3]int32{r, g, b} {
		if 100*(v-bottom) > 47*(top-bottom) && (bit != 1 || b != top || 10*(v-bottom) > 7*(top-bottom)) {
			index |= 1 << bit
		}
	}
	if index == blue { // plain blue is lost on a dark theme
		index |= bright
	}
	return basicInk | index
}

// appendNumber is quicker than strconv for the three digits that most of a frame's numbers have.
func appendNumber(out []byte, n int) []byte {
	switch v := uint(n); {
	case v < 10:
		return append(out, byte('0'+v))
	case v < 100:
		return append(out, byte('0'+v/10), byte('0'+v%10))
	case v < 1000:
		return append(out, byte('0'+v/100), byte('0'+v/10%10), byte('0'+v%10))
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// appendTo writes the SGR parameters. base is 30 for the foreground and 40 for the background.
func (i ink) appendTo(out []byte, base int) []byte {
	switch value := int(i &^ inkKind); i & inkKind {
	case basicInk:
		out = appendNumber(out, base+value%8+value/8*60)
	case indexedInk:
		out = appendNumber(append(appendNumber(out, base+8), ";5;"...), value)
	case rgbInk:
		out = appendNumber(append(appendNumber(out, base+8), ";2;"...), value>>16)
		out = appendNumber(append(appendNumber(append(out, ';'), value>>8&255), ';'), value&255)
	default:
		out = appendNumber(out, base+9)
	}
	return append(out, ';')
}

func (i ink) color() tcell.Color {
	switch value := int(i &^ inkKind); i & inkKind {
	case 0:
		return tcell.ColorDefault
	case rgbInk:
		return tcell.NewHexColor(int32(value))
	default:
		return tcell.PaletteColor(value)
	}
}
