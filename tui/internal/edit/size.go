package edit

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// Balls stop growing at these shares of the arena. At random, discs jam at about 0.84 and spheres at 0.64,
// and on the way there the hits in a second grow without bound.
const fullestFlat, fullestDeep = 0.8, 0.58

// Past roomySize of the largest size, balls grow by a share of their size at a time, since a crowd finds room
// more easily for a small change. The share is halved each time that it does not.
const roomySize, coarsestGrowth, finestGrowth = 0.7, 0.16, 0.015

var (
	errNoRoomToGrow = errors.New("no room for the balls to grow")
	errTiedTooClose = errors.New("the balls' links leave them no room to grow")
)

// setSize grows the balls toward a size, as far as they fit.
func (s *Stage) setSize(size float64) error {
	from := s.sliders.size
	if size < from {
		return s.resize(size)
	}
	largest := s.largestSize()
	goal := min(size, largest)
	stop := errNoRoomToGrow
	for growth := max(coarsestGrowth, roomySize*largest/from-1); s.sliders.size < goal && growth >= finestGrowth; {
		next := min(goal, printable.Round(s.sliders.size*(1+growth), 3))
		err := s.tryGrowth(next)
		if err != nil || s.resize(next) != nil {
			growth, stop = (next/s.sliders.size-1)/2, cmp.Or(err, errNoRoomToGrow)
		}
		growth = min(growth, coarsestGrowth)
	}
	switch s.sliders.size {
	case size:
		return nil
	case from:
		return stop
	}
	return PartialError{stop}
}

// tryGrowth refuses a size for which room is found only by a change that shrinking would not take back:
// lifting a ball out of a closed shape, changing a link's length, or moving a linked ball so that it could pass
// another, which is by a leap, or over it on a slack string.
func (s *Stage) tryGrowth(size float64) error {
	hasObstacles := s.World.Count(sim.KindObstacle) > 0
	if !hasObstacles && s.World.Count(sim.KindLink) == 0 {
		return nil
	}
	trial := s.Clone(nil)
	if trial.resize(size) != nil {
		return errNoRoomToGrow
	}
	before, after := s.World.State(), trial.World.State()
	if hasObstacles {
		if reach := s.reach(); slices.ContainsFunc(after.Balls, func(b sim.Ball) bool { return !reach.Contains(b.Position) }) {
			return errNoRoomToGrow
		}
	}
	hasLeapt := func(number int) bool {
		i := before.BallIndex(number)
		return i >= 0 && after.Beside(after.Balls[i].Position, before.Balls[i].Position).Sub(before.Balls[i].Position).Len() > before.Balls[i].Radius
	}
	for i := range before.Links {
		was, is := &before.Links[i], &after.Links[i]
		isKept := is.Length == was.Length || isStuck(&before, was) && isStuck(&after, is)
		hasSlackened := isTaut(was, before.Span(was)) && !isTaut(is, after.Span(is))
		if !isKept || hasSlackened || hasLeapt(was.A) || hasLeapt(was.B) {
			return errTiedTooClose
		}
	}
	return nil
}

// isStuck reports whether a link is the rod that sticking leaves between two balls. It allows for the give of a pile.
func isStuck(state *sim.State, l *sim.Link) bool {
	a, b := state.Ends(l)
	return l.Type == sim.Rod && l.B != 0 && (a.Sticky || b.Sticky) && l.Length < 1.01*(a.Radius+b.Radius)
}

// largestSize is the one at which the balls would fill all that they may, or one would span the arena. It is rounded down.
func (s *Stage) largestSize() float64 {
	state := s.World.State()
	fullest, across := fullestFlat, min(state.Arena.X, state.Arena.Y)
	if state.Arena.Z > 0 {
		fullest, across = fullestDeep, min(across, state.Arena.Z)
	}
	for axis, side := range [3]float64{state.Arena.X, state.Arena.Y, state.Arena.Z} {
		if state.Periodic[axis] {
			across = min(across, side/3) // the widest that a world allows
		}
	}
	growth := math.Pow(fullest/state.Fill(), 1/s.dimensions())
	for i := range state.Balls {
		growth = min(growth, 0.98*across/(2*state.Balls[i].Radius))
	}
	return math.Floor(100*s.sliders.size*growth) / 100
}

// resize leaves the masses alone, and so the energy. Balls that have stuck stay in touch.
func (s *Stage) resize(size float64) error {
	err := s.World.Edit(func(state *sim.State) error {
		for i := range state.Links {
			if l := &state.Links[i]; isStuck(state, l) {
				a, b := state.Ends(l)
				l.Length = (a.Radius + b.Radius) / s.sliders.size * size
			}
		}
		for i := range state.Balls {
			state.Balls[i].Radius = state.Balls[i].Radius / s.sliders.size * size
		}
		for i := range state.Sources {
			b := &state.Sources[i].Ball
			b.Mass = cmp.Or(b.Mass, state.DefaultMass(b.Radius))
			b.Radius = b.Radius / s.sliders.size * size
		}
		return nil
	})
	if err == nil {
		s.sliders.size = size
	}
	return err
}
