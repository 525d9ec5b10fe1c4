package measure_test

import (
	"math/rand/v2"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// A walk of a unit step a second spreads as 1 × the lag. At a high tempo many of its steps lie between two samples.
func TestARandomWalkSpreadsInProportionToTheLagAtAnyTempo(t *testing.T) {
	for name, gapAfter := range map[string]func(samples int) int{
		"a low tempo":  func(int) int { return 1 },
		"a high tempo": func(int) int { return 20 },
		"a rising one": func(samples int) int { return 1 + 19*min(samples/400, 1) },
	} {
		var r measure.Recorder
		random := rand.New(rand.NewPCG(1, 1))
		state := sim.State{Arena: xy(1e4, 1e4), Balls: make([]sim.Ball, 9)} // too many for a sample at each hit
		b := &state.Balls[0]
		for samples := range 800 {
			r.Record(&sim.Snapshot{State: state}, []sim.ID{firstBall})
			for range gapAfter(samples) {
				before := b.Velocity
				b.Velocity = sim.Heading(360 * random.Float64())
				r.RecordHit(&sim.Collision{Time: state.Time, A: sim.Party{Kind: sim.KindBall, ID: firstBall, Position: b.Position, Before: before, After: b.Velocity}})
				b.Position, state.Time = b.Position.Add(b.Velocity), state.Time+1
			}
		}
		c := curves(&r, "ball.mean_squared_displacement", measure.Time)[0]
		wantNear(t, "with "+name+", the spread over the three shortest lags", (c.Y[1]/c.X[1]+c.Y[2]/c.X[2]+c.Y[3]/c.X[3])/3, 1, 0.15)
	}
}

func TestTheShortestLagIsTheGapBetweenSamples(t *testing.T) {
	// It crosses the box and back in 0.32 s.
	state := sim.State{Arena: xy(10, 10), Restitution: 1, Balls: []sim.Ball{{Position: xy(5, 5), Velocity: xy(50, 0), Radius: 1}}}
	for x := 1.0; x <= 8; x++ { // too many for a sample at each hit
		state.Balls = append(state.Balls, sim.Ball{Position: xy(x, 1), Radius: 0.3})
	}
	r, _ := recorded(t, state, 32, 0.64)
	c := curves(r, "ball.mean_squared_displacement", measure.Time)[0]
	for k, lag := range c.X {
		wantNear(t, "the lag", lag, 0.64*float64(k), 1e-9)
		wantNear(t, "the spread after whole round trips", c.Y[k], 0, 1e-9)
	}
	if len(c.X) < 10 {
		t.Errorf("the lags are %v", c.X)
	}
}
