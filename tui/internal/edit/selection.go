package edit

import (
	"errors"
	"fmt"

	"example.com/carom/sim"
)

// ErrNothingSelected is the error of an edit of the selection.
var ErrNothingSelected = errors.New("nothing is selected: click it, or press n for a ball or e for an obstacle")

// onSelected is an edit of the selected thing. Either function may be nil, if that kind will not do.
func onSelected(name string, ball func(b *sim.Ball, s *Stage, times int) error, obstacle func(o *sim.Obstacle, s *Stage, times int)) Edit {
	return Edit{Name: name, Apply: func(s *Stage, selected *Selection, times int) error {
		switch {
		case s.World.Index(selected.Kind, selected.Number) < 0:
		case selected.Kind == sim.KindBall && ball != nil:
			return s.changeBall(selected.Number, func(b *sim.Ball) error { return ball(b, s, times) })
		case selected.Kind == sim.KindObstacle && obstacle != nil:
			return s.changeObstacle(selected.Number, func(o *sim.Obstacle) { obstacle(o, s, times) })
		}
		return ErrNothingSelected
	}}
}

// Ball changes the selected ball.
func Ball(name string, change func(*sim.Ball) error) Edit {
	return onSelected(name, func(b *sim.Ball, _ *Stage, _ int) error { return change(b) }, nil)
}

// Obstacle changes the selected obstacle.
func Obstacle(name string, change func(*sim.Obstacle)) Edit {
	return onSelected(name, nil, func(o *sim.Obstacle, _ *Stage, _ int) { change(o) })
}

// MoveTo takes the selected thing's centre to a point, within the arena.
func MoveTo(to sim.Vec) Edit {
	e := move(func(sim.Vec, int) sim.Vec { return to })
	e.Repeats = Superseded
	return e
}

// MoveBy shifts the selected thing, within the arena.
func MoveBy(by sim.Vec) Edit {
	e := move(func(centre sim.Vec, times int) sim.Vec { return centre.Add(by.Scale(float64(times))) })
	e.Key, e.Repeats = fmt.Sprint("move by ", by), Summed
	return e
}

func move(place func(centre sim.Vec, times int) sim.Vec) Edit {
	return onSelected("move", func(b *sim.Ball, s *Stage, times int) error {
		b.Position = Inside(place(b.Position, times), b.Radius, s.arena())
		return nil
	}, func(o *sim.Obstacle, s *Stage, times int) {
		arena := s.arena()
		moveObstacle(o, Inside(place(CentreOf(o), times), 0, arena))
		if o.IsBlock() {
			o.Position.X = max(0, min(o.Position.X, arena.X-o.Width))
			o.Position.Y = max(0, min(o.Position.Y, arena.Y-o.Height))
		}
	})
}

// Delete removes the selected thing.
func Delete() Edit {
	return Edit{Name: "delete", Apply: func(s *Stage, selected *Selection, _ int) error {
		switch {
		case s.World.Index(selected.Kind, selected.Number) < 0:
			return ErrNothingSelected
		case selected.Kind == sim.KindBall:
			return s.removeBall(selected.Number)
		}
		return s.World.RemoveObstacle(selected.Number)
	}}
}
