package render

import "example.com/carom/sim"

// shapeOf returns the peg or the box that fills a zone.
func shapeOf(z *sim.Zone) sim.Obstacle {
	if z.Radius > 0 {
		return sim.Obstacle{Shape: sim.Peg, Position: z.Position, Radius: z.Radius}
	}
	return sim.Obstacle{Shape: sim.Box, Position: z.Position, Width: z.Width, Height: z.Height}
}
