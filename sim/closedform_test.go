package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// closedForm is a scene whose end was worked out on paper.
type closedForm struct {
	name       string
	state      sim.State
	seconds    float64
	velocities []sim.Vec // of the balls, then of the obstacles
	first      *sim.Vec  // where the first body ends up, if that is known
	hits       [3]int64  // of balls, walls and obstacles
}

func at(x, y float64) *sim.Vec { return &sim.Vec{X: x, Y: y} }

func polar(speed, degrees float64) sim.Vec {
	return xy(speed*math.Cos(degrees*math.Pi/180), speed*math.Sin(degrees*math.Pi/180))
}

func checkClosedForms(t *testing.T, cases []closedForm) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			end, stats := after(t, c.state, c.seconds)
			var positions, velocities []sim.Vec
			for _, b := range end.Balls {
				positions, velocities = append(positions, b.Position), append(velocities, b.Velocity)
			}
			for _, o := range end.Obstacles {
				positions, velocities = append(positions, o.Position), append(velocities, o.Velocity)
			}
			for i, want := range c.velocities {
				wantVec(t, "a velocity", velocities[i], want, 1e-9)
			}
			if c.first != nil {
				wantVec(t, "the position", positions[0], *c.first, 1e-7)
			}
			if got := [3]int64{stats.BallCollisions, stats.WallCollisions, stats.ObstacleCollisions}; got != c.hits || stats.Solver != "exact" {
				t.Errorf("hits = %v in the %s solver, want %v in the exact one", got, stats.Solver, c.hits)
			}
		})
	}
}

var root3 = math.Sqrt(3)

func TestBallsAndWalls(t *testing.T) {
	checkClosedForms(t, []closedForm{
		{"equal masses swap", elastic(100, 100, ball(40, 50, 3, 0, 1, 1), ball(60, 50, -1, 0, 1, 1)), 6, []sim.Vec{xy(-1, 0), xy(3, 0)}, at(52, 50), [3]int64{1}},
		{"mass defaults to the radius squared", elastic(400, 100, ball(100, 50, 10, 0, 10, 0), ball(200, 50, 0, 0, 20, 0)), 10, []sim.Vec{xy(-6, 0), xy(4, 0)}, nil, [3]int64{1}},
		{"equal masses part at a right angle", elastic(100, 100, ball(40, 50, 1, 0, 1, 1), ball(45, 51, 0, 0, 1, 1)), 8, []sim.Vec{xy(0.25, -root3/4), xy(0.75, root3/4)}, nil, [3]int64{1}},
		{"a bullet stays in the box", elastic(1, 1, ball(0.5, 0.5, 1000, 0, 0.01, 1)), 1, []sim.Vec{xy(1000, 0)}, at(0.9, 0.5), [3]int64{0, 1020}},
		{"a bullet hits a speck", elastic(1000, 10, ball(1, 5, 1e5, 0, 1e-5, 1), ball(500, 5, 0, 0, 1e-5, 1)), 0.007, []sim.Vec{{}, xy(1e5, 0)}, at(500-2e-5, 5), [3]int64{1}},
		{"a slow ball at the wall bounces once", elastic(100, 100, ball(1, 50, -0.001, 0, 1, 1)), 10, []sim.Vec{xy(0.001, 0)}, at(1.01, 50), [3]int64{0, 1}},
		{"a corner sends the ball back", elastic(10, 10, ball(5, 5, 1, 1, 1, 1)), 6, []sim.Vec{xy(-1, -1)}, at(7, 7), [3]int64{0, 2}},
		{"balls that only brush do not collide", elastic(100, 100, ball(40, 50, 1, 0, 1, 1), ball(45, 52, 0, 0, 1, 1)), 10, []sim.Vec{xy(1, 0), {}}, nil, [3]int64{}},
		{"a ball as wide as its channel runs along it", elastic(100, 2, ball(1, 1, 7, 0, 1, 1)), 15, []sim.Vec{xy(-7, 0)}, at(92, 1), [3]int64{0, 1}},
	})
}

