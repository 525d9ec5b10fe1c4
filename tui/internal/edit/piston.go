package edit

import (
	"fmt"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/thing"
)

const (
	// A hand pushes by this share of the arena in a second of play, or faster if it would lag by more than longestPush.
	pushSpeed, longestPush = 0.25, 1.0

	// A piston reaches across at least this share of the arena.
	pistonSpan = 0.95
)

// PistonAxis returns the direction that an obstacle can be pushed in, or zero if it is
// no piston: a fixed or sliding box that reaches from wall to wall.
func PistonAxis(o *sim.Obstacle, arena sim.Vec) sim.Vec {
	spans := func(from, size, side float64) bool { return min(from+size, side)-max(from, 0) >= pistonSpan*side }
	across, down := spans(o.Position.X, o.Width, arena.X), spans(o.Position.Y, o.Height, arena.Y)
	switch {
	case o.Shape != sim.Box || o.IsBlock() || o.Turn.Rate != 0 || across == down:
		return sim.Vec{}
	case down:
		return sim.Vec{X: 1}
	}
	return sim.Vec{Y: 1}
}

// PistonOf returns the index of the piston that a hand would push: the selected
// thing if it is one, or the first if nothing is selected, or −1.
func PistonOf(obstacles []sim.Obstacle, arena sim.Vec, selected thing.Ref) int {
	isPiston := func(o sim.Obstacle) bool { return PistonAxis(&o, arena) != sim.Vec{} }
	switch {
	case selected.Kind == "":
		return slices.IndexFunc(obstacles, isPiston)
	case selected.Kind == sim.KindObstacle && isPiston(obstacles[selected.Index]):
		return selected.Index
	}
	return -1
}

// PushBy slides the piston, as real motion. If a hand is already pushing it, the two add up.
func PushBy(by sim.Vec) Edit {
	e := push(func(goal sim.Vec, times int) sim.Vec { return goal.Add(by.Scale(float64(times))) })
	e.Key, e.Repeats = fmt.Sprint("push by ", by), Summed
	return e
}

// PushTo slides the piston's centre toward a point, as real motion.
func PushTo(to sim.Vec) Edit {
	e := push(func(sim.Vec, int) sim.Vec { return to })
	e.Repeats = Superseded
	return e
}

func push(aim func(goal sim.Vec, times int) sim.Vec) Edit {
	return Edit{Name: "push", Apply: func(s *Stage, selected *Selection, times int) error {
		var chosen thing.Ref
		if index := s.Index(*selected); index >= 0 {
			chosen = thing.Ref{Kind: selected.Kind, Index: index}
		}
		index, arena := PistonOf(s.obstacles(), s.arena(), chosen), s.arena()
		if index < 0 {
			return ErrNothingSelected
		}
		var move sim.Move
		err := s.changePart(s.At(sim.KindObstacle, index), func(p *Part) error {
			o, centre := &p.Obstacle, p.Centre()
			goal, axis := centre, PistonAxis(o, arena)
			if o.IsDriven() && o.Move == s.push {
				goal = o.Centre().Add(o.Move.By)
			}
			side, half := axis.Dot(arena), axis.Dot(sim.Vec{X: o.Width, Y: o.Height})/2
			from := axis.Dot(centre)
			distance := max(min(half, from), min(axis.Dot(aim(goal, times)), max(side-half, from))) - from
			seconds := min(max(distance, -distance)/(pushSpeed*side), longestPush)
			switch {
			case seconds > 1e-6:
				p.Slide(sim.Move{By: axis.Scale(distance), Duration: seconds * s.Opening.UsualTempo()})
			case o.IsDriven():
				p.Halt()
			default:
				return ErrNoChange
			}
			move = o.Move
			return nil
		})
		if err == nil {
			s.push = move
		}
		return err
	}}
}
