package sim_test

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// These hold a few bodies in lasting contact to closed forms, at any scale.

// swingPeriod is a pendulum's, by the arithmetic-geometric mean of 1 and cos(θ/2).
func swingPeriod(length, gravity, amplitude float64) float64 {
	a, b := 1.0, math.Cos(amplitude/2)
	for range 8 {
		a, b = (a+b)/2, math.Sqrt(a*b)
	}
	return 2 * math.Pi * math.Sqrt(length/gravity) / a
}

// bowlful is a touching row of smooth balls, at rest up the side of a bowl.
type bowlful struct {
	sim.State
	length, period float64
	middle         sim.Vec
}

// The row swings as one pendulum, under g times the mean cosine of its balls' angles from its middle.
func (c chance) bowlful(count int) bowlful {
	state, side := c.room()
	b := bowlful{State: state, length: 0.4 * side, middle: xy(side/2, side/2)}
	half, amplitude, cosines := c.between(0.02, 0.5/float64(count)), c.between(0.1, 0.5), 0.0
	radius := b.length * math.Sin(half)
	b.length = min(b.length, 0.49*side-radius)
	radius = b.length * math.Sin(half)
	for k := range count {
		angle := half * float64(2*k+1-count)
		cosines += math.Cos(angle) / float64(count)
		b.State = midway(b.State, ball(b.middle.X+b.length*math.Sin(amplitude+angle), b.middle.Y+b.length*math.Cos(amplitude+angle), 0, 0, radius, 1))
	}
	b.Obstacles, b.period = []sim.Obstacle{ring(b.middle.X, b.middle.Y, b.length+radius, 0, 0, 0)}, swingPeriod(b.length, b.Gravity*cosines, amplitude)
	return b
}

func (b *bowlful) wantSwungOver(t failer, end sim.State) {
	t.Helper()
	for k, was := range b.Balls {
		opposite := end.Balls[len(b.Balls)-1-k].Position
		near(t, "the error of a place", math.Hypot(2*b.middle.X-opposite.X-was.Position.X, opposite.Y-was.Position.Y), 0, 1e-6*b.length)
	}
}

func TestARowOfAnyLengthSwingsInABowlAtAnyRestitution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		b := c.bowlful(1 + c.IntN(12))
		b.Restitution = pick(c, 0, 0.5, 0.999, 1)
		end, stats := after(t, b.State, 2.5*b.period)
		b.wantSwungOver(t, end)
		near(t, "the bodies that are approximate", float64(stats.Stepped), 0, 0)
	})
}

func TestADistantPileChangesNothing(t *testing.T) {
	inFull(t) // the pile may be large enough for goroutines
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		b := c.bowlful(1 + c.IntN(8))
		b.Friction, b.Restitution = pick(c, 0, 0.3), min(b.Restitution, 0.7)
		alone, _ := after(t, b.State, b.period/2)
		far := peg(b.Arena.X/50, b.Arena.Y/50, b.Arena.X/100)
		far.Surface.Restitution, b.Obstacles = sim.Stated(0), b.Obstacles[:1:1]
		b.Obstacles = append(b.Obstacles, far)
		beside, _ := after(t, c.besideAPile(t, b.State), b.period/2)
		for k, want := range alone.Balls {
			near(t, "the change of a place", beside.Balls[k].Position.Sub(want.Position).Len(), 0, 1e-7*b.length)
		}
	})
}

func TestASaveInMidSlideGoesOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		b := c.bowlful(1 + c.IntN(8))
		w := newWorld(t, b.State)
		w.AdvanceTo(b.period * c.between(0.01, 0.49))
		w, err := reloaded(w)
		succeed(t, err)
		w.AdvanceTo(b.period / 2)
		b.wantSwungOver(t, w.State())
	})
}

func TestASlideDoesNotDependOnHowTimeIsCut(t *testing.T) {
	for seed := range uint64(20) {
		start := crampedScene(seed)
		whole, _ := after(t, start, 2)
		w := newWorld(t, start)
		for to := 0.0; to < 2; to += 0.0173 {
			w.AdvanceTo(to)
			w = w.Clone()
		}
		w.AdvanceTo(2)
		if !reflect.DeepEqual(w.State(), whole) {
			t.Errorf("scene %d differs", seed)
		}
	}
}

