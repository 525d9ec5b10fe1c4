package sim_test

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/carom/sim"
)

// settled is a pile of 400 that has had 20 seconds, with every length scaled by a unit.
func settled(t *testing.T, unit float64, seed uint64) *sim.World {
	t.Helper()
	state := with(elastic(40*unit, 90*unit), 100*unit, 0.3)
	w := newWorld(t, scattered(t, state, sim.Scatter{Count: 400, Seed: seed, Radius: unit, Speed: 10 * unit}))
	w.AdvanceTo(20)
	return w
}

func wantAtRest(t *testing.T, w *sim.World) {
	t.Helper()
	before := w.State()
	w.AdvanceTo(w.Time() + 2)
	worst, mean := overlaps(before)
	if !reflect.DeepEqual(w.State().Balls, before.Balls) || rmsSpeed(before) != 0 || mean > 0.01 || worst > 0.12 {
		t.Errorf("speed %g, mean overlap %g, worst %g; want a pile that does not change", rmsSpeed(before), mean, worst)
	}
}

func edit(t *testing.T, w *sim.World, change func(*sim.State)) {
	t.Helper()
	if err := w.Edit(func(s *sim.State) error { change(s); return nil }); err != nil {
		t.Fatalf("Edit: %v", err)
	}
}

func TestPilesComeToRestAtAnyScale(t *testing.T) {
	slow(t)
	for seed, unit := range []float64{1, 1e-4, 1e5} {
		t.Run(fmt.Sprint(unit), func(t *testing.T) { wantAtRest(t, settled(t, unit, uint64(seed))) })
	}
	heavy := ball(20, 10, 0, 0, 8, 400)
	for name, state := range map[string]sim.State{
		"spheres":            {Arena: sim.Vec{X: 12, Y: 60, Z: 12}, Gravity: 100, Restitution: 0.3},
		"under a heavy ball": with(elastic(40, 90, heavy), 100, 0.3),
		"with a block":       with(elastic(40, 90), 100, 0.3, block(10, 5, 12, 8, 60, 3, 0), peg(30, 70, 4), paddle(10, 60, 14, 0, 30)),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, scattered(t, state, sim.Scatter{Count: 250, Seed: 1, Radius: 1, Speed: 10}))
			w.AdvanceTo(150) // with no friction, a ball can slide along the block for a minute
			wantAtRest(t, w)
		})
	}
}

func TestASavedPileLoadsAtRest(t *testing.T) {
	slow(t)
	saved := settled(t, 1, 1).State()
	end, _ := after(t, saved, 5)
	for i, b := range end.Balls {
		wantVec(t, "a ball", b.Position, saved.Balls[i].Position, 0.002)
	}
	wantNear(t, "the speed", rmsSpeed(end), 0, 0)
}

func TestASleepingPileWakes(t *testing.T) {
	slow(t)
	pile := settled(t, 1, 2)
	for name, disturb := range map[string]func(*sim.State){
		"a ball dropped on it": func(s *sim.State) { s.Balls = append(s.Balls, ball(20, 5, 0, 0, 3, 50)) },
		"balls taken out":      func(s *sim.State) { s.Balls = s.Balls[:300] },
		"gravity turned over":  func(s *sim.State) { s.Gravity = -100 },
		"a peg put in it":      func(s *sim.State) { s.Obstacles = []sim.Obstacle{peg(20, 75, 4)} },
	} {
		t.Run(name, func(t *testing.T) {
			w := pile.Clone()
			edit(t, w, disturb)
			before := w.State()
			w.AdvanceTo(w.Time() + 30)
			moved := 0.0
			for i, b := range w.State().Balls[:300] {
				moved = max(moved, b.Position.Sub(before.Balls[i].Position).Len())
			}
			if moved < 0.1 {
				t.Errorf("no ball moved more than %g", moved)
			}
			wantAtRest(t, w)
		})
	}
}

