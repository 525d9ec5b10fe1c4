package sim_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// meddler makes random single edits, and keeps its own list of the numbers.
type meddler struct {
	chance
	t                 failer
	w                 *sim.World
	numbers           []int
	issued            int
	edits, refusals   int
	mayChangeSettings bool
}

func (m *meddler) anyBall() sim.Ball {
	arena := m.w.Settings().Arena
	radius := arena.X * pick(m.chance, 0.008, 0.02, 0.02, 0.05)
	b := ball(m.between(0, arena.X), m.between(0, arena.Y), arena.X*m.between(-1, 1), arena.X*m.between(-1, 1), radius, 0)
	b.Position.Z = arena.Z * m.Float64()
	return b
}

func (m *meddler) meddle() {
	index, arena := m.IntN(max(1, len(m.numbers))), m.w.Settings().Arena
	choice, before := m.IntN(9), m.w.State()
	if len(m.numbers) == 0 {
		choice = 0
	}
	var err error
	switch choice {
	case 0, 1, 2:
		var number int
		number, err = m.w.AddBall(m.anyBall())
		if err == nil {
			m.numbers, m.issued = append(m.numbers, m.issued+1), m.issued+1
			near(m.t, "the new ball's number", float64(number), float64(m.issued), 0)
		}
	case 3, 4:
		err = m.w.RemoveBall(m.numbers[index])
		m.numbers = slices.Delete(m.numbers, index, index+1)
		if !slices.Equal(m.w.State().Balls, slices.Delete(before.Balls, index, index+1)) {
			m.t.Fatalf("removing one ball changed the others")
		}
	case 5:
		err = m.w.SetBall(m.numbers[index], m.anyBall())
	case 6:
		_, err = m.w.AddObstacle(paddle(m.between(0, arena.X), m.between(0, arena.Y), arena.X/8, arena.X/100, m.between(0, 180)))
	case 8:
		if m.mayChangeSettings {
			err = errors.Join(m.w.SetGravity(arena.X*pick(m.chance, 0, 1, 1, -0.5)), m.w.SetRestitution(pick(m.chance, 0.2, 0.7, 1)))
		}
	case 7:
		if count := m.w.Count(sim.KindObstacle); count > 0 {
			err = m.w.RemoveObstacle(m.w.Number(sim.KindObstacle, m.IntN(count)))
		}
	}
	m.edits++
	if err != nil {
		m.refusals++
	}
	m.w.IsStill() // starts any new solver, which eases a weightless pile apart
	if err != nil && (!errors.Is(err, sim.ErrNoRoom) || !reflect.DeepEqual(m.w.State(), before)) {
		m.t.Fatalf("the edit failed with %v, or changed the world in failing", err)
	}
}

func (m *meddler) wantNumbersKept() {
	state := m.w.State()
	near(m.t, "the count", float64(m.w.Count(sim.KindBall)), float64(len(m.numbers)), 0)
	for index, number := range m.numbers {
		b, err := m.w.Ball(number)
		if err != nil || b != state.Balls[index] || m.w.Number(sim.KindBall, index) != number || m.w.Index(sim.KindBall, number) != index {
			m.t.Fatalf("ball number %d is not at index %d: %v", number, index, err)
		}
		if kind, found := m.w.At(b.Position); kind != sim.KindBall || found != number {
			m.t.Fatalf("at the centre of ball %d is %s %d", number, kind, found)
		}
	}
}

func TestSingleEditsKeepNumbersAndLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyScene(t)
		c := drawChance(t)
		allowed := 1e-8
		if c.IntN(2) == 0 {
			state.Gravity, state.Restitution, allowed = 100*unit, 0.2, 0.12
		}
		m := &meddler{chance: c, t: t, w: newWorld(t, state), issued: len(state.Balls), mayChangeSettings: state.Gravity != 0}
		for i := range state.Balls {
			m.numbers = append(m.numbers, i+1)
		}
		for range 25 {
			for range 1 + c.IntN(3) {
				m.meddle()
			}
			m.wantNumbersKept()
			twin, before := m.w.Clone(), energy(m.w.State())
			rounding := 1e-11
			if m.w.Stats().Stepped > 0 && m.w.Settings().Restitution < 1 { // read within a step, the energy can be a little low
				rounding = 1e-6
			}
			to := m.w.Time() + pick(c, 0.003, 0.05, 0.4)
			promptly(t, m.w, to)
			twin.AdvanceTo(to)
			now := m.w.State()
			if worst, _ := overlaps(now); worst > allowed || energy(now) > before+rounding*math.Abs(before) || !reflect.DeepEqual(now, twin.State()) {
				t.Fatalf("overlap %g, energy from %v to %v, or a clone differs: %+v", worst, before, energy(now), m.w.Settings())
			}
		}
		if 10*m.refusals > m.edits { // the arena is far from full
			t.Fatalf("%d of %d edits found no room", m.refusals, m.edits)
		}
	})
}

