package sim

import "slices"

// Stall is a driven obstacle that has stopped for good, since it would have crushed a body.
// It is then what [Obstacle.At] gives for that time.
type Stall struct {
	Number int     // the obstacle's
	Time   float64 // seconds
}

// Stalls returns the stalls since [New], in order of time.
func (w *World) Stalls() []Stall { return slices.Clone(w.stalls) }

// stall stops the obstacles that the log names.
func (w *World) stall() {
	if len(w.log.Stalled) == 0 {
		return
	}
	next := w.settings
	next.Obstacles = slices.Clone(w.obstacles.all)
	for _, index := range w.log.Stalled {
		next.Obstacles[index] = next.Obstacles[index].At(w.Time())
		w.stalls = append(slices.Clip(w.stalls), Stall{w.obstacles.numbers[index], w.Time()})
	}
	w.log.Spend(w.balls.count)
	w.obstacles.all, w.scenery = next.Obstacles, next.scenery(w.scenery)
	w.solver.Stall(w.scenery, w.log.Stalled)
	w.log.Stalled = nil
}
