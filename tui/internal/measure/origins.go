package measure

import (
	"math"
	"slices"

	"example.com/carom/sim"
)

// origins are the places that displacements are measured from. Their lists are never changed, only replaced.
type origins struct {
	numbers []int     // of the balls that were there at the start, in order
	places  []sim.Vec // where each was then, unwrapped

	// A world counts laps, so an unwrapped position jumps when a periodic side changes its length, or is walled off.
	// The origins then jump with it. The earlier changes are kept for a rewind.
	changes []boxChange
}

// boxChange is the periodic box from a time on, and the origins that suit it. The first is the start.
type boxChange struct {
	time     float64
	arena    sim.Vec
	periodic sim.Axes
	origins  []sim.Vec
}

// mostBoxChanges are kept. A rewind to before the oldest is treated as one more change.
const mostBoxChanges = 16

func originsOf(state *sim.Snapshot) origins {
	o := origins{numbers: make([]int, len(state.Balls)), places: make([]sim.Vec, len(state.Balls))}
	for i := range state.Balls {
		o.numbers[i], o.places[i] = state.ID(sim.KindBall, i).Number, state.Unwrapped(&state.Balls[i])
	}
	o.changes = []boxChange{{state.Time, state.Arena, state.Periodic, o.places}}
	return o
}

func (o *origins) isStarted() bool { return len(o.changes) > 0 }

// followBox comes before a state is measured.
func (o *origins) followBox(state *sim.Snapshot) {
	if !o.isStarted() {
		return
	}
	last := o.changes[len(o.changes)-1]
	was := sim.State{Arena: last.arena, Periodic: last.periodic}
	if was.Arena == state.Arena && was.Periodic == state.Periodic || !was.HasSeams() && !state.HasSeams() {
		return
	}
	moved := slices.Clone(last.origins)
	for i := range state.Balls {
		if k, found := slices.BinarySearch(o.numbers, state.ID(sim.KindBall, i).Number); found {
			moved[k] = moved[k].Add(state.Unwrapped(&state.Balls[i]).Sub(was.Unwrapped(&state.Balls[i])))
		}
	}
	o.changes = appendWithin(slices.Clip(o.changes), boxChange{state.Time, state.Arena, state.Periodic, moved}, mostBoxChanges)
}

// rewindTo forgets the changes from a time on. followBox finds any that still holds.
func (o *origins) rewindTo(time float64) {
	for len(o.changes) > 1 && o.changes[len(o.changes)-1].time >= time {
		o.changes = o.changes[:len(o.changes)-1]
	}
}

// Origin returns what a ball's unwrapped position is measured from, or otherwise a place of the caller's.
func (o *origins) Origin(ball sim.ID, otherwise sim.Vec) sim.Vec {
	if k, found := slices.BinarySearch(o.numbers, ball.Number); found {
		return o.changes[len(o.changes)-1].origins[k]
	}
	return otherwise
}

// next is Origin for a pass over a state's balls in order, which keeps its place in a cursor that starts at 0. It also
// returns where the ball began. Both are NaN for one that came later, and before the start they are where it is.
func (o *origins) next(cursor *int, state *sim.Snapshot, index int) (origin, began sim.Vec) {
	if !o.isStarted() {
		here := state.Unwrapped(&state.Balls[index])
		return here, here
	}
	number := state.ID(sim.KindBall, index).Number
	for *cursor < len(o.numbers) && o.numbers[*cursor] < number {
		*cursor++
	}
	if *cursor < len(o.numbers) && o.numbers[*cursor] == number {
		return o.changes[len(o.changes)-1].origins[*cursor], o.places[*cursor]
	}
	return sim.Vec{X: math.NaN()}, sim.Vec{X: math.NaN()}
}
