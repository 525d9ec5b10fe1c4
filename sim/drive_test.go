package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

var piston = box(0, 0, 10, 300)

func TestAMoveHitsWithItsVelocity(t *testing.T) {
	late := moving(piston, 30, 0, 10)
	late.Move.Start = 4
	for name, c := range map[string]struct {
		piston     sim.Obstacle
		x, seconds float64
		want       float64
	}{
		"advancing":   {moving(piston, 30, 0, 10), 50, 5, 16},
		"ended":       {moving(piston, 20, 0, 1), 100, 10, 10},
		"coming back": {repeating(moving(piston, 6, 0, 2)), 45, 3.5, 4},
		"not begun":   {late, 50, 5, 10},
	} {
		start := with(elastic(400, 300, ball(c.x, 100, -10, 0, 2, 1)), 0, 1, c.piston)
		saved, _ := after(t, start, 1)
		end, stats := after(t, saved, c.seconds-1)
		wantNear(t, name, end.Balls[0].Velocity.X, c.want, 1e-12)
		wantNear(t, name+": the work", stats.Supplied.Work, energy(end)-energy(start), 1e-10)
	}
}

func TestATurningPaddleBatsABall(t *testing.T) {
	for _, rate := range []float64{30, 3e4, -3e7} {
		// It touches when it is short of the ball by asin(3/60), at 60·cos of that from the pivot.
		short, spin := math.Asin(3.0/60), rate*math.Pi/180
		w := newWorld(t, with(elastic(400, 300, ball(200, 210, 0, 0, 2, 1)), 0, 1, turning(paddle(200, 150, 160, 2, 0), rate)))
		var first sim.Collision
		w.Watch(func(c sim.Collision) bool { first = c; return false })
		w.AdvanceTo(10)
		wantNear(t, "the angle", first.Time*math.Abs(spin), math.Pi/2-short, 1e-10)
		wantVec(t, "the velocity", first.A.After.Scale(1/spin), xy(-math.Cos(short), math.Copysign(math.Sin(short), rate)).Scale(120*math.Cos(short)), 1e-7)
	}
}

func TestABeltCarriesByFriction(t *testing.T) {
	const speed, friction = 3.0, 0.25
	belt := moving(box(-100, 1, 200, 1), 100*speed, 0, 100)
	end, stats := after(t, rough(with(elastic(100, 4, ball(5, 0.9, 0, 0, 0.1, 1)), g, 0, belt, block(20, 0.5, 1, 0.5, 1, 0, 0)), 0.5, friction), 2)
	// The ball skids until it rolls at 2/7 of the belt's speed, and the block until it has all of it.
	for name, c := range map[string]struct{ travel, velocity, want float64 }{
		"the ball": {end.Balls[0].Position.X - 5, end.Balls[0].Velocity.X, speed * 2 / 7}, "the block": {end.Obstacles[1].Position.X - 20, end.Obstacles[1].Velocity.X, speed},
	} {
		wantNear(t, name, c.velocity, c.want, 1e-9)
		wantNear(t, name+"'s travel", c.travel, c.want*(2-c.want/(2*friction*g)), 1e-9)
	}
	wantNear(t, "the work", stats.Supplied.Work, speed*speed*9/7, 1e-9)
}

func TestALiftThrowsItsLoadWhenItStops(t *testing.T) {
	start := with(elastic(10, 10, ball(5, 7.9, 0, -2, 0.1, 1)), g, 0.5, moving(box(0, 8, 10, 1), 0, -4, 2))
	riding, stats := after(t, start, 1)
	wantVec(t, "the place on the way", riding.Balls[0].Position, xy(5, 5.9), 1e-12)
	wantNear(t, "the work", stats.Supplied.Work, 2*g, 1e-12)
	top, _ := after(t, start, 2+2/g)
	wantVec(t, "the top of the throw", top.Balls[0].Position, xy(5, 3.9-2/g), 1e-12)
}

// The heavy ball chatters on the light one, which hands all of its weight on to the lift.
func TestALiftDoesTheWorkOfAHeavyBallOnALightOne(t *testing.T) {
	stack := []sim.Ball{ball(30, 175, 0, -20, 5, 2), ball(30, 164.9, 0, -20, 5, 1000)}
	_, stats := after(t, with(elastic(60, 200, stack...), 100, 0.5, moving(box(10, 180, 40, 5), 0, -100, 5)), 4)
	wantNear(t, "the work, in m·g·h", stats.Supplied.Work/(1002*100*80), 1, 0.005)
}