func TestRestitution(t *testing.T) {
	pair := func(e, mass float64) sim.State {
		return with(elastic(100, 100, ball(40, 50, 1, 0, 1, mass), ball(45, 50, 0, 0, 1, 1)), 0, e)
	}
	checkClosedForms(t, []closedForm{
		{"one half", pair(0.5, 1), 5, []sim.Vec{xy(0.25, 0), xy(0.75, 0)}, at(43.5, 50), [3]int64{1}},
		{"zero", pair(0, 3), 5, []sim.Vec{xy(0.75, 0), xy(0.75, 0)}, nil, [3]int64{1}},
		{"a wall takes speed along its normal", with(elastic(10, 100, ball(5, 10, 2, 3, 1, 1)), 0, 0.5), 4, []sim.Vec{xy(-1, 3)}, at(7, 22), [3]int64{0, 1}},
		{"and so does a corner", with(elastic(10, 10, ball(5, 5, 1, 1, 1, 1)), 0, 0.5), 6, []sim.Vec{xy(-0.5, -0.5)}, at(8, 8), [3]int64{0, 2}},
	})
}

func TestHitsAtOneInstant(t *testing.T) {
	row := func(first sim.Ball, more ...sim.Ball) sim.State {
		return elastic(100, 10, append([]sim.Ball{first, ball(52, 5, 0, 0, 1, 1), ball(48, 5, 0, 0, 1, 1), ball(50, 5, 0, 0, 1, 1)}, more...)...)
	}
	checkClosedForms(t, []closedForm{
		{"a cradle passes on all its speed", row(ball(40, 5, 2, 0, 1, 1)), 5, []sim.Vec{{}, xy(2, 0), {}, {}}, at(46, 5), [3]int64{3}},
		{"two in, two out", row(ball(40, 5, 2, 0, 1, 1), ball(38, 5, 2, 0, 1, 1)), 5, []sim.Vec{{}, xy(2, 0), {}, xy(2, 0), {}}, nil, [3]int64{6}},
		{
			"a symmetric hit stays symmetric", elastic(100, 100, ball(40, 50, 1, 0, 1, 1), ball(50, 49, 0, 0, 1, 1), ball(50, 51, 0, 0, 1, 1)),
			12, []sim.Vec{xy(-0.2, 0), xy(0.6, -root3/5), xy(0.6, root3/5)}, nil, [3]int64{2},
		},
	})
}

func TestObstacles(t *testing.T) {
	shot := func(b sim.Ball, o ...sim.Obstacle) sim.State { return with(elastic(400, 400, b), 0, 1, o...) }
	blocks := func(o ...sim.Obstacle) sim.State { return with(elastic(200, 100), 0, 1, o...) }
	notch := []sim.Vec{xy(60, 20), xy(90, 20), xy(90, 80), xy(60, 80), xy(85, 55), xy(60, 30)}
	reversed := []sim.Vec{notch[5], notch[4], notch[3], notch[2], notch[1], notch[0], notch[5]}
	one := [3]int64{0, 0, 1}
	checkClosedForms(t, []closedForm{
		{"in at 90 on a paddle at 20 is out at 310", shot(ball(200, 40, 0, 60, 10, 1), paddle(200, 200, 80, 4, 20)), 3, []sim.Vec{polar(60, 310)}, nil, one},
		{"a paddle has a back", shot(ball(200, 300, 0, -60, 10, 1), paddle(200, 200, 80, 4, 20)), 2, []sim.Vec{polar(60, 130)}, nil, one},
		{"and round ends", shot(ball(20, 50, 10, 0, 1, 1), paddle(50, 50, 20, 2, 0)), 3, []sim.Vec{xy(-10, 0)}, at(26, 50), one},
		{"a bullet does not pass a thin paddle", shot(ball(50, 10, 0, 1e6, 0.01, 1), paddle(50, 50, 20, 0, 0)), 6e-5, []sim.Vec{xy(0, -1e6)}, at(50, 29.98), one},
		{"a peg", shot(ball(20, 47, 10, 0, 1, 1), peg(50, 50, 5)), 4, []sim.Vec{polar(10, 240)}, nil, one},
		{"a box's corner is a point", shot(ball(20, 39.5, 10, 0, 1, 1), box(50, 40, 20, 20)), 4, []sim.Vec{polar(10, 240)}, nil, one},
		{"a notch", shot(ball(20, 45, 10, 0, 1, 1), polygon(notch...)), 10, []sim.Vec{xy(-10, 0)}, nil, [3]int64{0, 0, 2}},
		{"a notch, reversed and closed", shot(ball(20, 45, 10, 0, 1, 1), polygon(reversed...)), 10, []sim.Vec{xy(-10, 0)}, nil, [3]int64{0, 0, 2}},
		{"a ball pushes a block", shot(ball(20, 50, 8, 0, 1, 1), block(61, 40, 20, 20, 3, 0, 0)), 7, []sim.Vec{xy(-4, 0), xy(4, 0)}, at(52, 50), one},
		{"blocks swap velocities", blocks(block(10, 10, 50, 50, 1, 0, 0), block(60, 10, 40, 40, 1, -5, 0)), 1, []sim.Vec{xy(-5, 0), {}}, at(5, 10), one},
		{"a block slides flush past a box", blocks(block(10, 10, 20, 20, 1, 10, 0), box(60, 30, 20, 20)), 10, []sim.Vec{xy(10, 0)}, at(110, 10), [3]int64{}},
		{"blocks that meet corner to corner rebound", blocks(block(10, 10, 10, 10, 1, 1, 1), block(30, 30, 10, 10, 1, 0, 0)), 15, []sim.Vec{{}, xy(1, 1)}, nil, one},
		{"a block turns at a slope", blocks(block(10, 40, 10, 10, 1, 10, 0), polygon(xy(40, 90), xy(120, 10), xy(120, 90))), 7, []sim.Vec{xy(0, -10)}, at(70, 30), one},
		{"a block's face meets a peg", blocks(block(10, 40, 10, 10, 1, 10, 0), peg(50, 43, 5)), 3, []sim.Vec{xy(-10, 0)}, at(30, 40), one},
	})
}

