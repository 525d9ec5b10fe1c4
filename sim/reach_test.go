package sim_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
)

// Each scene has one ball of its own, of radius 2, at (50, 50).
func TestNewBallsGoWhereTheOwnOnesCanReach(t *testing.T) {
	type region func(p sim.Vec) bool
	disc := func(radius float64) region {
		return func(p sim.Vec) bool { return math.Hypot(p.X-50, p.Y-50) < radius }
	}
	square := func(p sim.Vec) bool { return max(math.Abs(p.X-50), math.Abs(p.Y-50)) < 20 }
	left := func(p sim.Vec) bool { return p.X < 60 }
	sides := []sim.Obstacle{paddle(50, 30, 36, 0, 0), paddle(50, 70, 36, 0, 0), paddle(30, 50, 36, 0, 90), paddle(70, 50, 36, 0, 90)}
	for name, c := range map[string]struct {
		obstacles []sim.Obstacle
		holds     region
		near      sim.Vec // a place by the edge that must get balls
	}{
		"a ring with no thickness":       {[]sim.Obstacle{ring(50, 50, 30, 0, 0, 0)}, disc(30), xy(79, 50)},
		"a turning drum":                 {[]sim.Obstacle{turning(drum(50, 50, 30, 6), 40)}, disc(30), xy(50, 74)},
		"an arc with a narrow gap":       {[]sim.Obstacle{ring(50, 50, 30, 0, 3.5, -3.5)}, disc(30.5), xy(21, 50)},
		"an arc with a wide gap":         {[]sim.Obstacle{ring(50, 50, 30, 0, 4, -4)}, disc(99), xy(2, 2)},
		"paddles with narrow gaps":       {sides, square, xy(69, 50)},
		"a bitmap":                       {[]sim.Obstacle{bitmap(10, 10, 20, ".##.", "#..#", "#..#", ".##.")}, square, xy(31, 31)},
		"a ring within a ring":           {[]sim.Obstacle{ring(50, 50, 45, 1, 0, 0), ring(75, 50, 15, 1, 0, 0)}, func(p sim.Vec) bool { return disc(45)(p) && math.Hypot(p.X-75, p.Y-50) > 15 }, xy(7, 50)},
		"rows of pegs":                   {[]sim.Obstacle{peg(0, 70, 14), peg(33, 70, 14), peg(66, 70, 14), peg(99, 70, 14)}, disc(99), xy(50, 98)},
		"a free piston":                  {[]sim.Obstacle{block(60, 1, 5, 98, 9, 0, 0)}, func(p sim.Vec) bool { return p.X < 65 }, xy(1, 1)},
		"a line from wall to wall":       {[]sim.Obstacle{line(xy(60, 0), xy(60, 100))}, left, xy(59, 99)},
		"a tube that the ball just fits": {[]sim.Obstacle{line(xy(0, 48), xy(100, 48)), line(xy(0, 52), xy(100, 52))}, func(p sim.Vec) bool { return math.Abs(p.Y-50) < 2 }, xy(99, 50)},
	} {
		for _, depth := range []float64{0, 4} {
			state := with(elastic(100, 100, ball(50, 50, 0, 0, 2, 1)), 0, 1, c.obstacles...)
			state.Arena.Z, state.Balls[0].Position.Z = depth, depth/2
			w := newWorld(t, state)
			succeed(t, w.Scatter(sim.Scatter{Count: 3000, Radius: 0.1, Within: w.Reach(nil)}))
			for _, balls := range [][]sim.Ball{w.State().Balls, scattered(t, state, sim.Scatter{Count: 3000, Seed: 1, Radius: 0.1, Within: state.Reach()}).Balls} {
				if i := slices.IndexFunc(balls, func(b sim.Ball) bool { return !c.holds(b.Position) }); i >= 0 {
					t.Errorf("%s, depth %v: a ball is at %v", name, depth, balls[i].Position)
				}
				if !slices.ContainsFunc(balls, func(b sim.Ball) bool { return math.Hypot(b.Position.X-c.near.X, b.Position.Y-c.near.Y) < 3 }) {
					t.Errorf("%s, depth %v: no ball is near %v", name, depth, c.near)
				}
			}
		}
	}
}

func TestReachFollowsADriveAndCountsSources(t *testing.T) {
	state := with(elastic(100, 40, ball(20, 20, 5, 0, 1, 1)), 0, 1, moving(ring(20, 20, 10, 0, 0, 0), 50, 0, 10), ring(92, 20, 5, 0, 0, 0))
	state.Sources = []sim.Source{{Ball: ball(92, 20, 0, 0, 1, 1), Rate: 1e-3}}
	w := newWorld(t, state)
	if !w.Reach(nil).Contains(xy(20, 20)) {
		t.Error("the ball's own place is out of reach")
	}
	w.AdvanceTo(10)
	reach := w.Reach(nil)
	for x, want := range map[float64]bool{20: false, 70: true, 83: false, 94: true} {
		if reach.Contains(xy(x, 20)) != want {
			t.Errorf("x = %v: want %v", x, want)
		}
	}
}

func TestReachFollowsABlock(t *testing.T) {
	w := newWorld(t, with(elastic(100, 40, ball(5, 20, 0, 0, 1, 1)), 0, 1, block(20, 0, 5, 40, 9, 10, 0)))
	before := w.Reach(nil)
	w.AdvanceTo(4)
	if before.Contains(xy(40, 20)) || !w.Reach(nil).Contains(xy(40, 20)) {
		t.Error("the reach did not grow as the block slid away")
	}
}

func TestAnEmptyWorldGoesByItsFormerBalls(t *testing.T) {
	w := newWorld(t, with(elastic(100, 40), 0, 1, moving(box(90, 0, 2, 40), -50, 0, 1)))
	w.AdvanceTo(1)
	if reach := w.Reach([]sim.Ball{ball(10, 20, 0, 0, 1, 1), ball(80, 20, 0, 0, 1, 1)}); !reach.Contains(xy(30, 5)) || reach.Contains(xy(80, 20)) {
		t.Error("the reach is not the space before the piston")
	}
	if w.Reach(nil) != nil {
		t.Error("with no ball to go by, the reach is not the whole arena")
	}
}

func TestASmallChamberFillsAsAnArenaWould(t *testing.T) {
	state := with(elastic(1e6, 1e6, ball(5e5, 5e5, 0, 0, 1, 1)), 0, 1, ring(5e5, 5e5, 20, 0, 0, 0))
	reach := state.Reach()
	state.Balls = nil
	for _, spec := range []sim.Scatter{{Count: 500, Within: reach}, {Count: 240, Radius: 1, Within: reach}, {Count: 300, Radius: 1, Within: reach}} {
		for _, b := range scattered(t, state, spec).Balls {
			if b.Position.Sub(xy(5e5, 5e5)).Len() > 20 {
				t.Fatalf("a ball is at %v", b.Position)
			}
		}
	}
	if err := state.Scatter(sim.Scatter{Count: 400, Radius: 1, Within: reach}); !errors.Is(err, sim.ErrNoRoom) {
		t.Errorf("too many balls gave the error %v", err)
	}
}

func TestLinksDoNotWidenTheReach(t *testing.T) {
	state := with(elastic(100, 40, ball(10, 20, 0, 0, 1, 1)), 0, 1, box(50, 0, 2, 40))
	state.Links = []sim.Link{hung(sim.String, 1, xy(10, 5))}
	if reach := state.Reach(); !reach.Contains(xy(30, 5)) || reach.Contains(xy(80, 20)) {
		t.Error("the reach is not the side of the wall that the ball is on")
	}
}
