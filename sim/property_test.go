package sim_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// anyScene draws an elastic scene with no gravity, of any scale, flat or deep,
// with mixed balls among every kind of obstacle. Its arena is 100 units wide.
func anyScene(t *rapid.T) (state sim.State, unit float64) {
	unit = rapid.SampledFrom([]float64{1, 0.01, 1e4}).Draw(t, "unit")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	u := func(least, most float64) float64 { return unit * (least + (most-least)*random.Float64()) }
	state = elastic(100*unit, 80*unit)
	blockMass := u(1, 30) * unit
	if rapid.Bool().Draw(t, "deep") {
		state.Arena.Z, blockMass = 30*unit, blockMass*unit
	}
	if rapid.Bool().Draw(t, "obstacles") {
		state.Obstacles = []sim.Obstacle{
			peg(u(5, 25), u(5, 25), u(0.1, 8)), paddle(u(70, 85), u(12, 25), u(5, 20), u(0, 3), 360*random.Float64()),
			box(u(0, 10), u(55, 70), u(1, 20), u(1, 20)),
			polygon(xy(u(65, 70), u(50, 55)), xy(u(90, 95), u(50, 55)), xy(u(90, 95), u(72, 80)), xy(u(78, 82), u(58, 66)), xy(u(65, 70), u(72, 80))),
			block(u(36, 40), u(5, 25), u(2, 12), u(2, 12), blockMass*(1+random.Float64()), u(-9, 9), u(-9, 9)),
			block(u(36, 40), u(40, 60), u(2, 12), u(2, 12), blockMass*(1+random.Float64()), u(-9, 9), u(-9, 9)),
		}
	}
	for _, spec := range []sim.Scatter{{Count: 2, Radius: u(3, 7)}, {Count: 25, Radius: u(1, 2)}, {Count: 25, Radius: u(0.2, 0.5)}} {
		spec.Count, spec.Seed, spec.Speed = random.IntN(spec.Count+1), random.Uint64(), u(1, 40)
		state = scattered(t, state, spec)
	}
	return state, unit
}

// promptly fails where an advance would hang.
func promptly(t failer, w *sim.World, to float64) {
	t.Helper()
	arrived := w.AdvanceWithin(to, 30_000_000)
	if !arrived {
		t.Fatalf("the clock stalls at %v: %+v", w.Time(), w.Stats())
	}
}

func TestElasticWorldsKeepEnergyAndNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, unit := anyScene(t)
		start.Gravity = unit * rapid.SampledFrom([]float64{0, 0, 30, -5}).Draw(t, "gravity")
		w := newWorld(t, start)
		for second := 1.0; second <= 10; second++ {
			promptly(t, w, second)
			if worst, _ := overlaps(w.State()); worst > 1e-8 {
				t.Fatalf("an overlap of %g radii at %v s", worst, second)
			}
		}
		weightless := start
		weightless.Gravity = math.Abs(start.Gravity)
		if drift := energy(w.State()) - energy(start); math.Abs(drift) > 1e-12*energy(weightless) {
			t.Fatalf("the energy drifts by %g of %g", drift, energy(start))
		}
	})
}

func TestInelasticWorldsOnlyLoseEnergy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, _ := anyScene(t)
		state.Restitution = rapid.SampledFrom([]float64{0, 0.05, 0.5, 0.99}).Draw(t, "restitution")
		w, before, allowed := newWorld(t, state), energy(state), 1e-8
		if state.Restitution < 0.9 { // bodies stick, and lasting contact is soft
			allowed = 0.02
		}
		for second := 1.0; second <= 5; second++ {
			promptly(t, w, second)
			now := w.State()
			if worst, _ := overlaps(now); worst > allowed || energy(now) > before*(1+1e-12) {
				t.Fatalf("at %v s: overlap %g, energy from %v to %v", second, worst, before, energy(now))
			}
			before = energy(now)
		}
	})
}

// wantLawful holds a hit to Newton's law of restitution.
func wantLawful(t failer, c sim.Collision, restitution float64) {
	t.Helper()
	speed := c.A.Before.Len() + c.B.Before.Len() + c.A.After.Len() + c.B.After.Len()
	closing, parting := c.B.Before.Sub(c.A.Before).Dot(c.Normal), c.A.After.Sub(c.B.After).Dot(c.Normal)
	if !(closing > 0 && c.Impulse > 0) || math.Abs(parting-restitution*closing) > 1e-9*speed {
		t.Fatalf("%+v closes at %v and parts at %v", c, closing, parting)
	}
}

func TestEveryCollisionObeysTheLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyScene(t)
		state.Restitution = rapid.SampledFrom([]float64{0.7, 0.9, 1}).Draw(t, "restitution")
		state.Gravity = unit * rapid.SampledFrom([]float64{0, 10}).Draw(t, "gravity")
		w := newWorld(t, state)
		var instant []sim.Collision
		var watched int64
		w.Watch(func(c sim.Collision) bool {
			watched++
			wantLawful(t, c, state.Restitution)
			if len(instant) > 0 && c.Time != instant[0].Time {
				if len(instant) == 1 {
					wantMomentumKept(t, instant[0])
				}
				instant = instant[:0]
			}
			instant = append(instant, c)
			return true
		})
		promptly(t, w, 3)
		if stats := w.Stats(); watched != stats.BallCollisions+stats.WallCollisions+stats.ObstacleCollisions {
			t.Fatalf("%d were watched, of %+v", watched, stats)
		}
	})
}

func wantMomentumKept(t failer, c sim.Collision) {
	t.Helper()
	impulse := c.Normal.Scale(c.Impulse)
	slack := 1e-12 * (c.Impulse + c.A.Mass*c.A.Before.Len() + c.B.Mass*c.B.Before.Len())
	given, taken := c.A.After.Sub(c.A.Before).Scale(c.A.Mass), c.B.Before.Sub(c.B.After).Scale(c.B.Mass)
	if given.Sub(impulse).Len() > slack || c.B.Mass > 0 && taken.Sub(impulse).Len() > slack {
		t.Fatalf("%+v", c)
	}
}

func TestCuttingTimeCloningAndWatchingChangeNoBit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyScene(t)
		state.Restitution = rapid.SampledFrom([]float64{0.5, 1}).Draw(t, "restitution")
		state.Gravity = unit * rapid.SampledFrom([]float64{0, 30}).Draw(t, "gravity")
		whole, wholeStats := after(t, state, 3)

		w := newWorld(t, state)
		cuts := rapid.SliceOfN(rapid.Float64Range(0, 3), 1, 20).Draw(t, "cuts")
		slices.Sort(cuts)
		for i, cut := range cuts {
			w.Watch(func(sim.Collision) bool { return i%3 != 0 })
			w.AdvanceWithin(cut, 50+400*i)
			w.State()
			if i%2 == 0 {
				w = w.Clone()
			}
		}
		w.Watch(nil)
		w.AdvanceTo(3)
		if !reflect.DeepEqual(w.State(), whole) || w.Stats() != wholeStats {
			t.Fatalf("cut: %+v\nwhole: %+v", w.Stats(), wholeStats)
		}
	})
}

// On a coarse lattice nearly every hit is at the same instant as another.
func TestMirroredScenesStayMirroredInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sites := rapid.SliceOfNDistinct(rapid.IntRange(0, 23), 1, 20, rapid.ID).Draw(t, "sites")
		state := with(elastic(40, 40), 0, rapid.SampledFrom([]float64{1, 0.5}).Draw(t, "restitution"))
		for _, site := range sites {
			row, vx := float64(site/6), float64(rapid.IntRange(-2, 2).Draw(t, "vx"))
			x, y := 12+2*float64(site%6)+math.Mod(row, 2), row*root3
			state.Balls = append(state.Balls, ball(x, 20+y, vx, 0, 1, 1))
			if y > 0 {
				state.Balls = append(state.Balls, ball(x, 20-y, vx, 0, 1, 1))
			}
		}
		state.Balls = rapid.Permutation(state.Balls).Draw(t, "order")
		w := newWorld(t, state)
		promptly(t, w, 1e-12)
		end := w.State()
		for _, b := range end.Balls {
			twin := slices.IndexFunc(end.Balls, func(other sim.Ball) bool { return other.Position.Sub(xy(b.Position.X, 40-b.Position.Y)).Len() < 0.1 })
			if v := end.Balls[twin].Velocity; b.Velocity.Sub(xy(v.X, -v.Y)).Len() > 1e-6 {
				t.Fatalf("%v against %v", b, end.Balls[twin])
			}
		}
		promptly(t, w, 20)
		if worst, _ := overlaps(w.State()); worst > 1e-8 || state.Restitution == 1 && math.Abs(energy(w.State())-energy(state)) > 1e-11*energy(state) {
			t.Fatalf("overlap %g, energy from %v to %v", worst, energy(state), energy(w.State()))
		}
	})
}

