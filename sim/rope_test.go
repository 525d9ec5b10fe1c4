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

func TestARopeWithAShortUnitOfTimeStillSwingsExactly(t *testing.T) {
	slow(t)
	state := whip(sim.Rod, 1, 0)
	state.Gravity *= 1e4
	end, _, _ := playRope(t, state, 0.028)
	wantNear(t, "the share of its energy that is left", energy(end)/energy(state), 1, 1e-6)
}

func TestARopeThatLosesEnergyFoldsIntoAHeapCheaply(t *testing.T) {
	slow(t)
	state := dropped(0.5, 0.3)
	end, work, _ := playRope(t, state, 2.5)
	if work > 1_200_000 || energy(end) > energy(state)/10 {
		t.Errorf("it took %d units of work, and its energy went from %v to %v", work, energy(state), energy(end))
	}
	for k := range end.Links {
		wantNear(t, "a rod's length", end.Span(&end.Links[k]), 0.1, overlapLimit(true)*state.Balls[k].Radius)
	}
}

// The chain is let go level, and its strings then snap taut thousands of times.
func TestASmallElasticChainOfStringsIsNeverAPile(t *testing.T) {
	slow(t)
	state := whip(sim.String, 1, 0)
	state.Balls, state.Links = state.Balls[:15], state.Links[:15]
	for k := range state.Links {
		state.Links[k].Restitution = 1
	}
	state.Balls[14].Velocity = xy(0.01, 0)
	end, _ := after(t, state, 0.3)
	wantNear(t, "the share of its energy that is left", energy(end)/energy(state), 1, 1e-9)
}

// The string is as long as the ball is wide, with its own two ends, so the three are in line as the ball goes through.
func TestABallThatJustFitsGoesBetweenTheEndsOfAString(t *testing.T) {
	for k := range 20 {
		state := elastic(6, 4, ball(3, 1.875, 0, 0, 0.025, 0.01), ball(3, 2.125, 0, 0, 0.025, 0.01), ball(2.5, 2+0.002*float64(k+1), 10, 0, 0.1, 0.2))
		state.Links = []sim.Link{{Type: sim.String, A: 1, B: 2, Length: 0.25}}
		w, wasPiled := newWorld(t, state), false
		for !advanceWatching(w, 0.2, 1, &wasPiled) {
		}
		if end := w.State(); wasPiled || end.Span(&end.Links[0]) > 0.25+1e-8 {
			t.Errorf("the string is %v long; a pile: %v", end.Span(&end.Links[0]), wasPiled)
		}
	}
}

func TestANetThatCrumplesKeepsTime(t *testing.T) {
	slow(t)
	state := with(elastic(6, 4), 9.81, 1)
	for k := range 400 {
		column, row := k%20, k/20
		state.Balls = append(state.Balls, ball(2+0.1*float64(column), 2+0.1*float64(row), 0, 6, 0.02, 0.01))
		for _, back := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			if c, r := column-back[0], row-back[1]; c >= 0 && c < 20 && r >= 0 {
				state.Links = append(state.Links, sim.Link{Type: sim.Spring, A: k + 1, B: 20*r + c + 1, Stiffness: 200})
			}
		}
	}
	if _, work, wasPiled := playRope(t, state, 1); work > 1_000_000 || !wasPiled {
		t.Errorf("it took %d units of work; a pile: %v", work, wasPiled)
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
