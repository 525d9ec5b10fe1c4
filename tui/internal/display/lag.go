package display

import (
	"slices"

	"example.com/carom/sim"
)

const (
	// A ball is drawn afresh at least once in this many frames, however slow it is.
	longestLag = 4

	// More balls than this fill most cells wherever they are, so to hold some back saves little.
	mostLagging = 20_000
)

// Lag spends a slow link's bytes on the balls that have moved most, by drawing each of the others where it was before.
// To hold back cells in place of balls would tear them. The zero value is ready.
type Lag struct {
	shown sim.Snapshot
	ages  []int // frames since each ball was in its true place
}

// Apply returns a state to draw, which is good until the next call. No ball in it is as far as a tolerance
// from its true place. Those at rest are exact, so that a world which stops needs no further frame.
func (l *Lag) Apply(state *sim.Snapshot, tolerance float64) *sim.Snapshot {
	if tolerance == 0 || len(state.Balls) > mostLagging {
		l.ages = l.ages[:0]
		return state
	}
	known := min(len(l.ages), len(state.Balls))
	balls := slices.Grow(l.shown.Balls[:known], len(state.Balls)-known)[:len(state.Balls)]
	l.ages = l.ages[:known]
	for _, link := range state.Links { // or a rod would seem to stretch, and a taut string to sag
		for _, end := range [2]int{link.A, link.B} {
			if i := state.BallIndex(end); i >= 0 && i < known {
				l.ages[i] = longestLag
			}
		}
	}
	for i, b := range state.Balls {
		switch {
		case i >= known:
			l.ages = append(l.ages, i%longestLag) // so that the slow ones take turns
		case l.ages[i]+1 < longestLag && b.Velocity != sim.Vec{} && b.Position.Sub(balls[i].Position).Len() < tolerance:
			b.Position = balls[i].Position
			l.ages[i]++
		default:
			l.ages[i] = 0
		}
		balls[i] = b
	}
	l.shown = *state
	l.shown.Balls = balls
	return &l.shown
}
