package edit

import (
	"cmp"
	"math"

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

// KeepOnBall brings the cue's offset within FarthestOffset.
func (s *Shot) KeepOnBall() {
	if offset := math.Hypot(s.Side, s.Height); offset > FarthestOffset {
		s.Side, s.Height = s.Side*FarthestOffset/offset, s.Height*FarthestOffset/offset
	}
	s.Side, s.Height = math.Round(s.Side*1000)/1000, math.Round(s.Height*1000)/1000
}

// hit gives a ball the shot's impulse. Its moment about the centre is offset × impulse.
func (s Shot) hit(b *sim.Ball) {
	ahead, right, up := s.Axes()
	rate := s.Speed / (cmp.Or(b.Inertia, sim.SolidSphere) * b.Radius)
	b.Velocity = b.Velocity.Add(ahead.Scale(s.Speed))
	b.Spin = b.Spin.Add(up.Scale(s.Side * rate)).Sub(right.Scale(s.Height * rate))
}

// Strike plays a shot at the selected ball.
func Strike(shot Shot) Edit {
	return Edit{Name: "strike", Role: Plays, Apply: func(s *Stage, selected *sim.ID, _ int) error {
		err := change(s, *selected, func(b *Ball) error {
			shot.hit(&b.Ball)
			return nil
		})
		if err == nil {
			s.Cue.Shots, s.Cue.Striker = s.Cue.Shots+1, *selected
		}
		return err
	}}
}
