package sim_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// anyMachine draws a closed shape that is driven at any rate, with bodies in it and round it. It
// returns a period of the motion, and a test for being inside the shape as it was at first.
func anyMachine(t *rapid.T) (state sim.State, period float64, isInside func(sim.Vec) bool) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	u := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	centre, sides := xy(100, 100), 3+random.IntN(6)
	var shape sim.Obstacle
	switch rapid.SampledFrom([]sim.Shape{sim.Line, sim.Ring, sim.Bitmap}).Draw(t, "shape") {
	case sim.Line:
		shape = drum(100, 100, 45, sides)
		isInside = func(p sim.Vec) bool { return distanceTo(polygon(shape.Points...), p) < 0 }
	case sim.Ring:
		shape = ring(100, 100, 40, u(0, 1)*float64(random.IntN(2)), 0, float64(random.IntN(2))*359) // the gap is too narrow for any ball
		isInside = func(p sim.Vec) bool { return p.Sub(centre).Len() < 40 }
	default:
		shape = bitmap(68, 68, 8, "########", "#......#", "#......#", "#...#..#", "#......#", "#......#", "##.....#", "########")
		isInside = func(p sim.Vec) bool { return max(math.Abs(p.X-100), math.Abs(p.Y-100)) < 28 }
	}
	period = rapid.SampledFrom([]float64{8, 2, 0.2, 1e-4}).Draw(t, "period")
	if rapid.Bool().Draw(t, "turns") {
		shape.Turn = sim.Turn{Rate: math.Copysign(360/period, u(-1, 1)), Pivot: centre.Add(xy(u(-9, 9), u(-9, 9))), HasPivot: random.IntN(2) == 0}
	} else {
		shape = repeating(moving(shape, u(-20, 20), u(-20, 20), period/4))
	}
	state = with(elastic(200, 200), rapid.SampledFrom([]float64{0, 100}).Draw(t, "gravity"), 1, shape)
	state = rough(state, rapid.SampledFrom([]float64{1, 0.8, 0.3, 0}).Draw(t, "restitution"), rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "friction"))
	if state.Friction > 0 && rapid.Bool().Draw(t, "rolls") {
		state.RollingFriction = 0.05
	}
	if rapid.IntRange(0, 3).Draw(t, "depth") == 3 {
		state.Arena.Z = 12
	}
	if rapid.IntRange(0, 3).Draw(t, "block") == 3 {
		state.Obstacles = append(state.Obstacles, block(88, 88, u(4, 9), u(4, 9), u(5, 50), u(-20, 20), u(-20, 20)))
	}
	return scattered(t, state, sim.Scatter{Count: 1 + random.IntN(80), Radius: u(1, 4), Speed: u(1, 60), Seed: random.Uint64()}), period, isInside
}

func TestNoBodyCrossesADrivenShape(t *testing.T) {
	var scenes, stalled int
	rapid.Check(t, func(t *rapid.T) {
		start, period, isInside := anyMachine(t)
		shape, w, wasPiled := start.Obstacles[0], newWorld(t, start), false
		for step := 1.0; step <= 10 && len(w.Stalls()) == 0; step++ {
			if !advanceWatching(w, step*period/10, mixWork, &wasPiled) {
				t.Fatalf("it hangs at %v s", w.Time())
			}
			now, placedAt := w.State(), w.Time()
			if len(w.Stalls()) > 0 {
				placedAt = w.Stalls()[0].Time
			}
			for i, b := range now.Balls {
				was, is := start.Balls[i].Position, b.Position
				if isInside(undriven(shape, xy(is.X, is.Y), placedAt)) != isInside(xy(was.X, was.Y)) {
					t.Fatalf("ball %d has crossed by %v s", i+1, now.Time)
				}
			}
			if last := now.Obstacles[len(now.Obstacles)-1]; last.IsBlock() && !isInside(undriven(shape, last.Centre(), placedAt)) {
				t.Fatalf("the block has left by %v s", now.Time)
			}
			if worst, _ := overlaps(now); worst > overlapLimit(wasPiled) {
				t.Fatalf("an overlap of %g radii at %v s: %+v", worst, now.Time, w.Stats())
			}
			// All that the drive has not given is lost, or with elastic bodies none of it.
			given, scale := w.Stats().Supplied.Total(), energy(now)+energy(start)
			gain := energy(now) - energy(start) - given
			if isElastic := start.Restitution == 1 && start.Friction == 0; gain > gainLimit(wasPiled)*scale || isElastic && math.Abs(gain) > 1e-6*scale {
				t.Fatalf("at %v s the energy has gone from %v to %v, with %v given", now.Time, energy(start), energy(now), given)
			}
		}
		scenes, stalled = scenes+1, stalled+len(w.Stalls())
	})
	if 2*stalled > scenes { // a stall ends the checks
		t.Errorf("%d of %d machines stalled", stalled, scenes)
	}
}

func TestAMachineDoesNotDependOnHowTimeIsCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, period, _ := anyMachine(t)
		start.Sources = []sim.Source{{Ball: ball(20, 10, 40, 10, 2, 0), Rate: 20 / period, Spread: 30}}
		start.Zones = []sim.Zone{{Position: xy(0, 150), Width: 60, Height: 50, Drain: true}, {Position: xy(100, 100), Radius: 20}}
		if rapid.Bool().Draw(t, "hot") {
			start.WallTemperature = sim.Stated(2000)
		}
		whole, cut := newWorld(t, start), newWorld(t, start)
		promptly(t, whole, period/4)
		for step := 1.0; step <= 7; step++ {
			for cut = cut.Clone(); !cut.AdvanceWithin(period/4*(step/7), 5000); {
				cut.ZoneCounts()
			}
		}
		if !reflect.DeepEqual(whole.State(), cut.State()) || whole.Stats() != cut.Stats() || !reflect.DeepEqual(whole.ZoneCounts(), cut.ZoneCounts()) {
			t.Fatalf("they differ:\n%+v %v\n%+v %v", whole.Stats(), whole.ZoneCounts(), cut.Stats(), cut.ZoneCounts())
		}
	})
}
