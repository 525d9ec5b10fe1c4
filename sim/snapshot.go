package sim

import (
	"runtime"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// State returns a copy of the world as it is now, fit for [New].
func (w *World) State() State {
	state := w.current()
	// Sliding bodies sink in a little, and rounding can do the same to tiny ones.
	if state.ContactStiffness == 0 && state.deepestOverlap(w.scenery) > geom.Touch {
		state.ContactStiffness = 1
	}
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
	slot, index := from, w.balls.indexAt(from)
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
				into[0].Number = w.balls.shownNumber(slot, index)
				into, index = into[1:], index+1
			}
			slot++
		}
	}
}

// readMotion brings a ball from the list up to date.
func (w *World) readMotion(b *Ball, id int32) {
	if w.solver != nil {
		position, velocity := w.solver.Pose(id)
		b.Position, b.Velocity, b.Spin = Vec(position), Vec(velocity), Vec(w.solver.Spin(id))
	}
}
