package edit

import (
	"slices"

	"example.com/carom/sim"
)

// Cue is what has been done with a cue in this run.
type Cue struct {
	Ball    sim.ID // the one that the scene lists first, or that has taken its place; it may be pocketed. Nothing once a hand has removed it
	Striker sim.ID // the latest to be struck, or nothing once a hand has interfered
	Shots   int
	Returns int // how many times Ball has come back from a pocket
}

// HasPockets reports whether the world is a table with a drain.
func (s *Stage) HasPockets() bool {
	return s.World.Settings().Table != sim.Table{} && slices.ContainsFunc(s.World.Zones(), func(z sim.Zone) bool { return z.Drain })
}

// IsCueBallPocketed reports whether ReturnCueBall has anything to do.
func (s *Stage) IsCueBallPocketed() bool {
	return !s.Game.IsOn() && s.Cue.Ball != sim.ID{} && !s.World.Has(s.Cue.Ball) && s.HasPockets()
}

// ReturnCueBall puts a pocketed cue ball at rest where it began, or beside any
// ball that lies there. It is part of the shot, and is not undone by itself.
func ReturnCueBall() Edit {
	return Edit{Key: "return the cue ball", Repeats: Superseded, Role: Automatic, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if !s.IsCueBallPocketed() || s.balls() >= s.maxBodies {
			return ErrNoChange
		}
		b := s.Initial.firstBall
		b.Velocity, b.Spin, b.Radius = sim.Vec{}, sim.Vec{}, b.Radius*s.sliders.size
		b.Position = s.freePlaceNear(b.Position, b.Radius)
		number, err := s.World.AddBall(b)
		if err == nil {
			s.Cue.Ball = ballID(number)
			s.Cue.Returns++
		}
		return err
	}}
}

// freePlaceNear tries above and below a point in turn, and settles for the point itself.
func (s *Stage) freePlaceNear(home sim.Vec, radius float64) sim.Vec {
	var state sim.State
	s.World.Peek(&state)
	for _, radii := range []float64{0, 2.5, -2.5, 5, -5, 7.5, -7.5} {
		p := Inside(home.Add(sim.Vec{Y: radii * radius}), radius, state.Arena)
		if !slices.ContainsFunc(state.Balls, func(b sim.Ball) bool { return b.Position.Sub(p).Len() < b.Radius+radius }) {
			return p
		}
	}
	return home
}
