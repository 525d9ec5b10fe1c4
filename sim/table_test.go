package sim_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/carom/sim"
)

const poolRadius = 0.028575

func poolBall(x, y, vx, vy float64) sim.Ball { return ball(x, y, vx, vy, poolRadius, 0.17) }

func poolTable(balls ...sim.Ball) sim.State {
	state := rough(elastic(2.84, 1.42, balls...), 0.95, 0.05)
	state.Walls = sim.Surface{Restitution: sim.Stated(0.85), Friction: sim.Stated(0.2)}
	state.Table = sim.Table{Gravity: g, Friction: 0.2, RollingFriction: 0.01, SpinningFriction: 0.0127}
	return state
}

// poolBreak has fifteen balls that touch, and a cue ball that is off the line by some distance.
func poolBreak(off float64) sim.State {
	state := poolTable(poolBall(0.71, 0.71+off, 8, 0))
	for row := range 5 {
		for k := range row + 1 {
			state.Balls = append(state.Balls, poolBall(2.13+float64(row)*math.Sqrt(3)*poolRadius, 0.71+float64(2*k-row)*poolRadius, 0, 0))
		}
	}
	return state
}

func playedOut(t *testing.T, state sim.State) (sim.State, sim.Stats) {
	t.Helper()
	w := newWorld(t, state)
	for before, wasPiled := energy(state), false; !w.IsStill(); {
		if !advanceWatching(w, w.Time()+0.05, mixWork, &wasPiled) {
			t.Fatalf("it hangs at %v s", w.Time())
		}
		now := w.State()
		if worst, _ := overlaps(now); worst > overlapLimit(wasPiled) || energy(now) > before*(1+gainLimit(wasPiled)) || w.Time() > 100 || len(w.Separated()) > 0 {
			t.Fatalf("at %v s: an overlap of %g, energy from %v to %v", w.Time(), worst, before, energy(now))
		}
		before = energy(now)
	}
	return w.State(), w.Stats()
}

func TestOnATableABallSkidsRollsAndStops(t *testing.T) {
	state := poolTable(spinning(poolBall(0.1, 0.7, 0.9, 0), 0, 0, 30))
	rolls := 0.9 * 5 / 7
	end, _ := playedOut(t, state)
	wantVec(t, "the place", end.Balls[0].Position, xy(0.1+(0.81-rolls*rolls)/(0.4*g)+rolls*rolls/(0.02*g), 0.7), 1e-13)
	midway, _ := after(t, state, 1)
	wantNear(t, "the side spin", midway.Balls[0].Spin.Z, 30-0.0127*g/(0.4*poolRadius), 1e-12)
}

// The places are those that pooltool gives.
func TestShotsAsInPooltool(t *testing.T) {
	for name, c := range map[string]struct {
		balls []sim.Ball
		want  []sim.Vec
	}{
		"draw":  {[]sim.Ball{spinning(poolBall(0.9, 0.71, 1.5, 0), 0, 65, 0), poolBall(1.1, 0.712, 0, 0)}, []sim.Vec{xy(0.49925034, 0.657140588), xy(1.896619777, 0.814536536)}},
		"cut":   {[]sim.Ball{spinning(poolBall(0.5, 0.71, 1.4, 0), 0, -49, 0), poolBall(1.3, 0.738575, 0, 0)}, []sim.Vec{xy(2.718846758, 0.300114196), xy(2.539184169, 1.184931409)}},
		"side":  {[]sim.Ball{spinning(poolBall(2, 0.71, 1.5, 0), 0, 0, 40)}, []sim.Vec{xy(1.179128634, 0.157658611)}},
		"curve": {[]sim.Ball{spinning(poolBall(1, 0.71, 1, 0), 60, 30, 0)}, []sim.Vec{xy(2.430835319, 0.99372582)}},
	} {
		end, _ := playedOut(t, poolTable(c.balls...))
		for i, want := range c.want {
			wantVec(t, name, end.Balls[i].Position, want, 1e-6)
		}
	}
}

