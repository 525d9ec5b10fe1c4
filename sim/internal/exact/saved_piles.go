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

// startPiles makes piles of the bodies that some overlap, with a guess at their loads, as a saved or edited pile needs. A few
// that were not asleep are left to find their contacts, as an island.
func (s *pileKeeper) startPiles(start Start, bodies []int32) {
	var piles [][]int32
	var group []int32
	isTaken := make([]bool, len(s.particles))
	moves := func(i int32) bool { return s.particles[i].velocity != geom.Vec{} }
	// take adds the neighbours that a body overlaps, and those that are too light to have sunk in.
	take := func(i int32, isInPile bool) {
		for _, j := range s.around(i, streakGap) {
			within := -geom.Seam
			if isInPile && start == Settled && !moves(j) {
				within = streakGap
			}
			if j == i || isTaken[j] || s.records[j].mode == asleep {
				continue
			}
			if c, gap := s.contactOf(i, j, 0); gap+s.Rounding() < within*s.sizeOf(&c) {
				group, isTaken[j] = append(group, j), true
			}
		}
	}
	for _, i := range bodies {
		group = nil
		if !isTaken[i] {
			take(i, false)
		}
		for at := 0; at < len(group); at++ {
			take(group[at], true)
		}
		if len(group) > model.FewBodies || len(group) > 0 && start == Settled && !slices.ContainsFunc(group, moves) {
			piles = append(piles, group)
		}
	}
	for _, group := range piles {
		s.startStepping(s.byID(group)...)
	}
	isLoaded := map[*pile]bool{}
	for _, group := range piles {
		if p := s.pileOf(group[0]); !isLoaded[p] {
			isLoaded[p] = true
			p.Preload(s.piles.endStep(p, s.now), s.Clock, start == Settled)
		}
	}
}
