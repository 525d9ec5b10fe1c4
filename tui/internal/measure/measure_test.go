package measure_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

// recorded plays a state as a session does.
func recorded(t *testing.T, state sim.State, seconds, every float64) (*measure.Recorder, *sim.World) {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatal(err)
	}
	r := &measure.Recorder{}
	w.Watch(func(c sim.Collision) bool { return !r.RecordHit(&c) })
	for keep(r, w); w.Time() < seconds; keep(r, w) {
		w.AdvanceTo(min(seconds, w.Time()+every))
	}
	return r, w
}

var firstBall = sim.ID{Kind: sim.KindBall, Number: 1}

func keep(r *measure.Recorder, w *sim.World) {
	var now sim.Snapshot
	w.Snapshot(&now, nil)
	r.Record(&now, nil)
}

func curves(r *measure.Recorder, y, x string) []measure.Curve {
	run := r.Recording()
	return measure.Graph{X: measure.Find(x), Y: measure.Find(y)}.Curves(run, run.Subjects(run.Largest))
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

// carts meet at 1.25 s, and leave at 2 and 4.
var carts = sim.State{Arena: xy(100, 10), Restitution: 0.5, Balls: []sim.Ball{
	{Position: xy(10, 5), Velocity: xy(4, 0), Radius: 1, Mass: 2}, {Position: xy(17, 5), Radius: 1, Mass: 1},
}}

func TestAHitIsASharpStep(t *testing.T) {
	r, _ := recorded(t, carts, 3, 0.7)
	for key, steps := range map[string][][2]float64{
		"ball.vx": {{4, 2}, {0, 4}, {8.0 / 3, 8.0 / 3}}, "ball.momentum_x": {{8, 4}, {0, 4}, {8, 8}},
		"ball.kinetic_energy": {{16, 4}, {0, 8}, {16, 12}}, "energy_lost": {{0, 4}}, "temperature": {{8, 6}},
	} {
		all := curves(r, key, measure.Time)
		if len(all) != len(steps) {
			t.Fatalf("%s has %d curves", key, len(all))
		}
		for i, c := range all {
			side := 0
			for k, time := range c.X {
				wantNear(t, key+" of "+c.Name, c.Y[k], steps[i][side], 1e-12)
				if time == 1.25 {
					side = 1
				}
			}
			if side == 0 {
				t.Errorf("%s of %s has no point at the hit: %v", key, c.Name, c.X)
			}
		}
	}
}

func TestOneQuantityAgainstAnotherOfAnotherSubject(t *testing.T) {
	r, _ := recorded(t, carts, 3, 0.7)
	for _, c := range curves(r, "centre_x", "ball.x") { // of ball 1, which slows from 4 to 2 at x = 15
		for k, x := range c.X {
			time := min(x-10, 5)/4 + max(x-15, 0)/2
			wantNear(t, "the centre", c.Y[k], 37.0/3+8.0/3*time, 1e-12)
		}
	}
}

func TestAThrowHasItsPeakAndItsRange(t *testing.T) {
	r, _ := recorded(t, sim.State{Arena: xy(100, 20), Gravity: 10, Restitution: 0.5, Balls: []sim.Ball{{Position: xy(2, 19), Velocity: xy(10, -10), Radius: 1}}}, 2.5, 0.3)
	flight, ok := r.Recording().Track(firstBall).LatestFlight(10)
	if !ok || math.Abs(flight.Peak-5)+math.Abs(flight.Range-20) > 1e-9 {
		t.Errorf("%+v", flight)
	}
	c := curves(r, "ball.height", "ball.range")[0]
	for k := 0; c.X[k] < 20; k++ {
		wantNear(t, "the height", c.Y[k], c.X[k]*(1-c.X[k]/20), 1e-9)
	}
}

func TestAStraightPathSpreadsWithTheSquareOfTime(t *testing.T) {
	r, _ := recorded(t, sim.State{Arena: xy(100, 10), Balls: []sim.Ball{{Position: xy(5, 5), Velocity: xy(3, 0), Radius: 1}}}, 20, 0.5)
	for key, last := range map[string]float64{"ball.mean_squared_displacement": 5, "mean_squared_displacement": 20} {
		c := curves(r, key, measure.Time)[0]
		wantNear(t, "the longest time", c.X[len(c.X)-1], last, 0)
		for k, lag := range c.X {
			wantNear(t, key, c.Y[k], 9*lag*lag, 1e-9)
		}
	}
}

func TestAGasBehindAPistonIsNearlyIdeal(t *testing.T) {
	for _, depth := range []float64{0, 50} {
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: depth}, Restitution: 1}
		if err := state.Scatter(sim.Scatter{Count: 300, Radius: 0.1, Speed: 50}); err != nil {
			t.Fatal(err)
		}
		state.Arena.X, state.Obstacles = 300, []sim.Obstacle{{Shape: sim.Box, Position: xy(100, 0), Width: 10, Height: 100}}
		r, _ := recorded(t, state, 100, 1)
		now := r.Recording().Now
		wantNear(t, "the volume", measure.Find("volume").OfWorld(&now), 1e4*max(depth, 1), 0)
		wantNear(t, "PV/NkT", measure.Find("pressure").OfWorld(&now)/measure.Find("ideal_pressure").OfWorld(&now), 1, 0.04)
	}
}

