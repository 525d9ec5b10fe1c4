package edit

import (
	"math"

	"example.com/carom/sim"
)

// refit gives the pane's shape to an arena that follows it, if the balls fit in it.
func (s *Stage) refit() (changed bool) {
	arena := reshaped(s.arena(), s.Aspect)
	if !s.Initial.FitsPane || s.isSized || math.Abs(arena.X/s.arena().X-1) < 1e-9 {
		return false
	}
	err := s.World.Edit(func(state *sim.State) error {
		from := state.Arena
		state.Arena = arena
		for editor := range editors.Rows() {
			editor.stretch(state, from)
		}
		return nil
	})
	return err == nil
}

// stretched takes a size in one arena to the same share of another.
func stretched(v, from, to sim.Vec) sim.Vec {
	return sim.Vec{X: v.X / from.X * to.X, Y: v.Y / from.Y * to.Y}
}

// stretchedPlace is stretched for a point, which it keeps from lying beyond the far walls.
func stretchedPlace(p, from, to sim.Vec) sim.Vec {
	return stretched(sim.Vec{X: min(p.X, from.X), Y: min(p.Y, from.Y)}, from, to)
}

func stretchBox(corner *sim.Vec, width, height *float64, from, to sim.Vec) {
	size := stretched(sim.Vec{X: *width, Y: *height}, from, to)
	*corner, *width, *height = stretched(*corner, from, to), size.X, size.Y
}

// Fit sets the aspect of the pane that a random scene should fit.
func Fit(aspect float64) Edit {
	return Edit{Key: "fit", Repeats: Superseded, Role: Automatic, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		was := s.Aspect
		s.Aspect = aspect
		isReshaped := s.refit()
		if !isReshaped && was == aspect {
			return ErrNoChange
		}
		return nil
	}}
}
