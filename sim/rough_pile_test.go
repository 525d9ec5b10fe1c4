package sim_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"example.com/carom/sim"
)

// gritty is an arena with gravity 100, restitution 0.3 and both kinds of friction.
func gritty(arena sim.Vec, friction, rolling float64, balls ...sim.Ball) sim.State {
	return sim.State{Arena: arena, Gravity: 100, Restitution: 0.3, Friction: friction, RollingFriction: rolling, Balls: balls}
}

// untilAsleep runs a world until at least so many bodies sleep.
func untilAsleep(t *testing.T, w *sim.World, bodies int, seconds float64) {
	t.Helper()
	for end := w.Time() + seconds; w.Stats().Asleep < bodies; promptly(t, w, w.Time()+0.05) {
		if w.Time() > end {
			t.Fatalf("after %v s, want %d asleep: %+v", seconds, bodies, w.Stats())
		}
	}
}

func farthestMove(from, to sim.State) (most float64) {
	for i, b := range from.Balls {
		most = max(most, to.Balls[i].Position.Sub(b.Position).Len())
	}
	return most
}

func threeBalls(friction float64) sim.State {
	return gritty(xy(40, 10), friction, 0, ball(19, 9, 0, 0, 1, 1), ball(21, 9, 0, 0, 1, 1), ball(20, 9-root3, 0, 0, 1, 1))
}

func TestAPyramidStandsOnlyAboveItsLimitOfFriction(t *testing.T) {
	limit := 2 - root3
	for _, friction := range []float64{0.1, 0.999 * limit, 1.001 * limit, 0.6} {
		flat, deep := threeBalls(friction), threeBalls(friction)
		deep.Arena = sim.Vec{X: 40, Y: 10, Z: 40}
		for i := range deep.Balls { // in an upright plane that is along no axis
			p := &deep.Balls[i].Position
			p.X, p.Z = 20+0.6*(p.X-20), 20+0.8*(p.X-20)
		}
		for _, state := range []sim.State{flat, deep} {
			end, _ := after(t, state, 5)
			stands := rmsSpeed(end) == 0 && farthestMove(state, end) < 1e-8
			if fell := end.Balls[2].Position.Y > 8.99; stands != (friction > limit) || fell == stands {
				t.Errorf("friction %.3f, depth %v: the top is at %v", friction, state.Arena.Z, end.Balls[2].Position)
			}
		}
	}
}

func TestAStackOfBlocksHoldsOrSlidesOnASlope(t *testing.T) {
	const slope = 0.5
	for _, friction := range []float64{0.4, 0.51} {
		state := gritty(xy(100, 100), friction, 0)
		state.Obstacles = []sim.Obstacle{block(20, 56, 4, 4, 3, 0, 0), block(21, 54, 2, 2, 1, 0, 0), polygon(xy(0, 50), xy(100, 100), xy(0, 100))}
		end, _ := after(t, state, 1)
		along := max(0, 100*(slope-friction)/(1+slope*slope)) // the acceleration along x
		for i, o := range end.Obstacles[:2] {
			wantVec(t, "a block's velocity", o.Velocity, xy(along, along*slope), 1e-6)
			wantVec(t, "its shift", o.Position.Sub(state.Obstacles[i].Position), xy(along/2, along*slope/2), 1e-6)
		}
	}
}

// onSlab lays a ball on a block that the floor holds, so the two are an island.
func onSlab(b sim.Ball, depth, friction, rolling float64) sim.State {
	b.Position = sim.Vec{X: 10, Y: 15, Z: depth / 10}
	state := gritty(sim.Vec{X: 100, Y: 20, Z: depth}, friction, rolling, b)
	state.Obstacles = []sim.Obstacle{block(2, 16, 96, 4, 100, 0, 0)}
	return state
}

