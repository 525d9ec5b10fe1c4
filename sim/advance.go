package sim

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/exact"
)

// AdvanceTo moves the clock forward to a time, in seconds, and never back. It
// returns early only if the function given to [World.Watch] asks it to.
func (w *World) AdvanceTo(time float64) { w.AdvanceWithin(time, math.MaxInt) }

// AdvanceWithin is like AdvanceTo, but gives up after about this much work, and
// reports whether it got there. A unit of work costs about as much as one collision.
func (w *World) AdvanceWithin(time float64, work int) bool {
	w.log.Work, w.log.Stop = work, false
	time = min(time, maxTime)
	if !(time > w.Time()) {
		return true
	}
	for {
		turn := w.sources.nextTime()
		reached, arrived := w.ensureSolver().Advance(min(time, turn), &w.log)
		w.settings.Time = max(w.Time(), reached)
		w.scenery = w.scenery.At(w.Time())
		if w.log.IsInterrupted() {
			w.removeDrained()
			w.stall()
			continue
		}
		if !arrived || turn > time {
			return arrived
		}
		w.emit()
		if turn == time || w.log.Work <= 0 {
			return turn == time
		}
	}
}

// IsStill reports whether everything is at rest, and will stay so until an edit.
func (w *World) IsStill() bool {
	return !w.scenery.WillMove() && w.sources.nextTime() > maxTime && w.ensureSolver().IsStill()
}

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
