package sim

import (
	"slices"
	"unsafe"
)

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
	c.sources.next, c.query = slices.Clone(other.sources.next), w.query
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
