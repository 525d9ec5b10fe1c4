package theory

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func fiveBins() sim.State {
	s := sim.State{Arena: sim.Vec{X: 100, Y: 100}, Gravity: 1, Zones: []sim.Zone{{Width: 100, Height: 100}}}
	for _, bin := range []float64{3, 0, 4, 1, 2} {
		s.Zones = append(s.Zones, sim.Zone{Position: sim.Vec{X: 10 * bin, Y: 50}, Width: 10, Height: 50})
		s.Obstacles = append(s.Obstacles, sim.Obstacle{Shape: sim.Peg, Position: sim.Vec{X: 10*bin + 5, Y: 20}, Radius: 1})
	}
	s.Balls = append(slices.Repeat([]sim.Ball{{Position: sim.Vec{X: 25, Y: 90}, Radius: 1}}, 32), sim.Ball{Position: sim.Vec{X: 25, Y: 10}, Radius: 1})
	return s
}

func TestARowOfBinsBelowPegsExpectsTheBinomial(t *testing.T) {
	s := fiveBins()
	board, found := GaltonBoardOf(&s)
	for bin, want := range []float64{2, 8, 12, 8, 2} {
		if got := board.Expected(float64(bin)); !found || math.Abs(got-want) > 1e-9 {
			t.Errorf("bin %d of %+v expects %v, want %v", bin, board, got, want)
		}
	}
}

func TestOtherZonesAreNoGaltonBoard(t *testing.T) {
	for name, change := range map[string]func(*sim.State){
		"a gap":        func(s *sim.State) { s.Zones[3].Position.X++ },
		"a wider bin":  func(s *sim.State) { s.Zones[3].Width++ },
		"a drain":      func(s *sim.State) { s.Zones[3].Drain = true },
		"too few pegs": func(s *sim.State) { s.Obstacles = s.Obstacles[:3] },
		"no gravity":   func(s *sim.State) { s.Gravity = 0 },
	} {
		s := fiveBins()
		change(&s)
		if board, found := GaltonBoardOf(&s); found {
			t.Errorf("with %s: %+v", name, board)
		}
	}
}
