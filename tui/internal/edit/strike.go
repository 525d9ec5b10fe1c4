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

// Direction returns the unit vector at an angle in the plane of x and y, and one out of it toward +z.
func Direction(angle, depth float64) sim.Vec {
	out := sim.Heading(depth)
	return sim.Heading(angle).Scale(out.X).Add(sim.Vec{Z: out.Y})
}

// Axes returns the cue's direction, and those of Side and Height.
func (s Shot) Axes() (ahead, right, up sim.Vec) {
	level, out := sim.Heading(s.Angle), sim.Heading(s.Depth)
	return Direction(s.Angle, s.Depth), sim.Vec{X: -level.Y, Y: level.X}, level.Scale(out.Y).Sub(sim.Vec{Z: out.X})
}

// Strike gives the selected ball the impulse of a shot. Its moment about the centre is offset × impulse.
func Strike(shot Shot) Edit {
	return Edit{Name: "strike", Role: Plays, Apply: func(s *Stage, selected *sim.ID, _ int) error {
		err := change(s, *selected, func(b *Ball) error {
			ahead, right, up := shot.Axes()
			rate := shot.Speed / (cmp.Or(b.Inertia, sim.SolidSphere) * b.Radius)
			b.Velocity = b.Velocity.Add(ahead.Scale(shot.Speed))
			b.Spin = b.Spin.Add(up.Scale(shot.Side * rate)).Sub(right.Scale(shot.Height * rate))
			return nil
		})
		if err == nil {
			s.Cue.Shots, s.Cue.Striker = s.Cue.Shots+1, *selected
		}
		return err
	}}
}
