package sim_test

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

func anySurface(c chance) (s sim.Surface) {
	if c.IntN(3) == 0 {
		s.Restitution = sim.Stated(pick(c, 0, 0.3, 0.8, 1))
	}
	if c.IntN(3) == 0 {
		s.Friction = sim.Stated(pick(c, 0, 0.1, 0.6, 3))
	}
	if c.IntN(5) == 0 {
		s.RollingFriction = sim.Stated(pick(c, 0, 0.01, 0.3))
	}
	return s
}

// anyRoughScene is anyScene with surfaces and spins.
func anyRoughScene(t *rapid.T) (state sim.State, unit float64) {
	state, unit = anyScene(t)
	c := drawChance(t)
	state.Restitution, state.Friction, state.RollingFriction = pick(c, 0.4, 0.9, 1), pick(c, 0, 0.05, 0.5), pick(c, 0, 0.02)
	state.Walls = anySurface(c)
	for i := range state.Obstacles {
		state.Obstacles[i].Surface = anySurface(c)
	}
	for i := range state.Balls {
		b := &state.Balls[i]
		b.Surface, b.Inertia = anySurface(c), pick(c, 0, 0, 0.5, 1)
		b.Spin = sim.Vec{X: c.NormFloat64(), Y: c.NormFloat64(), Z: c.NormFloat64()}.Scale(pick(c, 0, 20*unit/b.Radius))
	}
	return state, unit
}

func TestRoughWorldsOnlyLoseEnergy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyRoughScene(t)
		switch kind := rapid.IntRange(0, 2).Draw(t, "kind"); {
		case kind == 1:
			state.Gravity = 60 * unit
		case kind == 2 && state.Arena.Z == 0:
			state.Table = sim.Table{Gravity: 60 * unit, Friction: 0.2, RollingFriction: 0.05, SpinningFriction: 0.02}
		}
		w, before, wasStepped := newWorld(t, state), energy(state), false
		twin := w.Clone()
		for second := 0.5; second <= 4; second += 0.5 {
			promptly(t, w, second)
			now, allowed, rounding := w.State(), 2e-3, 1e-11
			wasStepped = wasStepped || state.Table == (sim.Table{}) && (state.Gravity != 0 || w.Stats().Stepped > 0)
			if wasStepped {
				allowed, rounding = 0.12, 1e-6
			}
			if worst, _ := overlaps(now); worst > allowed || energy(now) > before+rounding*math.Abs(before) {
				t.Fatalf("at %v s: overlap %g, energy from %v to %v, %+v", second, worst, before, energy(now), w.Stats())
			}
			before = energy(now)
		}
		twin.AdvanceTo(4)
		if !reflect.DeepEqual(twin.State(), w.State()) {
			t.Fatalf("cutting time changes the result")
		}
	})
}

func angularMomentum(s sim.State) (sum sim.Vec) {
	for _, b := range s.Balls {
		p, v := b.Position.Sub(s.Arena.Scale(0.5)), b.Velocity
		orbit := sim.Vec{X: p.Y*v.Z - p.Z*v.Y, Y: p.Z*v.X - p.X*v.Z, Z: p.X*v.Y - p.Y*v.X}
		sum = sum.Add(orbit.Add(b.Spin.Scale(momentOf(b))).Scale(b.Mass))
	}
	return sum
}

func TestFreeBallsKeepAngularMomentum(t *testing.T) {
	inFull(t) // for the count of hits
	hits := int64(0)
	rapid.Check(t, func(t *rapid.T) {
		state, unit := anyRoughScene(t)
		centre := state.Arena.Scale(0.5)
		state.Arena, state.Obstacles = state.Arena.Scale(40), nil
		for i := range state.Balls { // they fall in toward the middle
			b := &state.Balls[i]
			b.Velocity, b.Position = b.Velocity.Scale(0.1).Add(centre.Sub(b.Position)), b.Position.Add(centre.Scale(39))
			b.Surface.Restitution = sim.Stated(max(0.8, b.Surface.Restitution.Or(1)))
		}
		end, stats := after(t, state, 2)
		scale := 0.0
		for _, b := range state.Balls {
			scale += b.Mass * 2500 * unit * unit
		}
		if change := angularMomentum(end).Sub(angularMomentum(state)).Len(); change > 1e-11*scale || stats.WallCollisions > 0 {
			t.Fatalf("it changes by %g of %g: %+v", change, scale, stats)
		}
		hits += stats.BallCollisions
	})
	if hits < 1000 {
		t.Errorf("only %d hits were tried", hits)
	}
}
