package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// A driven obstacle would crush bodies if no velocities of theirs could keep all
// their contacts from closing. It stalls when they touch. Elastic ones would heat
// up without limit on the way there, so once they are crushSpeed times as fast as
// the obstacle they count as touching across crushGap. They would then rattle for
// ever, and so are cooled to that speed.
const (
	crushGap, crushSpeed = 0.2, 10

	// Hits after a flight shorter than crushGap are looked into once in this many.
	squeezesEach = 64

	// The bodies that are cooled are those joined by gaps under this, in sizes.
	crushedGap = 1

	// Friction has jammed an obstacle whose hits, in one instant, do this many times the
	// work that shows as the bodies' energy. That is looked into once in so many rounds.
	jammedWork, jamRounds = 20, 4

	// So has one that does as much by hitting a body while it goes on by jamTravel, in sizes.
	// What it could do against a hundred times their weight then counts as energy.
	jamTravel, jamWeights = 1e-4, 100
)

// jam is the work that a surface has lately done on one body.
type jam struct {
	id          int32
	since, work float64
}

// stalls reports whether a hit by a surface that advances at a speed has stalled it.
func (s *Solver) stalls(h *hit, advance float64) bool {
	return advance > 0 && (s.stallsOnRattle(h, advance) || s.stallsOnSqueeze(h, advance))
}

func (s *Solver) stallsOnRattle(h *hit, advance float64) bool {
	j, a, size := &s.jam, &s.records[h.a], s.shapeOf(h.a).Size()
	if h.isHop || h.closing*(s.now-s.movers[h.a].since) > rattleGap*size {
		return false
	}
	if (s.now-j.since)*advance > jamTravel*size || j.work == 0 {
		*j = jam{id: a.id, since: s.now}
	}
	if j.id != a.id {
		return false
	}
	own := s.partyOf(h.a)
	j.work += (1 + h.Restitution) * h.closing * advance / a.inverseMass
	if j.work <= jammedWork*own.energy() {
		return false
	}
	s.gather(h.contact, streakGap)
	lifting := 0.0
	for _, m := range s.cluster.members[1:] {
		lifting += jamWeights * (math.Abs(s.Gravity) + s.Table.Gravity) * jamTravel * size / m.inverseMass
	}
	return s.stallsOnFriction(j.work, lifting)
}

func (s *Solver) stallsOnSqueeze(h *hit, advance float64) bool {
	size := s.shapeOf(h.a).Size()
	if h.closing < crushSpeed*advance || h.closing*(s.now-s.movers[h.a].since) > crushGap*size {
		return false
	}
	s.squeezes++
	if s.squeezes%squeezesEach != 0 {
		return false
	}
	stroke := advance * (s.FrameOf(h.fixture).Until - s.now) // what is left of it may be too little to close the gaps
	s.gather(h.contact, min(crushGap, stroke/(2*size)))
	if !s.stallCrushers() {
		return false
	}
	s.gather(h.contact, crushedGap)
	allowed, energy := 0.0, s.cluster.energy()
	for _, m := range s.cluster.members[1:] {
		allowed += crushSpeed * crushSpeed * advance * advance / (2 * m.inverseMass)
	}
	if share := math.Sqrt(allowed / energy); share < 1 {
		s.supplied.Work += allowed - energy
		for _, m := range s.cluster.members[1:] {
			s.launchParty(m.body, &party{velocity: m.velocity.Scale(share), spin: m.spin.Scale(share)})
		}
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