func TestExactGravity(t *testing.T) {
	drop := math.Sqrt(0.2) // seconds to fall 1 at g = 10
	checkClosedForms(t, []closedForm{
		{"a parabola", with(elastic(100, 100, ball(10, 10, 3, 0, 1, 1)), 10, 1), 2, []sim.Vec{xy(3, 20)}, at(16, 30), [3]int64{}},
		{"an upward one", with(elastic(100, 100, ball(10, 90, 3, 0, 1, 1)), -10, 1), 2, []sim.Vec{xy(3, -20)}, at(16, 70), [3]int64{}},
		{"as high after 1,000 bounces", with(elastic(2, 2, ball(1, 0.9, 0, 0, 0.1, 1)), 10, 1), 2000 * drop, nil, at(1, 0.9), [3]int64{0, 1000}},
		{"on top of a peg", with(elastic(10, 10, ball(5, 2, 0, 0, 0.5, 1)), 10, 1, peg(5, 4.5, 1)), 4 * drop, nil, at(5, 2), [3]int64{0, 0, 2}},
		{"lying on the floor", with(elastic(100, 10, ball(10, 9, 1, 0, 1, 1)), 10, 1), 20, []sim.Vec{xy(1, 0)}, at(30, 9), [3]int64{}},
		{"lying on two boxes", with(elastic(100, 20, ball(10, 9, 1, 0, 1, 1)), 10, 1, box(0, 10, 20, 5), box(20, 10, 20, 5)), 20, []sim.Vec{xy(1, 0)}, at(30, 9), [3]int64{}},
		{"a hit along the floor", with(elastic(100, 10, ball(10, 9, 2, 0, 1, 1), ball(20, 9, 0, 0, 1, 1)), 10, 1), 10, []sim.Vec{{}, xy(2, 0)}, at(18, 9), [3]int64{1}},
		// It leaves the edge too fast to roll round it, at 1 s, and falls freely.
		{"off the end of a box", with(elastic(100, 100, ball(10, 9, 10, 0, 1, 1)), 10, 1, box(0, 10, 20, 5)), 3, []sim.Vec{xy(10, 20)}, at(40, 29), [3]int64{}},
	})
}

