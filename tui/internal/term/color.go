package term

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
)

// sgrColor is a colour as it will be sent. 0 is the terminal's own.
type sgrColor uint32

const (
	basicColor   sgrColor = 1 << 24 // plus 0 to 15
	indexedColor sgrColor = 2 << 24 // plus 16 to 255
	rgbColor     sgrColor = 3 << 24 // plus 0xrrggbb
	colorKind    sgrColor = 3 << 24
)

func sgrColorOf(c tcell.Color, depth Depth) sgrColor {
	if !c.Valid() || depth == NoColor {
		return 0
	}
	r, g, b := c.RGB()
	switch depth {
	case TrueColor:
		return rgbColor | sgrColor(r<<16|g<<8|b)
	case Colors256:
		return indexedColor | sgrColor(nearest256(r, g, b))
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
func nearest16(r, g, b int32) sgrColor {
	const grey, blue, bright = 8, 4, 8
	top, bottom := max(r, g, b), min(r, g, b)
	if top-bottom < 48 {
		return basicColor | grey
	}
	var index sgrColor
	for bit, v := range [3]int32{r, g, b} {
		if 100*(v-bottom) > 47*(top-bottom) && (bit != 1 || b != top || 10*(v-bottom) > 7*(top-bottom)) {
			index |= 1 << bit
		}
	}
	if index == blue { // plain blue is lost on a dark theme
		index |= bright
	}
	return basicColor | index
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
func (c sgrColor) appendTo(out []byte, base int) []byte {
	switch value := int(c &^ colorKind); c & colorKind {
	case basicColor:
		out = appendNumber(out, base+value%8+value/8*60)
	case indexedColor:
		out = appendNumber(append(appendNumber(out, base+8), ";5;"...), value)
	case rgbColor:
		out = appendNumber(append(appendNumber(out, base+8), ";2;"...), value>>16)
		out = appendNumber(append(appendNumber(append(out, ';'), value>>8&255), ';'), value&255)
	default:
		out = appendNumber(out, base+9)
	}
	return append(out, ';')
}

func (c sgrColor) color() tcell.Color {
	switch value := int(c &^ colorKind); c & colorKind {
	case 0:
		return tcell.ColorDefault
	case rgbColor:
		return tcell.NewHexColor(int32(value))
	default:
		return tcell.PaletteColor(value)
	}
}