func TestABallOnABlockSkidsRollsAndStops(t *testing.T) {
	for _, inertia := range []float64{0.1, 0.4, 1} {
		for depth, along := range map[float64]sim.Vec{0: {X: 1}, 100: {X: 0.6, Z: 0.8}} {
			axis := sim.Vec{X: -along.Z, Z: along.X}
			thrown := sim.Ball{Velocity: along.Scale(14), Radius: 1, Mass: 1, Inertia: inertia}
			end, _ := after(t, onSlab(thrown, depth, 0.3, 0), 0.5)
			wantVec(t, "the velocity after a skid", end.Balls[0].Velocity, along.Scale(14/(1+inertia)), 1e-6)
			wantVec(t, "the spin", end.Balls[0].Spin, axis.Scale(14/(1+inertia)), 1e-6)

			end, _ = after(t, onSlab(sim.Ball{Spin: axis.Scale(14), Radius: 1, Mass: 1, Inertia: inertia}, depth, 0.3, 0), 0.5)
			wantVec(t, "the velocity that a spin gives", end.Balls[0].Velocity, along.Scale(14*inertia/(1+inertia)), 1e-6)

			thrown.Spin = axis.Scale(14)
			state := onSlab(thrown, depth, 0.5, 0.1)
			early, _ := after(t, state, 0.2)
			end, _ = after(t, state, 1.2)
			wantNear(t, "the speed lost in a second", early.Balls[0].Velocity.Sub(end.Balls[0].Velocity).Dot(along), 0.1*100, 1e-6)
			end, _ = after(t, state, 2)
			wantVec(t, "the roll", end.Balls[0].Position.Sub(state.Balls[0].Position), along.Scale(14*14/(2*0.1*100)), 1e-6)
			if rmsSpeed(end) != 0 || end.Balls[0].Spin != (sim.Vec{}) || end.Obstacles[0].Position.Z != 0 {
				t.Errorf("it ends as %+v on %+v", end.Balls[0], end.Obstacles[0])
			}
		}
	}
}

func TestABallThatCreepsOverABlockIsNotStopped(t *testing.T) {
	end, _ := after(t, onSlab(sim.Ball{Velocity: xy(0.02, 0), Spin: sim.Vec{Z: 0.02}, Radius: 1, Mass: 1}, 0, 0.5, 0), 100)
	wantNear(t, "its place", end.Balls[0].Position.X, 12, 1e-6)
}

func TestRollingFrictionHoldsABallOnASlope(t *testing.T) {
	for _, inertia := range []float64{0.4, 1} {
		for _, share := range []float64{0.999, 1.001} {
			angle := math.Atan(share * 0.2 * (1 + inertia))
			state := gritty(xy(60, 60), 1, 0.2, ball(30+11*math.Sin(angle), 40-11*math.Cos(angle), 0, 0, 1, 1))
			state.Balls[0].Inertia, state.Obstacles = inertia, []sim.Obstacle{peg(30, 40, 10)}
			end, _ := after(t, state, 6)
			if moved := farthestMove(state, end); share < 1 && moved > 1e-8 || share > 1 && moved < 1 {
				t.Errorf("inertia %v, at %v of the steepest slope: it moved by %v", inertia, share, moved)
			}
		}
	}
}

func TestAHitOnABallThatRestsOnABlockHasItsOwnSurface(t *testing.T) {
	for _, friction := range []float64{0.05, 2} {
		w := newWorld(t, onSlab(ball(0, 0, 0, 0, 1, 1), 0, 0.5, 0))
		w.AdvanceTo(1)
		dropped := sim.Ball{Position: xy(10, 12.5), Velocity: xy(0, 50), Radius: 0.5, Mass: 2, Spin: sim.Vec{X: 7, Z: 80}, Inertia: 1}
		dropped.Surface = sim.Surface{Restitution: sim.Stated(0.8), Friction: sim.Stated(friction)}
		if _, err := w.AddBall(dropped); err != nil {
			t.Fatal(err)
		}
		var hits []sim.Collision
		w.Watch(func(c sim.Collision) bool { hits = append(hits, c); return false })
		w.AdvanceTo(w.Time() + 1)
		hit := hits[0]
		wantNear(t, "the impulse", hit.Impulse, 1.8*hit.B.Before.Y/(1+0.5), 1e-6)
		sideways := min(friction*hit.Impulse, 40/(1+1/0.4+0.5+0.5))
		wantNear(t, "the velocity below", hit.A.After.X, -sideways, 1e-6)
		wantNear(t, "the velocity above", hit.B.After.X, sideways/2, 1e-6)
		wantVec(t, "the spin below", hit.A.SpinAfter, sim.Vec{Z: -sideways / 0.4}, 1e-6)
		wantVec(t, "the spin above, before", hit.B.SpinBefore, dropped.Spin, 0)
		wantVec(t, "and after", hit.B.SpinAfter, sim.Vec{X: 7, Z: 80 - sideways}, 1e-6)
	}
}

// poured drops balls one by one on the middle of a floor, and lets them settle.
func poured(t *testing.T, friction, rolling float64) *sim.World {
	t.Helper()
	w, c := newWorld(t, gritty(xy(90, 24), friction, rolling)), chance{rand.New(rand.NewPCG(1, 1))}
	for range 100 {
		if _, err := w.AddBall(ball(c.between(43, 47), 3, 0, 20, c.between(0.8, 1), 0)); err != nil {
			t.Fatal(err)
		}
		promptly(t, w, w.Time()+0.07)
	}
	untilAsleep(t, w, 80, 3)
	return w
}

