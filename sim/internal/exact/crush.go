package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A driven obstacle would crush bodies if no velocities of theirs could keep all
// their contacts from closing. It stalls when they touch. Elastic ones would heat
// up without limit on the way there, so once they are much faster than the
// obstacle they count as touching across crushGap, and the stall stops them.
const (
	crushGap, crushSpeed = 0.02, 10

	// Hits after a flight shorter than crushGap are looked into once in this many.
	squeezesEach = 64

	// The bodies that are stopped are those joined by gaps under this, in sizes.
	crushedGap = 0.5
)

// stallsOnSqueeze counts a hit by a surface that advances at a speed, and reports whether that has stalled it.
func (s *Solver) stallsOnSqueeze(h *hit, advance float64) bool {
	if advance <= 0 || h.closing < crushSpeed*advance || h.closing*(s.now-s.movers[h.a].since) > crushGap*s.shapeOf(h.a).Size() {
		return false
	}
	if s.squeezes++; s.squeezes%squeezesEach != 0 {
		return false
	}
	if s.gather(h.contact, crushGap); !s.stallCrushers() {
		return false
	}
	s.gather(h.contact, crushedGap)
	for _, m := range s.cluster.members[1:] {
		s.supplied.Work -= m.velocity.Dot(m.velocity) / (2 * m.inverseMass)
		if m.radius > 0 {
			s.supplied.Work -= m.spin.Dot(m.spin) * m.radius * m.radius / (2 * m.inverseInertia)
		}
		s.launchParty(m.body, &party{})
	}
	return true
}

// stallCrushers logs the obstacles that would crush the cluster, and reports whether there are any.
func (s *Solver) stallCrushers() bool {
	c, fastest := &s.cluster, 0.0
	advance := func(l *link) float64 { return l.carrier.velocity.Dot(l.normal) }
	for k := range c.links {
		if l := &c.links[k]; advance(l) > geom.Touch*l.carrier.velocity.Len() {
			fastest = max(fastest, advance(l))
		}
	}
	if fastest == 0 || !c.isEnclosed() {
		return false
	}
	s.pushOpen(func(l *link) float64 { return advance(l) / fastest })
	for _, k := range c.locked {
		if l := &c.links[k]; l.b == model.Fixed && advance(l) > 0 && !slices.Contains(s.log.Stalled, s.Owner(l.fixture)) {
			s.log.Stalled = append(s.log.Stalled, s.Owner(l.fixture))
		}
	}
	c.locked = c.locked[:0]
	return len(s.log.Stalled) > 0
}
