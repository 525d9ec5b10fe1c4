package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// contactMargin, in sizes, is the gap within which even still bodies get a contact.
const contactMargin = 0.04

// contact is a link that may touch during this step. Its normal is fixed for
// the step. Impulses are divided by the reduced mass, which makes them speeds
// and keeps masses out of the inner loops.
type contact struct {
	normal         geom.Vec
	gap            float64 // as of the latest substep
	impulse        float64 // of one substep
	shareA, shareB float64 // of a change in closing speed, that each end takes
	a, b           int32   // scenery is the motion after the last body's
}

// source is what a contact needs only at the ends of a step.
type source struct {
	link         int32
	gap, closing float64 // at the start
}

// motion is a body's state within a step: one cache line, and two AVX registers.
type motion struct {
	velocity geom.Vec
	_        float64
	shift    geom.Vec
	_        float64
}

func (s *Solver) findContacts(p stepPlan) {
	n := len(s.bodies)
	s.motions, s.clearance = sized(s.motions, n+1), sized(s.clearance, n)
	for i := range s.bodies {
		s.motions[i], s.clearance[i] = motion{velocity: s.bodies[i].velocity}, 0
	}
	s.motions[n] = motion{}

	margin := contactMargin + min(p.travel, skin)
	contacts, sources := sized(s.contacts, len(s.links)), sized(s.sources, len(s.links))
	count := 0
	s.fixedFrom = 0
	for k := range s.links {
		l := &s.links[k]
		a, c, load := &s.bodies[l.a], &contacts[count], l.load
		l.load = 0
		if uint32(l.b) < uint32(s.balls) {
			b := &s.bodies[l.b]
			d, touch := a.position.Sub(b.position), a.radius+b.radius
			distance2, reach := d.Dot(d), float64(touch*(1+margin))
			if distance2 > reach*reach {
				continue
			}
			distance := math.Sqrt(distance2)
			c.normal, c.gap = d.Scale(1/distance), distance-touch
			if distance == 0 {
				c.normal = geom.Vec{X: 1}
			}
		} else {
			if c.normal, c.gap = s.gapOf(l); c.gap > 2*margin*a.size {
				continue
			}
			s.clearance[l.a] = min(s.clearance[l.a], c.gap)
		}
		c.a, c.b, c.shareA, c.shareB = l.a, int32(n), 1, 0
		if l.b >= 0 {
			inverse := s.bodies[l.b].inverseMass
			reduced := 1 / (a.inverseMass + inverse)
			c.b, c.shareA, c.shareB = l.b, a.inverseMass*reduced, inverse*reduced
			s.fixedFrom = count + 1
		}
		c.impulse = load * p.substep
		sources[count] = source{int32(k), c.gap, s.motions[c.b].velocity.Sub(a.velocity).Dot(c.normal)}
		count++
	}
	s.contacts, s.sources = contacts[:count], sources[:count]
}