func TestALiftLeavesItsLoadOnAShelf(t *testing.T) {
	end, _ := after(t, with(elastic(10, 10, ball(5, 3.9, 0, 1, 0.1, 1)), g, 0, moving(box(0, 4, 10, 1), 0, 4, 4), box(3, 6, 4, 1)), 4)
	wantVec(t, "the place", end.Balls[0].Position, xy(5, 5.9), 1e-9)
}

func TestASpinningRingSpinsABallUp(t *testing.T) {
	// Friction is the only force along the ring, so it takes up 2/7 of the slip as speed, and the rest as spin.
	state := rough(with(elastic(4, 4, ball(2, 2.9, -1, 0, 0.1, 1)), 0, 0, turning(ring(2, 2, 1, 0, 0, 0), 540/math.Pi)), 0.5, 0.5)
	w := newWorld(t, state)
	promptly(t, w, 5)
	b := w.State().Balls[0]
	wantNear(t, "the speed", b.Velocity.Len(), 1+2*2.0/7, 1e-6)
	wantNear(t, "the spin", b.Spin.Z, 2*5.0/7/0.1, 1e-5)
}

func TestASleepingPileRidesALiftThatStartsLate(t *testing.T) {
	lift := moving(box(0, 90, 40, 5), 0, -30, 10)
	lift.Move.Start = 30
	state := rough(with(elastic(40, 100), 100, 0, lift), 0.3, 0.5)
	state.RollingFriction, state.Walls.Friction = 0.05, sim.Stated(0)
	for k := range 40 {
		state.Balls = append(state.Balls, ball(3+float64(k%8)*4.7+float64(k/8%2), 86-float64(k/8)*4.5, 0, 0, 2, 1))
	}
	w := newWorld(t, state)
	promptly(t, w, 29)
	before, asleep := w.State(), w.Stats().Asleep
	promptly(t, w, 50)
	end := w.State()
	worst, _ := overlaps(end)
	if asleep < 20 || worst > 0.03 || !w.IsStill() || len(w.Stalls()) > 0 {
		t.Errorf("%d asleep before, an overlap of %v after, %+v", asleep, worst, w.Stats())
	}
	wantNear(t, "the height gained", (energy(end)-energy(before))/(40*100), 30, 0.3)
	wantNear(t, "the work", w.Stats().Supplied.Work/(40*100), 30, 0.3)
}

func TestAPistonStallsRatherThanCrush(t *testing.T) {
	slow(t)
	one, row := []sim.Ball{ball(200, 298, 0, 0, 2, 1)}, []sim.Ball{ball(200, 298, 0, 0, 2, 1), ball(250, 298, 0, 0, 2, 3), ball(300, 298, 0, 0, 2, 1)}
	for _, restitution := range []float64{0, 0.5, 0.99, 1} {
		for _, gravity := range []float64{0, 100} {
			for _, friction := range []float64{0, 0.4} {
				for _, balls := range [][]sim.Ball{one, row} {
					w := newWorld(t, rough(with(elastic(400, 300, balls...), gravity, 0, moving(piston, 390, 0, 10)), restitution, friction))
					promptly(t, w, 10.1)
					end := w.State()
					worst, _ := overlaps(end)
					left := 390 - end.Obstacles[0].Position.X
					if stalls := w.Stalls(); len(stalls) != 1 || stalls[0].Number != 1 || worst > 0.02 || left < 3.9 || left > 4.8*float64(len(balls)) {
						t.Errorf("e %v, g %v, μ %v, %d balls: %+v with %v left, and an overlap of %v", restitution, gravity, friction, len(balls), stalls, left, worst)
					}
				}
			}
		}
	}
}

