package sim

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
	c.velocities, c.query = w.velocities, w.query
	for _, kind := range kinds {
		kind.detach(&c, w)
	}
	if other.solver != nil {
		c.solver = other.solver.Clone(w.solver)
	}
	*w = c
	w.Watch(nil)
}

// Footprint returns the most bytes that a clone can keep alive, but for the
// bitmaps, which edits share.
func (w *World) Footprint() int {
	bytes := 4096 + 8*len(w.moved)
	for _, kind := range kinds {
		bytes += kind.footprint(w)
	}
	if w.solver != nil {
		bytes += w.solver.Footprint()
	}
	return bytes
}
