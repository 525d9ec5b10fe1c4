package sim_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"example.com/carom/sim"
)

func TestChordsInARingKeepTheirAngle(t *testing.T) {
	const inside, miss, speed, chords = 97.0, 60.0, 10.0, 25
	half := math.Sqrt(inside*inside - miss*miss)
	end, stats := after(t, with(elastic(400, 300, ball(200, 150-miss, speed, 0, 2, 1)), 0, 1, ring(200, 150, 100, 2, 0, 0)), chords*2*half/speed)
	wantVec(t, "the place", end.Balls[0].Position, turned(xy(200, 150-miss), xy(200, 150), chords*2*math.Acos(miss/inside)*180/math.Pi), 1e-9)
	wantNear(t, "the hits", float64(stats.ObstacleCollisions), chords, 0)
}

func TestAnArcHasAGapRoundEndsAndTwoSides(t *testing.T) {
	arc := ring(200, 150, 100, 2, 90, 0) // the bottom right quarter is missing
	for name, c := range map[string]struct {
		ball sim.Ball
		want sim.Vec
	}{
		"through the gap":    {ball(200, 150, 8, 6, 2, 1), xy(8, 6)},
		"the inside":         {ball(200, 150, -8, 6, 2, 1), xy(8, -6)},
		"the outside":        {ball(40, 150, 10, 0, 2, 1), xy(-10, 0)},
		"an end, head on":    {ball(300, 250, 0, -10, 2, 1), xy(0, 10)},
		"an end, at 45°":     {ball(300+3/math.Sqrt2, 250, 0, -7, 2, 1), xy(7, 0)},
		"the very end, side": {ball(250, 150, 10, 0, 2, 1), xy(-10, 0)},
	} {
		end, _ := after(t, with(elastic(500, 400, c.ball), 0, 1, arc), 15)
		wantVec(t, name, end.Balls[0].Velocity, c.want, 1e-9)
	}
}

func TestABallSwingsInABowlAsAPendulum(t *testing.T) {
	slow(t)
	const length, angle = 1.0, 60.0
	// The period is 2π·√(l/g) over the arithmetic-geometric mean of 1 and cos(θ/2).
	a, b := 1.0, math.Cos(angle*math.Pi/360)
	for range 8 {
		a, b = (a+b)/2, math.Sqrt(a*b)
	}
	for friction, slowing := range map[float64]float64{0: 1, 2: math.Sqrt(1.4)} {
		start := turned(xy(2, 2+length), xy(2, 2), angle)
		state := rough(with(elastic(4, 4, ball(start.X, start.Y, 0, 0, 0.05, 1)), g, 0, ring(2, 2, length+0.05, 0, 0, 180)), 0.5, friction)
		end, stats := after(t, state, slowing*math.Pi*math.Sqrt(length/g)/a)
		wantVec(t, "the far end of the swing", end.Balls[0].Position, xy(4-start.X, start.Y), 1e-4)
		wantNear(t, "the collisions", float64(stats.ObstacleCollisions), 0, 0)
	}
}

func TestABallLeavesALoopWhereItsWeightWins(t *testing.T) {
	// From the bottom at v² = 3.5·g·l it leaves at 30° above the centre, with v² = g·l/2.
	state := with(elastic(4, 4, ball(2, 3, math.Sqrt(3.5*g), 0, 0.05, 1)), g, 0.3, ring(2, 2, 1.05, 0, 0, 0))
	w, highest := newWorld(t, state), 4.0
	for now := 0.001; now < 0.8; now += 0.001 {
		w.AdvanceTo(now)
		highest = min(highest, w.State().Balls[0].Position.Y)
	}
	wantNear(t, "the top of the flight", highest, 2-0.5-0.5*0.75/2, 1e-4)
}

func TestClaySlidesRoundARingWithoutGravity(t *testing.T) {
	w := newWorld(t, with(elastic(100, 100, ball(50, 50-24, 10, 0, 10, 1)), 0, 0.5, ring(50, 50, 40, 0, 0, 0)))
	promptly(t, w, 60)
	b := w.State().Balls[0]
	// Each hit is toward the centre, so the angular momentum is kept.
	wantNear(t, "the speed", b.Velocity.Len(), 10*24/30.0, 1e-4)
	wantNear(t, "the distance", b.Position.Sub(xy(50, 50)).Len(), 30, 1e-4)
}

