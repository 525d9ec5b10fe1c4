package sim

import (
	"cmp"
	"runtime"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/exact"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// World is a State in motion. It is not safe for concurrent use.
//
// Each ball and each obstacle has a number, which it keeps while others come
// and go. They count from 1 in the order of the first State, and none is used twice.
//
// A method that changes a world and returns an error has changed nothing, except
// for [World.Scatter]. One that takes a number that nothing has wraps [ErrNotFound].
// Changing one ball costs only its neighbourhood, however large the world, and
// changing one obstacle costs as much as there are obstacles, and balls near it.
type World struct {
	settings  State // with no lists; Time is the clock
	balls     ballList
	obstacles obstacleList
	sources   sourceList
	zones     zoneList
	scenery   *model.Scenery

	// solver has the bodies' positions and velocities. It is nil until something
	// needs it, so a burst of calls to Edit builds none; until then the lists have them.
	solver      *exact.Solver
	wasPressed  bool // bodies may overlap a little, from before the solver was built or retuned
	start       exact.Start
	moved       []int
	velocities  []geom.Vec // memory for SetVelocities
	sourceQuery spaceQuery // memory for the sources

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
	if state.ContactStiffness > 0 {
		tolerance, start = pressedOverlap, exact.Settled
	}
	state = state.Clone()
	state.fillMasses()
	if err := cmp.Or(state.validate(), state.validateNumbers()); err != nil {
		return nil, err
	}
	scenery, moved, err := state.separate(nil, tolerance, loadWork)
	if err != nil {
		return nil, err
	}
	w.restart(state, scenery, start)
	w.moved = moved
	return w, nil
}

// restart goes on from a state that is valid and has room. It takes over the lists.
func (w *World) restart(state State, scenery *model.Scenery, start exact.Start) {
	w.log.WallImpulse, w.supplied = w.wallImpulse(), w.supply()
	w.sources, w.zones = w.sources.rebuilt(state.Sources, state.Time), w.rebuiltZones(state.Zones)
	w.balls, w.obstacles = w.balls.rebuilt(state.Balls), w.obstacles.rebuilt(state.Obstacles)
	state.Balls, state.Obstacles, state.Sources, state.Zones = nil, nil, nil, nil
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
	if w.start != exact.Apart && (setup.Gravity == 0 && setup.IsElastic() || setup.HasTable()) && deepestOverlap(setup) > hopOverlap {
		apart := *setup
		apart.Bodies = slices.Clone(setup.Bodies)
		if placement.Separate(&apart, geom.Touch, editWork+1000*setup.Balls) {
			setup = &apart
		}
	}
	w.solver = exact.New(setup, w.start)
	w.solver.SetZones(w.zones.regions())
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

// State returns a copy of the world as it is now, fit for [New].
func (w *World) State() State {
	state := w.current()
	// Sliding bodies sink in a little, and rounding can do the same to tiny ones.
	if state.ContactStiffness == 0 && state.deepestOverlap(w.scenery) > geom.Touch {
		state.ContactStiffness = 1
	}
	return state
}

func (w *World) current() State {
	var state State
	w.Peek(&state)
	for i := range state.Obstacles {
		state.Obstacles[i].unshare()
	}
	return state
}

// Peek is a quick [World.State] for drawing and measuring. It reuses the
// memory of into, whose obstacles then share their points and rows with the world and
// must not be changed.
func (w *World) Peek(into *State) {
	balls, obstacles := into.Balls[:0], into.Obstacles[:0]
	if cap(balls) < w.balls.count {
		balls = make([]Ball, 0, model.Capacity(w.balls.count))
	}
	balls = balls[:w.balls.count]
	w.readBalls(balls)
	for i := range w.obstacles.all {
		obstacles = append(obstacles, w.obstacleAt(i))
	}
	sources, zones := w.sources.appendTo(into.Sources[:0]), into.Zones[:0]
	*into = w.Settings()
	zones = append(zones, w.zones.all...)
	into.Balls, into.Obstacles, into.Sources, into.Zones = balls, obstacles, sources, zones
}

// readBalls fills a list with every ball. That waits on memory, so a large world's is shared among the cores.
func (w *World) readBalls(into []Ball) {
	const leastPart = 20_000
	entries := len(w.balls.entries)
	parts := min(runtime.GOMAXPROCS(0), entries/leastPart)
	if parts < 2 {
		w.readEntries(into, 0, entries)
		return
	}
	done := make(chan struct{}, parts)
	for part := range parts {
		from, to := entries*part/parts, entries*(part+1)/parts
		go func() {
			w.readEntries(into[w.balls.indexAt(from):], from, to)
			done <- struct{}{}
		}()
	}
	for range parts {
		<-done
	}
}

func (w *World) readEntries(into []Ball, from, to int) {
	var buffer [64]int32
	at, index := from, w.balls.indexAt(from)
	for batch := range slices.Chunk(w.balls.entries[from:to], len(buffer)) {
		ids := buffer[:0]
		for i := range batch {
			if batch[i].id != noID {
				ids = append(ids, batch[i].id)
			}
		}
		if w.solver != nil {
			w.solver.Fetch(ids)
		}
		for i := range batch {
			if e := &batch[i]; e.id != noID {
				into[0] = e.Ball
				w.readMotion(&into[0], e.id)
				into[0].Number = w.balls.shownNumber(at, index)
				into, index = into[1:], index+1
			}
			at++
		}
	}
}

// Settings returns the state without its balls, obstacles, sources and zones, at no cost.
func (w *World) Settings() State {
	settings := w.settings
	if w.solver == nil {
		return settings
	}
	if stepping, asleep := w.solver.Lasting(); stepping+asleep > 0 {
		settings.ContactStiffness = max(1, settings.ContactStiffness)
	} else {
		settings.ContactStiffness = 0
	}
	return settings
}

func (w *World) readMotion(b *Ball, id int32) {
	if w.solver != nil {
		position, velocity := w.solver.Pose(id)
		b.Position, b.Velocity, b.Spin = Vec(position), Vec(velocity), Vec(w.solver.Spin(id))
	}
}

// Clone returns a world with the same future, to the last bit, and no watcher.
func (w *World) Clone() *World {
	c := &World{}
	c.CopyFrom(w)
	return c
}

// CopyFrom makes w a clone of another world. That reuses w's memory, which for
// a large world is many times quicker than [World.Clone].
func (w *World) CopyFrom(other *World) {
	c := *other
	c.balls, c.velocities = other.balls.clone(&w.balls), w.velocities
	c.sources.next, c.sourceQuery = slices.Clone(other.sources.next), w.sourceQuery
	if other.solver != nil {
		c.solver = other.solver.Clone(w.solver)
	}
	*w = c
	w.Watch(nil)
}

// Footprint returns the most bytes that a clone can keep alive, but for the
// bitmaps, which edits share.
func (w *World) Footprint() int {
	bytes := 4096 + int(unsafe.Sizeof(ballEntry{})+8)*len(w.balls.entries) + 8*len(w.moved) +
		int(unsafe.Sizeof(Obstacle{})+12)*len(w.obstacles.all) + w.scenery.Bytes() +
		int(unsafe.Sizeof(Source{})+unsafe.Sizeof(emission{}))*len(w.sources.all) + int(unsafe.Sizeof(Zone{}))*len(w.zones.all)
	if w.solver != nil {
		bytes += w.solver.Footprint()
	}
	return bytes
}
