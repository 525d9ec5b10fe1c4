package sim_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

func hung(kind sim.LinkType, number int, from sim.Vec) sim.Link {
	return sim.Link{Type: kind, A: number, Anchor: from}
}

// The tension of a pendulum is m·g·(3·cos θ − 2·cos θ₀).
func TestAPendulumHasItsPeriodAndItsTension(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		length, amplitude, mass := side*c.between(0.1, 0.4), c.between(0.05, 1.5), c.between(0.1, 10)
		pivot, kind := sim.Vec{X: side / 2, Y: side / 2, Z: state.Arena.Z / 2}, sim.LinkTypes()[c.IntN(2)]
		state = midway(state, ball(pivot.X+length*math.Sin(amplitude), pivot.Y+length*math.Cos(amplitude), 0, 0, side/50, mass))
		state.Links = []sim.Link{hung(kind, 1, pivot)}
		w, period, weight := newWorld(t, state), swingPeriod(length, state.Gravity, amplitude), mass*state.Gravity
		for _, share := range []float64{0, c.between(0, 3), 3} {
			w.AdvanceTo(share * period)
			cosine := (w.State().Balls[0].Position.Y - pivot.Y) / length
			near(t, "the tension", w.Tensions()[0], weight*(3*cosine-2*math.Cos(amplitude)), 1e-5*weight)
		}
		near(t, "the error of its place", w.State().Balls[0].Position.Sub(state.Balls[0].Position).Len(), 0, 1e-6*length)
	})
}

// Two masses on a damped spring part by e^(−γt)·(cos ωt + γ/ω·sin ωt) of the first stretch.
func TestASpringRingsDown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		mass, stiffness, seconds := c.between(0.1, 10), c.between(1, 100), c.between(0.5, 5)
		reduced := mass / (1 + mass)
		decay := math.Sqrt(stiffness/reduced) * pick(c, 0, 0.05, 0.5)
		state := elastic(40, 40, ball(15, 20, 0, 1, 0.5, 1), ball(21, 20, 0, 1, 0.5, mass))
		state.Links = []sim.Link{{Type: sim.Spring, A: 1, B: 2, Length: 5, Stiffness: stiffness, Damping: 2 * decay * reduced}}
		end, _ := after(t, state, seconds)
		rate := math.Sqrt(stiffness/reduced - decay*decay)
		near(t, "the stretch", end.Span(&end.Links[0])-5, math.Exp(-decay*seconds)*(math.Cos(rate*seconds)+decay/rate*math.Sin(rate*seconds)), 1e-6)
	})
}

// A ball that falls on a slack string bounces as on a floor.
func TestAStringSnapsTautWithItsOwnRestitution(t *testing.T) {
	for _, e := range []float64{0, 0.5, 1} {
		state := with(elastic(10, 10, ball(5, 2, 0, 0, 0.1, 1)), 10, 0.9)
		state.Links = []sim.Link{{Type: sim.String, A: 1, Anchor: xy(5, 1), Length: 6, Restitution: e}}
		end, stats := after(t, state, 1+e)
		wantVec(t, "the top of the bounce", end.Balls[0].Position, xy(5, 7-5*e*e), 1e-7)
		wantNear(t, "the hits", float64(stats.BallCollisions+stats.WallCollisions+stats.ObstacleCollisions), 0, 0)
	}
}

// The rod lets the ball move only along (cos α, −sin α), so against a wall it has the mass m / cos² α.
// The wall's friction acts against the rebound, with a share μ·tan α of the normal impulse's effect.
func TestAHitPassesThroughARod(t *testing.T) {
	const angle, speed = 0.5, 2.0
	along := xy(math.Cos(angle), -math.Sin(angle))
	for _, friction := range []float64{0, 0.02} {
		state := rough(elastic(10, 10, ball(9.9, 5, speed*along.X, speed*along.Y, 0.1, 1)), 0.8, friction)
		state.Links = []sim.Link{hung(sim.Rod, 1, xy(9.9-2*math.Sin(angle), 5-2*math.Cos(angle)))}
		end, _ := after(t, state, 0.1)
		wantNear(t, "the speed", end.Balls[0].Velocity.Len(), speed*(1.8*(1-friction*math.Tan(angle))-1), 1e-7)
	}
}

func TestARopeThatFallsOnAPileSettlesWithIt(t *testing.T) {
	slow(t)
	state := scattered(t, with(elastic(40, 30), 100, 0.3), sim.Scatter{Count: 150, Seed: 1, Radius: 1, Still: true})
	settled, _ := after(t, state, 10)
	for k := range 8 {
		settled.Balls = append(settled.Balls, ball(12+2.5*float64(k), 2, 0, 0, 1, 3))
		link := sim.Link{Type: sim.Rod, A: 151 + k, B: 150 + k}
		if k == 0 {
			link = hung(sim.Rod, 151, xy(9.5, 2))
		}
		settled.Links = append(settled.Links, link)
	}
	w := newWorld(t, settled)
	promptly(t, w, 40)
	end := w.State()
	for k := range end.Links {
		wantNear(t, "a rod's length", end.Span(&end.Links[k]), 2.5, 0.05)
	}
	if rmsSpeed(end) > 1 || end.Balls[157].Position.Y < 10 { // it lands at 50, and its middle sways on
		t.Errorf("the rope's end is at %v: %+v", end.Balls[157].Position, w.Stats())
	}
}

