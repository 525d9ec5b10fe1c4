package main

import (
	"cmp"
	"log"
	"math"
	"slices"

	"example.com/carom/sim"
)

func scattered(state sim.State, count int, speed float64) sim.State {
	if err := state.Scatter(sim.Scatter{Count: count, Seed: 1, Radius: 1, Speed: speed}); err != nil {
		log.Fatal(err)
	}
	return state
}

// gas is balls of radius 1 and speed 30 that fill a share of a square or a cube.
func gas(count, dimensions int, packing float64, changes ...func(*sim.State)) sim.State {
	side := math.Sqrt(float64(count) * math.Pi / packing)
	state := sim.State{Arena: sim.Vec{X: side, Y: side}, Restitution: 1}
	if dimensions == 3 {
		side = math.Cbrt(float64(count) * 4 / 3 * math.Pi / packing)
		state.Arena = sim.Vec{X: side, Y: side, Z: side}
	}
	for _, change := range changes {
		change(&state)
	}
	return scattered(state, count, 30)
}

func withGravity(s *sim.State)  { s.Gravity = 1 }
func withoutWalls(s *sim.State) { s.Periodic = sim.Axes{true, true, true} }

func withPegs(s *sim.State) {
	const across = 50
	for i := range across * across {
		at := sim.Vec{X: 0.5 + float64(i%across), Y: 0.5 + float64(i/across)}.Scale(s.Arena.X / across)
		s.Obstacles = append(s.Obstacles, sim.Obstacle{Shape: sim.Peg, Position: at, Radius: 0.3})
	}
}

// pile is a 100 × 100 lattice that fills the arena. Slow, scattered velocities
// keep its columns from landing exactly on top of each other.
func pile() sim.State {
	state := scattered(sim.State{Arena: sim.Vec{X: 300, Y: 300}, Gravity: 100, Restitution: 0.3}, 10_000, 1)
	for i := range state.Balls {
		state.Balls[i].Position = sim.Vec{X: 1.5 + 3*float64(i%100), Y: 1.5 + 3*float64(i/100)}
	}
	return state
}

// energyChange is for a gas of balls of mass 1 that all began at speed 30.
func energyChange(end sim.State) float64 {
	return end.Totals().Kinetic/(float64(len(end.Balls))*30*30/2) - 1
}

// meanOverlap is over the pairs that overlap, in radii.
func meanOverlap(state sim.State) float64 {
	balls := slices.SortedFunc(slices.Values(state.Balls), func(a, b sim.Ball) int { return cmp.Compare(a.Position.X, b.Position.X) })
	sum, count := 0.0, 0.0
	for i, a := range balls {
		for _, b := range balls[i+1:] {
			if b.Position.X-a.Position.X > 2*a.Radius {
				break
			}
			if depth := 2 - b.Position.Sub(a.Position).Len()/a.Radius; depth > 0 {
				sum, count = sum+depth, count+1
			}
		}
	}
	return sum / max(count, 1)
}
