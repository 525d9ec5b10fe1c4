package sim

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// How many contacts may be looked at to push balls apart. An edit must answer
// at once; a file may take seconds.
const (
	loadWork = 300_000_000
	editWork = 12_000_000
)

const (
	// pressedOverlap is accepted in a state with a ContactStiffness: all that
	// the stepped solver can leave, short of a centre inside a solid.
	pressedOverlap = 2

	// editOverlap is the least overlap, in radii, that an edit of a pile leaves alone.
	editOverlap = 0.02
)

// World is a State in motion. It is not safe for concurrent use.
type World struct {
	start   State // as of the latest edit or change of solver; never written to, so clones share it
	scenery *model.Scenery
	blocks  []int // the obstacles that move
	moved   []int

	needsStepping bool
	solver        solver // nil until the clock first moves, so a burst of edits builds none
	time          float64
	log           model.Log
	began         float64 // the time when the log was empty
}

// New checks a state and makes a world of a copy of it. Balls that overlap
// something are moved apart, keeping their velocities; see [World.Separated].
func New(state State) (*World, error) {
	w := &World{began: state.Time}
	tolerance := geom.Touch
	if state.ContactStiffness > 0 {
		tolerance = pressedOverlap
	}
	if err := w.restart(state.Clone(), tolerance, loadWork); err != nil {
		return nil, err
	}
	return w, nil
}

// Edit passes the current state to change, and goes on from the result. Balls
// that then overlap something are moved apart. If change fails, or its result
// is not valid or has no room, the world stays as it was.
func (w *World) Edit(change func(*State) error) error {
	state := w.current()
	before := 0.0
	if state.ContactStiffness > 0 {
		before = deepestOverlap(state.setup(w.scenery, w.blocks))
	}
	if err := change(&state); err != nil {
		return err
	}
	tolerance := geom.Touch
	if state.ContactStiffness > 0 {
		tolerance = max(editOverlap, min(before*1.001, pressedOverlap))
	} else if w.start.Gravity != 0 {
		tolerance = hopOverlap
	}
	return w.restart(state.Clone(), tolerance, editWork+100*len(state.Balls))
}

// restart takes ownership of a state and goes on from it, or fails and changes nothing.
func (w *World) restart(state State, tolerance float64, work int) error {
	state.fillMasses()
	if err := state.validate(); err != nil {
		return err
	}
	scenery, blocks := state.scenery()
	setup := state.setup(scenery, blocks)
	moved, err := state.makeRoom(setup, blocks, tolerance, work)
	if err != nil {
		return err
	}
	w.scenery, w.blocks, w.moved = scenery, blocks, moved
	w.resume(state, state.needsStepping(setup))
	return nil
}

// resume drops the solver, and goes on from a state of the same scenery.
func (w *World) resume(state State, needsStepping bool) {
	w.log.WallImpulse = w.wallImpulse()
	w.start, w.time, w.solver, w.needsStepping = state, state.Time, nil, needsStepping
}

// Separated returns the indices of the balls that New, or the latest Edit, had to move.
func (w *World) Separated() []int { return slices.Clone(w.moved) }

// Time returns the clock, in seconds.
func (w *World) Time() float64 { return w.time }

// AdvanceTo moves the clock forward to a time. It returns early only if the
// function given to [World.Watch] asks it to.
func (w *World) AdvanceTo(time float64) { w.AdvanceWithin(time, math.MaxInt) }

// AdvanceWithin is like AdvanceTo, but gives up after about this much work, and
// reports whether it got there. A unit of work costs about as much as one collision.
func (w *World) AdvanceWithin(time float64, work int) bool {
	w.log.Work, w.log.Stop = work, false
	for time = min(time, maxTime); time > w.time; {
		if w.solver == nil {
			w.solver = w.newSolver()
		}
		reached, outcome := w.solver.Advance(time, &w.log)
		w.time = max(w.time, reached)
		if outcome == model.Interrupted {
			return false
		}
		if outcome == model.HandOver {
			w.handOver()
		}
	}
	return true
}

// State returns a copy of the world as it is now, fit for [New].
func (w *World) State() State {
	state := w.current()
	// Sliding bodies sink in a little, and rounding can do the same to tiny ones.
	if state.ContactStiffness == 0 && deepestOverlap(state.setup(w.scenery, w.blocks)) > geom.Touch {
		state.ContactStiffness = 1
	}
	return state
}

func (w *World) current() State {
	var state State
	w.Peek(&state)
	for i := range state.Obstacles {
		state.Obstacles[i].Points = slices.Clone(state.Obstacles[i].Points)
	}
	return state
}

// Peek is a quick [World.State] for drawing and measuring. It reuses the
// memory of into, whose polygons then share their points with the world and
// must not be changed.
func (w *World) Peek(into *State) {
	balls, obstacles := into.Balls[:0], into.Obstacles[:0]
	balls = append(balls, w.start.Balls...)
	obstacles = append(obstacles, w.start.Obstacles...)
	*into = w.start
	into.Time, into.Balls, into.Obstacles = w.time, balls, obstacles
	if w.solver == nil {
		return
	}
	into.ContactStiffness = w.stiffness()
	w.solver.Read(w.time, func(id int, position, velocity Vec) {
		if id < len(balls) {
			balls[id].Position, balls[id].Velocity = position, velocity
			return
		}
		o := &obstacles[w.blocks[id-len(balls)]]
		o.Position, o.Velocity = position.Sub(o.half()), velocity
	})
}

// Clone returns a world with the same future, to the last bit, and no watcher.
func (w *World) Clone() *World {
	c := *w
	c.solver = cloneSolver(w.solver)
	c.Watch(nil)
	return &c
}

// Footprint returns the most bytes that a clone can keep alive.
func (w *World) Footprint() int {
	bytes := 1024 + 72*len(w.start.Balls) + 8*len(w.moved) + 168*len(w.start.Obstacles) + 240*len(w.scenery.Segments)
	if w.solver != nil {
		bytes += w.solver.Footprint()
	}
	return bytes
}