func TestChangingTheSettingsNeitherHangsNorExplodes(t *testing.T) {
	slow(t)
	w := settled(t, 1, 3)
	for _, step := range []struct {
		gravity, restitution float64
		shake                bool
		solver               string // empty for a gas that cools so slowly that it may not have formed a pile
	}{
		{100, 1, false, "stepped"}, {100, 1, true, "exact"}, {100, 0, false, "stepped"}, {1000, 0.5, false, "stepped"},
		{10, 0.5, false, "stepped"}, {0, 1, false, "exact"}, {100, 0.99, false, ""}, {0, 0.95, true, "exact"},
	} {
		edit(t, w, func(s *sim.State) {
			s.Gravity, s.Restitution = step.gravity, step.restitution
			for i := 0; step.shake && i < len(s.Balls); i++ {
				s.Balls[i].Velocity = polar(70, float64(137*i))
			}
		})
		before := w.State()
		promptly(t, w, w.Time()+3)
		end := w.State()
		if worst, _ := overlaps(end); energy(end) > energy(before)*(1+1e-12) || worst > 0.12 || !strings.Contains(w.Stats().Solver, step.solver) {
			t.Errorf("%+v: energy from %g to %g, overlap %g, %s solver", step, energy(before), energy(end), worst, w.Stats().Solver)
		}
	}
}

func TestAnElasticStackAtRestDoesNotStopTheClock(t *testing.T) {
	state := with(elastic(20, 40), 100, 1)
	for i := range 57 {
		row, place := i/19*2+i%19/10, i%19%10
		state.Balls = append(state.Balls, ball(1+2*float64(place)+float64(row%2), 39-root3*float64(row), 0, 0, 1, 1))
	}
	w := newWorld(t, state)
	promptly(t, w, 10)
	wantNear(t, "the energy", energy(w.State())/energy(state), 1, 1e-9)
}

func TestIslandsSleepAndWakeOneByOne(t *testing.T) {
	slow(t)
	state := with(elastic(40, 60), 100, 0.3, box(19, 0, 2, 60))
	w := newWorld(t, scattered(t, state, sim.Scatter{Count: 200, Seed: 1, Radius: 1, Speed: 10}))
	w.AdvanceTo(20)
	before, asleep := w.State(), w.Stats().Asleep
	if _, err := w.AddBall(ball(10, 3, 0, 50, 2, 20)); err != nil {
		t.Fatal(err)
	}
	w.AdvanceTo(20.7)
	right := 0
	for i, b := range w.State().Balls[:200] {
		if b.Position.X > 20 {
			right++
			wantVec(t, "a ball on the right", b.Position, before.Balls[i].Position, 0)
		}
	}
	if stats := w.Stats(); asleep < 195 || stats.Asleep > right || stats.Asleep < right-5 || stats.Stepped == stats.Asleep {
		t.Errorf("%d slept, and then %+v; want the %d on the right alone to sleep on", asleep, stats, right)
	}
}

func TestALargePileIsTheSameOnAnyNumberOfCores(t *testing.T) {
	state := scattered(t, with(elastic(300, 45), 100, 0.3), sim.Scatter{Count: 2600, Seed: 1, Radius: 1, Speed: 10})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone, stats := after(t, state, 1)
	runtime.GOMAXPROCS(3)
	if shared, _ := after(t, state, 1); !reflect.DeepEqual(shared, alone) || stats.Stepped < 2000 {
		t.Errorf("three cores and one differ, or too few of the balls are stepped: %+v", stats)
	}
}

func TestALargePileSurvivesEveryKindOfEdit(t *testing.T) {
	pile := newWorld(t, scattered(t, with(elastic(300, 45), 100, 0.1), sim.Scatter{Count: 2600, Seed: 1, Radius: 1, Speed: 1}))
	pile.AdvanceTo(1.5)
	for name, change := range map[string]func(*sim.World) error{
		"saving": func(w *sim.World) error {
			loaded, err := sim.New(w.State())
			if err == nil {
				w.CopyFrom(loaded)
			}
			return err
		},
		"Edit":          func(w *sim.World) error { return w.Edit(func(*sim.State) error { return nil }) },
		"SetGravity":    func(w *sim.World) error { return w.SetGravity(90) },
		"SetVelocities": func(w *sim.World) error { return w.SetVelocities(func(sim.Ball) sim.Vec { return sim.Vec{} }) },
		"AddBall": func(w *sim.World) error {
			_, err := w.AddBall(ball(150, 40, 0, 0, 1, 1))
			return err
		},
	} {
		w := pile.Clone()
		if err := change(w); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		before, hits := energy(w.State()), w.Stats().BallCollisions
		w.AdvanceTo(w.Time() + 0.05)
		hits = w.Stats().BallCollisions - hits
		if worst, _ := overlaps(w.State()); worst > 0.12 || energy(w.State()) > before*(1+gainLimit(true)) || hits > 10_000 || w.Stats().Stepped < 2000 {
			t.Errorf("%s: an overlap of %g, energy from %v to %v, %d hits, %+v", name, worst, before, energy(w.State()), hits, w.Stats())
		}
	}
}

func TestNothingPassesAnObstacleAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{1e2, 1e4, 1e6, 1e9} {
		for name, barrier := range map[string]sim.Obstacle{"paddle": paddle(50, 50, 110, 0, 90), "block": block(50, 0, 0.5, 100, 1e25, 0, 0)} {
			state := with(elastic(100, 100), 10, 0.9, barrier, block(5, 80, 3, 3, 1, speed, -speed/7))
			for i := range 5 {
				state.Balls = append(state.Balls, sim.Ball{Position: xy(10, 10+10*float64(i)), Velocity: polar(speed, 17*float64(i)), Radius: 0.5})
			}
			end, _ := after(t, state, 0.5)
			for _, p := range []sim.Vec{end.Obstacles[1].Position, end.Balls[0].Position, end.Balls[1].Position, end.Balls[2].Position, end.Balls[3].Position, end.Balls[4].Position} {
				if !(p.X > -0.5 && p.X < 50 && p.Y > -0.5 && p.Y < 100) {
					t.Errorf("at speed %g, something got past the %s to %v", speed, name, p)
				}
			}
		}
	}
}

func TestHeavyLoadsSettleWithoutSinkingIn(t *testing.T) {
	slow(t)
	tube := with(elastic(2, 700), 100, 0.3)
	for i := range 300 {
		tube.Balls = append(tube.Balls, ball(1, 699-2.05*float64(i), 0, 0, 1, 1))
	}
	layers := scattered(t, with(elastic(19, 40), 100, 0.5), sim.Scatter{Count: 50, Seed: 1, Radius: 1, Still: true})
	for i := range layers.Balls {
		if b := &layers.Balls[i]; b.Position.Y < 25 {
			b.Mass = 1000
		}
	}
	capped := tube.Clone()
	capped.Balls = append(capped.Balls[:40], ball(1, 600, 0, 0, 1, 1000))
	for name, state := range map[string]sim.State{"a deep tube": tube, "heavy balls on light": layers, "a heavy cap": capped} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, state)
			for w.Time() < 30 && !w.IsStill() {
				w.AdvanceTo(w.Time() + 0.07)
				if worst, _ := overlaps(w.State()); worst > 0.12 {
					t.Fatalf("an overlap of %v at %v s", worst, w.Time())
				}
			}
			wantAtRest(t, w)
			if reloaded, _ := after(t, w.State(), 3); !reflect.DeepEqual(reloaded.Balls, w.State().Balls) {
				t.Error("it stirs when it is loaded again")
			}
		})
	}
}

// Balls keep leaving such a heap and hitting it again, and must lose next to no time when they do.
func TestASlidingHeapGoesAsFarAsItsMomentumTakesIt(t *testing.T) {
	for count, allowed := range map[int]float64{40: 1e-6, 150: 1} {
		state := scattered(t, with(elastic(50, 60), 100, 0), sim.Scatter{Count: count, Seed: 1, Radius: 2, Still: true})
		state.Arena.X = 2000
		for i := range state.Balls {
			state.Balls[i].Position.X, state.Balls[i].Velocity.X = state.Balls[i].Position.X+500, 100
		}
		end, _ := after(t, state, 3)
		mean := 0.0
		for i := range end.Balls {
			mean += (end.Balls[i].Position.X - state.Balls[i].Position.X) / float64(count)
		}
		wantNear(t, "how far it slides", mean, 300, allowed)
	}
}