func TestADeadCentreBreakStartsAsAMirror(t *testing.T) {
	soon, _ := after(t, poolBreak(0), 0.25)
	for first, row := 1, 0; row < 5; first, row = first+row+1, row+1 {
		for k := range row + 1 {
			a, b := soon.Balls[first+k].Position, soon.Balls[first+row-k].Position
			wantVec(t, "a mirrored ball", a, xy(b.X, 1.42-b.Y), 1e-9)
		}
	}
	for _, restitution := range []float64{0.95, 0.5, 0} {
		state := poolBreak(0.003)
		state.Restitution = restitution
		playedOut(t, state)
	}
}

func TestBallsFrozenToACushion(t *testing.T) {
	for _, cue := range []sim.Ball{poolBall(1, 0.5, 0, -2), spinning(poolBall(0.5, poolRadius, 2, 0), -80, 0, 20), spinning(poolBall(0.7, 0.3, 1, -0.8), -30, -30, 0)} {
		if _, stats := playedOut(t, poolTable(cue, poolBall(1, poolRadius, 0, 0), poolBall(1+2*poolRadius, poolRadius, 0, 0))); stats.BallCollisions == 0 {
			t.Errorf("%+v hits nothing", cue)
		}
	}
}

// With no friction between them, a ball with topspin pushes another as a pair
// on which the cloth's forces cancel, until the second rolls. Angular momentum
// about the cloth is kept, so they end at (2/7)·r·ω / 2.
func TestOneBallPushesAnother(t *testing.T) {
	state := rough(poolTable(spinning(poolBall(0.5, 0.7, 0, 0), 0, -100, 0), poolBall(0.5+2*poolRadius, 0.7, 0, 0)), 0.5, 0)
	state.Table.RollingFriction = 0
	end, stats := after(t, state, 1.5)
	for _, b := range end.Balls {
		wantVec(t, "the velocity", b.Velocity, xy(100*poolRadius/7, 0), 1e-3)
	}
	if worst, _ := overlaps(end); worst > 1e-3 || stats.Stepped > 0 {
		t.Errorf("an overlap of %g, and %+v", worst, stats)
	}
}

// An operation is a break of sixteen balls, played until all rest.
func BenchmarkBreak(b *testing.B) {
	for state := poolBreak(0.003); b.Loop(); {
		newWorld(b, state).AdvanceTo(60)
	}
}

// Heavy balls, clay and spin press balls into each other and into the cushions.
func TestEveryShotComesToRest(t *testing.T) {
	slow(t)
	for _, seed := range []uint64{11, 35, 76, 93, 1, 2, 3, 4} {
		c := chance{rand.New(rand.NewPCG(seed, 9))}
		state := poolBreak(c.between(-0.05, 0.05))
		switch c.IntN(4) {
		case 0:
			state.Balls = state.Balls[:1]
			for i := range 1 + c.IntN(6) {
				state.Balls = append(state.Balls, poolBall(2.84-poolRadius*float64(1+2*i), pick(c, 0.71, 0.71, poolRadius), 0, 0))
			}
		case 1:
			state.Balls = state.Balls[:2+c.IntN(5)]
			state.Obstacles = []sim.Obstacle{peg(1.5, 0.3, 0.1), block(1.2, 0.6, 0.2, 0.2, pick(c, 0.1, 5), 0, 0), paddle(1.5, 1.2, 0.5, 0.02, 20)}
		}
		state.Restitution, state.Friction, state.Walls = pick(c, 0, 0.3, 0.95, 1), pick(c, 0, 0.05, 1), anySurface(c)
		b := &state.Balls[0]
		b.Velocity = b.Velocity.Scale(pick(c, 0.1, 0.3, 1))
		b.Spin, b.Mass = sim.Vec{X: c.NormFloat64(), Y: c.NormFloat64() - 1, Z: c.NormFloat64()}.Scale(pick(c, 0.0, 50, 200)), pick(c, 0.17, 0.17, 5)
		playedOut(t, state)
	}
}

func TestABallThatOnlyCreepsStillStopsAtAWall(t *testing.T) {
	end, _ := after(t, onFloor(spinning(ball(0.051, 0, -1e-8, 0, 0.05, 1), 0, 0, -2e-7), 0.3), 1e7)
	if b := end.Balls[0]; b.Position.X < 0.05*(1-1e-5) || b.Velocity.X < 0 {
		t.Errorf("it is at %v, with the velocity %v", b.Position, b.Velocity)
	}
}
