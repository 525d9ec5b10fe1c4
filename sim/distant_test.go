package sim_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/carom/sim"
)

// This file holds bodies to depending on nothing that is out of their reach.

// pressedRows returns rows of balls that lie in each other's hollows, a little sunk in, between two x that they just fill.
func pressedRows(c chance, left, floor, radius float64, across, rows int) (balls []sim.Ball) {
	for row := range rows {
		for k := range across - row%2 {
			x, y := left+radius*float64(1+2*k+row%2), floor-radius*(1+0.999*root3*float64(row))
			balls = append(balls, ball(x, y, 0, c.between(0, radius), radius, c.between(1, 2)))
		}
	}
	return balls
}

// A pile turns the least rounding into a change as large as its own error. So these stay pressed together, and no flight rounds them.
func TestAPileStepsTheSameBesideAnother(t *testing.T) {
	for seed := range uint64(12) {
		c := chance{rand.New(rand.NewPCG(seed, 1))}
		alone := with(elastic(200, 60), 100, c.between(0, 0.4), box(12, 0, 10, 60))
		alone.Friction, alone.Pressed, alone.Balls = pick(c, 0, 0.4), true, pressedRows(c, 0, 60, 1, 6, 3+c.IntN(12))
		beside := alone.Clone()
		beside.Obstacles = append(beside.Obstacles, turning(paddle(100, 3, 4, 0, 0), 900))
		mass := pick(c, 0.01, 1, 1000)
		for _, b := range pressedRows(c, 40, 60, c.between(0.3, 0.9), pick(c, 8, 80), 4) {
			b.Mass, b.Velocity.X = b.Mass*mass, c.between(-30, 30)
			beside.Balls = append(beside.Balls, b)
		}
		want, own := after(t, alone, 0.1)
		got, all := after(t, beside, 0.1)
		if own.Stepped != len(want.Balls) || all.Stepped == own.Stepped {
			t.Fatalf("seed %d: the balls are not in piles: %+v, and %+v", seed, own, all)
		}
		if !reflect.DeepEqual(got.Balls[:len(want.Balls)], want.Balls) {
			t.Errorf("seed %d: the other pile has changed this one", seed)
		}
	}
}

// withBystanders adds pegs and still balls to the right of an x, which changes the cells and the trees that find things.
func withBystanders(s sim.State, x float64, count int) sim.State {
	s = s.Clone()
	for k := range count {
		at := xy(x+float64(k%20), 2+float64(k/20))
		s.Obstacles, s.Balls = append(s.Obstacles, peg(at.X, at.Y, 0.1)), append(s.Balls, ball(at.X+0.5, at.Y+0.5, 0, 0, 0.1, 1))
	}
	return s
}

func TestOfTwoFlushObstaclesTheFirstIsHit(t *testing.T) {
	dull := box(40, 30, 10, 2)
	dull.Surface.Restitution = sim.Stated(0.2)
	for count := range 12 {
		end, _ := after(t, withBystanders(with(elastic(100, 40, ball(45, 27, 0, 4, 1, 1)), 0, 1, dull, box(30, 30, 30, 2)), 70, count), 1)
		wantVec(t, "the rebound", end.Balls[0].Velocity, xy(0, -0.8), 1e-12)
	}
}

func TestHitsAtOneInstantGoTheSameAmongBystanders(t *testing.T) {
	for seed := range uint64(40) {
		c := chance{rand.New(rand.NewPCG(seed, 2))}
		alone := rough(with(elastic(300, 40), 10, 1, box(6, 30, 1, 10)), 0, pick(c, 0.3, 1))
		for _, k := range c.Perm(7) {
			speed := pick(c, 0.0, 0, 2)
			alone.Balls = append(alone.Balls, ball(float64(1+k%3*2), float64(39-k/3*2), c.between(-speed, speed), c.between(-speed, speed), 1, pick(c, 1.0, 3)))
		}
		want, _ := after(t, alone, 1e-9)
		got, _ := after(t, withBystanders(alone, 200, 1+c.IntN(500)), 1e-9)
		for k := range want.Balls {
			wantVec(t, "a velocity", got.Balls[k].Velocity, want.Balls[k].Velocity, 1e-9)
		}
	}
}

func TestAStallChangesNothingFarAway(t *testing.T) {
	press := func(y float64) (sim.Ball, []sim.Obstacle) {
		return ball(110, y+3, 0, 0, 1, 1), []sim.Obstacle{moving(box(107, y, 1, 6), 20, 0, 20), box(112, y, 1, 6)}
	}
	first, obstacles := press(2)
	one := with(elastic(200, 100, first), 0, 1, obstacles...)
	second, more := press(50)
	two := with(elastic(200, 100, first, second), 0, 1, append(obstacles, more...)...)
	want, _ := after(t, one, 4)
	got, _ := after(t, two, 4)
	for _, b := range got.Balls {
		wantNear(t, "the speed that the press leaves", b.Velocity.Len(), want.Balls[0].Velocity.Len(), 1e-9)
	}

	crusher := moving(box(148, 90, 4, 2), 0, 10, 10)
	heap := with(elastic(200, 100, ball(150, 99, 0, 0, 1, 1)), 100, 0.3, box(12, 0, 10, 100), crusher)
	heap.Pressed, heap.Balls = true, append(heap.Balls, pressedRows(chance{rand.New(rand.NewPCG(1, 1))}, 0, 100, 1, 6, 6)...)
	w := newWorld(t, heap)
	w.AdvanceTo(5.9)
	before, asleep := w.State(), w.Stats().Asleep
	w.AdvanceTo(6.1)
	if len(w.Stalls()) != 1 || asleep != len(heap.Balls)-1 || w.Stats().Asleep != asleep || !reflect.DeepEqual(w.State().Balls[1:], before.Balls[1:]) {
		t.Errorf("%d slept, and after %v: %+v", asleep, w.Stalls(), w.Stats())
	}
}

// Friction can hold a wedge in many ways, so one that had to find its forces again would slip.
func TestAStallLeavesADistantWedgeAsItIs(t *testing.T) {
	alone := rough(with(elastic(800, 100, ball(16, 95, 0, 0, 5, 1), ball(27, 95, 0, 0, 5, 1)), 100, 1, box(5, 0, 5, 100), moving(box(80, 0, 10, 100), -70, 0, 1.83)), 0.3, 0.3)
	beside := alone.Clone()
	beside.Balls = append(beside.Balls, ball(795, 95, 0, 0, 5, 1))
	beside.Obstacles = append([]sim.Obstacle{moving(box(770, 0, 10, 100), 20, 0, 3)}, beside.Obstacles...)
	want, _ := after(t, alone, 3)
	got, _ := after(t, beside, 3)
	for k := range want.Balls {
		wantVec(t, "a wedged ball", got.Balls[k].Position, want.Balls[k].Position, 1e-8)
	}
}