func TestPouredBallsMakeAHeapThatStays(t *testing.T) {
	slow(t)
	w := poured(t, 0.6, 0.2)
	w.AdvanceTo(w.Time() + 1)
	wantAtRest(t, w)
	heap, top := w.State(), 0
	for i, b := range heap.Balls {
		wantVec(t, "a spin", b.Spin, sim.Vec{}, 0)
		if b.Position.Y < heap.Balls[top].Position.Y {
			top = i
		}
	}
	if p := heap.Balls[top].Position; p.Y > 24-9 || math.Abs(p.X-45) > 6 { // level, they would be under 4 deep
		t.Errorf("the top is at %v", p)
	}

	loaded := newWorld(t, heap)
	loaded.AdvanceTo(heap.Time + 0.01)
	if !loaded.IsStill() || !reflect.DeepEqual(loaded.State().Balls, heap.Balls) {
		t.Errorf("it stirs when it is loaded: %+v", loaded.Stats())
	}
	edited := w.Clone()
	edit(t, edited, func(*sim.State) {})
	for _, c := range []struct {
		name  string
		world *sim.World
		most  float64
	}{{"as it was", w, 1e-4}, {"loaded", loaded, 2e-3}, {"edited", edited, 2e-3}} {
		w := c.world
		if err := w.Push(w.Number(sim.KindBall, top), xy(0, 0.05)); err != nil {
			t.Fatal(err)
		}
		w.AdvanceTo(w.Time() + 1)
		if moved := farthestMove(heap, w.State()); moved == 0 || moved > c.most || !w.IsStill() {
			t.Errorf("%s, a touch moves it by %v: %+v", c.name, moved, w.Stats())
		}
	}

	heap.Friction = 0.05
	if end, _ := after(t, heap, 0.5); farthestMove(heap, end) < 2 {
		t.Error("loaded with too little friction, it still stands")
	}
}

// boxful is 60 balls that fall into a narrow arena, each with a spin.
func boxful(t *testing.T, depth, friction float64) sim.State {
	t.Helper()
	state := scattered(t, gritty(sim.Vec{X: 13 - depth, Y: 40, Z: depth}, friction, 0), sim.Scatter{Count: 60, Seed: 1, Radius: 0.9, Speed: 10})
	for i := range state.Balls {
		state.Balls[i].Spin = sim.Vec{X: 0.1 * float64(i), Y: 30, Z: -7.3}
	}
	return state
}

func TestOnlyFrictionTakesSpinAway(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		depth, friction float64
		kept            sim.Vec // the share of each part
	}{{0, 0, sim.Vec{X: 1, Y: 1, Z: 1}}, {6, 0, sim.Vec{X: 1, Y: 1, Z: 1}}, {0, 0.5, xy(1, 1)}} {
		state := boxful(t, c.depth, c.friction)
		w := newWorld(t, state)
		untilAsleep(t, w, 58, 15) // one may roll on along the floor
		for i, b := range w.State().Balls {
			was := state.Balls[i].Spin
			if b.Velocity != (sim.Vec{}) {
				continue
			}
			wantVec(t, fmt.Sprint(c, ": a spin"), b.Spin, sim.Vec{X: was.X * c.kept.X, Y: was.Y * c.kept.Y, Z: was.Z * c.kept.Z}, 0)
		}
	}

	stack := threeBalls(0)
	stack.Restitution, stack.Arena.X = 1, 4
	for i := range stack.Balls {
		stack.Balls[i].Position.X, stack.Balls[i].Spin.Z = stack.Balls[i].Position.X-18, 3.3
	}
	end, _ := after(t, stack, 2)
	wantNear(t, "an elastic stack's energy", energy(end)/energy(stack), 1, 1e-9)
	wantNear(t, "the spin of its top", end.Balls[2].Spin.Z, 3.3, 0)
}

func TestOnlyRollingFrictionSlowsASpinAboutTheNormal(t *testing.T) {
	top := sim.Ball{Radius: 1, Mass: 1, Spin: sim.Vec{Y: 10}}
	unslowed, _ := after(t, onSlab(top, 100, 0.5, 0), 5)
	wantNear(t, "the spin with no rolling friction", unslowed.Balls[0].Spin.Y, 10, 1e-6)
	w := newWorld(t, onSlab(top, 100, 0.5, 0.025))
	w.AdvanceTo(0.5)
	wantNear(t, "the spin", w.State().Balls[0].Spin.Y, 10-0.025*1.4*100/0.4*0.5, 1e-6)
	w.AdvanceTo(2)
	wantVec(t, "the spin at the end", w.State().Balls[0].Spin, sim.Vec{}, 0)
}

