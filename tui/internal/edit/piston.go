package edit

import (
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// A hand pushes by this share of the arena in a second of play, or faster if it would lag by more than longestPush.
const pushSpeed, longestPush = 0.25, 1.0

// PistonAxis returns the direction that an obstacle can be pushed in, or zero if it is no
// piston. A piston is a box or a polygon with a straight face from wall to wall. It
// does not turn, and it needs a slide if it could be a shelf, or the lining of a wall.
func PistonAxis(o *sim.Obstacle, arena sim.Vec) sim.Vec {
	if o.IsBlock() {
		return sim.Vec{}
	}
	for _, axis := range [...]sim.Vec{{X: 1}, {Y: 1}} {
		first, last := measure.Faces(o, axis, arena)
		isPartition := axis.X != 0 && first > 0 && last < arena.X
		if first <= last && (o.IsDriven() || isPartition) {
			return axis
		}
	}
	return sim.Vec{}
}

// PistonIn returns the piston that a hand would push: the selected thing if it is one, or the first if nothing is selected, or nil.
func PistonIn(s *sim.Snapshot, selected sim.ID) *sim.Obstacle {
	_, piston := pistonAmong(obstaclesIn(s), s.Arena, selected)
	return piston
}

func pistonAmong(all obstacles, arena sim.Vec, selected sim.ID) (sim.ID, *sim.Obstacle) {
	for id, o := range all {
		if (id == selected || selected == sim.ID{}) && PistonAxis(o, arena) != (sim.Vec{}) {
			return id, o
		}
	}
	return sim.ID{}, nil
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
	return Edit{Name: "push", Role: Plays, Apply: func(s *Stage, selected *sim.ID, times int) error {
		arena, held := s.arena(), *selected
		if !s.World.Has(held) {
			held = sim.ID{}
		}
		piston, _ := pistonAmong(s.obstacles(), arena, held)
		var move sim.Move
		err := change(s, piston, func(p *Obstacle) error {
			o, centre := &p.Obstacle, p.Centre()
			goal, axis := centre, PistonAxis(o, arena)
			if o.IsDriven() && o.Move == s.push {
				goal = o.Centre().Add(o.Move.By)
			}
			to := aim(goal, times)
			if to.Dot(axis) == goal.Dot(axis) { // a push across its axis leaves its own slide alone
				return ErrNoChange
			}
			now, side := o.At(p.Time), axis.Dot(arena)
			first, last := measure.Faces(&now, axis, arena)
			distance := max(min(-first, 0), min(to.Sub(centre).Dot(axis), max(side-last, 0)))
			seconds := min(math.Abs(distance)/(pushSpeed*side), longestPush)
			switch {
			case seconds > 1e-6:
				p.Slide(sim.Move{By: axis.Scale(distance), Duration: seconds * s.Initial.UsualTempo()})
			case o.IsDriven(): // a slide of nothing, so that against a wall it is still a piston
				p.Slide(sim.Move{Duration: s.Initial.UsualTempo()})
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