func TestAWorldBuiltBallByBallCollidesLikeAnyOther(t *testing.T) {
	slow(t)
	all := gas(t, 300, 2)
	w := newWorld(t, sim.State{Arena: all.Arena, Restitution: 1})
	for _, b := range append([]sim.Ball{ball(20, 20, 1, 1, 9, 1)}, all.Balls...) {
		if w.Count(sim.KindBall) == 1 && w.Number(sim.KindBall, 0) == 1 {
			if err := w.RemoveBall(1); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := w.AddBall(b); err != nil {
			t.Fatal(err)
		}
	}
	want, hits := bruteForce(all, 0.1)
	w.AdvanceTo(0.1)
	for i, b := range w.State().Balls {
		wantVec(t, "a position", b.Position, want[i].Position, 1e-8)
	}
	wantNear(t, "the collisions", float64(w.Stats().BallCollisions+w.Stats().WallCollisions), float64(hits), 0)
}

func TestTakingASupportAwayWakesWhatLayOnIt(t *testing.T) {
	stack := with(elastic(20, 40, ball(10, 19, 0, 0, 1, 1), ball(10, 17, 0, 0, 1, 1), ball(3, 19, 0, 0, 1, 1)), 10, 0, box(0, 20, 20, 1))
	for name, c := range map[string]struct {
		remove  func(*sim.World) error
		heights []float64
	}{
		"the lower ball": {func(w *sim.World) error { return w.RemoveBall(1) }, []float64{19, 19}},
		"the shelf":      {func(w *sim.World) error { return w.RemoveObstacle(1) }, []float64{39, 37, 39}},
	} {
		w := newWorld(t, stack)
		w.AdvanceTo(10)
		if err := c.remove(w); err != nil || w.IsStill() {
			t.Fatalf("%s: %v, or nothing stirs", name, err)
		}
		w.AdvanceTo(20)
		for i, b := range w.State().Balls {
			wantNear(t, name, b.Position.Y, c.heights[i], 1e-3)
		}
	}
}

func TestALiftedBallPaysFromItsSpeed(t *testing.T) {
	w := newWorld(t, with(elastic(100, 100, ball(50, 49.5, 30, 0, 1, 1)), 10, 1))
	before := energy(w.State())
	if _, err := w.AddObstacle(paddle(50, 50, 40, 0, 0)); err != nil {
		t.Fatal(err)
	}
	if b, _ := w.Ball(1); b.Position.Y > 49 || !slices.Equal(w.Separated(), []int{0}) {
		t.Errorf("the ball is at %v", b.Position)
	}
	wantNear(t, "the energy", energy(w.State()), before, 1e-12*before)
}

func TestErrorsCanBeToldApart(t *testing.T) {
	w := newWorld(t, elastic(10, 10, ball(5, 5, 0, 0, 4, 1)))
	_, noRoom := w.AddBall(ball(5, 5, 0, 0, 4, 1))
	_, invalid := w.AddBall(ball(5, 5, math.NaN(), 0, 1, 1))
	tooMany := w.Scatter(sim.Scatter{Count: sim.MaxBalls})
	if !errors.Is(noRoom, sim.ErrNoRoom) || !errors.Is(w.Push(2, xy(1, 0)), sim.ErrNotFound) || !errors.Is(w.RemoveObstacle(1), sim.ErrNotFound) {
		t.Errorf("no room is %v, or a missing number is not named so", noRoom)
	}
	if e, ok := errors.AsType[*sim.InvalidError](invalid); !ok || e.Kind != sim.KindBall || e.Index != 1 {
		t.Errorf("a bad velocity gives %#v", invalid)
	}
	if e, ok := errors.AsType[*sim.LimitError](tooMany); !ok || e.Error() != "1000001 balls are past the limit of 1,000,000" {
		t.Errorf("too many balls give %v", tooMany)
	}
}

func TestAWatcherStopsTheClockAtTheHit(t *testing.T) {
	w := newWorld(t, with(elastic(1e6, 10, ball(5, 5, 1, 0, 1, 1), ball(9, 5, -1, 0, 1, 1)), 0, 0))
	w.Watch(func(sim.Collision) bool { return false })
	w.AdvanceTo(3600)
	wantNear(t, "the clock", w.Time(), 1, 1e-12)
}

func TestTotalsGiveABallItsDefaultMass(t *testing.T) {
	state := with(elastic(10, 10, ball(5, 4, 3, 0, 2, 0)), 10, 1)
	if got, want := state.Totals(), (sim.Totals{Kinetic: 18, Potential: 240, Momentum: xy(12, 0)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSomethingLargeMakesRoomInAFineGas(t *testing.T) {
	slow(t)
	state := scattered(t, elastic(300, 300), sim.Scatter{Count: 3500, Seed: 1, Radius: 1, Speed: 5})
	for name, arrive := range map[string]func(*sim.World) (int, error){
		"a ball":   func(w *sim.World) (int, error) { return w.AddBall(ball(150, 150, 0, 0, 60, 1)) },
		"a box":    func(w *sim.World) (int, error) { return w.AddObstacle(box(0, 100, 130, 120)) },
		"a paddle": func(w *sim.World) (int, error) { return w.AddObstacle(paddle(150, 150, 200, 9, 40)) },
		"a block":  func(w *sim.World) (int, error) { return w.AddObstacle(block(90, 90, 120, 120, 9, 1, 0)) },
	} {
		w := newWorld(t, state)
		if _, err := arrive(w); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		w.AdvanceTo(1)
		if worst, _ := overlaps(w.State()); worst > 1e-8 || len(w.Separated()) > 800 {
			t.Errorf("%s: an overlap of %g, after moving %d balls", name, worst, len(w.Separated()))
		}
	}
}

func TestSetVelocitiesAgreesWithBruteForce(t *testing.T) {
	slow(t)
	w := newWorld(t, gas(t, 300, 2))
	w.AdvanceTo(0.1)
	skew := func(b sim.Ball) sim.Vec { return xy(-b.Velocity.Y, 2*b.Velocity.X) }
	if err := w.RemoveBall(7); err != nil {
		t.Fatal(err)
	}
	start := w.State()
	for i, b := range start.Balls {
		start.Balls[i].Velocity = skew(b)
	}
	if err := w.SetVelocities(skew); err != nil {
		t.Fatal(err)
	}
	start.Time = 0
	want, _ := bruteForce(start, 0.05)
	w.AdvanceTo(0.15)
	for i, b := range w.State().Balls {
		wantVec(t, "a position", b.Position, want[i].Position, 1e-8)
	}
}

func TestSetVelocitiesChangesNothingIfOneIsBad(t *testing.T) {
	w := newWorld(t, elastic(20, 20, ball(5, 5, 1, 0, 1, 1), ball(9, 9, 0, 0, 1, 1)))
	w.AdvanceTo(1)
	before := w.State()
	err := w.SetVelocities(func(b sim.Ball) sim.Vec { return xy(2/b.Velocity.X, 0) })
	if e, ok := errors.AsType[*sim.InvalidError](err); !ok || e.Index != 1 || !reflect.DeepEqual(w.State(), before) {
		t.Errorf("got %v, and %+v", err, w.State())
	}
}

// Predicting a large world afresh is spread over calls, which must not change its future.
func TestALargeWorldHasOneFutureHoweverItIsBudgeted(t *testing.T) {
	whole := newWorld(t, gas(t, 10_000, 2))
	whole.AdvanceTo(0.01)
	if err := whole.SetGravity(20); err != nil {
		t.Fatal(err)
	}
	sliced, calls := whole.Clone(), 0
	whole.AdvanceTo(0.03)
	for arrived := false; !arrived; calls++ {
		arrived = sliced.AdvanceWithin(0.03, 500)
	}
	if calls < 4 || !reflect.DeepEqual(sliced.State(), whole.State()) {
		t.Errorf("after %d calls, the states differ or the work was not spread", calls)
	}
}

func TestABallThatGrowsPushesAsideAWholeRow(t *testing.T) {
	state := elastic(100, 2.5)
	for k := range 12 {
		state.Balls = append(state.Balls, ball(1.2+2.01*float64(k), 1.2, 0, 0, 1, 1))
	}
	w, grown := newWorld(t, state), state.Balls[0]
	grown.Radius = 1.2
	succeed(t, w.SetBall(1, grown))
	if worst, _ := overlaps(w.State()); worst > 1e-9 || len(w.Separated()) < 10 {
		t.Errorf("an overlap of %g, after moving %v", worst, w.Separated())
	}
}

func TestANewColourChangesNoBitOfTheFuture(t *testing.T) {
	w := newWorld(t, gas(t, 50, 2))
	w.AdvanceTo(0.1)
	untouched := w.Clone()
	b, err := w.Ball(3)
	succeed(t, err)
	b.Color.R = 200
	succeed(t, w.SetBall(3, b))
	w.AdvanceTo(1)
	untouched.AdvanceTo(1)
	want := untouched.State()
	want.Balls[2].Color.R = 200
	if !reflect.DeepEqual(w.State(), want) {
		t.Error("the ball lacks its colour, or the future has changed")
	}
}

func TestSetVelocitiesLeavesBlocksAlone(t *testing.T) {
	w := newWorld(t, with(elastic(100, 100, ball(5, 5, 1, 0, 1, 1)), 0, 1, block(50, 50, 5, 5, 1, 2, 3)))
	w.AdvanceTo(1)
	succeed(t, w.SetVelocities(func(sim.Ball) sim.Vec { return sim.Vec{} }))
	wantVec(t, "the block's velocity", w.State().Obstacles[0].Velocity, xy(2, 3), 0)
}
