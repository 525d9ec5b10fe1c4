package sim

import (
	"slices"

	"example.com/carom/sim/internal/exact"
	"example.com/carom/sim/internal/geom"
)

// Edit passes the current state to change, and goes on from the result. Balls
// that then overlap something are moved apart, keeping their velocities. If
// change fails, or its result is not valid or has no room, the world stays as it was.
//
// It costs as much as the world is large, and numbers stay with places in the
// lists. To add, change or remove one body, use the method for that.
func (w *World) Edit(change func(*State) error) error {
	edited := w.current()
	wasPressed := edited.ContactStiffness > 0
	if err := change(&edited); err != nil {
		return err
	}
	state := edited.Clone() // change may have kept a hold of it
	state.fillMasses()
	if err := state.validate(); err != nil {
		return err
	}
	extent := w.scopeOf(&state)
	if wasPressed && state.ContactStiffness == 0 {
		extent = resized
	}
	if extent <= shrunk {
		start := w.start
		if w.solver != nil {
			start = exact.Apart
		}
		if w.solver != nil && wasPressed {
			start = exact.Settled
		}
		w.wasPressed = w.mayOverlap()
		if extent >= resurfaced || state.Gravity*w.settings.Gravity <= 0 {
			start = min(start, exact.Pressed)
		}
		w.restart(state, state.withBoundaries(w.scenery), start)
		w.moved = nil
		return nil
	}

	tolerance := geom.Touch
	if extent == rearranged && (w.mayOverlap() || state.ContactStiffness > 0) {
		w.Peek(&edited)
		tolerance = toleranceAfter(edited.deepestOverlap(w.scenery))
	}
	if extent == resized {
		state.ContactStiffness = 0
	} else if state.ContactStiffness > 0 {
		tolerance = max(tolerance, editOverlap)
	}
	scenery, moved, err := state.separate(w.scenery, tolerance, editWork+100*len(state.Balls))
	if err != nil {
		return err
	}
	start := exact.Apart
	if tolerance > geom.Touch {
		start = exact.Pressed
	}
	w.restart(state, scenery, start)
	w.moved, w.wasPressed = moved, false
	return nil
}

// SetGravity changes gravity, in length a second² along +y. Unless there is a
// pile, it is several times quicker than Edit.
func (w *World) SetGravity(gravity float64) error {
	next := w.Settings()
	next.Gravity = gravity
	return w.changeSettings(next, next.ContactStiffness == 0, func() { w.solver.SetGravity(gravity) })
}

// SetRestitution changes the State's restitution, from 0 for no bounce to 1. It
// costs nothing, and a pile sleeps on.
func (w *World) SetRestitution(restitution float64) error {
	next := w.Settings()
	next.Restitution = restitution
	return w.changeSettings(next, next.Gravity != 0 || next.ContactStiffness == 0, func() { w.solver.SetRestitution(restitution) })
}

// SetVelocities gives each ball the velocity that a function returns for it, in
// the order of the list. Unless there is a pile, it is several times quicker than Edit.
func (w *World) SetVelocities(velocityOf func(Ball) Vec) error {
	if w.solver == nil || w.Settings().ContactStiffness > 0 {
		return w.Edit(func(s *State) error {
			for i, b := range s.Balls {
				s.Balls[i].Velocity = velocityOf(b)
			}
			return nil
		})
	}
	w.velocities = slices.Grow(w.velocities[:0], w.solver.IDs())
	byID, index := w.velocities[:w.solver.IDs()], 0
	var batch [1024]Ball
	for from := 0; from < len(w.balls.entries); from += len(batch) {
		to := min(from+len(batch), len(w.balls.entries))
		w.readEntries(batch[:], from, to)
		for at, balls := from, batch[:]; at < to; at++ {
			if id := w.balls.entries[at].id; id != noID {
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
	w.wasPressed, w.moved = w.mayOverlap(), nil
	w.solver.SetVelocities(byID)
	return nil
}

// changeSettings changes the settings in the running solver if it can, or else by Edit.
func (w *World) changeSettings(next State, canKeepSolver bool, inSolver func()) error {
	if err := next.validateSettings(); err != nil {
		return &InvalidError{Err: err}
	}
	if w.solver == nil || !canKeepSolver {
		return w.Edit(func(s *State) error {
			s.Gravity, s.Restitution = next.Gravity, next.Restitution
			return nil
		})
	}
	w.wasPressed, w.moved = w.mayOverlap(), nil
	w.settings.Gravity, w.settings.Restitution = next.Gravity, next.Restitution
	inSolver()
	return nil
}

// editScope is how much of a world's layout an edit changes.
type editScope int

const (
	inPlace    editScope = iota // only velocities, colours and settings change
	resurfaced                  // friction or a temperature changes, and may no longer hold what is at rest
	shrunk                      // nothing has come, moved or grown, so nothing new can overlap
	rearranged                  // a pile keeps the overlaps that carry its weight
	resized                     // the arena has changed or the balls have grown, and a pile's overlaps mean nothing
)

func (w *World) scopeOf(state *State) editScope {
	if state.Arena != w.settings.Arena {
		return resized
	}
	result := inPlace
	if was := &w.settings; state.Friction != was.Friction || state.RollingFriction != was.RollingFriction || state.Walls != was.Walls || state.WallTemperature != was.WallTemperature {
		result = resurfaced
	}
	if len(state.Balls) < w.balls.count {
		result = shrunk
	}
	if len(state.Balls) > w.balls.count || len(state.Obstacles) != len(w.obstacles.all) || state.Time != w.Time() && w.scenery.HasDrives() {
		result = rearranged
	}
	for i := 0; i < len(state.Obstacles) && result < rearranged; i++ {
		if was := w.obstacleAt(i); !state.Obstacles[i].hasGeometryOf(&was) {
			result = rearranged
		} else if state.Obstacles[i].boundary() != was.boundary() {
			result = max(result, resurfaced)
		}
	}
	index, grown := 0, 0
	for k := 0; k < len(w.balls.entries) && index < len(state.Balls); k++ {
		e := &w.balls.entries[k]
		if e.id == noID {
			continue
		}
		was, is := e.Ball, &state.Balls[index]
		w.readMotion(&was, e.id)
		switch {
		case is.Position != was.Position || is.Radius > was.Radius:
			result = rearranged
		case is.Radius < was.Radius || is.Mass != was.Mass:
			result = max(result, shrunk)
		case is.Surface != was.Surface:
			result = max(result, resurfaced)
		}
		if is.Position == was.Position && is.Radius > was.Radius {
			grown++
		}
		index++
	}
	if 2*grown > len(state.Balls) {
		return resized
	}
	return result
}

// hasGeometryOf reports whether two obstacles fill the same space in the same way.
func (o *Obstacle) hasGeometryOf(other *Obstacle) bool {
	points, radius := o.Outline()
	otherPoints, otherRadius := other.Outline()
	return o.Shape == other.Shape && o.IsBlock() == other.IsBlock() && o.drive() == other.drive() &&
		radius == otherRadius && slices.Equal(points, otherPoints) && slices.Equal(o.Rows, other.Rows)
}
