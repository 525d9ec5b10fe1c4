package sim

import (
	"runtime"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// State returns a copy of the world as it is now, fit for [New].
func (w *World) State() State {
	state := w.current()
	// Sliding bodies sink in a little, and rounding can do the same to tiny ones.
	state.Pressed = state.Pressed || state.deepestOverlap(w.scenery) > geom.Touch || state.validateLengths() != nil
	return state
}

// current is State without the search for overlaps.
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
func (w *World) Peek(into *State) { w.read(into, kinds[:]) }

// read replaces a state with the settings and the lists of some kinds.
func (w *World) read(into *State, of []kindRow) {
	old := *into
	*into = w.Settings()
	for _, kind := range of {
		kind.read(w, into, &old)
	}
}

// Settings returns the state without its lists, at no cost.
func (w *World) Settings() State {
	settings := w.settings
	if w.solver == nil {
		return settings
	}
	stepping, asleep := w.solver.Lasting()
	settings.Pressed = stepping+asleep > 0
	return settings
}

// readBalls fills a list with every ball. That waits on memory, so a large world's is shared among the cores.
func (w *World) readBalls(into []Ball) {
	const leastChunk = 20_000
	entries := len(w.balls.entries)
	chunks := min(runtime.GOMAXPROCS(0), entries/leastChunk)
	if chunks < 2 {
		w.readEntries(into, 0, entries)
		return
	}
	done := make(chan struct{}, chunks)
	for chunk := range chunks {
		from, to := entries*chunk/chunks, entries*(chunk+1)/chunks
		go func() {
			w.readEntries(into[w.balls.indexAt(from):], from, to)
			done <- struct{}{}
		}()
	}
	for range chunks {
		<-done
	}
}

// readEntries reads the balls in a range of slots. It goes in batches, so that their cache misses overlap.
func (w *World) readEntries(into []Ball, from, to int) {
	var buffer [64]int32
	index := w.balls.indexAt(from)
	for batch := range slices.Chunk(w.balls.entries[from:to], len(buffer)) {
		ids := buffer[:0]
		for i := range batch {
			if batch[i].id != noID {
				ids = append(ids, batch[i].id)
			}
		}
		if w.solver != nil {
			w.solver.Prefetch(ids)
		}
		for i := range batch {
			if e := &batch[i]; e.id != noID {
				into[0] = e.Ball
				w.readMotion(&into[0], e.id)
				into[0].Number = w.balls.shownNumber(e.number, index)
				into, index = into[1:], index+1
			}
		}
	}
}

// readMotion brings a ball from the list up to date.
func (w *World) readMotion(b *Ball, id int32) {
	if w.solver != nil {
		position, velocity := w.solver.Pose(id)
		b.Position, b.Velocity, b.Spin = Vec(position), Vec(velocity), Vec(w.solver.Spin(id))
		if w.scenery.Period.Wraps {
			b.Laps = w.solver.Laps(id)
			b.wrap(&w.scenery.Period)
		}
	}
}
