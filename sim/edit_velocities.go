package sim

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
)

// SetVelocities gives each ball the velocity that a function returns for it, in
// the order of the list. Unless there is a pile, it is several times quicker than Edit.
func (w *World) SetVelocities(velocityOf func(Ball) Vec) error {
	if w.solver == nil || w.Settings().Pressed {
		return w.Edit(func(s *State) error {
			for i, b := range s.Balls {
				s.Balls[i].Velocity = velocityOf(b)
			}
			return nil
		})
	}
	w.velocities = buffer.Sized(w.velocities, w.solver.IDs())
	byID, index := w.velocities, 0
	var batch [1024]Ball
	for from := 0; from < len(w.balls.entries); from += len(batch) {
		to := min(from+len(batch), len(w.balls.entries))
		w.readEntries(batch[:], from, to)
		for slot, balls := from, batch[:]; slot < to; slot++ {
			if id := w.balls.entries[slot].id; id != noID {
				b := &balls[0]
				b.Velocity = velocityOf(*b)
				if err := w.settings.validateVelocity(b.Velocity); err != nil {
					return &InvalidError{KindBall, index, err}
				}
				byID[id], balls, index = geom.Vec(b.Velocity), balls[1:], index+1
			}
		}
	}
	for _, id := range w.obstacles.ids {
		if id != noID {
			_, byID[id] = w.solver.Pose(id)
		}
	}
	w.wasPressed, w.moved, w.journal = w.mayOverlap(), nil, nil
	w.solver.SetVelocities(byID)
	return nil
}