func TestEachHalfCountsItsOwnBalls(t *testing.T) {
	r, _ := recorded(t, sim.State{Arena: xy(100, 10), Restitution: 1, Balls: []sim.Ball{
		{Position: xy(45, 2), Velocity: xy(10, 0), Radius: 1}, {Position: xy(10, 5), Radius: 1}, {Position: xy(80, 8), Radius: 1},
	}}, 1, 1)
	own, inside := curves(r, "zone.own", measure.Time), curves(r, "zone.inside", measure.Time)
	for i, got := range [][]float64{own[0].Y, own[1].Y, inside[1].Y} {
		if want := [][2]float64{{2, 1}, {1, 1}, {1, 2}}[i]; [2]float64(got) != want {
			t.Errorf("curve %d is %v, want %v", i, got, want)
		}
	}
}

func TestAnEditIsNoLossAndARewindCutsTheRun(t *testing.T) {
	r, w := recorded(t, carts, 3, 0.5)
	held := r.Recording()
	if err := w.Push(1, xy(10, 0)); err != nil {
		t.Fatal(err)
	}
	r.RewindTo(3)
	keep(r, w)
	wantNear(t, "the loss after a push", measure.Find("energy_lost").OfWorld(&r.Recording().Now), 4, 1e-12)

	r.RewindTo(1)
	_, w = recorded(t, carts, 1.1, 1)
	keep(r, w)
	if c := curves(r, "energy_lost", measure.Time)[0]; len(c.X) != 4 || c.Y[3] != 0 || held.Samples[3].Time != 1.25 {
		t.Errorf("after a rewind it has %+v, and what was published has a sample at %v", c, held.Samples[3].Time)
	}
}

func TestTheDocsNameEveryQuantity(t *testing.T) {
	page, err := os.ReadFile("../../../docs/measuring.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, subject := range []measure.Subject{measure.World, measure.Ball, measure.Zone} {
		for _, q := range measure.All(subject, true) {
			if !strings.Contains(string(page), "`"+q.Key+"`") {
				t.Errorf("%s is missing", q.Key)
			}
		}
	}
}

func TestABlockCountsTowardTheCentreOfMass(t *testing.T) {
	state := sim.State{
		Arena: xy(100, 100), Balls: []sim.Ball{{Position: xy(10, 5), Mass: 1}},
		Obstacles: []sim.Obstacle{{Shape: sim.Box, Position: xy(45, 0), Width: 10, Height: 10, Mass: 3}, {Shape: sim.Peg, Position: xy(90, 90), Radius: 5}},
	}
	now := new(measure.Meter).Read(&sim.Snapshot{State: state})
	wantNear(t, "the centre", measure.Find("centre_x").OfWorld(&now), 40, 1e-12)
}

func TestATrackStaysWithItsBallWhenAnEarlierOneIsRemoved(t *testing.T) {
	balls := []sim.Ball{{Position: xy(10, 10), Radius: 1}, {Position: xy(10, 50), Velocity: xy(2, 0), Radius: 1}}
	r, w := recorded(t, sim.State{Arena: xy(100, 100), Balls: balls}, 3, 1)
	if err := w.Remove(firstBall); err != nil {
		t.Fatal(err)
	}
	keep(r, w)
	if c := curves(r, "ball.y", measure.Time)[0]; c.Name != "ball 1" || slices.Min(c.Y) != 50 || len(c.Y) != 4 {
		t.Errorf("the first curve is %+v", c)
	}
}
