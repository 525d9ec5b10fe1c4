package render

import (
	"image/color"
	"math"

	"example.com/carom/sim"
)

// heatScale is the temperatures at the two ends of heatColors.
type heatScale struct{ cold, hot float64 }

// heatScaleOf sets the surfaces against each other, or against the balls if they all have one temperature.
func heatScaleOf(state *sim.State) heatScale {
	s := heatScale{math.Inf(1), math.Inf(-1)}
	include := func(t sim.Coefficient) {
		if t.IsStated() {
			s.cold, s.hot = min(s.cold, t.Or(0)), max(s.hot, t.Or(0))
		}
	}
	include(state.WallTemperature)
	for i := range state.Obstacles {
		include(state.Obstacles[i].Temperature)
	}
	if s.cold == s.hot {
		balls := temperatureOf(state)
		return heatScale{balls / 3, balls * 0.8} // one that keeps the balls as they are is a steady red, for all their noise
	}
	return s
}

// temperatureOf is the balls' kT. It goes by a sample.
func temperatureOf(state *sim.State) float64 {
	count, sum, dimensions := min(len(state.Balls), 2000), 0.0, 2.0
	if state.Arena.Z > 0 {
		dimensions = 3
	}
	for i := range count {
		b := &state.Balls[i*len(state.Balls)/count]
		sum += b.Mass * b.Velocity.Dot(b.Velocity)
	}
	return sum / dimensions / float64(max(count, 1))
}

func (s heatScale) colorOf(temperature sim.Coefficient) color.RGBA {
	warmth := (temperature.Or(0) - s.cold) / max(s.hot-s.cold, 1e-300)
	return heatColors[int(max(0, min(warmth, 1))*float64(len(heatColors)-1)+0.5)]
}

// tinted gives a surface's colour the hue of its temperature, if it has one. A colour of its own counts for half.
func (s heatScale) tinted(own color.RGBA, temperature sim.Coefficient) color.RGBA {
	if !temperature.IsStated() {
		return own
	}
	heat := s.colorOf(temperature)
	if own == (color.RGBA{}) {
		return heat
	}
	return color.RGBA{own.R/2 + heat.R/2, own.G/2 + heat.G/2, own.B/2 + heat.B/2, 0xff}
}
