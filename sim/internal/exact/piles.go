package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/stepped"
)

// This file joins the two solvers. A pile's step is an event. It gives each member a straight path,
// against which the other bodies find their times as usual. One that hits a member joins the pile, and
// the next step resolves the hit. Piles merge as they come within reach, and split as they part.

// pileKeeper hands bodies to the stepped solver and back, and keeps the piles that sleep.
type pileKeeper struct {
	*system
	launcher    *launcher
	predictor   *predictor
	zoneCounter *zoneCounter

	sleeping  []*stepped.Island // with gaps
	disturbed []int32           // those of them that an edit has touched
	sleepers  int

	// These hold nothing between events.
	pending   []int32 // must join the pile at hand
	newcomers []int32 // have done so
	stopped   []int32 // have left it
}

func (s *pileKeeper) clone() pileKeeper {
	return pileKeeper{sleeping: slices.Clone(s.sleeping), disturbed: slices.Clone(s.disturbed), sleepers: s.sleepers}
}

func (s *pileKeeper) footprint() int {
	return s.piles.footprint() + 8*len(s.sleeping) + stepped.SleeperBytes(&s.Laws)*s.sleepers
}

// step ends a pile's step, and plans the next. If the pile merges or splits instead, or a drain takes a member, it is still due.
func (s *pileKeeper) step(p *pile) {
	if s.zoneCounter.zones != nil {
		s.zoneCounter.observeMembers(p)
		if s.log.IsInterrupted() {
			return
		}
	}
	p.Begin(s.piles.endStep(p, s.now), s.Clock, s, s.log)
	if len(s.pending) > 0 {
		s.takeIn(p)
		return
	}
	others := p.Split(&s.links)
	for _, other := range others {
		part := s.piles.add(other, s.now)
		for id := range part.Members {
			s.records[s.slotOf[id]].island = part.number
			s.predictor.watchAround(s.slotOf[id])
		}
	}
	if len(others) == 0 {
		s.plan(p)
	}
}

func (s *pileKeeper) plan(p *pile) {
	step := p.Plan(&s.links, s.log)
	s.supplied.Add(step.Supplied)
	if p.Len() > 0 {
		p.end, p.rates = max(s.now+step.Length, math.Nextafter(s.now, geom.Never)), island.Sums{Work: step.Power, WallImpulse: step.WallForce, Virial: step.Virial}
		s.piles.setDue(p, min(p.end, step.Until))
	} else {
		s.piles.remove(p, s.now)
	}
	s.stopped = s.stopped[:0]
	for _, pose := range step.Released {
		s.stopStepping(pose, flying)
	}
	for _, island := range step.Asleep {
		s.putToSleep(island)
	}
	s.predictor.watchPaths(p)
	for _, i := range s.stopped {
		s.predictor.predict(i, none)
	}
}

// Anchor is for [stepped.Index].
func (s *pileKeeper) Anchor(id int32, position geom.Vec) {
	i := s.slotOf[id]
	if s.Period.Wraps {
		laps := s.Period.Crossed(s.particles[i].position, position)
		s.zoneCounter.lap(i, position.Add(s.Period.Length(laps)), laps)
	}
	s.particles[i].position = position
	if a := &s.records[i]; a.place != s.grid.levels[a.level].placeOf(position) {
		s.grid.remove(i, a)
		s.grid.place(i, a, position)
	}
	s.lookRound(i)
}

// Members is for [stepped.Index]. They come in the order of their ids, since the grid's depends on all the world.
func (s *pileKeeper) Members(ids []int32, low, high geom.Vec) []int32 {
	found := s.idsOf(s.grid.inBox(ids, low, high, true), len(ids))
	slices.Sort(found[len(ids):])
	return found
}

// lookRound is for a member with a new anchor. The members of other piles that are in its reach become pending.
func (s *pileKeeper) lookRound(i int32) {
	s.predictor.watchAround(i)
	if s.piles.count == 1 {
		return
	}
	low, high := s.rangeOf(i)
	s.found = s.grid.inBox(s.found[:0], low, high, true)
	for _, j := range s.found {
		if s.records[j].island != s.records[i].island &&
			stepped.InReach(s.shapeOf(i), s.shapeOf(j), s.Period.Nearest(s.particles[i].position.Sub(s.particles[j].position))) {
			s.pending = append(s.pending, j)
		}
	}
}

// stopStepping returns a body from the stepped solver, to be predicted.
func (s *pileKeeper) stopStepping(pose stepped.Pose, to mode) (slot int32) {
	i := s.slotOf[pose.ID]
	a, m := &s.records[i], &s.particles[i]
	inside, laps := s.Period.Wrap(pose.Position)
	s.zoneCounter.lap(i, pose.Position, laps)
	s.grid.remove(i, a)
	m.position, m.velocity, m.since = inside, pose.Velocity, s.now
	if s.traits != nil {
		own := &s.traits[pose.ID]
		own.Spin, own.angularAcceleration, own.wedgedHits = pose.Spin, geom.Vec{}, 0
	}
	a.mode, a.streak, a.meetAt = to, a.streak-a.streak/forgivenPart, geom.Never
	if to == asleep || !s.links.Holds(pose.ID) {
		a.streak = 0
	}
	s.piles.members--
	s.grid.chains[i].stamp++
	s.grid.place(i, a, inside)
	if to == flying {
		s.launcher.settle(i)
	}
	s.stopped = append(s.stopped, i)
	return i
}

// dropMember takes a body out of its pile, for an edit.
func (s *pileKeeper) dropMember(i int32) {
	p := s.pileOf(i)
	p.Remove(s.records[i].id)
	s.piles.members--
	s.cut(p)
	if p.Len() == 0 {
		s.piles.remove(p, s.now)
	}
}
