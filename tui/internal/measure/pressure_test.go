package measure_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

func TestPressureIsOnTheWallsOfTheCompartmentsThatHoldBalls(t *testing.T) {
	left, right := sim.Ball{Position: xy(5, 5), Mass: 1}, sim.Ball{Position: xy(90, 5), Mass: 1}
	piston := []sim.Obstacle{{Shape: sim.Box, Position: xy(30, 0), Width: 10, Height: 20}}
	for _, c := range []struct {
		state         sim.State
		volume, walls float64
	}{
		{sim.State{Arena: xy(100, 20)}, 2000, 240},
		{sim.State{Arena: xy(100, 20), Obstacles: piston, Balls: []sim.Ball{left}}, 600, 30 + 20 + 30},
		{sim.State{Arena: xy(100, 20), Obstacles: piston, Balls: []sim.Ball{left, right}}, 1800, 220},
		{sim.State{Arena: sim.Vec{X: 100, Y: 20, Z: 5}, Obstacles: piston, Balls: []sim.Ball{right}}, 6000, 60*(20+5+20+5) + 100},
	} {
		var meter measure.Meter
		before := meter.Read(&sim.Snapshot{State: c.state})
		c.state.Time = 2
		now := meter.Read(&sim.Snapshot{State: c.state, Stats: sim.Stats{WallImpulse: 6}})
		now.SetPressure(&before)
		wantNear(t, "the volume", measure.Find("volume").OfWorld(&now), c.volume, 0)
		wantNear(t, "the pressure", measure.Find("pressure").OfWorld(&now), 3/c.walls, 1e-15)
	}
}

func TestPressureForgetsTheGasAsItWasBeforeItWarmed(t *testing.T) {
	var r measure.Recorder
	state, stats := sim.State{Arena: xy(10, 15), Balls: []sim.Ball{{Position: xy(5, 5), Mass: 1}}}, sim.Stats{}
	for second := range 40 {
		speed := float64(1 + second/20)
		state.Time, state.Balls[0].Velocity.X = float64(second), speed
		stats.WallCollisions, stats.WallImpulse = stats.WallCollisions+10, stats.WallImpulse+50*speed*speed
		r.Record(&sim.Snapshot{State: state, Stats: stats}, nil)
	}
	wantNear(t, "the pressure", measure.Find("pressure").OfWorld(&r.Recording().Now), 4, 1e-12)
}

func TestARunsFirstPressureWaitsForManyHitsOrASecondOfPlay(t *testing.T) {
	for hitsASample, want := range map[int64]int{50: 10, 5: 30} {
		var r measure.Recorder
		state := sim.State{Arena: xy(10, 15), Balls: []sim.Ball{{Position: xy(5, 5), Velocity: xy(1, 0), Mass: 1}}}
		for k := range want + 1 {
			state.Time = float64(k)
			r.Record(&sim.Snapshot{State: state, Stats: sim.Stats{WallCollisions: int64(k) * hitsASample, WallImpulse: float64(k)}}, nil)
			if pressure := measure.Find("pressure").OfWorld(&r.Recording().Now); math.IsNaN(pressure) != (k < want) {
				t.Errorf("at %d hits a sample, sample %d has %v", hitsASample, k, pressure)
			}
		}
	}
}
