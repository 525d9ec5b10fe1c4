package scene

import "example.com/carom/sim"

// theStats are for whoever reads a run's output, and loading passes over them.
var theStats = value[Scene]{
	read:      func(r *reader, _ string, _ *Scene) { r.skip() },
	write:     func(w *writer, s *Scene) { w.object(func() { w.stats(s.Stats, s) }) },
	isWritten: func(_ *writer, s *Scene) bool { return s.Stats != nil },
}

func (w *writer) stats(stats *sim.Stats, scene *Scene) {
	number := func(name string, x float64) {
		w.key(name)
		w.float(x)
	}
	state, dimensions := &scene.State, 2
	if w.is3D {
		dimensions = 3
	}
	totals := state.Totals()
	w.key("solver")
	w.quoted(stats.Solver)
	number("ball_collisions", float64(stats.BallCollisions))
	number("wall_collisions", float64(stats.WallCollisions))
	number("obstacle_collisions", float64(stats.ObstacleCollisions))
	number("kinetic_energy", totals.Kinetic)
	number("potential_energy", totals.Potential)
	w.key("momentum")
	w.tuple(totals.Momentum, dimensions)
	number("pressure", stats.Pressure)
	number("temperature", state.Temperature())
	if s := stats.Supplied; s != (sim.Supply{}) || stats.Emitted+stats.Drained > 0 {
		number("emitted", float64(stats.Emitted))
		number("drained", float64(stats.Drained))
		w.key("supplied")
		w.object(func() {
			number("work", s.Work)
			number("heat", s.Heat)
			number("sources", s.Sources)
			number("drains", s.Drains)
			if s.Cuts != 0 {
				number("cuts", s.Cuts)
			}
		})
	}
	w.key("zones")
	w.list(onLines, min(len(state.Zones), len(scene.ZoneCounts)), func(i int) {
		w.object(func() {
			w.key("name")
			w.quoted(state.Zones[i].Name)
			number("inside", float64(scene.ZoneCounts[i].Inside))
			number("entered", float64(scene.ZoneCounts[i].Entered))
		})
	})
}
