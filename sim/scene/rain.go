package scene

import (
	"cmp"
	"image/color"
	"math"

	"example.com/carom/sim"
)

var rainbow = []color.RGBA{
	{0xef, 0x53, 0x5f, 0xff}, {0xe8, 0x7f, 0x24, 0xff}, {0xc9, 0xa2, 0x1a, 0xff}, {0x3f, 0xb0, 0x55, 0xff},
	{0x14, 0xb0, 0xae, 0xff}, {0x3d, 0x8e, 0xf0, 0xff}, {0x9a, 0x6c, 0xf0, 0xff},
}

// Rain returns an arena in which balls fall without end, from sources along the
// top to a drain along the bottom. A radius of 0 stands for one that suits the arena.
func Rain(arena sim.Vec, radius float64) sim.State {
	const (
		sources  = 14
		fallTime = 2.0 // seconds, from the top to the bottom
	)
	radius = cmp.Or(radius, min(arena.X/120, arena.Y/70, cmp.Or(arena.Z, arena.Y)/4))
	// Lively balls bounce out of most hollows, and cost a tenth as much as those that settle in them.
	s := sim.State{Arena: arena, Gravity: 2 * arena.Y / (fallTime * fallTime), Restitution: 0.85}
	for i := range sources {
		// Steps of the golden ratio give each its own rate, so that the drops never fall in rows.
		_, offbeat := math.Modf(float64(float64(i) * math.Phi))
		drop := sim.Ball{
			Position: sim.Vec{X: arena.X * (float64(i) + 1) / (sources + 1), Y: min(radius, arena.Y), Z: arena.Z / 2},
			Velocity: xy(0, arena.Y/8), Radius: radius, Color: rainbow[i*len(rainbow)/sources],
		}
		s.Sources = append(s.Sources, sim.Source{Ball: drop, Rate: math.Round(300+float64(150*offbeat)) / 100, Spread: 70})
	}
	depth := 1.5 * radius // a ball's centre must get in
	s.Zones = []sim.Zone{{Position: xy(0, arena.Y-depth), Width: arena.X, Height: depth, Drain: true}}
	return s
}
