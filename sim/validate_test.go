package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
)

func TestEachLimitIsNamed(t *testing.T) {
	type state = sim.State
	only := func(o sim.Obstacle) func(*state) { return func(s *state) { s.Obstacles = []sim.Obstacle{o} } }
	many := func(o sim.Obstacle, count int) func(*state) {
		return func(s *state) { s.Obstacles = slices.Repeat([]sim.Obstacle{o}, count) }
	}
	largest := bitmap(0, 0, 0.01, slices.Repeat([]string{strings.Repeat(".", 1024)}, 1024)...)
	for want, spoil := range map[string]func(*state){
		"depth is -1":                           func(s *state) { s.Arena.Z = -1 },
		"friction is -1":                        func(s *state) { s.Friction = -1 },
		"rolling_friction is 101":               func(s *state) { s.RollingFriction = 101 },
		"the walls' restitution is 2":           func(s *state) { s.Walls.Restitution = sim.Stated(2) },
		"the walls' temperature is -1":          func(s *state) { s.WallTemperature = sim.Stated(-1) },
		"time is +Inf":                          func(s *state) { s.Time = math.Inf(1) },
		"own gravity must be 0":                 func(s *state) { s.Gravity, s.Table.Gravity = 1, 1 },
		"the table's gravity is 0":              func(s *state) { s.Table.Friction = 1 },
		"ball 2: inertia is 2":                  func(s *state) { s.Balls[1].Inertia = 2 },
		"ball 2: wz is NaN":                     func(s *state) { s.Balls[1].Spin.Z = math.NaN() },
		"ball 2: friction is -1":                func(s *state) { s.Balls[1].Surface.Friction = sim.Stated(-1) },
		"ball 2: it has a z or vz":              func(s *state) { s.Balls[1].Velocity.Z = 1 },
		"ball 2: its number is 7, but must be":  func(s *state) { s.Balls[0].Number, s.Balls[1].Number = 7, 7 },
		"ball 1: number is -1":                  func(s *state) { s.Balls[0].Number = -1 },
		"source 1: rate is 0":                   func(s *state) { s.Sources[0].Rate = 0 },
		"source 1: spread is 361":               func(s *state) { s.Sources[0].Spread = 361 },
		"source 1: radius is 0":                 func(s *state) { s.Sources[0].Ball.Radius = 0 },
		"1001 sources":                          func(s *state) { s.Sources = slices.Repeat(s.Sources, 1001) },
		"zone 1: it may have a radius, or":      func(s *state) { s.Zones[0].Width = 1 },
		"zone 1: its name has 201":              func(s *state) { s.Zones[0].Name = strings.Repeat("é", 201) },
		"1001 zones":                            func(s *state) { s.Zones = slices.Repeat(s.Zones, 1001) },
		"is not a shape":                        only(sim.Obstacle{}),
		"a line needs at least 2":               only(line(xy(1, 1), xy(1, 1))),
		"row 2 has 'x' at cell 2":               only(bitmap(0, 0, 1, "##", "#x")),
		"row 2 has a length of 1":               only(bitmap(0, 0, 1, "##", "#")),
		"1025 × 1 cells":                        only(bitmap(0, 0, 1, strings.Repeat("#", 1025))),
		"a move or a turn, but not both":        only(turning(moving(peg(5, 5, 1), 1, 0, 1), 1)),
		"has a mass, so it cannot have a move":  only(moving(block(1, 1, 1, 1, 1, 0, 0), 1, 0, 1)),
		"the move's duration is 0":              only(moving(peg(5, 5, 1), 1, 0, 0)),
		"101 driven obstacles":                  many(turning(peg(5, 5, 1), 1), 101),
		"10001 obstacles":                       many(peg(5, 5, 1), 10_001),
		"bitmaps are past the limit of 8,388,6": many(largest, 9),
	} {
		s := elastic(100, 100, ball(40, 40, 0, 0, 1, 1), ball(60, 60, 0, 0, 1, 1))
		s.Sources, s.Zones = []sim.Source{{Ball: ball(50, 5, 0, 0, 1, 0), Rate: 1}}, []sim.Zone{{Radius: 1}}
		spoil(&s)
		if _, err := sim.New(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}

func TestBadStatesAreRefusedByName(t *testing.T) {
	good := ball(10, 10, 0, 0, 1, 1)
	withBall := func(b sim.Ball) sim.State { return elastic(100, 100, good, b) }
	withObstacles := func(o ...sim.Obstacle) sim.State { return with(elastic(100, 100), 0, 1, o...) }
	for want, state := range map[string]sim.State{
		"width is 0":                    elastic(0, 10),
		"restitution is 1.5":            with(elastic(10, 10), 0, 1.5),
		"gravity is NaN":                with(elastic(10, 10), math.NaN(), 1),
		"ball 2: radius is -1":          withBall(ball(50, 50, 0, 0, -1, 1)),
		"1e-9 of the arena":             withBall(ball(50, 50, 0, 0, 1e-8, 1)),
		"ball 2: mass is 1e+31":         withBall(ball(50, 50, 0, 0, 1, 1e31)),
		"ball 2: vy is +Inf":            withBall(ball(50, 50, 0, math.Inf(1), 1, 1)),
		"x is 150, outside the arena":   withBall(ball(150, 50, 0, 0, 1, 1)),
		"does not fit":                  withBall(ball(50, 50, 0, 0, 51, 1)),
		"has no depth":                  withBall(sim.Ball{Position: sim.Vec{X: 5, Y: 5, Z: 1}, Radius: 1}),
		"could not be pushed apart":     elastic(10, 10, ball(4, 4, 0, 0, 3.5, 1), ball(6, 6, 0, 0, 3.5, 1)),
		"crosses itself":                withObstacles(polygon(xy(10, 10), xy(30, 30), xy(30, 10), xy(10, 30))),
		"at least 3":                    withObstacles(polygon(xy(10, 10), xy(30, 30), xy(10, 10))),
		"only a box can move":           withObstacles(sim.Obstacle{Shape: sim.Peg, Radius: 1, Mass: 1}),
		"only a box with a mass":        withObstacles(block(1, 1, 1, 1, 0, 5, 0)),
		"a block, overlaps obstacle 1":  withObstacles(peg(10, 10, 5), block(12, 12, 9, 9, 1, 0, 0)),
		"a block, overlaps a wall":      withObstacles(block(95, 12, 9, 9, 1, 0, 0)),
		"101 blocks are past the limit": withObstacles(slices.Repeat([]sim.Obstacle{block(1, 1, 1, 1, 1, 0, 0)}, 101)...),
	} {
		if _, err := sim.New(state); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}
