package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Start says what is known of the bodies that a solver starts with.
type Start int

// The starts.
const (
	Apart   Start = iota // none overlaps another
	Pressed              // those that overlap are a pile
	Settled              // and if it is quite still, it was asleep
)

// startPiles has the stepped solver start with the bodies of a saved or edited pile. A few
// that were not asleep are left to find their contacts, as an island.
func (s *pileKeeper) startPiles(start Start) {
	var piles []int32
	isTaken := make([]bool, len(s.particles))
	moves := func(i int32) bool { return s.particles[i].velocity != geom.Vec{} }
	// take adds the neighbours that a body overlaps, and those that are too light to have sunk in.
	take := func(i int32, isInPile bool) {
		for _, j := range s.neighbours(i) {
			within := -geom.Seam
			if isInPile && start == Settled && !moves(j) {
				within = streakGap
			}
			if j == i || isTaken[j] {
				continue
			}
			if c, gap := s.contactOf(i, j, 0); gap+s.Rounding() < within*s.sizeOf(&c) {
				piles, isTaken[j] = append(piles, j), true
			}
		}
	}
	for i := range int32(len(s.particles)) {
		from := len(piles)
		if !isTaken[i] {
			take(i, false)
		}
		for at := from; at < len(piles); at++ {
			take(piles[at], true)
		}
		if pile := piles[from:]; len(pile) <= model.FewBodies && (start != Settled || slices.ContainsFunc(pile, moves)) {
			piles = piles[:from]
		}
	}
	if len(piles) == 0 {
		return
	}
	s.startStepping(piles...)
	s.piles.solver.Preload()
	if start == Settled {
		s.piles.solver.ResumeSleep()
	}
}