// Whole numbers make things touch, line up and lie on each other.
func TestRoundNumbersNeverStallOrLeak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		n := func(least, most int) float64 { return float64(least + random.IntN(most-least+1)) }
		state := with(elastic(20, 12), 10*n(0, 1), []float64{0, 0.5, 1, 1}[random.IntN(4)],
			box(n(0, 4), n(6, 10), n(1, 4), 2), paddle(n(3, 6), 3, 4, 0, 45*n(0, 3)), polygon(xy(15, 12), xy(20, 12), xy(20, n(5, 9))),
			block(10, n(8, 10), 2, 2, n(1, 9), n(-2, 2), 0), block(12, n(0, 8), 2, 4, n(1, 9), n(-2, 2), n(-1, 1)))
		for range random.IntN(8) {
			next := state.Clone()
			next.Balls = append(next.Balls, ball(n(1, 19), min(11, n(1, 14)), n(-2, 2), n(-2, 2)*n(0, 1), 1, n(1, 3)))
			if worst, _ := overlaps(next); worst <= 0 {
				state = next
			}
		}
		w := newWorld(t, state)
		promptly(t, w, 4)
		end, stats := w.State(), w.Stats()
		allowed := 1e-5
		if stats.Solver == "stepped" {
			allowed = 0.3
		}
		if worst, _ := overlaps(end); worst > allowed || energy(end) > energy(state)*(1+allowed/100) {
			t.Fatalf("overlap %g, energy from %v to %v, %+v", worst, energy(state), energy(end), stats)
		}
		if reloaded := newWorld(t, end); !reflect.DeepEqual(reloaded.State(), end) {
			t.Fatalf("the state does not load back as it was")
		}
	})
}

// bruteForce tries every pair and every wall at every event.
func bruteForce(state sim.State, seconds float64) (balls []sim.Ball, hits int64) {
	balls = slices.Clone(state.Balls)
	axes := []sim.Vec{{X: 1}, {Y: 1}, {Z: 1}}
	for {
		soonest, resolve := seconds, func() {}
		for i := range balls {
			a := &balls[i]
			for _, axis := range axes {
				v, gap := a.Velocity.Dot(axis), a.Position.Dot(axis)-a.Radius
				if v > 0 {
					gap = state.Arena.Sub(a.Position).Dot(axis) - a.Radius
				}
				if wait := gap / math.Abs(v); v != 0 && wait < soonest {
					soonest, resolve = wait, func() { a.Velocity = a.Velocity.Sub(axis.Scale(2 * v)) }
				}
			}
			for j := range i {
				b := &balls[j]
				p, v, reach := a.Position.Sub(b.Position), a.Velocity.Sub(b.Velocity), a.Radius+b.Radius
				if wait := (-p.Dot(v) - math.Sqrt(p.Dot(v)*p.Dot(v)-v.Dot(v)*(p.Dot(p)-reach*reach))) / v.Dot(v); p.Dot(v) < 0 && wait < soonest {
					soonest, resolve = wait, func() {
						n := a.Position.Sub(b.Position)
						change := n.Scale(2 * n.Dot(v) / n.Dot(n) / (a.Mass + b.Mass))
						a.Velocity, b.Velocity = a.Velocity.Sub(change.Scale(b.Mass)), b.Velocity.Add(change.Scale(a.Mass))
					}
				}
			}
		}
		for i := range balls {
			balls[i].Position = balls[i].Position.Add(balls[i].Velocity.Scale(soonest))
		}
		seconds -= soonest
		if seconds == 0 {
			return balls, hits
		}
		resolve()
		hits++
	}
}

func TestGridAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyScene(t)
		state.Obstacles = nil
		if rapid.Bool().Draw(t, "crowded into a corner") { // which makes the grid wrap
			state.Arena = state.Arena.Scale(1000)
		}
		// Brute force restarts often, since chaos soon magnifies rounding past any tolerance.
		w, hits := newWorld(t, state), int64(0)
		for step := 1.0; step <= 80; step++ {
			want, more := bruteForce(w.State(), step/32-w.Time())
			w.AdvanceTo(step / 32)
			hits += more
			if w.Stats().BallCollisions+w.Stats().WallCollisions != hits {
				t.Fatalf("%+v, want %d collisions", w.Stats(), hits)
			}
			for i, b := range w.State().Balls {
				if b.Position.Sub(want[i].Position).Len() > 1e-6*unit {
					t.Fatalf("ball %d is at %v, want %v", i+1, b.Position, want[i].Position)
				}
			}
		}
	})
}