func TestSpheres(t *testing.T) {
	cube := func(balls ...sim.Ball) sim.State {
		return sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: 100}, Restitution: 1, Balls: balls}
	}
	sphere := func(x, y, z float64, v sim.Vec, radius float64) sim.Ball {
		return sim.Ball{Position: sim.Vec{X: x, Y: y, Z: z}, Velocity: v, Radius: radius}
	}
	checkClosedForms(t, []closedForm{
		{"mass defaults to the radius cubed", cube(sphere(25, 25, 40, sim.Vec{Z: 9}, 1), sphere(25, 25, 52, sim.Vec{}, 2)), 2, []sim.Vec{{Z: -7}, {Z: 2}}, nil, [3]int64{1}},
		{"different depths pass", cube(sphere(40, 50, 10, xy(5, 0), 1), sphere(60, 50, 13, xy(-5, 0), 1)), 4, []sim.Vec{xy(5, 0)}, nil, [3]int64{}},
		{"an oblique hit", cube(sphere(40, 50, 50, xy(9, 0), 1), sphere(50, 50+4.0/3, 50+4.0/3, sim.Vec{}, 1)), 2, []sim.Vec{{X: 8, Y: -2, Z: -2}, {X: 1, Y: 2, Z: 2}}, nil, [3]int64{1}},
		{"a peg runs through the depth", with(cube(sphere(20, 47, 5, sim.Vec{X: 10, Z: 2}, 1)), 0, 1, peg(50, 50, 5)), 4, []sim.Vec{{X: -5, Y: -5 * root3, Z: 2}}, nil, [3]int64{0, 0, 1}},
		{"and so does a block", with(cube(sphere(20, 50, 97, xy(8, 0), 1)), 0, 1, block(61, 40, 20, 20, 3, 0, 0)), 7, []sim.Vec{xy(-4, 0), xy(4, 0)}, nil, [3]int64{0, 0, 1}},
	})
}

func TestGalperinCountsOutPi(t *testing.T) {
	slow(t)
	for mass, want := range map[float64]int64{1: 3, 1e2: 31, 1e6: 3141, 1e10: 314159} {
		_, stats := after(t, elastic(10000, 10, ball(3, 5, 0, 0, 0.2, 1), ball(6, 5, -1, 0, 1, mass)), 100)
		if got := stats.BallCollisions + stats.WallCollisions; got != want {
			t.Errorf("balls of mass ratio %g collide %d times, want %d", mass, got, want)
		}
	}
	for _, gravity := range []float64{0, 10} {
		_, stats := after(t, with(elastic(10000, 10), gravity, 1, block(2, 9, 1, 1, 1, 0, 0), block(6, 7, 2, 3, 1e4, -1, 0)), 100)
		if got := stats.ObstacleCollisions + stats.WallCollisions; got != 314 {
			t.Errorf("blocks under gravity %g collide %d times, want 314", gravity, got)
		}
	}
}

func TestPressure(t *testing.T) {
	_, stats := after(t, elastic(10, 10, ball(5, 5, 8, 0, 1, 2)), 100)
	wantNear(t, "one impulse of 32 a second on 40 of wall", stats.Pressure, 0.8, 1e-9)
	for _, restitution := range []float64{1, 0.5} {
		_, stats = after(t, with(elastic(10, 10, ball(5, 9, 0, 0, 1, 2)), 10, restitution), 100)
		wantNear(t, "a weight of 20 on 40 of wall", stats.Pressure, 0.5, 1e-3)
	}
}

func TestElasticBallSlidesDownASlope(t *testing.T) {
	start := with(elastic(200, 200, sim.Ball{Position: xy(100, 100).Add(polar(40, 210)).Add(polar(1, 300)), Radius: 1, Mass: 1}), 10, 1, paddle(100, 100, 120, 0, 30))
	end, stats := after(t, start, 3)
	wantVec(t, "the velocity", end.Balls[0].Velocity, polar(15, 30), 0.01)
	wantNear(t, "the energy", energy(end)/energy(start), 1, 1e-11)
	if stats.Solver != "exact" || stats.ObstacleCollisions != 0 {
		t.Errorf("sliding gave %+v, want the exact solver and no collisions", stats)
	}
}

func TestInelasticCollapseEnds(t *testing.T) {
	end, _ := after(t, with(elastic(1000, 10, ball(10, 5, 1, 0, 0.5, 1), ball(13, 5, 0, 0, 0.5, 1), ball(16, 5, 0, 0, 0.5, 1)), 0, 0.05), 100)
	for _, b := range end.Balls {
		wantNear(t, "a third of the momentum", b.Velocity.X, 1.0/3, 1e-3)
	}
}

func TestWedgedBallsDoNotStopTheClock(t *testing.T) {
	end, stats := after(t, elastic(6, 100, ball(1, 50, 1, 2, 1, 1), ball(3, 50, 0, 2, 1, 1), ball(5, 50, 0, 2, 1, 1)), 5)
	wantVec(t, "the velocity that there is room for", end.Balls[0].Velocity, xy(0, 2), 1e-9)
	if stats.Jams != 1 {
		t.Errorf("Jams = %d, want 1", stats.Jams)
	}
}
