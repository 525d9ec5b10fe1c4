package edit

import (
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
)

// pendulum is a ball at the end of a taut rod or string from a fixed point, in an upright plane.
type pendulum struct {
	ball           int // its index
	pivot          sim.Vec
	length, radius float64
	angle          float64 // in radians from straight down
}

func (p pendulum) bob() sim.Vec {
	return p.pivot.Add(sim.Heading(90 - p.angle*180/math.Pi).Scale(p.length))
}

// reachOf gives a point's angle about the pivot, and how far to either side of it the bob is a distance from the point.
// That is NaN if it never is.
func (p pendulum) reachOf(point sim.Vec, distance float64) (angle, aside float64) {
	arm := point.Sub(p.pivot)
	return math.Atan2(arm.X, arm.Y), math.Acos((p.length*p.length + arm.Dot(arm) - distance*distance) / (2 * p.length * arm.Len()))
}

// pendulumsIn returns those in the plane at a depth.
func pendulumsIn(state *sim.State, z float64) (all []pendulum) {
	for i := range state.Links {
		link := &state.Links[i]
		b, _ := state.Ends(link)
		if l := (Link{Link: *link, Bob: state.Beside(b.Position, link.Anchor), Base: link.Anchor}); l.B == 0 && l.isTaut() && l.Base.Z == z && math.Abs(l.Bob.Z-z) < 1e-6*l.Length {
			all = append(all, pendulum{state.BallIndex(l.A), l.Base, l.Length, b.Radius, l.Angle() * math.Pi / 180})
		}
	}
	return all
}

// swung returns a pendulum that has turned by an angle, and after it each of the others that the one before pushes along.
func swung(p pendulum, turn float64, others []pendulum) (row []pendulum) {
	others, way := slices.Clone(others), math.Copysign(1, turn)
	for {
		others = slices.DeleteFunc(others, func(o pendulum) bool { return o.ball == p.ball })
		met, soonest := -1, way*turn
		for i, o := range others {
			angle, aside := p.reachOf(o.bob(), p.radius+o.radius)
			if ahead := way * math.Remainder(angle-p.angle, 2*math.Pi); ahead > 0 && ahead-aside < soonest {
				met, soonest = i, ahead-aside
			}
		}
		p.angle += turn
		if row = append(row, p); met < 0 {
			return row
		}
		angle, aside := others[met].reachOf(p.bob(), p.radius+others[met].radius)
		p, turn = others[met], math.Remainder(angle+way*aside-others[met].angle, 2*math.Pi)
		if math.IsNaN(turn) || way*turn <= 0 { // the one has slipped past the other
			return row
		}
	}
}

var errRowAtWall = errors.New("a ball that it pushes has reached the wall")

// setBob changes a ball that hangs. If it moves along its arc, it pushes the pendulums in its way along theirs, as a hand on a cradle does.
func (s *Stage) setBob(number int, b sim.Ball) error {
	state, index := s.World.State(), s.World.Index(sim.KindBall, number)
	all := pendulumsIn(&state, b.Position.Z)
	i := slices.IndexFunc(all, func(p pendulum) bool {
		return p.ball == index && math.Abs(state.Beside(b.Position, p.pivot).Sub(p.pivot).Len()/p.length-1) < 1e-9
	})
	if i < 0 || b.Position == state.Balls[index].Position {
		return s.World.SetBall(number, b)
	}
	angle, _ := all[i].reachOf(state.Beside(b.Position, all[i].pivot), 0)
	turn := math.Remainder(angle-all[i].angle, 2*math.Pi)
	row := swung(all[i], turn, all)
	if len(row) == 1 {
		return s.World.SetBall(number, b)
	}
	isOutside := func(p pendulum) bool { return withinWalls(p.bob(), p.radius, &state) != p.bob() }
	var short error
	if slices.ContainsFunc(row, isOutside) {
		turn *= greatestShare(func(share float64) bool { return !slices.ContainsFunc(swung(all[i], share*turn, all), isOutside) })
		row, short = swung(all[i], turn, all), PartialError{errRowAtWall}
	}
	if err := s.World.Edit(func(state *sim.State) error {
		for _, p := range row {
			b := &state.Balls[p.ball]
			b.Position, b.Velocity = state.Beside(p.bob(), b.Position), sim.Vec{}
		}
		return nil
	}); err != nil {
		return err
	}
	return short
}

// greatestShare bisects between 0, which is taken to fit, and 1.
func greatestShare(fits func(share float64) bool) (share float64) {
	for step := 0.5; step > 1e-12; step /= 2 {
		if fits(share + step) {
			share += step
		}
	}
	return share
}
