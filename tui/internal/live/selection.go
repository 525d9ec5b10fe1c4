package live

import (
	"errors"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/render"
)

var errNothingSelected = errors.New("nothing is selected: click it, or press n for a ball or e for an obstacle")

// Select chooses a ball, an obstacle or nothing.
func (seat *Seat) Select(thing render.Thing) {
	seat.do(func(*Session) error {
		seat.selected = thing
		return nil
	})
}

// SelectNext moves the selection among the things of a kind, forward (1) or back (−1).
func (seat *Seat) SelectNext(kind sim.Kind, direction int) {
	seat.do(func(s *Session) error {
		var state sim.State
		s.world.Peek(&state)
		count := len(state.Balls)
		if kind == sim.KindObstacle {
			count = len(state.Obstacles)
		}
		if count == 0 {
			return errors.New("there is no " + string(kind) + " to select")
		}
		next := min(direction, 0)
		if seat.selected.Kind == kind {
			next = seat.selected.Index + direction
		}
		seat.selected = render.Thing{Kind: kind, Index: (next + count) % count}
		return nil
	})
}

// editSelected changes the selected thing. Either function may be nil, if that kind will not do.
func (seat *Seat) editSelected(name string, ball func(*sim.Ball, *sim.State) error, obstacle func(*sim.Obstacle, *sim.State) error) {
	seat.do(func(s *Session) error {
		return s.edit(name, func(state *sim.State) error {
			switch chosen := seat.selected; {
			case !exists(chosen, state):
			case chosen.Kind == sim.KindBall && ball != nil:
				return ball(&state.Balls[chosen.Index], state)
			case chosen.Kind == sim.KindObstacle && obstacle != nil:
				return obstacle(&state.Obstacles[chosen.Index], state)
			}
			return errNothingSelected
		})
	})
}

// EditBall changes the selected ball. change runs on the session's goroutine.
func (seat *Seat) EditBall(name string, change func(*sim.Ball) error) {
	seat.editSelected(name, func(b *sim.Ball, _ *sim.State) error { return change(b) }, nil)
}

// EditObstacle changes the selected obstacle. change runs on the session's goroutine.
func (seat *Seat) EditObstacle(name string, change func(*sim.Obstacle)) {
	seat.editSelected(name, nil, func(o *sim.Obstacle, _ *sim.State) error {
		change(o)
		return nil
	})
}

// Move takes the selected thing's centre to where place says, within the arena.
func (seat *Seat) Move(place func(centre sim.Vec) sim.Vec) {
	seat.editSelected("move", func(b *sim.Ball, state *sim.State) error {
		b.Position = Inside(place(b.Position), b.Radius, state.Arena)
		return nil
	}, func(o *sim.Obstacle, state *sim.State) error {
		MoveObstacle(o, Inside(place(CentreOf(o)), 0, state.Arena))
		if o.IsBlock() {
			o.Position.X = max(0, min(o.Position.X, state.Arena.X-o.Width))
			o.Position.Y = max(0, min(o.Position.Y, state.Arena.Y-o.Height))
		}
		return nil
	})
}

// Inside returns the point nearest p that is at least margin within the arena.
func Inside(p sim.Vec, margin float64, arena sim.Vec) sim.Vec {
	within := func(at, side float64) float64 { return max(min(margin, side/2), min(at, side-margin)) }
	return sim.Vec{X: within(p.X, arena.X), Y: within(p.Y, arena.Y), Z: within(p.Z, arena.Z)}
}

// Delete removes the selected thing.
func (seat *Seat) Delete() {
	seat.do(func(s *Session) error {
		gone := seat.selected
		err := s.edit("delete", func(state *sim.State) error {
			switch {
			case !exists(gone, state):
				return errNothingSelected
			case gone.Kind == sim.KindBall:
				state.Balls = slices.Delete(state.Balls, gone.Index, gone.Index+1)
			default:
				state.Obstacles = slices.Delete(state.Obstacles, gone.Index, gone.Index+1)
			}
			return nil
		})
		if err != nil {
			return err
		}
		for _, other := range s.seats {
			if other.selected == gone {
				other.selected = render.Thing{}
			} else if other.selected.Kind == gone.Kind && other.selected.Index > gone.Index {
				other.selected.Index--
			}
		}
		return nil
	})
}