// Until it sags, a straight line between two points would need an infinite tension.
func TestATautNetHoldsItsWeight(t *testing.T) {
	const columns, rows = 30, 12
	state := with(elastic(40, 40), g, 0.5)
	for k := range columns * rows {
		x, y := float64(5+k%columns), float64(5+k/columns)
		state.Balls = append(state.Balls, ball(x, y, 0, 0, 0.2, 1))
		left := sim.Link{Type: sim.Rod, A: k + 1, B: k}
		if k%columns == 0 {
			left = hung(sim.Rod, k+1, xy(4, y))
		}
		state.Links = append(state.Links, left)
		if k%columns == columns-1 {
			state.Links = append(state.Links, hung(sim.Rod, k+1, xy(x+1, y)))
		}
		if k >= columns {
			state.Links = append(state.Links, sim.Link{Type: sim.Rod, A: k + 1, B: k + 1 - columns})
		}
	}
	w := newWorld(t, state)
	promptly(t, w, 3)
	if sag := farthestMove(state, w.State()); sag > 2 || energy(w.State()) > energy(state) {
		t.Errorf("it sags by %v, and its energy goes from %v to %v", sag, energy(state), energy(w.State()))
	}
}

// With no gravity, the slower a molecule is, the longer its steps are.
func TestAMoleculeThatIsAllButStillIsHit(t *testing.T) {
	for _, axes := range []string{"", "xy"} {
		for drift := 1e-18; drift < 1e-2; drift *= 100 {
			s := periodic(elastic(40, 40, ball(20, 20, drift, drift, 1, 1), ball(23, 20, drift, -drift, 1, 1), ball(3, 20, 500, 0, 1, 2)), axes)
			s.Links = []sim.Link{{Type: sim.Rod, A: 1, B: 2}}
			end, _ := after(t, s, 0.04)
			wantNear(t, fmt.Sprintf("the speed that is left, with a drift of %g and the seams %q", drift, axes), end.Balls[2].Velocity.X, 0, 0.02)
		}
	}
}

// A spring's force turns round at once as its end passes through its fixed point, or half a periodic side from it.
func TestASpringKeepsItsEnergyAtAKink(t *testing.T) {
	for name, c := range map[string]struct {
		velocity sim.Vec
		axes     string
	}{"through its fixed point": {xy(-3, -4), ""}, "past half a side": {xy(30, 2), "x"}} {
		state := periodic(elastic(20, 60, ball(10.6, 30.8, c.velocity.X, c.velocity.Y, 0.1, 1)), c.axes)
		state.Links = []sim.Link{{Type: sim.Spring, A: 1, Anchor: xy(10, 30), Length: 1, Stiffness: 2}}
		end, _ := after(t, state, 20)
		wantNear(t, name+": the share of the energy that is left", energy(end)/energy(state), 1, 1e-6)
	}
}

func TestACutGivesAllItsEnergyThroughRods(t *testing.T) {
	cut := sim.Link{Type: sim.Rod, A: 2, B: 3, HasCut: true, Cut: sim.Cut{Time: 1, Energy: 1}}
	row := elastic(10, 10, ball(4, 5, 0, 0, 0.1, 1), ball(5, 5, 0, 0, 0.1, 1), ball(6, 5, 0, 0, 0.1, 1))
	row.Links = []sim.Link{{Type: sim.Rod, A: 1, B: 2}, cut}
	end, _ := after(t, row, 1.2)
	for k, want := range []float64{-1, -1, 2} { // masses of 2 and 1 share no momentum and an energy of 1
		wantVec(t, "a velocity", end.Balls[k].Velocity, xy(want/root3, 0), 1e-12)
	}

	row.Links = append(row.Links, sim.Link{Type: sim.Rod, A: 1, B: 3})
	end, stats := after(t, row, 1.2)
	wantNear(t, "the energy of a frame that is still rigid", energy(end)+stats.Supplied.Cuts, 0, 0)

	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state := elastic(100, 100)
		for k := range 3 + c.IntN(5) {
			state.Balls = append(state.Balls, ball(40+2*float64(k), c.between(49, 51), 0, 0, 0.1, c.between(0.1, 10)))
			state.Links = append(state.Links, sim.Link{Type: sim.Rod, A: k + 1, B: k, HasCut: k == 1 || c.IntN(3) == 0})
			if state.Links[k].HasCut {
				state.Links[k].Cut = sim.Cut{Time: pick(c, 0.1, 0.2), Energy: c.between(0.1, 1)}
			}
		}
		state.Links[0].Anchor = xy(38, 49)
		want := 0.0
		for _, l := range state.Links {
			want += l.Cut.Energy
		}
		end, _ := after(t, state, 0.21)
		near(t, "the energy", energy(end), want, 1e-7)
	})
}
