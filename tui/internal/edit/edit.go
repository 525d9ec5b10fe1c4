// Package edit is every change that a viewer can make to a world. It has no
// clock and no goroutine: an Edit is a value, and gives the same result whenever
// it is applied to the same Stage, so history can keep edits in place of worlds.
//
// Of carom it imports sim, scene, measure, entity and printable.
package edit

import (
	"errors"
	"math/rand/v2"
)

// Repeats says what may be done with repeats of one edit that are waiting.
type Repeats int

// The ways.
const (
	Droppable  Repeats = iota // each is applied, unless they have fallen far behind
	Summed                    // they are applied as one, that many times over
	Superseded                // only the last is applied
)

// Edit is one change.
type Edit struct {
	Name    string // as undo reports it; empty for one that is not undone
	Key     string // the same for edits that repeat each other; Name if empty
	Repeats Repeats

	// IsTransient is set if it leaves the world alone, and so has no place in history.
	IsTransient bool

	// Restarts is set if it begins a new run. It leaves nothing of earlier edits,
	// unless KeepsSetup is set too; then the clock is to wait at the start.
	Restarts, KeepsSetup bool

	role role

	// Bytes is the memory that it keeps alive, if that is much.
	Bytes int

	// Apply makes the change, some times over, for a viewer who has a selection.
	// If it is refused, it has changed nothing but the random numbers, which [Stage.Make] puts back.
	Apply func(s *Stage, selected *Selection, times int) error
}

// ByHand returns the edit as one that would be a pity to lose. It is for one use.
func (e Edit) ByHand() Edit {
	mark := rand.Int64()
	return e.then(func(s *Stage, _ *Selection) { s.Revision += mark })
}

// then returns the edit with something more to do once it has succeeded.
func (e Edit) then(more func(*Stage, *Selection)) Edit {
	apply := e.Apply
	e.Apply = func(s *Stage, selected *Selection, times int) error {
		err := apply(s, selected, times)
		if err == nil {
			more(s, selected)
		}
		return err
	}
	return e
}

// ErrNoChange abandons an edit quietly.
var ErrNoChange = errors.New("nothing to change")

// PartialError is the error of an edit that was made only in part.
type PartialError struct{ error }

// IsRefusal reports whether an edit's error means that none of it was made.
func IsRefusal(err error) bool {
	_, isPartial := errors.AsType[PartialError](err)
	return err != nil && !isPartial
}
