package measure_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

func TestDisplacementsAreUnwrapped(t *testing.T) {
	state := sim.State{
		Arena: xy(10, 10), Periodic: sim.Axes{true}, Restitution: 1,
		Balls:     []sim.Ball{{Position: xy(9, 3), Velocity: xy(70, -1), Radius: 1}}, // it goes 0.7 of the way round between samples
		Obstacles: []sim.Obstacle{{Shape: sim.Box, Position: xy(1, 8), Width: 2, Height: 1, Mass: 1, Velocity: xy(-6, 0)}},
		Zones:     []sim.Zone{{Position: xy(-2, 0), Width: 4, Height: 10}},
	}
	recorder, _ := recorded(t, state, 3, 0.1)
	run := recorder.Recording()
	wantNear(t, "the mean squared displacement", measure.Find("mean_squared_displacement").OfWorld(&run.Now), 210*210+1, 1e-6)
	wantNear(t, "the ball's x", measure.Find("ball.x").OfBall(&run.Tracks[0]), 9, 1e-9)
	wantNear(t, "the block's range", measure.Find("ball.range").OfBall(&run.Blocks[0]), -18, 1e-9)
	wantNear(t, "the zone's count", measure.Find("zone.inside").OfZone(&run.Now.Zones[0]), 1, 0)
	for _, p := range run.Tracks[0].Points { // among them is a hit on the ceiling
		wantNear(t, "the unwrapped x", p.Unwrapped().X, 9+70*p.Time, 1e-9)
	}
	if x, y := measure.Find("centre_x").OfWorld(&run.Now), measure.Find("centre_y").OfWorld(&run.Now); !math.IsNaN(x) || math.IsNaN(y) {
		t.Errorf("the centre of mass is at %v, %v", x, y)
	}
}

func TestPressureWithPeriodicWalls(t *testing.T) {
	// A ball of mass 1 crosses a gap of 8 at a speed of 4, so each wall, of length 20, gets 8 every 4 seconds.
	channel := sim.State{Arena: xy(20, 10), Periodic: sim.Axes{true}, Restitution: 1, Balls: []sim.Ball{{Position: xy(5, 5), Velocity: xy(0, 4), Radius: 1}}}
	recorder, _ := recorded(t, channel, 100, 4)
	wantNear(t, "a channel's pressure", measure.Find("pressure").OfWorld(&recorder.Recording().Now), 0.1, 1e-9)

	gas := sim.State{Arena: xy(60, 60), Periodic: sim.Axes{true, true}, Restitution: 1}
	if err := gas.AddFills(1, sim.Fill{Count: 360, Ball: sim.Ball{Radius: 1, Mass: 1}, Temperature: 1}); err != nil {
		t.Fatal(err)
	}
	recorder, _ = recorded(t, gas, 400, 10)
	const henderson = 0.1 * 2.1522 // at a fill of π/10
	wantNear(t, "theory", measure.Find("bulk_pressure").OfWorld(&recorder.Recording().Now), henderson, 1e-5)
	wantNear(t, "the pressure", measure.Find("pressure").OfWorld(&recorder.Recording().Now), henderson, 0.005*henderson)
}

func TestThePressureForgetsWhatCameBeforeAnEdit(t *testing.T) {
	gas := sim.State{Arena: xy(30, 30), Periodic: sim.Axes{true, true}, Restitution: 1}
	if err := gas.AddFills(1, sim.Fill{Count: 100, Ball: sim.Ball{Radius: 1, Mass: 1}, Temperature: 1}); err != nil {
		t.Fatal(err)
	}
	recorder, world := recorded(t, gas, 100, 10)
	err := world.Edit(func(state *sim.State) error {
		for i := range state.Balls {
			state.Balls[i].Radius = 0.5
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	recorder.RewindTo(world.Time())
	var shown sim.Snapshot
	world.Snapshot(&shown, nil)
	recorder.Observe(&shown, nil) // as a frame does, before the clock goes on
	keep(recorder, world)
	for range 10 {
		world.AdvanceTo(world.Time() + 10)
		keep(recorder, world)
	}
	const henderson = 0.1335 // at a fill of π/36
	wantNear(t, "the pressure", measure.Find("pressure").OfWorld(&recorder.Recording().Now), henderson, 0.03*henderson)
}

func TestOrderOfLattices(t *testing.T) {
	for _, c := range []struct {
		name                  string
		rowHeight, skew, want float64
	}{
		{"triangles", math.Sqrt(3) / 2, 0.5, 1},
		{"rows that are far apart", 2, 0, 2.0 / 6}, // two neighbours, in line
	} {
		state := sim.State{Arena: xy(6, 4*c.rowHeight), Periodic: sim.Axes{true, true}}
		for k := range 24 {
			state.Balls = append(state.Balls, sim.Ball{Position: xy(float64(k%6)+c.skew*float64(k/6%2), float64(k/6)*c.rowHeight), Radius: 0.45})
		}
		var order measure.Order
		order.Index(&state)
		for i := range state.Balls {
			wantNear(t, c.name, order.Of(i), c.want, 1e-12)
		}
	}
}
