package theory

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// The formulas and the solver know nothing of each other, so each tests the other.
// The formulas are for a box without end. In these, the walls' own share of the
// volume raises the pressure by a few percent.
func TestMeasuredPressureMatchesTheEquationsOfState(t *testing.T) {
	for arena, tolerance := range map[sim.Vec]float64{{X: 170, Y: 170}: 0.03, {X: 45, Y: 45, Z: 45}: 0.09} {
		state := sim.State{Arena: arena, Restitution: 1}
		if err := state.Scatter(sim.Scatter{Count: 2500, Radius: 1, Speed: 30}); err != nil {
			t.Fatal(err)
		}
		w, err := sim.New(state)
		if err != nil {
			t.Fatal(err)
		}
		w.AdvanceTo(8)
		gas := Of(&state)
		if measured := w.Stats().Pressure; gas.HardNeeds() != "" || math.Abs(measured/gas.HardPressure()-1) > tolerance || measured < 1.5*gas.IdealPressure() {
			t.Errorf("in %v: measured %v, ideal %v, hard %v", arena, measured, gas.IdealPressure(), gas.HardPressure())
		}
	}
}

func TestTheSpeedCurveHasTheRightArea(t *testing.T) {
	for _, depth := range []float64{0, 50} {
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: depth}}
		if err := state.Scatter(sim.Scatter{Count: 100, Radius: 1, Speed: 7}); err != nil {
			t.Fatal(err)
		}
		gas, area, meanSquare := Of(&state), 0.0, 0.0
		for v := 0.005; v < 40; v += 0.01 {
			area, meanSquare = area+0.01*gas.SpeedDensity(v), meanSquare+0.01*v*v*gas.SpeedDensity(v)
		}
		if math.Abs(area-1) > 1e-4 || math.Abs(meanSquare-49) > 1e-2 {
			t.Errorf("depth %v: area %v, ⟨v²⟩ %v", depth, area, meanSquare)
		}
	}
}

func TestTheoryKnowsWhereItApplies(t *testing.T) {
	for want, spoil := range map[string]func(*sim.State){
		"":                 func(*sim.State) {},
		"20 balls or more": func(s *sim.State) { s.Balls = s.Balls[:5] },
		"bounce 1":         func(s *sim.State) { s.Restitution = 0.9 },
		"no gravity":       func(s *sim.State) { s.Gravity = 1 },
		"no obstacles":     func(s *sim.State) { s.Obstacles = make([]sim.Obstacle, 1) },
		"one size":         func(s *sim.State) { s.Balls[7].Radius = 3 },
	} {
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100}, Restitution: 1}
		if err := state.Scatter(sim.Scatter{Count: 30, Radius: 1}); err != nil {
			t.Fatal(err)
		}
		if spoil(&state); Of(&state).HardNeeds() != want {
			t.Errorf("got %q, want %q", Of(&state).HardNeeds(), want)
		}
	}
}
