package sim

import "math"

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
	w.journal = nil
	for {
		w.cutDue()
		due := w.nextChange()
		reached, arrived := w.ensureSolver().Advance(min(time, due), &w.log)
		w.settings.Time = max(w.Time(), reached)
		w.scenery = w.scenery.At(w.Time())
		if w.log.IsInterrupted() {
			w.stick()
			w.removeDrained()
			w.stall()
			continue
		}
		if !arrived || due > time {
			return arrived
		}
		w.cutDue()
		w.emit()
		if due == time || w.log.Work <= 0 {
			return due == time
		}
	}
}

// nextChange is when a source or a cut next changes the lists.
func (w *World) nextChange() float64 {
	cut, _ := w.links.nextCut()
	return min(cut, w.sources.nextTime())
}

// IsStill reports whether everything is at rest, and will stay so until an edit.
func (w *World) IsStill() bool {
	if w.scenery.WillMove() || w.nextChange() <= maxTime {
		return false
	}
	return w.ensureSolver().IsStill()
}
