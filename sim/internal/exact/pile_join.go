package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped"
)

// A pile's step is cut short for newcomers, whose hits then have their true times, if it has no more members than this for each.
// With more that would cost too much, so they wait: where they are, or carried along by what they hit. The step then ends
// by the time that one has fallen as far behind as a member may go in it.
const membersANewcomer = 64

// hitPile has two bodies that meet, of which one is stepping or asleep, go on together. A few sleepers are woken to take the hit exactly.
func (s *pileKeeper) hitPile(i, j int32) {
	for _, k := range [2]int32{i, j} {
		if a := &s.records[k]; a.mode == asleep && s.wakeFew(a.island) {
			s.predictor.predict(i, none)
			return
		}
	}
	if s.records[i].mode != flying || s.records[j].mode != stepping || s.links.Holds(s.records[i].id) {
		s.startStepping(i, j)
		return
	}
	p := s.pileOf(j) // if the body stopped dead, a pile that moves would run into it, or leave it behind
	s.handOver(i, p)
	p.Carry(s.records[i].id, s.records[j].id, p.shareAt(s.now))
	s.takeIn(p)
}

// startStepping makes one pile of some bodies, with the islands and the piles that they are in, and returns it.
func (s *pileKeeper) startStepping(bodies ...int32) *pile {
	s.pending = append(s.pending, bodies...)
	if at := slices.IndexFunc(bodies, func(i int32) bool { return s.records[i].mode == stepping }); at >= 0 {
		return s.takeIn(s.pileOf(bodies[at]))
	}
	return s.takeIn(s.newPile())
}

func (s *pileKeeper) newPile() *pile {
	return s.piles.add(stepped.New(&s.Scenery, s.Laws, s.piles.indices), s.now)
}

// takeIn has the pending bodies join a pile, and so all that they are linked to or can reach. It returns the pile that they make.
func (s *pileKeeper) takeIn(p *pile) *pile {
	for at := 0; at < len(s.pending); at++ {
		i := s.pending[at]
		if s.isInIsland(i) {
			s.pending = s.bodiesOf(s.pending, s.launcher.detach(s.records[i].island))
		}
		switch a := &s.records[i]; a.mode {
		case flying:
			s.handOver(i, p)
		case asleep:
			p = s.merge(p, s.wake(a.island))
		case stepping:
			p = s.merge(p, s.pileOf(i))
		}
	}
	if p.Len() <= membersANewcomer*len(s.newcomers) {
		s.cut(p)
	}
	for at := 0; at < len(s.newcomers) && p.due > s.now; at++ {
		i := s.newcomers[at]
		s.newcomers = s.predictor.makeWait(s.newcomers, i)
		_, carried := s.pathOf(i)
		if due := s.now + p.LongestWait(s.records[i].id, carried); due < p.due {
			s.piles.setDue(p, due)
		}
	}
	s.pending, s.newcomers = s.pending[:0], s.newcomers[:0]
	return p
}

// merge has the members of the smaller of two piles join the larger, which it returns.
func (s *pileKeeper) merge(p, other *pile) *pile {
	if p == other {
		return p
	}
	if p.Len() < other.Len() {
		p, other = other, p
	}
	for id := range other.Members {
		i := s.slotOf[id]
		s.records[i].island, s.newcomers = p.number, append(s.newcomers, i)
		s.grid.chains[i].stamp++
	}
	p.Absorb(other.Solver, other.shareAt(s.now), s.Clock)
	p.watched = append(p.watched, other.watched...)
	s.piles.remove(other, s.now)
	return p
}

// handOver makes one body a member of a pile.
func (s *pileKeeper) handOver(i int32, p *pile) {
	a, m, b := &s.records[i], &s.particles[i], s.bodyAt(i, s.now)
	s.endFlight(i)
	p.Add(a.id, b)
	s.piles.members++
	for handle := range s.links.Of(a.id) {
		s.links.Load(handle).Stiffness = 0 // so that no stretch from before gives a jolt
	}
	s.launcher.setRegime(i, regime{until: geom.Never})
	s.grid.remove(i, a)
	m.position, m.velocity, m.since, a.mode, a.island = b.Position, geom.Vec{}, s.now, stepping, p.number
	s.grid.chains[i].stamp++
	s.grid.place(i, a, b.Position)
	s.predictor.queue.set(i, geom.Never)
	s.pending, s.newcomers = s.linkedTo(s.pending, i), append(s.newcomers, i)
	s.lookRound(i)
}
