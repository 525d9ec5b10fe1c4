package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestAWallDrawsFromMaxwellsDistribution(t *testing.T) {
	const temperature, mass = 400.0, 4.0
	state := elastic(10, 10, ball(5, 5, 3, 1, 1, mass))
	state.Arena.Z, state.Balls[0].Position.Z, state.WallTemperature = 10, 5, sim.Stated(temperature)
	w := newWorld(t, state)
	var hits, away, away2, along2, along4 float64
	w.Watch(func(c sim.Collision) bool {
		normal := c.A.After.Dot(c.Normal)
		across := c.A.After.Dot(c.A.After) - normal*normal
		hits, away, away2, along2, along4 = hits+1, away+normal, away2+normal*normal, along2+across, along4+across*across
		return true
	})
	w.AdvanceTo(20_000)
	const unit = temperature / mass
	wantNear(t, "the mean speed away", away/hits/math.Sqrt(math.Pi/2*unit), 1, 0.01)
	wantNear(t, "its mean square", away2/hits/(2*unit), 1, 0.02)
	wantNear(t, "the mean square along the wall", along2/hits/(2*unit), 1, 0.02)
	wantNear(t, "its mean fourth power", along4/hits/(8*unit*unit), 1, 0.04)
	wantNear(t, "the heat", w.Stats().Supplied.Heat, energy(w.State())-energy(state), 1e-6)
}

func TestAGasTakesTheTemperatureOfWhatItTouches(t *testing.T) {
	slow(t)
	hot := func(o sim.Obstacle) sim.Obstacle {
		o.Temperature = sim.Stated(900)
		return o
	}
	for name, o := range map[string]sim.Obstacle{"box": hot(box(0, 0, 5, 100)), "ring": hot(ring(50, 50, 30, 0, 45, 315)), "block": hot(block(40, 40, 20, 20, 30, 0, 0))} {
		w := newWorld(t, scattered(t, with(elastic(100, 100), 0, 1, o), sim.Scatter{Count: 100, Radius: 1, Speed: 5}))
		mean := 0.0
		for second := 101.0; second <= 400; second++ {
			w.AdvanceTo(second)
			mean += math.Pow(rmsSpeed(w.State()), 2) / 2 / 300
		}
		wantNear(t, name, mean, 900, 40)
	}
}

func TestAHotFloorLiftsWhatLiesOnIt(t *testing.T) {
	// A lone ball's mean height is kT/(m·g).
	state := with(elastic(50, 1000, ball(25, 999, 0, 0, 1, 1)), 10, 0.2)
	state.WallTemperature = sim.Stated(50)
	w, mean := newWorld(t, state), 0.0
	for second := 1.0; second <= 20_000; second++ {
		w.AdvanceTo(second)
		b, _ := w.Ball(1)
		mean += (999 - b.Position.Y) / 20_000
	}
	wantNear(t, "the height", mean, 5, 0.25)
}

func TestAHotFloorStirsAPileThatSleeps(t *testing.T) {
	slow(t)
	w := newWorld(t, scattered(t, rough(with(elastic(30, 100), 100, 0), 0.2, 0.5), sim.Scatter{Count: 60, Radius: 2}))
	promptly(t, w, 10)
	cold := w.State()
	if err := w.Edit(func(s *sim.State) error { s.WallTemperature = sim.Stated(4000); return nil }); err != nil {
		t.Fatal(err)
	}
	// The lowest row's 7 balls alone would have 7·kT, and would lift the rest by as much again. The hits above take some of that.
	gain := 0.0
	for now := 10.1; now < 13; now += 0.1 {
		promptly(t, w, now)
		gain += (energy(w.State()) - energy(cold)) / 29
	}
	if worst, _ := overlaps(w.State()); !cold.Pressed || gain < 0.3*7*4000 || gain > 3*7*4000 || worst > 0.12 {
		t.Errorf("it gains %v, with an overlap of %v", gain, worst)
	}
}

func TestAWallAtZeroStopsABall(t *testing.T) {
	state := with(elastic(50, 50, ball(25, 10, 3, 0, 1, 1)), 10, 1)
	state.WallTemperature = sim.Stated(0)
	w := newWorld(t, state)
	promptly(t, w, 100)
	wantVec(t, "the place", w.State().Balls[0].Position, xy(25+3*math.Sqrt(7.8), 49), 1e-9)
}

func TestABallWedgedAgainstAHotSurfaceLetsTheClockRun(t *testing.T) {
	hot := moving(piston, 390, 0, 10)
	hot.Temperature = sim.Stated(1000)
	for _, gravity := range []float64{0, 100} {
		w := newWorld(t, with(elastic(400, 300, ball(200, 100, 0, 0, 2, 1)), gravity, 0.5, hot))
		arrived := w.AdvanceWithin(20, 3_000_000)
		if !arrived || len(w.Stalls()) != 1 {
			t.Errorf("at %v s: %+v, %+v", w.Time(), w.Stalls(), w.Stats())
		}
	}
}