// A ball that rolls inside a bowl is a pendulum under g / (1 + k).
func TestABallRollsInABowl(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		b, inertia := c.bowlful(1), c.between(0.1, 1)
		b.Friction, b.Balls[0].Inertia = 2, inertia
		end, _ := after(t, b.State, 1.5*b.period*math.Sqrt(1+inertia))
		b.wantSwungOver(t, end)
	})
}

// A ball that rolls round the inside of an upright pipe does not fall. It bobs, at √(k / (1 + k)) of the rate that it goes round.
// Here there is no gravity, and the pipe runs along z: a ball that sets off down it comes back.
func TestARoughBallComesBackOutOfAPipe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		const path = 10.0
		radius, speed, drift, inertia := c.between(0.5, 3), c.between(5, 50), c.between(0.1, 1), c.between(0.2, 1)
		state := rough(with(elastic(40, 40), 0, 0, ring(20, 20, path+radius, 0, 0, 0)), 0.5, 5)
		state.Arena.Z = 100
		state.Balls = []sim.Ball{{
			Position: sim.Vec{X: 20, Y: 20 + path, Z: 50}, Velocity: sim.Vec{X: speed, Z: drift}, Spin: sim.Vec{X: -drift / radius, Z: speed / radius},
			Radius: radius, Inertia: inertia,
		}}
		rate, seconds := speed/path*math.Sqrt(inertia/(1+inertia)), c.between(0.5, 5)
		end, _ := after(t, state, seconds)
		near(t, "the depth", end.Balls[0].Position.Z-50, drift/rate*math.Sin(rate*seconds), 1e-6*path)
	})
}

// A block that is sent across a slope, whose friction just holds it, ends sliding down at half its speed.
// On the way, its speed plus its velocity down the slope stays as it was. A ball's slip does the same.
func TestASlipCurvesDownASlope(t *testing.T) {
	const slope, inertia, speed = 0.5, 0.4, 3.0
	down := xy(1, slope).Scale(1 / math.Hypot(1, slope))
	normal := xy(down.Y, -down.X)
	state := rough(with(elastic(400, 400), g, 0, polygon(xy(0, 100), xy(400, 300), xy(0, 300))), 0, slope/(1+1/inertia))
	state.Arena.Z = 400
	state.Balls = []sim.Ball{{Position: sim.Vec{X: 20, Y: 110, Z: 20}.Add(normal), Velocity: sim.Vec{Z: speed}, Radius: 1}}
	for _, seconds := range []float64{0.3, 1, 3} {
		end, _ := after(t, state, seconds)
		v, w := end.Balls[0].Velocity, end.Balls[0].Spin
		slip := v.Sub(sim.Vec{X: -w.Z * normal.Y, Y: w.Z * normal.X, Z: w.X*normal.Y - w.Y*normal.X})
		wantNear(t, "the slip, plus its part down the slope", slip.Len()+slip.Dot(down), speed, 1e-6*speed)
	}
}

// A ball that rests in the bottom of a bowl takes a level hit as a free one does, and swings as high as that speed allows.
func TestAHitOnARestingBallSendsItUpTheBowl(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		const length, radius = 10.0, 1.0
		e, mass, speed := c.between(0.3, 1), c.between(0.02, 0.25), c.between(5, 15)
		// The small ball is at the top of its flight as it meets the other, a tenth of a second after it is let go.
		state := with(elastic(40, 40, ball(20, 30, 0, 0, radius, 1)), g, e, ring(20, 20, length+radius, 0, 30, 94))
		w := newWorld(t, state)
		w.AdvanceTo(c.between(0.1, 5))
		number, err := w.AddBall(ball(20-1.2-0.1*speed, 30+g*0.005, speed, -g*0.1, 0.2, mass))
		succeed(t, err)
		w.AdvanceTo(w.Time() + 0.101)
		succeed(t, w.RemoveBall(number))
		given, hitAt := (1+e)*speed*mass/(1+mass), w.Time()-0.001
		amplitude := math.Acos(1 - given*given/(2*g*length))
		w.AdvanceTo(hitAt + swingPeriod(length, g, amplitude)/4)
		near(t, "the error of its place", w.State().Balls[0].Position.Sub(xy(20+length*math.Sin(amplitude), 20+length*math.Cos(amplitude))).Len(), 0, 1e-6*length)
	})
}