func TestAPistonStallsOnAPileAndOnABlock(t *testing.T) {
	slow(t)
	for name, state := range map[string]sim.State{
		"pile":  scattered(t, rough(with(elastic(100, 40), 100, 0, moving(piston, 90, 0, 9)), 0.4, 0.3), sim.Scatter{Count: 60, Size: 1.2}),
		"clay":  scattered(t, with(elastic(100, 40), 0, 0.2, moving(piston, 90, 0, 9)), sim.Scatter{Count: 60, Radius: 2}),
		"gas":   scattered(t, with(elastic(100, 20), 0, 1, moving(piston, 90, 0, 9)), sim.Scatter{Count: 20, Radius: 2}),
		"block": with(elastic(100, 40), 0, 0.5, moving(piston, 90, 0, 9), block(40, 10, 20, 20, 1, 0, 0)),
	} {
		w := newWorld(t, state)
		promptly(t, w, 12)
		end := w.State()
		worst, _ := overlaps(end)
		share := end.Fill() * 100 / (90 - end.Obstacles[0].Position.X)
		if name == "block" {
			share = 0.8 * 20 / (90 - end.Obstacles[0].Position.X)
		}
		least := 0.6
		if name == "clay" { // it may line up along a wall, and a straight row of nine fills 0.52
			least = 0.52
		}
		if len(w.Stalls()) != 1 || worst > 0.12 || share < least || share > 0.91 {
			t.Errorf("%s: %+v with %v filled, and an overlap of %v", name, w.Stalls(), share, worst)
		}
	}
}

func TestAWedgeSquirtsASmoothBallOut(t *testing.T) {
	lid := moving(paddle(50, 20, 80, 0, -10), 0, 30, 10)
	for _, restitution := range []float64{0, 0.5, 1} {
		w := newWorld(t, with(elastic(4000, 50, ball(40, 48, 0, 0, 2, 1)), 100, restitution, lid))
		promptly(t, w, 10)
		if len(w.Stalls()) > 0 || w.State().Balls[0].Velocity.X < 3/math.Tan(10*math.Pi/180)-0.1 {
			t.Errorf("e %v: %+v, %+v", restitution, w.Stalls(), w.State().Balls[0])
		}
	}
}

func TestASlowSqueezeIsAdiabatic(t *testing.T) {
	slow(t)
	for depth, exponent := range map[float64]float64{0: 1, 20: 2.0 / 3} {
		state := with(elastic(400, 300), 0, 1, moving(piston, 195, 0, 1000))
		state.Arena.Z = depth
		state = scattered(t, state, sim.Scatter{Count: 300, Radius: 0.5, Speed: 50})
		end, stats := after(t, state, 1000)
		wantNear(t, "the heating", energy(end)/energy(state), math.Pow(2, exponent), 0.05)
		wantNear(t, "the work", stats.Supplied.Work/(energy(end)-energy(state)), 1, 1e-10)
	}
}

func TestADrumDoesNotRunIntoALargePile(t *testing.T) {
	slow(t)
	state := rough(with(elastic(200, 200), 200, 0, turning(drum(100, 100, 70, 6), 90)), 0.6, 0.4)
	for k := range 700 {
		state.Balls = append(state.Balls, ball(60+float64(k%28)*3+float64(k%3)/30, 140-float64(k/28)*3, 0, 0, 1.4, 1))
	}
	w, most := newWorld(t, state), 0
	for now := 0.0; now < 1; now += 0.02 {
		promptly(t, w, now)
		most = max(most, w.Stats().Stepped)
		for i, b := range w.State().Balls {
			if depth := 1 + distanceTo(polygon(state.Obstacles[0].Points...), undriven(state.Obstacles[0], b.Position, now))/b.Radius; depth > 0.05 {
				t.Fatalf("at %v s ball %d is %v radii into the drum", now, i+1, depth)
			}
		}
	}
	if most < 500 {
		t.Errorf("only %d were stepped", most)
	}
}

func TestFrictionJamsANarrowWedge(t *testing.T) {
	// A wedge of 10° locks from a friction of tan 5° = 0.087. The drive then gives up within a radius, at its limit of force.
	limit := 300 * math.Pow(0.1+math.Sqrt(g*0.1), 2) / 0.1
	for friction, stalls := range map[float64]int{0.05: 0, 0.08: 0, 0.095: 1, 0.12: 1, 1: 1} {
		for _, restitution := range []float64{0, 0.5, 0.9} {
			w := newWorld(t, rough(with(elastic(60, 2, ball(1, 1.9, 0, 0, 0.1, 1)), g, 0, moving(paddle(1, 1.7, 1.6, 0, -10), 0, 0.2, 2)), restitution, friction))
			promptly(t, w, 2)
			if len(w.Stalls()) != stalls || w.Stats().Supplied.Work > limit*0.1 {
				t.Errorf("μ %v, e %v: %+v after %v of work", friction, restitution, w.Stalls(), w.Stats().Supplied.Work)
			}
		}
	}
}

