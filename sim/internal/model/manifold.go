package model

import "example.com/carom/sim/internal/geom"

// Manifold is how a compound meets a body.
type Manifold struct {
	Normal      geom.Vec // toward the body
	Velocity    geom.Vec // of the compound's surface
	Spin        float64  // radians a second, about z
	Centripetal float64  // the acceleration with which the compound's curve and its turning press on the body
}

// ManifoldOf describes how a compound's fixture meets a shape that has a position and a velocity.
func (s *Scenery) ManifoldOf(shape Shape, at, velocity geom.Vec, f Fixture) Manifold {
	p := s.compoundOf(f)
	c, frame := p.curve(int(f-p.first)), p.frameAt(s.Clock)
	normal, _, point := p.nearest(int(f-p.first), shape, at, velocity, &frame)
	relative := frame.Relative(geom.Flight{Position: at, Velocity: velocity})
	centripetal := -relative.Acceleration.Dot(normal)
	if c.IsArc() {
		centripetal += c.Centripetal(frame.ToLocal(point.Add(normal.Scale(shape.Size()))), geom.Unrotate(relative.Velocity, frame.Heading))
	}
	if p.isRound {
		frame = p.Drive.At(s.Clock)
	}
	return Manifold{normal, frame.VelocityAt(point), frame.Spin, centripetal}
}
