package edit

import (
	"cmp"

	"example.com/carom/sim"
)

// FarthestOffset is how far from a ball's centre, in radii, a cue can meet it without slipping off.
const FarthestOffset = 0.7

// Shot is a blow from a cue.
type Shot struct {
	Angle, Depth float64 // degrees: in the plane of x and y, and out of it toward +z
	Speed        float64 // that it adds
	Side, Height float64 // where it meets the ball, in radii: to the right of the centre, and toward the viewer
}

// Axes returns the cue's direction, and those of Side and Height.
func (s Shot) Axes() (ahead, right, up sim.Vec) {
	level, out := sim.Heading(s.Angle), sim.Heading(s.Depth)
	return level.Scale(out.X).Add(sim.Vec{Z: out.Y}), sim.Vec{X: -level.Y, Y: level.X}, level.Scale(out.Y).Sub(sim.Vec{Z: out.X})
}

// Strike gives the selected ball the impulse of a shot. Its moment about the centre is offset × impulse.
func Strike(shot Shot) Edit {
	e := onSelected("strike", func(b *sim.Ball, _ *Stage, _ int) error {
		ahead, right, up := shot.Axes()
		rate := shot.Speed / (cmp.Or(b.Inertia, sim.SolidSphere) * b.Radius)
		b.Velocity = b.Velocity.Add(ahead.Scale(shot.Speed))
		b.Spin = b.Spin.Add(up.Scale(shot.Side * rate)).Sub(right.Scale(shot.Height * rate))
		return nil
	}, nil)
	strike := e.Apply
	e.Apply = func(s *Stage, selected *Selection, times int) error {
		err := strike(s, selected, times)
		if err == nil {
			s.Shots, s.Striker = s.Shots+1, selected.Number
		}
		return err
	}
	return e
}
