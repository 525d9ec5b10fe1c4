package render

import "example.com/carom/sim"

// nozzleLength is in radii of a source's ball.
const nozzleLength = 3

// headingOf returns the way that a source's ball leaves. One at rest is taken to fall.
func headingOf(b *sim.Ball) sim.Vec {
	if speed := b.Velocity.Len(); speed > 0 {
		return b.Velocity.Scale(1 / speed)
	}
	return sim.Vec{Y: 1}
}
