package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// whip is a rope of 100 links that is let go level, beside a wall. It strikes that, and then itself, from 1.5 seconds on.
func whip(kind sim.LinkType, restitution, friction float64) sim.State {
	state := rough(with(elastic(14, 12), 9.81, 1), restitution, friction)
	for k := range 100 {
		state.Balls = append(state.Balls, ball(1+0.1*float64(k+1), 1, 0, 0, 0.04, 1))
		state.Links = append(state.Links, sim.Link{Type: kind, A: k + 1, B: k, Length: 0.1})
	}
	state.Links[0].Anchor = xy(1, 1)
	return state
}

// dropped is a rope that falls on its end, and folds into a heap.
func dropped(restitution, friction float64) sim.State {
	state := whip(sim.Rod, restitution, friction)
	state.Links = state.Links[1:]
	for k := range state.Balls {
		along := 0.1 * float64(k+1)
		state.Balls[k].Position, state.Balls[k].Velocity = xy(7+0.28*along, 1+0.96*along), xy(0.96, -0.28).Scale(0.3*math.Sin(float64(k)/5))
	}
	return state
}

// playRope returns the work of a rope's first seconds, and whether it was ever a pile.
func playRope(t *testing.T, state sim.State, seconds float64) (end sim.State, work int, wasPiled bool) {
	const each = 1000
	w := newWorld(t, state)
	for arrived := false; !arrived; work += each {
		arrived = w.AdvanceWithin(seconds, each)
		wasPiled = wasPiled || w.Stats().Stepped > 0
	}
	if hits := w.Stats().BallCollisions; hits < 100 {
		t.Errorf("it hit itself only %d times", hits)
	}
	return w.State(), work, wasPiled
}

// A unit of work takes about as long as a hit in a gas, and more than a million of those fit into a second.
func TestAnElasticRopeWhipsExactlyAndCheaply(t *testing.T) {
	slow(t)
	state := whip(sim.Rod, 1, 0)
	end, work, wasPiled := playRope(t, state, 2.5)
	if work > 1_200_000 || wasPiled {
		t.Errorf("it took %d units of work; a pile: %v", work, wasPiled)
	}
	wantNear(t, "the share of its energy that is left", energy(end)/energy(state), 1, 1e-6)
	for k := range end.Links {
		wantNear(t, "a rod's length", end.Span(&end.Links[k]), 0.1, 1e-8)
	}
}

func TestARopeThatLosesEnergyFoldsIntoAHeapCheaply(t *testing.T) {
	slow(t)
	state := dropped(0.5, 0.3)
	end, work, _ := playRope(t, state, 2.5)
	if work > 900_000 || energy(end) > energy(state)/10 {
		t.Errorf("it took %d units of work, and its energy went from %v to %v", work, energy(state), energy(end))
	}
	for k := range end.Links {
		wantNear(t, "a rod's length", end.Span(&end.Links[k]), 0.1, overlapLimit(true)*state.Balls[k].Radius)
	}
}

// An operation is a rope's first five seconds.
func BenchmarkRope(b *testing.B) {
	const seconds = 5
	for _, rope := range []struct {
		name  string
		state sim.State
	}{
		{"whip", whip(sim.Rod, 1, 0)}, {"rough-whip", whip(sim.Rod, 0.5, 0.3)}, {"strings", whip(sim.String, 1, 0)},
		{"dropped", dropped(1, 0)}, {"rough-dropped", dropped(0.5, 0.3)},
	} {
		b.Run(rope.name, func(b *testing.B) {
			for b.Loop() {
				newWorld(b, rope.state).AdvanceTo(seconds)
			}
			b.ReportMetric(b.Elapsed().Seconds()/seconds/float64(b.N), "s/s")
		})
	}
}
