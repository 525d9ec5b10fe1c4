package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// tightrope is links of length 1 between two points. It leaves the first in a direction, in radians, and each link turns up by a bend.
func tightrope(kind sim.LinkType, links int, direction, bend float64) sim.State {
	state, at := with(elastic(30, 30), 9.81, 1), xy(1, 5)
	state.Links = []sim.Link{hung(kind, 1, at)}
	for k := 1; ; k, direction = k+1, direction-bend {
		at = at.Add(xy(math.Cos(direction), math.Sin(direction)))
		if k == links {
			state.Links = append(state.Links, hung(kind, k-1, at))
			return state
		}
		state.Balls = append(state.Balls, ball(at.X, at.Y, 0, 0, 0.1, 1))
		if k > 1 {
			state.Links = append(state.Links, sim.Link{Type: kind, A: k, B: k - 1})
		}
	}
}

// A ball that is dropped on one bounces as on a peg.
func TestATightropeIsRigid(t *testing.T) {
	for _, kind := range []sim.LinkType{sim.Rod, sim.String} {
		for _, links := range []int{2, 3, 8, 20} {
			for _, direction := range []float64{0, 0.3} {
				state := tightrope(kind, links, direction, 0)
				under := state.Balls[links/2-1].Position
				state.Balls = append(state.Balls, ball(under.X, under.Y-0.3-9.81/8, 0, 0, 0.2, 30))
				end, stats := after(t, state, 3)
				for k := range end.Balls {
					wantVec(t, "a ball's place", end.Balls[k].Position, state.Balls[k].Position, 1e-8)
				}
				wantNear(t, "the hits", float64(stats.BallCollisions), 3, 0)
			}
		}
	}
}

func TestARowFromATightropeToAPointIsRigidToo(t *testing.T) {
	for _, kind := range []sim.LinkType{sim.Rod, sim.String} {
		state := with(elastic(100, 200, ball(56, 15, 0, 0, 1, 1), ball(50, 15, 0, 0, 1, 1), ball(56, 20, 1, 0, 1, 1)), 10, 1)
		state.Links = []sim.Link{
			{Type: kind, A: 1, Anchor: xy(61, 15)}, {Type: kind, A: 2, B: 1}, {Type: kind, A: 3, B: 1},
			{Type: kind, A: 2, Anchor: xy(50, 10)}, {Type: kind, A: 2, Anchor: xy(50, 20)},
		}
		end, _ := after(t, state, 1)
		wantVec(t, "the row's ball", end.Balls[0].Position, xy(56, 15), 1e-9)
		wantVec(t, "the tightrope's", end.Balls[1].Position, xy(50, 15), 1e-9)
		wantNear(t, "the swing of a pendulum that hangs from them", end.Balls[2].Position.X-56, math.Sin(math.Sqrt2)/math.Sqrt2, 3e-3)
	}
}

func TestACutPushesOffATightropeAsOffAFixedPoint(t *testing.T) {
	for _, kind := range []sim.LinkType{sim.Rod, sim.String} {
		state := elastic(100, 100, ball(50, 15, 0, 0, 1, 1), ball(50, 20, 0, 0, 1, 2))
		state.Links = []sim.Link{
			{Type: kind, A: 1, Anchor: xy(45, 15)}, {Type: kind, A: 1, Anchor: xy(55, 15)},
			{Type: sim.Rod, A: 2, B: 1, HasCut: true, Cut: sim.Cut{Time: 0.5, Energy: 9}},
		}
		end, _ := after(t, state, 1)
		wantVec(t, "the velocity", end.Balls[1].Velocity, xy(0, 3), 1e-12)
	}
}

// Each end bears half of the weight, by the sine of its slope.
func TestANearlyStraightRowHasItsTension(t *testing.T) {
	for _, slope := range []float64{4e-4, 1e-2} {
		w := newWorld(t, tightrope(sim.Rod, 3, slope, slope))
		w.AdvanceTo(0.1)
		wantNear(t, "the share of the weight", w.Tensions()[0]*math.Sin(slope)/9.81, 1, 1e-5)
	}
}

func TestANearlyStraightRowKeepsItsEnergyWhenHit(t *testing.T) {
	state := tightrope(sim.Rod, 3, 6e-4, 6e-4)
	state.Balls[0].Radius, state.Balls[1].Radius = 0.4, 0.4
	state.Balls = append(state.Balls, ball(2.01, 4.19, 0, 3, 0.4, 30))
	end, stats := after(t, state, 0.05)
	wantNear(t, "the share of its energy that is left", energy(end)/energy(state), 1, 1e-6)
	if stats.BallCollisions == 0 || end.Balls[0].Velocity.Len() == 0 {
		t.Errorf("it does not ring, after %d hits", stats.BallCollisions)
	}
}
