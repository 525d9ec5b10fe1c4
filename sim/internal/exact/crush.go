package exact

import "example.com/carom/sim/internal/geom"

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

	// Friction has jammed an obstacle whose hits, in one instant, do this many times the
	// work that shows as the bodies' energy. That is looked into once in so many rounds.
	jammedWork, jamRounds = 20, 4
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
		s.supplied.Work -= m.energy()
		s.launchParty(m.body, &party{})
	}
	return true
}

// stallCrushers logs the obstacles that would crush the cluster, and reports whether there are any.
func (s *Solver) stallCrushers() bool {
	c, fastest := &s.cluster, 0.0
	for k := range c.links {
		if l := &c.links[k]; l.advance() > geom.Touch*l.carrier.velocity.Len() {
			fastest = max(fastest, l.advance())
		}
	}
	if fastest == 0 || !c.isEnclosed() {
		return false
	}
	s.pushOpen(func(l *link) float64 { return l.advance() / fastest })
	for _, k := range c.locked {
		if l := &c.links[k]; l.advance() > 0 {
			s.log.Stall(s.Owner(l.fixture))
		}
	}
	c.locked = c.locked[:0]
	return len(s.log.Stalled) > 0
}

// advance is the speed at which a link's scenery comes on.
func (l *link) advance() float64 { return l.carrier.velocity.Dot(l.normal) }

// stallsOnFriction reports whether the obstacles that push the cluster are jammed,
// given the work that they have done in this instant and the energy that it had before.
func (s *Solver) stallsOnFriction(work, energy float64) bool {
	c, pusher := &s.cluster, &s.cluster.links[0]
	for k := range c.links {
		if l := &c.links[k]; l.advance() > pusher.advance() {
			pusher = l
		}
	}
	for _, m := range c.members[1:] {
		energy += m.energy() + pusher.advance()*pusher.advance()/(2*m.inverseMass)
	}
	isJammed := pusher.advance() > 0 && work > jammedWork*energy
	if isJammed {
		s.log.Stall(s.Owner(pusher.fixture))
	}
	return isJammed
}

func (c *cluster) energy() (sum float64) {
	for _, m := range c.members[1:] {
		sum += m.energy()
	}
	return sum
}
