package sim_test

import (
	"testing"

	"example.com/carom/sim"
)

// The floor carries one ball, so only the other accelerates. Their centres meet 1.2 across and 1.6 apart in height.
func TestAFallingBallMeetsALyingOneOnTime(t *testing.T) {
	w := newWorld(t, with(elastic(40, 20, ball(20, 19, 0, 0, 1, 1), ball(15.8, 12.4, 3, 0, 1, 1)), 10, 1))
	var hits []sim.Collision
	w.Watch(func(c sim.Collision) bool { hits = append(hits, c); return true })
	w.AdvanceTo(1.001)
	if len(hits) == 0 {
		t.Fatal("they never meet")
	}
	wantNear(t, "the time of a fall of 5", hits[0].Time, 1, 1e-12)
}

// At restitution ½, equal masses each change by ¾ of their closing speed:
// (2, 0, −1) → (½, 1½, −1) → (½, −⅜, ⅞) → (−5/32, 9/32, ⅞).
// Solved together they would leave at (−½, ½, 1).
func TestOfTwoHitsInLineTheFasterComesFirst(t *testing.T) {
	row := elastic(40, 20, ball(18, 10, 2, 0, 1, 1), ball(20, 10, 0, 0, 1, 1), ball(22, 10, -1, 0, 1, 1))
	end, _ := after(t, with(row, 0, 0.5), 1)
	for i, want := range []float64{-5.0 / 32, 9.0 / 32, 7.0 / 8} {
		wantVec(t, "a velocity", end.Balls[i].Velocity, xy(want, 0), 1e-12)
	}
}

// With no gravity a ring presses with v²/R, so dv/dt = −ρ·v²/R, and v = v₀ / (1 + ρ·v₀·t/R).
func TestRollingFrictionSlowsABallInARing(t *testing.T) {
	const speed, path, rolling, seconds = 9.0, 9.0, 0.1, 3.0
	state := rough(with(elastic(40, 40, spinning(ball(20, 20+path, speed, 0, 1, 1), 0, 0, speed)), 0, 0, ring(20, 20, path+1, 0, 0, 360)), 0, 1)
	state.RollingFriction = rolling
	end, _ := after(t, state, seconds)
	wantNear(t, "the speed", end.Balls[0].Velocity.Len(), speed/(1+rolling*speed*seconds/path), 1e-6)
}

// The load is heavy enough to explain a great push, but nothing can make room for the ball.
func TestAPistonStallsOnALoadedBallThatItPinches(t *testing.T) {
	low := moving(box(20, 17, 10, 3), 9, 0, 9)
	w := newWorld(t, with(elastic(40, 20, ball(38, 18, 0, 0, 2, 1)), 100, 0, low, block(35, 12, 5, 4, 1000, 0, 0)))
	promptly(t, w, 10)
	if len(w.Stalls()) != 1 {
		t.Fatalf("the stalls are %+v", w.Stalls())
	}
	wantNear(t, "the time of the stall", w.Stalls()[0].Time, 6, 1e-6) // it touches the ball after 6 at a speed of 1
}
