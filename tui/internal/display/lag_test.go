package display

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func TestALaggingBallIsNeverFarBehindOrLong(t *testing.T) {
	const tolerance = 3
	random, state, lag, held := rand.New(rand.NewPCG(1, 2)), &sim.Snapshot{}, Lag{}, 0
	var history [][]sim.Ball // of the frames since the list last changed
	for frame := range 500 {
		if frame%20 == 0 {
			state.Balls, history = make([]sim.Ball, random.IntN(30)), nil
			for i := range state.Balls {
				state.Balls[i].Velocity.X = random.Float64() * 4
			}
		}
		for i := range state.Balls {
			b := &state.Balls[i]
			b.Position = b.Position.Add(b.Velocity)
			if random.IntN(30) == 0 {
				b.Velocity = sim.Vec{}
			}
		}
		history = append(history, slices.Clone(state.Balls))
		shown := lag.Apply(state, tolerance).Balls
		if len(shown) != len(state.Balls) || !slices.Equal(state.Balls, history[len(history)-1]) {
			t.Fatalf("frame %d: balls were lost or changed", frame)
		}
		for i, b := range state.Balls {
			miss := shown[i].Position.Sub(b.Position).Len()
			isRecent := len(history) < 4 || slices.ContainsFunc(history[len(history)-4:], func(old []sim.Ball) bool { return old[i].Position == shown[i].Position })
			if miss >= tolerance || miss > 0 && b.Velocity == (sim.Vec{}) || !isRecent {
				t.Fatalf("frame %d: %+v is shown at %v", frame, b, shown[i].Position)
			}
			if miss > 0 {
				held++
			}
		}
	}
	if held < 1000 {
		t.Errorf("a ball was held back only %d times", held)
	}
}

func TestALinkedBallNeverLags(t *testing.T) {
	state, lag := &sim.Snapshot{}, Lag{}
	state.Balls = []sim.Ball{{Velocity: sim.Vec{X: 1}}, {Position: sim.Vec{X: 9}, Velocity: sim.Vec{X: 1}}}
	state.Links = []sim.Link{{Type: sim.String, A: 1, B: 2, Length: 9}}
	for frame := range 8 {
		state.Balls[0].Position.X++
		state.Balls[1].Position.X++
		if span := lag.Apply(state, 4).Span(&state.Links[0]); span != 9 {
			t.Errorf("in frame %d a taut string of 9 spans %v", frame, span)
		}
	}
}
