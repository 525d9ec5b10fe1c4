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
//
// Balls are moved to suit their rods and strings, and the edit is refused where that
// fails. A link is dropped if the number of one of its balls has gone.
func (w *World) Edit(change func(*State) error) error { return w.edit(change, ties{}) }

// pull is Edit for a change to the ball at an index, or to one of its links.
func (w *World) pull(index int, change func(*State)) error {
	return w.edit(func(s *State) error {
		change(s)
		return nil
	}, ties{strained: []int{index}, isPull: true})
}

func (w *World) edit(change func(*State) error, t ties) error {
	edited := w.current()
	wasPressed := edited.Pressed
	if err := change(&edited); err != nil {
		return err
	}
	state := edited.Clone() // change may have kept a hold of it
	state.fillMasses()
	state.wrapBalls()
	state.fillNumbers()
	w.dropLooseLinks(&state)
	if err := state.validate(); err != nil {
		return err
	}
	scope := w.scopeOf(&state)
	if t.strained = append(t.strained, w.strainedBy(&state)...); len(t.strained) > 0 {
		scope = max(scope, rearranged)
	}
	if wasPressed && !state.Pressed {
		scope = resized
	}
	if scope <= shrunk {
		w.restartInPlace(state, scope, wasPressed)
		return nil
	}
	return w.restartApart(state, scope, &edited, t)
}

// restartInPlace goes on from an edited state in which nothing new can overlap.
func (w *World) restartInPlace(state State, scope editScope, wasPressed bool) {
	start := w.start
	if w.solver != nil {
		start = exact.Apart
	}
	if w.solver != nil && wasPressed {
		start = exact.Settled
	}
	w.wasPressed = w.mayOverlap()
	if scope >= resurfaced || state.Gravity*w.settings.Gravity <= 0 {
		start = min(start, exact.Pressed)
	}
	w.restart(state, state.withBoundaries(w.scenery), start)
	w.moved = nil
}

// restartApart goes on from an edited state once its new overlaps are separated. It overwrites scratch.
func (w *World) restartApart(state State, scope editScope, scratch *State, t ties) error {
	tolerance := geom.Touch
	if scope == rearranged && (w.mayOverlap() || state.Pressed) {
		w.Peek(scratch)
		tolerance = toleranceAfter(scratch.deepestOverlap(w.scenery))
	}
	if scope == resized {
		state.Pressed = false
	} else if state.Pressed {
		tolerance = max(tolerance, editOverlap)
	}
	scenery, moved, err := state.arrange(w.scenery, tolerance, editWork+100*len(state.Balls), t)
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
	if state.Arena != w.settings.Arena || state.Periodic != w.settings.Periodic {
		return resized
	}
	result := inPlace
	was := &w.settings
	if state.Friction != was.Friction || state.RollingFriction != was.RollingFriction || state.Walls != was.Walls || state.WallTemperature != was.WallTemperature {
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
		if w.balls.entries[k].id == noID {
			continue
		}
		was, is := w.ballAt(k), &state.Balls[index]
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

// replaceList gives the world a copy of a state's list of one kind, which takes up no room.
func (w *World) replaceList(k kind, from State) error {
	if err := k.validate(&from); err != nil {
		return err
	}
	k.unshare(&from)
	k.load(w, &from)
	w.moved = nil
	return nil
}
