package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// release, over the substep, turns a gap into the impulse that relax takes off.
// It lets go across any real gap, and holds across rounding.
const release = 64

// runSubsteps solves one step, and returns the impulse that it gave the walls.
func (s *Solver) runSubsteps(p stepPlan) (wallImpulse float64) {
	h, fall := p.substep, float64(s.gravity*p.substep)
	spring := newSoftness(h, p.spring)
	motions := s.motions[:len(s.bodies)]
	s.unpushed = sized(s.unpushed, len(motions))
	for i := range motions {
		motions[i].velocity.Y += fall
		s.unpushed[i] = motions[i].velocity
	}
	for k := range s.contacts {
		c := &s.contacts[k]
		c.push(&s.motions[c.a], &s.motions[c.b], c.impulse)
	}
	for substep := range p.substeps {
		if substep > 0 {
			// Each substep starts from the last one's impulses. Their sum on a
			// body is just its change of velocity, so no pass over the contacts
			// is needed to apply them again.
			for i := range motions {
				v, unpushed := &motions[i].velocity, &s.unpushed[i]
				pushed := v.Sub(*unpushed)
				*unpushed = geom.Vec{X: v.X, Y: v.Y + fall, Z: v.Z}
				*v = unpushed.Add(pushed)
			}
		}
		solve(s.contacts, s.motions, &spring)
		for i := range motions {
			m := &motions[i]
			m.shift = m.shift.Add(m.velocity.Scale(h))
		}
		relax(s.contacts, s.sources, s.motions, release/h)
		for k := s.fixedFrom; k < len(s.contacts); k++ {
			if c := &s.contacts[k]; c.impulse > 0 && model.Fixture(^s.links[s.sources[k].link].b).IsWall() {
				wallImpulse += c.impulse / s.bodies[c.a].inverseMass
			}
		}
	}
	return wallImpulse
}

func (c *contact) push(a, b *motion, impulse float64) {
	a.velocity = a.velocity.Add(c.normal.Scale(impulse * c.shareA))
	b.velocity = b.velocity.Sub(c.normal.Scale(impulse * c.shareB))
}