func TestABallRollsOffThePivotOfASlowPaddle(t *testing.T) {
	state := rough(with(elastic(10, 10, spinning(ball(5, 4.9, 0.1*math.Pi/180, 0, 0.1, 1), 0, 0, math.Pi/180)), g, 0, turning(paddle(5, 5, 8, 0, 0), 1)), 1, 0.5)
	state.RollingFriction = 0.1
	w := newWorld(t, state)
	promptly(t, w, 7.9) // it holds up to tan θ = 0.1 × 1.4, or 7.97°
	held := turned(state.Balls[0].Position, xy(5, 5), 7.9)
	wantVec(t, "its place", w.State().Balls[0].Position, held, 1e-7)
	promptly(t, w, 12)
	if len(w.Stalls()) > 0 || w.State().Balls[0].Position.X < 6 {
		t.Errorf("it is at %v, after the stalls %v", w.State().Balls[0].Position, w.Stalls())
	}
}

// There the paddle does not advance, and does its work by rolling friction alone.
func TestAPaddleDoesNotStallOnABallAtRestOnItsPivot(t *testing.T) {
	for _, rate := range []float64{0.01, 1, 30, -200} {
		state := rough(with(elastic(10, 10, ball(5, 4.9, 0, 0, 0.1, 1)), g, 0, turning(paddle(5, 5, 8, 0, 0), rate)), 1, 0.5)
		state.RollingFriction = 0.1
		w := newWorld(t, state)
		promptly(t, w, 0.2)
		if len(w.Stalls()) > 0 {
			t.Errorf("at %v° a second it stalls: %v", rate, w.Stalls())
		}
	}
}

func TestAPressKeepsTheHeatThatItMakes(t *testing.T) {
	start := scattered(t, with(elastic(100, 20), 0, 1, moving(piston, 90, 0, 9)), sim.Scatter{Count: 20, Radius: 2, Speed: 10})
	w := newWorld(t, start)
	promptly(t, w, 9)
	if len(w.Stalls()) != 1 || energy(w.State()) < 100*energy(start) {
		t.Errorf("the energy goes from %v to %v, with the stalls %v", energy(start), energy(w.State()), w.Stalls())
	}
	wantNear(t, "the work", w.Stats().Supplied.Work/(energy(w.State())-energy(start)), 1, 1e-9)
}

// The ball comes to rest by rocking from side to side, ever faster.
func TestABallStopsRockingInAGroove(t *testing.T) {
	for _, e := range []float64{0, 0.5} {
		w := newWorld(t, with(elastic(100, 100, ball(45, 70, 0, 0, 2, 1)), 100, e, line(xy(0, 70), xy(50, 80), xy(100, 70))))
		wasPiled := false
		if !advanceWatching(w, 60, 100_000, &wasPiled) || wasPiled || !w.IsStill() {
			t.Fatalf("at %v s: %+v", w.Time(), w.Stats())
		}
		wantVec(t, "its place", w.State().Balls[0].Position, xy(50, 80-2*math.Hypot(1, 0.2)), 1e-6)
	}
}

// The ball slides all through the hit, so it rubs with μ·J. The wall takes that, and rubs with μ²·J.
func TestARoughHitOnASnugPistonIsNoJam(t *testing.T) {
	const friction, mass = 0.1, 10
	end, stats := after(t, rough(with(elastic(20, 10, ball(4, 2, 1, 3, 0.5, 1)), 0, 1, block(5, 0, 1, 10, mass, 0, 0)), 1, friction), 1)
	impulse := 2 * mass / (mass + 1.0)
	wantVec(t, "the ball's velocity", end.Balls[0].Velocity, xy(1-impulse, 3-friction*impulse), 1e-12)
	wantVec(t, "the piston's", end.Obstacles[0].Velocity, xy(impulse*(1-friction*friction)/mass, 0), 1e-12)
	if stats.Jams+stats.WallCollisions > 0 {
		t.Errorf("there are %+v", stats)
	}
}
