package edit

import "example.com/carom/sim"

// Inside returns the point nearest p that is at least margin within the arena.
func Inside(p sim.Vec, margin float64, arena sim.Vec) sim.Vec {
	within := func(at, side float64) float64 { return max(min(margin, side/2), min(at, side-margin)) }
	return sim.Vec{X: within(p.X, arena.X), Y: within(p.Y, arena.Y), Z: within(p.Z, arena.Z)}
}

// withinWalls is [Inside], but lets a point lie on a seam or beyond it. A world wraps a ball that is put there, and counts the lap.
func withinWalls(p sim.Vec, margin float64, box *sim.State) sim.Vec {
	return pastSeams(Inside(p, margin, box.Arena), p, box)
}

// pastSeams takes a point that walls have stopped on to its goal, along the periodic axes.
func pastSeams(stopped, goal sim.Vec, box *sim.State) sim.Vec {
	at := [3]*float64{&stopped.X, &stopped.Y, &stopped.Z}
	for axis, to := range [3]float64{goal.X, goal.Y, goal.Z} {
		if box.Periodic[axis] {
			*at[axis] = to
		}
	}
	return stopped
}

// stepWithin is the way from one point toward another, as far as the walls allow. One that is outside may stay as far out.
func stepWithin(from, to sim.Vec, box *sim.State) sim.Vec {
	within := func(from, to, side float64) float64 { return max(min(0, from), min(to, max(side, from))) }
	return pastSeams(sim.Vec{X: within(from.X, to.X, box.Arena.X), Y: within(from.Y, to.Y, box.Arena.Y), Z: within(from.Z, to.Z, box.Arena.Z)}, to, box).Sub(from)
}
