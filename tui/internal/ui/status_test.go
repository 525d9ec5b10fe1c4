package ui

import (
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func TestNewsGoesWhenTheWorldJumps(t *testing.T) {
	w := start(t, sceneOf(sim.State{
		Table: sim.Table{Gravity: 10},
		Balls: []sim.Ball{{Position: sim.Vec{X: 50, Y: 50}, Radius: 5}, {Position: sim.Vec{X: 299, Y: 50}, Velocity: sim.Vec{X: 100}, Radius: 5}},
		Zones: []sim.Zone{{Position: sim.Vec{X: 300}, Width: 100, Height: 100, Drain: true}},
	}), 80, 24)
	w.play(1)
	w.wantShown(t, "Pocketed: ball 2")
	w.world.client.Edit(edit.Reset(nil)) // with no key here, as by another visitor
	w.wantNotShown(t, "Pocketed:")
}

func TestABuriedSourceIsNamedUntilItIsFreed(t *testing.T) {
	at := sim.Vec{X: 200, Y: 150}
	w := start(t, sceneOf(sim.State{
		Obstacles: []sim.Obstacle{{Shape: sim.Peg, Position: at, Radius: 30}},
		Sources:   []sim.Source{{Ball: sim.Ball{Position: at, Radius: 2}, Rate: 5}},
	}), 80, 24)
	w.wantShown(t, "source 1 is blocked")
	w.typeSlowly("ex")
	w.wantNotShown(t, "blocked")
}

func TestTinyNumbersKeepTheirExponents(t *testing.T) {
	atom := sim.Ball{Position: sim.Vec{X: 2e-8, Y: 1e-8}, Velocity: sim.Vec{X: -1234.567, Y: -2345.678}, Radius: 1e-9, Mass: 1.1674e-25}
	for _, width := range []int{56, 80, 120} {
		w := start(t, sceneOf(sim.State{Arena: sim.Vec{X: 4e-8, Y: 3e-8}, Gravity: 9.81, Balls: []sim.Ball{atom}}), width, 24)
		w.typeKeys("5")
		w.wantShown(t, `Total energy 4\.1013e-19`, `Kinetic 4\.1013e-19`, `Potential 2\.2904e-32`, `Momentum -1\.441e-22, -2\.738e-22`)
		w.wantNotShown(t, "…")
	}
}