// The hits that a heavy ball drives into a light one do not end, and their limit has friction too.
// Both contacts then hold, so the light ball can only roll, and the heavy one roll over it.
func TestAPinchedBallIsNotShotOut(t *testing.T) {
	for _, c := range []struct{ restitution, mass float64 }{{0, 100}, {0.3, 1e5}} {
		heavy := ball(10+0.5*0.15, 19.75-0.5*math.Sqrt(1-0.15*0.15), 0, 1, 0.25, c.mass)
		end, _ := after(t, rough(with(elastic(20, 20, ball(10, 19.75, 0, 0, 0.25, 1), heavy), 1, 0), c.restitution, 0.5), 1e-3)
		light := end.Balls[0]
		wantNear(t, "the light ball's slip on the floor", light.Velocity.X-0.25*light.Spin.Z, 0, 1e-9)
		if light.Velocity.Len() > 0.5 {
			t.Errorf("%+v: it leaves at %v", c, light.Velocity)
		}
	}
}

func TestASmoothWedgeOfAnyAngleShootsABallOut(t *testing.T) {
	for _, degrees := range []float64{1, 4, 10} {
		lid := moving(paddle(10, 19.4, 6, 0, -degrees), 0, 0.3, 1)
		w := newWorld(t, with(elastic(2000, 20, ball(10, 19.75, 0, 0, 0.25, 1)), 1, 1, lid))
		promptly(t, w, 0.45)
		if speed := rmsSpeed(w.State()); len(w.Stalls()) > 0 || speed < 0.3/math.Tan(degrees*math.Pi/180) {
			t.Errorf("at %v° it leaves at %v, with the stalls %v", degrees, speed, w.Stalls())
		}
	}
}

func TestAPistonGivesAHeapNoMoreThanItsWork(t *testing.T) {
	for count := 9; count <= 25; count += 4 {
		start := rough(with(elastic(0.91, 2), g, 0, moving(box(0, 0, 0.1, 2), 0.41, 0, 2)), 0.6, 0.2)
		for k := range count {
			start.Balls = append(start.Balls, ball(0.144+0.088*float64(k%9)+0.002*float64(k/9), 1.95-0.088*float64(k/9), 0, 0, 0.04, 1))
		}
		w := newWorld(t, start)
		for now := 0.0; now < 2.5; now += 0.01 {
			promptly(t, w, now)
			if total, work := energy(w.State()), w.Stats().Supplied.Work; total > energy(start)+work+1e-3 {
				t.Fatalf("%d balls at %v s: the energy goes from %v to %v, with %v of work", count, now, energy(start), total, work)
			}
		}
	}
}

func TestALiftIsNotJammedByWhatFallsOnIt(t *testing.T) {
	stack := []sim.Ball{ball(5, 2, 0, 0, 0.5, 1), ball(5, 3, 0, 0, 0.5, 2), ball(5, 4, 0, 0, 0.5, 1)}
	w := newWorld(t, with(elastic(10, 10, stack...), g, 0, moving(box(0, 9, 10, 1), 0, -0.1, 10)))
	promptly(t, w, 5)
	if len(w.Stalls()) > 0 {
		t.Errorf("%+v", w.Stalls())
	}
}

func TestAStrokeThatEndsInTimeCrushesNothing(t *testing.T) {
	// The ball's speed times its play is kept, give or take the piston's own speed.
	w := newWorld(t, with(elastic(30, 300, ball(20, 100, 40, 0, 2, 1)), 0, 1, moving(piston, 15.4, 0, 20)))
	promptly(t, w, 21)
	wantNear(t, "the stalls", float64(len(w.Stalls())), 0, 0)
	wantNear(t, "the speed", rmsSpeed(w.State())/(40*16/0.6), 1, 0.02)
}
