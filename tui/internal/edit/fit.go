package edit

import (
	"math"

	"example.com/carom/sim"
)

// refit gives a filling arena the pane's shape, if the balls fit in it.
func (s *Stage) refit() (changed bool) {
	arena := reshaped(s.arena(), s.Aspect)
	if !s.Initial.FitsPane || s.isSized || math.Abs(arena.X/s.arena().X-1) < 1e-9 {
		return false
	}
	err := s.rewrite(func(state *sim.State) error {
		stretch(state, arena)
		return nil
	})
	return err == nil
}

// stretch carries everything into another arena. What is solid keeps its shape,
// but a piston still reaches from wall to wall.
func stretch(state *sim.State, arena sim.Vec) {
	old := state.Arena
	scaled := func(v sim.Vec) sim.Vec { return sim.Vec{X: v.X / old.X * arena.X, Y: v.Y / old.Y * arena.Y} }
	placed := func(p sim.Vec) sim.Vec { return scaled(sim.Vec{X: min(p.X, old.X), Y: min(p.Y, old.Y)}) }
	scaleBox := func(corner *sim.Vec, width, height *float64) {
		size := scaled(sim.Vec{X: *width, Y: *height})
		*corner, *width, *height = scaled(*corner), size.X, size.Y
	}
	state.Arena = arena
	for i := range state.Balls {
		state.Balls[i].Position = placed(state.Balls[i].Position)
	}
	for i := range state.Obstacles {
		o := &state.Obstacles[i]
		o.Move.By = scaled(o.Move.By)
		if PistonAxis(o, old) == (sim.Vec{}) {
			*o = o.Translated(placed(o.Pivot()).Sub(o.Pivot()))
			continue
		}
		scaleBox(&o.Position, &o.Width, &o.Height)
		for k, p := range o.Points {
			o.Points[k] = scaled(p)
		}
	}
	for i := range state.Sources {
		b := &state.Sources[i].Ball
		b.Position = Inside(placed(b.Position), b.Radius, arena)
	}
	for i := range state.Zones {
		z := &state.Zones[i]
		scaleBox(&z.Position, &z.Width, &z.Height)
	}
}

// Fit sets the aspect of the pane that a random scene should fill.
func Fit(aspect float64) Edit {
	return Edit{Key: "fit", Repeats: Superseded, Apply: func(s *Stage, _ *Selection, _ int) error {
		was := s.Aspect
		s.Aspect = aspect
		isReshaped := s.refit()
		if !isReshaped && was == aspect {
			return ErrNoChange
		}
		return nil
	}}
}
