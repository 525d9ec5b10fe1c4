package stepped

import "math"

// Smooth bodies that slide together, as a pair does in a bowl, lose nothing at any
// restitution. But a step's normals are fixed, so each step takes a little where a
// surface curves, and a brake takes more than was gained. That is given back.
const (
	// An island coasts while no contact that bears closes or opens at this share of its rms speed.
	coastingSpeed = 0.03

	// It gets back no more than this share of its kinetic energy in a step.
	mostRefund = 0.01
)

// mayCoast leaves out a large pile, in which something is always being hit.
func (s *Solver) mayCoast() bool { return s.count <= smallIsland }

// refundCoasting speeds up each coasting island by what the step has taken from it.
func (s *Solver) refundCoasting() {
	for c, info := range s.allContacts {
		if is := &s.islands[s.roots[c.a]]; !is.isLossy && (c.impulse > 0 || info.load > 0) {
			material, rate := s.materialOf(c, info), s.startingRate(c)
			is.isLossy = material.Friction+material.RollingFriction > 0 || rate*rate*is.mass > coastingSpeed*coastingSpeed*2*is.kinetic
		}
	}
	for i := range s.bodies {
		if is, m := &s.islands[s.roots[i]], &s.motions[i]; !is.isLossy && !is.isCarried && is.gain < 0 && is.kinetic > 0 {
			m.velocity = is.speed.Add(m.velocity.Sub(is.speed).Scale(math.Sqrt(1 + min(-is.gain/is.kinetic, mostRefund))))
		}
	}
}

// startingRate is how fast a contact was opening as the step began, if its scenery does not advance.
func (s *Solver) startingRate(c *contact) float64 {
	rate := s.bodies[c.a].velocity.Dot(c.normal)
	if int(c.b) < len(s.bodies) {
		rate -= s.bodies[c.b].velocity.Dot(c.normal)
	}
	return rate
}
