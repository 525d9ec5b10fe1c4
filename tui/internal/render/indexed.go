package render

import (
	"math"
	"sync"

	"example.com/carom/tui/internal/canvas"
)

type indexed struct {
	color canvas.Color
	oklab
	chroma float64
}

// indexedColors are those of a terminal's 256 that no theme changes: a cube, and a ramp of greys.
var indexedColors = sync.OnceValue(func() (list []indexed) {
	add := func(r, g, b uint8) {
		c := oklabOf(r, g, b)
		list = append(list, indexed{canvas.RGB(r, g, b), c, math.Hypot(c.a, c.b)})
	}
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	for i := range 216 {
		add(levels[i/36], levels[i/6%6], levels[i%6])
	}
	for grey := uint8(8); grey <= 238; grey += 10 {
		add(grey, grey, grey)
	}
	return list
})

// The limits of nearestIndexed that allow any colour.
var black, white = canvas.RGB(0, 0, 0), canvas.RGB(0xff, 0xff, 0xff)

// nearestIndexed searches the colours whose channels lie within limits. It holds
// to the hue before all else: a band of another hue spoils a ball, and a more vivid one does not.
func nearestIndexed(c oklab, darkest, lightest canvas.Color) (best canvas.Color) {
	const hueWeight, vividWeight, dullWeight = 4, 0.3, 2.0
	chroma, least := math.Hypot(c.a, c.b), math.Inf(1)
	for _, have := range indexedColors() {
		if !isNoLighter(darkest, have.color) || !isNoLighter(have.color, lightest) {
			continue
		}
		dl, dc, da, db := have.l-c.l, have.chroma-chroma, have.a-c.a, have.b-c.b
		chromaWeight := dullWeight
		if dc > 0 && chroma > 0.05 {
			chromaWeight = vividWeight
		}
		if miss := dl*dl + chromaWeight*dc*dc + hueWeight*(da*da+db*db-dc*dc); miss < least {
			best, least = have.color, miss
		}
	}
	return best
}

func isNoLighter(c, than canvas.Color) bool {
	r, g, b := c.RGB()
	mostR, mostG, mostB := than.RGB()
	return r <= mostR && g <= mostG && b <= mostB
}
