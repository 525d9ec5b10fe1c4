package render

import (
	"math"

	"example.com/carom/tui/internal/canvas"
)

const lastPlace = len(canvas.Ramp{}) - 1

// ramp returns the colours of a lit ball.
func (p *palette) ramp(s *swatch) *canvas.Ramp {
	if s.ramp != nil {
		return s.ramp
	}
	s.ramp = new(canvas.Ramp)
	switch p.look.Shading {
	case Smooth:
		p.mixRamp(s)
	case Banded:
		p.bandRamp(s)
	default:
		for i := range s.ramp {
			s.ramp[i] = s.flat.InShade(max(0, min((canvas.FullLight+4-i)/7, canvas.Shades-1)))
		}
	}
	return s.ramp
}

// mixRamp works out a few places, and mixes the rest.
func (p *palette) mixRamp(s *swatch) {
	const every = 9
	low := p.lit(s.base, 0).color()
	for first := 0; first < lastPlace; first += every {
		high := p.lit(s.base, first+every).color()
		for i := range every + 1 {
			s.ramp[first+i] = low.Mix(high, float64(i)/every)
		}
		low = high
	}
}

// bandRamp works outward from the ball's own colour, and lets no channel turn back, which would show as a stripe.
func (p *palette) bandRamp(s *swatch) {
	const width, middle = 8, 36
	darker, lighter := s.flat, s.flat
	for i := middle; i <= lastPlace; i++ {
		if i%width == 0 && i > canvas.FullLight {
			lighter = nearestIndexed(p.lit(s.base, i+width/2), lighter, white)
		}
		s.ramp[i] = lighter
	}
	for i := middle - 1; i >= 0; i-- {
		if (middle-i)%width == 1 {
			darker = nearestIndexed(p.lit(s.base, i-width/2), black, darker)
		}
		s.ramp[i] = darker
	}
}

// lit returns a colour at a place in its ramp.
func (p *palette) lit(c oklab, place int) oklab {
	shadow, glint := 0.45, 0.98 // a share of the colour's lightness, and a lightness
	if p.look.Medium == Dots || p.look.Shading == Banded {
		shadow = 0.62
	}
	full := c.l + 0.04
	if place > canvas.FullLight {
		t := float64(place-canvas.FullLight) / float64(lastPlace-canvas.FullLight)
		return c.with(full+(glint-full)*t, 1-0.8*t*t)
	}
	light := shadow + (1-shadow)*float64(place)/canvas.FullLight
	return c.with(full*light, math.Sqrt(light)*(0.7+0.3*light))
}