func TestARoughPileRunsDown(t *testing.T) {
	slow(t)
	for seed := range uint64(4) {
		c := chance{rand.New(rand.NewPCG(seed, 2))}
		state := gritty(sim.Vec{X: 12, Y: 30, Z: 5 * float64(seed%2)}, pick(c, 0.1, 0.5, 3), pick(c, 0, 0.1))
		state.Obstacles = []sim.Obstacle{block(4, 2, 4, 3, 10, 2, 0), peg(8, 24, 1)}
		state = scattered(t, state, sim.Scatter{Count: 40, Seed: seed, Radius: 0.8, Speed: 10})
		for i := range state.Balls {
			b := &state.Balls[i]
			b.Mass, b.Inertia, b.Surface = c.between(0.3, 3), c.between(0.1, 1), anySurface(c)
			b.Spin = sim.Vec{X: c.between(-20, 20), Y: c.between(-20, 20), Z: c.between(-20, 20)}
		}
		w, least, mostStepped := newWorld(t, state), energy(state), 0
		for w.Time() < 2 {
			promptly(t, w, w.Time()+0.007)
			now := energy(w.State())
			if now > least+gainLimit(mostStepped > 0)*energy(state) {
				t.Fatalf("seed %d: the energy rises from %v to %v at %v s", seed, least, now, w.Time())
			}
			least, mostStepped = min(least, now), max(mostStepped, w.Stats().Stepped)
		}
		if worst, _ := overlaps(w.State()); worst > 0.12 || mostStepped < 30 {
			t.Errorf("seed %d: an overlap of %v, with %d stepped", seed, worst, mostStepped)
		}
	}
}

func TestAPlainPileTakesInARoughBall(t *testing.T) {
	w := newWorld(t, scattered(t, gritty(xy(13, 40), 0, 0), sim.Scatter{Count: 60, Seed: 1, Radius: 0.9, Speed: 10}))
	w.AdvanceTo(1.2)
	added := sim.Ball{Position: xy(6, 15), Radius: 2, Spin: sim.Vec{Z: 30}, Surface: sim.Surface{Friction: sim.Stated(0.5)}}
	if _, err := w.AddBall(added); err != nil || w.Stats().Stepped < 50 {
		t.Fatal(err, w.Stats())
	}
	untilAsleep(t, w, 59, 20)
	big, turning := w.State().Balls[60], 0
	for _, b := range w.State().Balls[:60] { // the others are its bearings, so it never stops
		if b.Position.Sub(big.Position).Len() < 2.9 {
			wantNear(t, "a bearing's rim speed", 0.9*b.Spin.Z, -2*big.Spin.Z, 1e-4)
			turning++
		}
	}
	if turning < 2 || math.Abs(big.Spin.Z) < 0.1 {
		t.Errorf("it turns at %v, on %d balls", big.Spin, turning)
	}
}

func TestARoughPileIsTheSameHoweverItIsRun(t *testing.T) {
	state := scattered(t, gritty(xy(420, 22), 0.5, 0.05), sim.Scatter{Count: 2100, Seed: 1, Radius: 0.9, Speed: 1})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	whole, stats := after(t, state, 0.8)
	runtime.GOMAXPROCS(3)
	w := newWorld(t, state)
	for to := 0.0; to < 0.8; to += 0.037 {
		w.AdvanceTo(to)
		w = w.Clone()
	}
	w.AdvanceTo(0.8)
	if !reflect.DeepEqual(w.State(), whole) || stats.Stepped < 2000 {
		t.Errorf("clones on three cores differ from one run on one, or too few are stepped: %+v", stats)
	}
}

func TestRoughPilesEndOnKnownHashes(t *testing.T) {
	for depth, want := range map[float64]uint64{0: 0xe44ff226f7e58064, 6: 0xb69f136c2e7f2046} {
		state := boxful(t, depth, 0.5)
		state.RollingFriction = 0.05
		saved, _ := after(t, state, 1)
		end, _ := after(t, saved, 0.3) // loading has its own sums
		hash := fnv.New64a()
		for _, b := range end.Balls {
			_, _ = fmt.Fprintln(hash, b.Position, b.Velocity, b.Spin) // a hash takes any write
		}
		if got := hash.Sum64(); got != want {
			t.Errorf("at depth %v it ends on %#x, want %#x", depth, got, want)
		}
	}
}
