package scene

import "example.com/carom/sim"

func (w *writer) stats(stats *sim.Stats, scene *Scene) {
	state := &scene.State
	totals := state.Totals()
	w.text("solver", stats.Solver)
	w.number("ball_collisions", float64(stats.BallCollisions))
	w.number("wall_collisions", float64(stats.WallCollisions))
	w.number("obstacle_collisions", float64(stats.ObstacleCollisions))
	w.number("kinetic_energy", totals.Kinetic)
	w.number("potential_energy", totals.Potential)
	w.key("momentum")
	w.tuple(totals.Momentum, w.is3D)
	w.number("pressure", stats.Pressure)
	w.number("temperature", state.Temperature())
	if s := stats.Supplied; s != (sim.Supply{}) || stats.Emitted+stats.Drained > 0 {
		w.number("emitted", float64(stats.Emitted))
		w.number("drained", float64(stats.Drained))
		w.inline("supplied", func() {
			w.number("work", s.Work)
			w.number("heat", s.Heat)
			w.number("sources", s.Sources)
			w.number("drains", s.Drains)
		})
	}
	w.lines("zones", min(len(state.Zones), len(scene.ZoneCounts)), func(i int) {
		w.key("name")
		w.quoted(state.Zones[i].Name)
		w.number("inside", float64(scene.ZoneCounts[i].Inside))
		w.number("entered", float64(scene.ZoneCounts[i].Entered))
	})
}
