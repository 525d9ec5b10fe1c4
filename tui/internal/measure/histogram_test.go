package measure

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func ballsAt(velocities ...float64) *sim.Snapshot {
	state := &sim.Snapshot{State: sim.State{Arena: sim.Vec{X: 90, Y: 90}}}
	for _, vx := range velocities {
		state.Balls = append(state.Balls, sim.Ball{Position: sim.Vec{X: 45, Y: 84}, Velocity: sim.Vec{X: vx}, Radius: 1, Mass: 1})
	}
	return state
}

func countAt(h *Histogram, value float64) float64 {
	bins := h.Bins()
	if i := slices.IndexFunc(bins, func(b Bin) bool { return b.From <= value && value < b.To }); i >= 0 {
		return bins[i].Count
	}
	return 0
}

func TestAHistogramCountsEveryBallThatHasAValue(t *testing.T) {
	state := ballsAt(0, 2, 2, -3, 2, 50)
	for key, want := range map[string]map[float64]float64{
		"ball.height": {5: 6}, "ball.heading": {0: 4, 179: 1, -179: 0}, "ball.vx": {-3: 1, 2: 4, 50: 1}, "ball.kinetic_energy": {1: 5, 1250: 1},
	} {
		h := HistogramOf(Find(key), state, &Recording{})
		for value, count := range want {
			if got := countAt(h, value); got != count {
				t.Errorf("%s has %v balls at %v, want %v, in %v", key, got, value, count, h.Bins())
			}
		}
	}
}

func TestASumOverTimeWeighsItsMomentsAndLosesNothingAsItWidens(t *testing.T) {
	h := Histogram{Quantity: Find("ball.vx")}
	h.Add(ballsAt(0, 0), &Recording{}, 1)
	h.Add(ballsAt(1e-9, -1e-9), &Recording{}, 1)
	h.Add(ballsAt(700, -300), &Recording{}, 6)
	for value, want := range map[float64]float64{700: 0.75, -300: 0.75, 1e-9: 0.375, -1e-9: 0.125} {
		if got := countAt(&h, value); math.Abs(got-want) > 1e-12 {
			t.Errorf("the mean at %v is %v, want %v", value, got, want)
		}
	}
	if len(h.Bins()) > 2*mostBins || h.Duration != 8 {
		t.Errorf("it has %d bins, over %v s", len(h.Bins()), h.Duration)
	}
}
