package render

import (
	"image/color"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/carom/tui/internal/canvas"
)

// The colours of things that are not balls.
var (
	Accent    = canvas.RGB(0x3d, 0x8e, 0xf0)
	Marker    = canvas.RGB(0xe0, 0x96, 0x10)
	Faint     = canvas.RGB(0x6e, 0x74, 0x80)
	stone     = color.RGBA{0x80, 0x88, 0x98, 0xff}
	brass     = color.RGBA{0xb8, 0x9a, 0x5a, 0xff}
	seamColor = color.RGBA{0x48, 0xb0, 0xc0, 0xff}
	amber     = color.RGBA{0xf4, 0xa8, 0x30, 0xff}
)

var (
	// speedColors runs from slow and blue to fast and red.
	speedColors = gradient(12, oklch{0.68, 0.17, 262}, oklch{0.68, 0.17, 22})
	// orderColors runs from a fluid's dusky blue, through violet and rose, to a crystal's gold.
	orderColors = gradient(12, oklch{0.52, 0.11, 255}, oklch{0.86, 0.16, 450})
	// heatColors runs from cold and blue, through violet, to hot and red.
	heatColors = gradient(9, oklch{0.66, 0.18, 245}, oklch{0.66, 0.18, 395})
)

// oklch is a colour's lightness, its chroma, and its hue in degrees.
type oklch [3]float64

func gradient(steps int, from, to oklch) (colors []color.RGBA) {
	for i := range steps {
		at := func(k int) float64 { return from[k] + (to[k]-from[k])*float64(i)/float64(steps-1) }
		r, g, b := colorful.OkLch(at(0), at(1), at(2)).Clamped().RGB255()
		colors = append(colors, color.RGBA{r, g, b, 0xff})
	}
	return colors
}

// oklab is a colour as lightness, from 0 to 1, and two axes of hue.
type oklab struct{ l, a, b float64 }

func oklabOf(r, g, b uint8) (c oklab) {
	c.l, c.a, c.b = colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.OkLab()
	return c
}

// with returns the same hue at a lightness, and with a share of the chroma.
func (c oklab) with(lightness, chroma float64) oklab {
	return oklab{lightness, c.a * chroma, c.b * chroma}
}

func (c oklab) color() canvas.Color {
	return canvas.RGB(colorful.OkLab(c.l, c.a, c.b).Clamped().RGB255())
}

// theme holds the ranges of lightness that stand out from a background. A dot
// has so little ink that it needs more contrast than a solid does.
type theme struct{ solid, thin [2]float64 }

var (
	anyTheme   = theme{solid: [2]float64{0.58, 0.78}, thin: [2]float64{0.58, 0.78}}
	darkTheme  = theme{solid: [2]float64{0.58, 0.88}, thin: [2]float64{0.72, 0.92}}
	lightTheme = theme{solid: [2]float64{0.40, 0.76}, thin: [2]float64{0.25, 0.48}}
	clothTheme = theme{solid: [2]float64{0, 0.96}, thin: [2]float64{0.74, 0.96}}
	trueToLife = theme{solid: [2]float64{0, 0.93}, thin: [2]float64{0, 0.8}} // white must not vanish on paper
)

func themeFor(look Look) theme {
	switch {
	case look.onCloth:
		return clothTheme
	case look.TrueToLife:
		return trueToLife
	case look.Background == canvas.Empty:
		return anyTheme
	case oklabOf(look.Background.RGB()).l > 0.6:
		return lightTheme
	}
	return darkTheme
}

// In 3D a ball is dimmed by a step for each 1 / fogSteps of the arena's diagonal that it lies behind the centre.
const fogSteps, mostFog, fogLightness = 16, 6, 0.014

// swatch is one colour as it is drawn: flat, thin, and lit.
type swatch struct {
	key        uint32 // the colour and its fog; never 0
	base       oklab
	flat, thin canvas.Color
	ramp       *canvas.Ramp // nil until a ball is lit
}

// palette spares the conversions for each ball of each frame.
type palette struct {
	look  Look
	theme theme
	slots []swatch
}

const slotBits = 9

func (p *palette) adaptTo(look Look) {
	if p.slots == nil || look != p.look {
		*p = palette{look, themeFor(look), make([]swatch, 1<<slotBits)}
	}
}

// of returns a colour's swatch, which is valid until the next call.
func (p *palette) of(c color.RGBA, fog int) *swatch {
	if p.look.Shading != Smooth { // each step would cost a colour
		fog = fog / 4 * 4
	}
	if p.look.Shading == Banded { // its search is slow, and would give like colours the same answer
		c.R, c.G, c.B = c.R&^7|3, c.G&^7|3, c.B&^7|3
	}
	key := uint32(fog+mostFog+1)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	s := &p.slots[key*0x9e3779b1>>(32-slotBits)]
	if s.key != key {
		given := oklabOf(c.R, c.G, c.B)
		within := func(limits [2]float64, dimming float64) oklab {
			return given.with(max(limits[0], min(given.l, limits[1]))-dimming*float64(fog), 1)
		}
		base := within(p.theme.solid, fogLightness)
		*s = swatch{key: key, base: base, flat: p.shown(base), thin: p.shown(within(p.theme.thin, 2*fogLightness))}
	}
	return s
}

func (p *palette) shown(c oklab) canvas.Color {
	if p.look.Shading == Banded {
		return nearestIndexed(c, black, white)
	}
	return c.color()
}
