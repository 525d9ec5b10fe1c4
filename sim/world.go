package sim

import (
	"cmp"
	"slices"

	"example.com/carom/sim/internal/exact"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// World is a State in motion. It is not safe for concurrent use.
//
// Each thing in it has a number, which it keeps while others come
// and go. They count from 1 in the order of the first State, and none is used twice.
//
// A method that changes a world and returns an error has changed nothing, except
// for [World.Scatter]. One that takes a number that nothing has wraps [ErrNotFound].
// Changing one ball costs only its neighbourhood, however large the world, and
// changing one obstacle costs as much as there are obstacles, and balls near it. Moving a
// ball on a rod or a string costs as much as [World.Edit].
type World struct {
	settings  State // with no lists; Time is the clock
	balls     ballList
	obstacles obstacleList
	sources   sourceList
	zones     zoneList
	links     linkList
	scenery   *model.Scenery

	// solver has the bodies' positions and velocities. It is nil until something
	// needs it, so a burst of calls to Edit builds none; until then the lists have them.
	solver     *exact.Solver
	wasPressed bool // bodies may overlap a little, from before the solver was built or its settings changed
	start      exact.Start
	moved      []int      // see Separated
	velocities []geom.Vec // memory for SetVelocities
	query      spaceQuery
	journal    *journal

	log   model.Log
	began float64 // the time when the log was empty

	emitted, drained int64
	supplied         Supply // but for what the solver holds
	stalls           []Stall
}

// New checks a state and makes a world of a copy of it. Balls that overlap
// something are moved apart, keeping their velocities; see [World.Separated].
// An error is an [*InvalidError] or a [*LimitError], or wraps [ErrNoRoom].
func New(state State) (*World, error) {
	w := &World{began: state.Time, sources: sourceList{limit: MaxBalls}}
	tolerance, start := geom.Touch, exact.Apart
	if state.Pressed {
		tolerance, start = pressedOverlap, exact.Settled
	}
	state = state.Clone()
	state.fillMasses()
	state.wrapBalls()
	misnumbered := state.validateNumbers()
	state.fillNumbers()
	if err := cmp.Or(state.validate(), misnumbered); err != nil {
		return nil, err
	}
	if err := state.validateLengths(); err != nil && !state.Pressed {
		return nil, err
	}
	scenery, moved, err := state.arrange(nil, tolerance, loadWork, ties{})
	if err != nil {
		return nil, err
	}
	w.restart(state, scenery, start)
	w.moved = moved
	return w, nil
}

// restart goes on from a state that is valid and has room. It takes over the lists.
func (w *World) restart(state State, scenery *model.Scenery, start exact.Start) {
	w.log.WallImpulse, w.log.Virial, w.supplied = w.wallImpulse(), w.virial(), w.supply()
	state.fillLengths()
	for _, kind := range kinds {
		kind.load(w, &state)
	}
	w.settings, w.scenery, w.solver, w.start = state, scenery, nil, start
}

// ensureSolver returns the solver, and builds it if need be.
func (w *World) ensureSolver() *exact.Solver {
	if w.solver != nil {
		return w.solver
	}
	setup := w.settings.emptySetup(w.scenery)
	setup.Bodies = make([]model.Body, 0, w.balls.count+len(w.obstacles.all))
	for i := range w.balls.entries {
		setup.Bodies = append(setup.Bodies, w.balls.entries[i].body())
	}
	setup.Balls = len(setup.Bodies)
	w.balls.assignIDs()
	for i := range w.links.entries {
		setup.Links = append(setup.Links, w.modelOf(&w.links.entries[i].Link))
	}
	w.journal = nil // balls may be moved apart below
	w.obstacles.ids = slices.Clone(w.obstacles.ids)
	for i := range w.obstacles.all {
		if o := &w.obstacles.all[i]; o.IsBlock() {
			w.obstacles.ids[i], setup.Bodies = int32(len(setup.Bodies)), append(setup.Bodies, o.body())
		}
	}
	setup.NoteScenery(w.scenery)
	for i := range setup.Bodies {
		setup.NoteTraits(setup.Bodies[i].Traits)
	}
	// A pile that has lost its weight and become elastic is a gas, and has no use for its overlaps. Nor has one on a table.
	if w.start != exact.Apart && (setup.Gravity == 0 && setup.IsElastic() || setup.HasTable()) && deepestOverlap(setup) > slidingOverlap {
		apart := *setup
		apart.Bodies = slices.Clone(setup.Bodies)
		separate := placement.Separate
		if setup.HasTable() { // what a stall has wedged stays where it is
			separate = placement.Ease
		}
		separated := separate(&apart, geom.Touch, editWork+1000*setup.Balls)
		if separated {
			setup = &apart
		}
	}
	w.solver = exact.New(setup, w.start)
	w.solver.SetZones(w.zones.regions(w.scenery))
	return w.solver
}

// mayOverlap reports whether bodies may have been pressed together.
func (w *World) mayOverlap() bool {
	return w.wasPressed || w.start != exact.Apart || w.solver != nil && w.solver.MayPress()
}

// Separated returns the indices of the balls that New, or the latest edit of any kind, had to move.
func (w *World) Separated() []int { return slices.Clone(w.moved) }

// Time returns the clock, in seconds.
func (w *World) Time() float64 { return w.settings.Time }
