package render

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/carom/tui/internal/canvas"
)

// The colours of things that are not balls.
var (
	Accent = canvas.RGB(0x3d, 0x8e, 0xf0)
	Marker = canvas.RGB(0xe0, 0x96, 0x10)
	Faint  = canvas.RGB(0x6e, 0x74, 0x80)
	stone  = color.RGBA{0x80, 0x88, 0x98, 0xff}
)

// speedColors runs from slow and blue to fast and red.
var speedColors = func() (ramp [12]color.RGBA) {
	for i := range ramp {
		r, g, b := colorful.OkLch(0.68, 0.17, 262-float64(i)*240/float64(len(ramp)-1)).Clamped().RGB255()
		ramp[i] = color.RGBA{r, g, b, 0xff}
	}
	return ramp
}()

// tones is a colour from lit to dark. Its flat form is at flatTone.
type tones [canvas.Shades]canvas.Color

const flatTone = 2

func (t *tones) flat() canvas.Color { return t[flatTone].InShade(0) }

// The Oklab lightness that stands out from both black and white.
const darkest, lightest = 0.58, 0.78

// lightestOnPaper keeps a white ball from vanishing in a picture.
const lightestOnPaper = 0.93

func tonesOf(c color.RGBA, asGiven bool) (t tones) {
	l, a, b := colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}.OkLab()
	if asGiven {
		l = min(l, lightestOnPaper)
	} else {
		l = max(darkest, min(l, lightest))
	}
	for shade := range t {
		step := float64(flatTone - shade)
		vivid := 1 - 0.1*math.Abs(step)
		t[shade] = canvas.RGB(colorful.OkLab(l+0.065*step, a*vivid, b*vivid).Clamped().RGB255()).InShade(shade)
	}
	return t
}

// toneCache spares the conversion for each ball of each frame.
type toneCache struct {
	asGiven bool
	slots   [256]struct {
		key   color.RGBA
		tones tones
	}
}

func (cache *toneCache) of(c color.RGBA) *tones {
	c.A = 0xff
	slot := &cache.slots[(uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))*0x9e3779b1>>24]
	if slot.key != c {
		slot.key, slot.tones = c, tonesOf(c, cache.asGiven)
	}
	return &slot.tones
}
