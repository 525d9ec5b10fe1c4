// Package edit is every change that a viewer can make to a world. It has no
// clock and no goroutine: an Edit is a value, and gives the same result whenever
// it is made to the same Stage. So a Log can keep edits in place of worlds, for
// undo (log.go) and for Restart (restart.go). What edits do to each kind of thing
// is in a file named for the kind, behind the interfaces of element.go.
//
// Of carom it imports sim, scene, measure, pool, kind, ballcolor and printable.
package edit

import (
	"errors"
	"math/rand/v2"

	"example.com/carom/sim"
)

// Repeats says what may be done with repeats of one edit that are waiting.
type Repeats int

// The ways.
const (
	Droppable  Repeats = iota // each is applied, unless they have fallen far behind
	Summed                    // they are applied as one, that many times over
	Superseded                // only the last is applied
)

// Role is what an edit means for a run, and for the setup that the run began from.
type Role int

// The roles.
const (
	SetsUp        Role = iota // whenever it is made: a mass typed after a hit is the mass for the next run
	SetsUpAtStart             // until the clock has moved, and then it plays
	Plays                     // it belongs to this run alone
	Automatic                 // carom makes it, so it is not undone by itself
	Transient                 // it leaves the world alone, and is not logged

	// Each of these begins a run.
	Restarts // from the setup
	Resets   // from the scene as it was opened or saved
	Opens    // from another scene
)

// BeginsRun reports whether an edit of this role replaces the world.
func (r Role) BeginsRun() bool { return r >= Restarts }

// Edit is one change. [Log.Make] makes it.
type Edit struct {
	Name    string // as undo reports it
	Key     string // the same for edits that repeat each other; Name if empty
	Repeats Repeats
	Role    Role

	// Apply makes the change, some times over, for a viewer who has a selection. If it is refused, it has changed
	// nothing but the random numbers. Any other ID that it holds must go through [Stage.current].
	Apply func(s *Stage, selected *sim.ID, times int) error

	// resolve, if it is set, is called once and first, and completes the edit by what is true then.
	resolve func(e *Edit, s *Stage, log *Log, times int)

	begin    func(*Stage) // of one that begins a run: it gives any stage the start of that run
	bytes    int          // that it keeps alive, if that is much
	revision Revision     // that it adds
}

// Revision tells which edits have been made by hand. It is the sum of a random mark for each, and so 0 for none.
type Revision int64

// ByHand returns the edit as one that would be a pity to lose. It is for one use.
func (e Edit) ByHand() Edit {
	e.revision = Revision(rand.Int64())
	return e
}

// IsByHand reports whether the edit came from [Edit.ByHand].
func (e Edit) IsByHand() bool { return e.revision != 0 }

// ErrNoChange abandons an edit quietly.
var ErrNoChange = errors.New("nothing to change")

// PartialError is the error of an edit that was made only in part.
type PartialError struct{ error }

// IsRefusal reports whether an edit's error means that none of it was made.
func IsRefusal(err error) bool {
	_, isPartial := errors.AsType[PartialError](err)
	return err != nil && !isPartial
}
