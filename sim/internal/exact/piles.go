package exact

import "example.com/carom/sim/internal/geom"

// Start says what is known of the bodies that a solver starts with.
type Start int

// The starts.
const (
	Apart   Start = iota // none overlaps another
	Pressed              // those that overlap are a pile
	Settled              // and if it is quite still, it was asleep
)

// startPiles starts the bodies of a saved or edited pile off in lasting contact.
func (s *Solver) startPiles(start Start) {
	var pile []int32
	inPile := make([]bool, len(s.particles))
	// take adds the neighbours of a body that are within a gap of it, in sizes.
	take := func(i int32, within float64, mustBeStill bool) {
		for _, j := range s.neighbours(i, s.grid.levels[s.records[i].level].around) {
			if j == i || inPile[j] || mustBeStill && s.particles[j].velocity != (geom.Vec{}) {
				continue
			}
			if _, gap := s.contactOf(i, j, 0); gap+s.Rounding() < within*min(s.shapeOf(i).Size(), s.shapeOf(j).Size()) {
				pile, inPile[j] = append(pile, j), true
			}
		}
	}
	for i := range int32(len(s.particles)) {
		take(i, -geom.Seam, false)
	}
	for at := 0; at < len(pile) && start == Settled; at++ { // those that are too light to have sunk in
		take(pile[at], streakGap, true)
	}
	if len(pile) == 0 {
		return
	}
	s.startLasting(pile)
	s.lasting.solver.Preload()
	if start == Settled {
		s.lasting.solver.ResumeSleep()
	}
}
