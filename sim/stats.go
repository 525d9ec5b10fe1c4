package sim

// Stats counts what has happened since [New].
type Stats struct {
	Solver             string  // "stepped" while any body is in a pile, or else "exact"
	BallCollisions     int64   // of a ball with a ball
	WallCollisions     int64   // of balls and of blocks
	ObstacleCollisions int64   // every other hit that involves an obstacle
	WallImpulse        float64 // mass × length a second
	Pressure           float64 // WallImpulse a second, over State.WallSize
	Jams               int64   // times that elastic bodies, wedged with no room to move, were stopped and lost energy

	// Stepped is how many bodies are in a pile now, and so move only
	// approximately. Asleep is how many of those have come to rest. After
	// World.Edit they may be 0 until the clock moves.
	Stepped, Asleep int

	Emitted, Drained int64 // balls, from sources and into drains
	Supplied         Supply
}

// Supply is the energy that has come into a world, in mass × length² a second².
// What has left counts as negative.
type Supply struct {
	Work    float64 // of driven obstacles
	Heat    float64 // from walls and obstacles with a temperature
	Sources float64 // of the balls as they were emitted, kinetic and potential
	Drains  float64 // of those that were taken, likewise, and of their springs
	Cuts    float64 // what cuts have given, less what cut springs held
}

// Total returns the sum of them all.
func (s Supply) Total() float64 { return s.Work + s.Heat + s.Sources + s.Drains + s.Cuts }

// Stats returns the counts so far.
func (w *World) Stats() Stats {
	stats := Stats{
		Solver: "exact", BallCollisions: w.log.BallHits, WallCollisions: w.log.WallHits,
		ObstacleCollisions: w.log.ObstacleHits, WallImpulse: w.wallImpulse(), Jams: w.log.Jams,
		Emitted: w.emitted, Drained: w.drained, Supplied: w.supply(),
	}
	if w.solver != nil {
		stats.Stepped, stats.Asleep = w.solver.Lasting()
		stats.Stepped += stats.Asleep
	}
	if stats.Stepped > 0 || w.solver == nil && w.settings.Pressed {
		stats.Solver = "stepped"
	}
	if elapsed := w.Time() - w.began; elapsed > 0 {
		stats.Pressure = stats.WallImpulse / elapsed / w.settings.WallSize()
	}
	return stats
}

func (w *World) supply() Supply {
	supply := w.supplied
	if w.solver != nil {
		more := w.solver.Supplied()
		supply.Work, supply.Heat = supply.Work+more.Work, supply.Heat+more.Heat
	}
	return supply
}

func (w *World) wallImpulse() float64 {
	if w.solver == nil {
		return w.log.WallImpulse
	}
	return max(0, w.log.WallImpulse+w.solver.UnloggedImpulse())
}

// WallSize is the length of the arena's walls, or their area in 3D.
func (s *State) WallSize() float64 {
	a := s.Arena
	if a.Z > 0 {
		return 2 * a.Dot(Vec{X: a.Y, Y: a.Z, Z: a.X})
	}
	return 2 * (a.X + a.Y)
}