func TestABlockMeetsARingByACornerOrASide(t *testing.T) {
	inside, _ := after(t, with(elastic(400, 300), 0, 1, ring(200, 150, 100, 0, 0, 0), block(190, 90, 20, 120, 1, 10, 0)), 7.5)
	wantNear(t, "two corners at once", inside.Obstacles[1].Position.X, 255, 1e-3)
	outside, _ := after(t, with(elastic(400, 300), 0, 1, ring(200, 150, 100, 4, 0, 0), block(50, 130, 20, 30, 1, 10, 0)), 4)
	wantNear(t, "a side", outside.Obstacles[1].Position.X, 66, 1e-9)
	resting, _ := after(t, with(elastic(400, 300), 100, 0, ring(200, 150, 100, 0, 0, 180), block(140, 200, 120, 20, 1, 0, 0)), 5)
	wantVec(t, "at rest in a bowl", resting.Obstacles[1].Position, xy(140, 210), 0.02)
	if _, err := sim.New(with(elastic(400, 300), 0, 1, ring(200, 150, 100, 0, 0, 0), block(255, 205, 30, 30, 1, 0, 0))); !errors.Is(err, sim.ErrNoRoom) {
		t.Error("a block that a ring cuts through is accepted")
	}
}

func TestALineHasTwoSides(t *testing.T) {
	end, _ := after(t, with(elastic(400, 300, ball(150, 100, 10, 0, 2, 1), ball(250, 100, -10, 0, 2, 1)), 0, 1, line(xy(200, 50), xy(200, 150), xy(300, 250))), 6)
	wantNear(t, "the left ball", end.Balls[0].Position.X, 186, 1e-9)
	wantNear(t, "the right ball", end.Balls[1].Position.X, 214, 1e-9)
}

func TestABitmapHasHolesAndNoSeams(t *testing.T) {
	cup := bitmap(100, 100, 10, "##########", "#........#", "####..####")
	end, _ := after(t, with(elastic(400, 300, ball(150, 160, 0, -10, 2, 1)), 0, 1, cup), 8)
	wantVec(t, "the ball that went in and came out", end.Balls[0].Position, xy(150, 144), 1e-9)

	end, stats := after(t, with(elastic(400, 300, ball(105, 98, 10, 0, 2, 1)), 100, 0.5, cup), 8)
	wantVec(t, "the ball that slides on top", end.Balls[0].Position, xy(185, 98), 1e-9)
	wantNear(t, "its collisions", float64(stats.ObstacleCollisions), 0, 0)

	slope := bitmap(100, 150, 1, strings.Repeat("#", 200), strings.Repeat("#", 200))
	slope.Angle = 30
	start := turned(xy(110, 148), slope.Centre(), 30)
	end, _ = after(t, with(elastic(400, 300, ball(start.X, start.Y, 0, 0, 2, 1)), 100, 0.5, slope), 2)
	wantVec(t, "the ball on a turned bitmap", end.Balls[0].Position, turned(xy(210, 148), slope.Centre(), 30), 1e-9)
}

func TestABallInASolidCellIsPutOutside(t *testing.T) {
	solid := bitmap(100, 100, 10, "#####", "#####", "#####")
	end, _ := after(t, with(elastic(400, 300, ball(125, 112, 0, 0, 1, 1)), 0, 1, solid), 0)
	wantVec(t, "the place", end.Balls[0].Position, xy(125, 99), 0.01)
}

func TestARingSweepsClockwise(t *testing.T) {
	for ends, want := range map[[2]float64]float64{{0, 0}: 360, {-90, 270}: 360, {10, 100}: 90, {100, 10}: 270, {-30, 750}: 60} {
		o := ring(0, 0, 1, 0, ends[0], ends[1])
		wantNear(t, "the sweep", o.Sweep(), want, 0)
	}
}
