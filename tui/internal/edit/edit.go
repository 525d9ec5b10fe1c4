// Package edit is every change that a viewer can make to a world. It has no
// clock and no goroutine: an Edit is a value, and gives the same result whenever
// it is applied to the same Stage, so history can keep edits in place of worlds.
//
// Of carom it imports sim, scene, measure, entity and printable.
package edit

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"

	"example.com/carom/sim"
)

// Stage is a world, with all else that edits change.
type Stage struct {
	World   *sim.World
	Opening *Opening
	Tempo   float64 // simulated seconds a real second
	Aspect  float64 // of the pane that a random scene fills
	Changes Changes

	Title, Description string

	// Handiwork is 0 until the scene is changed by hand, and then differs after each such change.
	Handiwork int64

	Shots, Striker int // how many times a cue has struck, and the latest ball's number, or 0 once a hand has interfered

	Returns int // how many times the cue ball has come back from a pocket

	// Allocated counts the bytes of all the points and bitmaps that edits have made.
	Allocated int

	setup          setup
	isSized        bool // by hand, so the arena no longer fills the pane
	maxBodies      int
	sources, zones numbering
	cueBall        int      // its number, or 0 once a hand has removed it
	push           sim.Move // the latest that a hand has given a piston
	size, speed    float64  // the sliders, as multiples of the scene's own
	gravityOn      float64  // what the gravity key switches to
	colored        int      // how many balls have been given a colour
	sizedFor       int      // the number of random balls that their sizes suit
	random         rand.PCG
}

// NewStage starts a scene in a pane of this aspect. Edits and sources may raise the number of balls to maxBodies.
func NewStage(o *Opening, aspect float64, maxBodies int) *Stage {
	s := &Stage{Aspect: aspect, maxBodies: maxBodies, random: *rand.NewPCG(o.seed, 2)}
	s.begin(o)
	return s
}

// Clone returns a stage with the same future. It takes over the memory of a world that is done with, or nil.
func (s *Stage) Clone(spare *sim.World) *Stage {
	c := *s
	c.World, c.Changes = cloneInto(spare, s.World), Changes{All: true}
	c.World.LimitSources(s.maxBodies) // an opening's world has no limit
	return &c
}

func cloneInto(spare, w *sim.World) *sim.World {
	if spare == nil || spare.Footprint() > 2*w.Footprint() { // it would keep all of that alive
		return w.Clone()
	}
	spare.CopyFrom(w)
	return spare
}

// Changes says which balls edits have changed, apart from adding them.
type Changes struct {
	All      bool
	Removed  []int // indices, each as of its removal
	Modified []int // numbers
}

// mostChanges is where listing them stops paying.
const mostChanges = 16384

// Add appends later changes.
func (c *Changes) Add(later Changes) {
	c.Removed, c.Modified = append(c.Removed, later.Removed...), append(c.Modified, later.Modified...)
	if c.All || later.All || len(c.Removed)+len(c.Modified) > mostChanges {
		*c = Changes{All: true}
	}
}

// Selection is a ball or a part, by its lasting number. The zero value is nothing.
type Selection struct {
	Kind   sim.Kind
	Number int
}

// Repeats says what may be done with a run of one edit that is waiting its turn.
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
	// If it returns an error that is no Shortfall, it has changed nothing.
	Apply func(s *Stage, selected *Selection, times int) error
}

var handiworks atomic.Int64

// ByHand returns the edit as one that would be a pity to lose. It is for one use.
func (e Edit) ByHand() Edit {
	serial := handiworks.Add(1)
	return e.then(func(s *Stage, _ *Selection) { s.Handiwork = serial })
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

// Shortfall is the error of an edit that was made only in part.
type Shortfall struct{ error }

func (s *Stage) rewrite(change func(*sim.State) error) error {
	if err := s.World.Edit(change); err != nil {
		return err
	}
	s.Changes = Changes{All: true}
	return nil
}

// noteMoved lists the balls that the latest edit pushed aside, if it succeeded.
func (s *Stage) noteMoved(err error) error {
	if err != nil {
		return err
	}
	for _, index := range s.World.Separated() {
		s.Changes.Modified = append(s.Changes.Modified, s.World.Number(sim.KindBall, index))
	}
	return nil
}

// dimensionsOf is 2 or 3.
func dimensionsOf(state *sim.State) int {
	if state.Arena.Z > 0 {
		return 3
	}
	return 2
}

func (s *Stage) dimensions() float64 {
	settings := s.World.Settings()
	return float64(dimensionsOf(&settings))
}

func (s *Stage) arena() sim.Vec { return s.World.Settings().Arena }

// Inside returns the point nearest p that is at least margin within the arena.
func Inside(p sim.Vec, margin float64, arena sim.Vec) sim.Vec {
	within := func(at, side float64) float64 { return max(min(margin, side/2), min(at, side-margin)) }
	return sim.Vec{X: within(p.X, arena.X), Y: within(p.Y, arena.Y), Z: within(p.Z, arena.Z)}
}
