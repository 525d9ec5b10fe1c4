package sim

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Stats counts what has happened since [New].
type Stats struct {
	Solver             string  // "stepped" while any body is in a pile, or else "exact"
	BallCollisions     int64   // of a ball with a ball
	WallCollisions     int64   // of balls and of blocks
	ObstacleCollisions int64   // every other hit that involves an obstacle
	WallImpulse        float64 // mass × length a second
	Virial             float64 // with periodic walls, the integral over time of Σ m·v², and of Σ r·F over pairs of bodies
	Pressure           float64 // the mean; see State.PressureImpulse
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
		ObstacleCollisions: w.log.ObstacleHits, WallImpulse: w.wallImpulse(), Virial: w.virial(), Jams: w.log.Jams,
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
		impulse, size := w.settings.PressureImpulse(&stats)
		stats.Pressure = impulse / elapsed / size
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

func (w *World) virial() float64 {
	if w.solver == nil {
		return w.log.Virial
	}
	return w.log.Virial + w.solver.Virial()
}

// PressureImpulse returns a sum that grows at the pressure times a size. They are the impulse on the walls, and their
// length or area. With no wall they are the virial, and the volume times the number of dimensions.
func (s *State) PressureImpulse(stats *Stats) (sum, size float64) {
	box := model.Scenery{Arena: geom.Vec(s.Arena)}
	if !s.HasWalls() {
		return stats.Virial, float64(box.Dimensions()) * box.Volume()
	}
	faces := [3]float64{s.Arena.Y, s.Arena.X}
	if a := s.Arena; a.Z > 0 {
		faces = [3]float64{float64(a.Y * a.Z), float64(a.Z * a.X), float64(a.X * a.Y)}
	}
	for axis, face := range faces {
		if !s.Periodic[axis] {
			size += 2 * face
		}
	}
	return stats.WallImpulse, size
}
