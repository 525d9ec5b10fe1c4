package theory

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func fiveBins() sim.State {
	s := sim.State{Arena: sim.Vec{X: 100, Y: 100}, Gravity: 1, Zones: []sim.Zone{{Width: 100, Height: 100, Drain: true}, {Radius: 9}}}
	for _, bin := range []float64{3, 0, 4, 1, 2} {
		s.Zones = append(s.Zones, sim.Zone{Position: sim.Vec{X: 10 * bin, Y: 50}, Width: 10, Height: 50})
	}
	s.Balls = append(slices.Repeat([]sim.Ball{{Position: sim.Vec{X: 25, Y: 90}, Radius: 1}}, 32), sim.Ball{Position: sim.Vec{X: 25, Y: 10}, Radius: 1})
	return s
}

func TestARowOfBinsExpectsTheBinomial(t *testing.T) {
	s := fiveBins()
	board := GaltonBoardOf(&s)
	for bin, want := range []float64{2, 8, 12, 8, 2} {
		if got := board.Expected(float64(bin)); math.Abs(got-want) > 1e-9 {
			t.Errorf("bin %d of %+v expects %v, want %v", bin, board, got, want)
		}
	}
}
