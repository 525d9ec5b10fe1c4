package sim

import (
	"slices"

	"example.com/carom/sim/internal/exact"
)

// Stall is a driven obstacle that has stopped for good, since it would have crushed a body.
// It is then what [Obstacle.At] gives for that time.
type Stall struct {
	Number int     // the obstacle's
	Time   float64 // seconds
}

// Stalls returns the stalls since [New], in order of time.
func (w *World) Stalls() []Stall { return slices.Clone(w.stalls) }

// stall starts a new solver, which is free of the loads that the squeeze had built up.
func (w *World) stall() {
	if len(w.log.Stalled) == 0 {
		return
	}
	state := w.current()
	for _, index := range w.log.Stalled {
		state.Obstacles[index] = state.Obstacles[index].At(state.Time)
		w.stalls = append(slices.Clip(w.stalls), Stall{w.obstacles.numbers[index], state.Time})
	}
	w.log.Stalled = nil
	w.log.Spend(len(state.Balls))
	w.restart(state, state.scenery(w.scenery), exact.Pressed)
}
