package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// checkEvery is the number of steps between looks at the islands. A large pile that
	// is taking short steps gets the square of it.
	checkEvery = 5

	// An island of more members than this is not released while they overlap,
	// since one hit on it would be a hit on them all.
	smallIsland = 64

	// A few members that touch no others are released, to go on by constraints, once
	// the islands have been looked at this many times. They may have come here for costing too much.
	leastChecks = 20

	// Members that hang in chains may go with those few, up to this many in all.
	mostReleased = 256
)

// restSums is what tells whether an island is free, or at rest.
type restSums struct {
	members             int
	hanging, rigidLinks int // members that only links act on; rods and strings
	bearing, overlaps   bool
	hasNewcomer         bool    // a member has had fewer than leastChecks
	touchesDrive        bool    // a surface that moves is touching it
	moved               float64 // the most since the last look
	crept               float64 // the same, of members that friction acts on
	size                float64 // the largest
	sleepTime, slowest  float64 // see member
	weight, unrest      float64 // m·|g|, and the kinetic energy
	asleep              *Island
}

// findIslands numbers the sets of members that are joined by near contacts, in
// roots, and clears their sums.
func (s *Solver) findIslands() {
	s.roots = sized(s.roots, len(s.bodies))
	s.run(joinStage)
	roots := s.roots
	for k := range s.links {
		if l := &s.links[k]; int(l.b) < len(roots) {
			unite(roots, l.a, l.b)
		}
	}
	count := int32(0)
	for i, parent := range roots { // a parent comes before its children, and has its number by now
		if int(parent) == i {
			roots[i] = count
			count++
		} else {
			roots[i] = roots[parent]
		}
	}
	s.islands = sized(s.islands, int(count))
	clear(s.islands)
}

// joinIslands is union-find, in which a set's root is its lowest member.
func (s *Solver) joinIslands(g *group) {
	roots := s.roots
	for i := g.first; i < g.end; i++ {
		roots[i] = int32(i)
	}
	contacts, infos := s.contactsOf(g)
	for k := range contacts {
		if c, info := &contacts[k], &infos[k]; min(c.gap, info.gap) < nearGap*info.size {
			unite(roots, c.a, c.b)
		}
	}
}

func unite(roots []int32, a, b int32) {
	find := func(i int32) int32 {
		for roots[i] != i {
			roots[i] = roots[roots[i]]
			i = roots[i]
		}
		return i
	}
	a, b = find(a), find(b)
	roots[max(a, b)] = min(a, b)
}

// releaseMembers releases the members that this step has shown to be free, and now and
// then whole islands that bear no load, and puts still islands to sleep. They
// all leave as they were at the step's start.
func (s *Solver) releaseMembers(result *stepResult) {
	s.run(freeStage)
	leaving := s.buffers.chain[:0]
	for k := range s.memberGroups() {
		leaving = append(leaving, s.groups[k].members...)
	}
	s.unchecked.steps++
	if s.isCheckDue() {
		leaving = s.checkIslands(leaving, result)
		s.unchecked.steps, s.unchecked.time = 0, 0
	}
	for _, i := range leaving {
		if m, b := &s.members[i], &s.bodies[i]; !m.gone {
			s.outcome.Released = append(s.outcome.Released, Pose{m.id, b.position, geom.Denoise(b.velocity, s.noise()/1000), s.releasedSpin(i)})
			s.withdraw(i, result)
		}
	}
	s.buffers.chain = leaving
	s.clearIfEmpty()
}

// findFree lists the members that may leave, and marks those that bear a load.
func (s *Solver) findFree(g *group) {
	g.members = g.members[:0]
	for i := g.first; i < g.end; i++ {
		switch m := &s.members[i]; {
		case m.gone || m.pressed && m.bearing:
		case !s.isFree(i):
			m.bearing = true
		case !m.pressed:
			g.members = append(g.members, int32(i))
		}
	}
}

func (s *Solver) isCheckDue() bool {
	every, time := checkEvery, s.unchecked.time
	if s.count > largePile && time*time*math.Abs(s.Gravity) < s.plan.typical/2 {
		every *= checkEvery
	}
	return time > 0 && s.unchecked.steps >= every
}

// withdraw takes a member out of the step, and returns the force of the walls on it.
func (s *Solver) withdraw(i int32, result *stepResult) (wallForce float64) {
	wallForce = s.wallForceOn(i)
	s.wallForce -= wallForce
	work, _ := s.workOn(int(i))
	result.work -= work
	s.drop(i)
	return wallForce
}

// wallForceOn is the force of the walls on a member.
func (s *Solver) wallForceOn(i int32) (force float64) {
	fixed, infos := s.sceneryContactsOf(int(i), int(i)+1)
	for k := range fixed {
		if s.fixtureOf(&infos[k]).IsWall() {
			force += s.forceOf(&fixed[k])
		}
	}
	return force
}

// noise is a speed that the iterations cannot tell from 0.
func (s *Solver) noise() float64 {
	return float64(1e-9 * (s.plan.topSpeed + s.drives.speed + float64(math.Abs(s.Gravity)*s.plan.length())))
}

// isFree reports whether nothing pushed a member in this step, but for one flat
// surface: the exact solver can follow that.
func (s *Solver) isFree(i int) bool {
	fixed, infos := s.sceneryContactsOf(i, i+1)
	push, supported := s.pushOn(i).Sub(s.dragOn(i)), false
	noise := s.noise()
	for k := range fixed {
		c := &fixed[k]
		if c.impulse <= noise {
			continue
		}
		_, isFlat := s.FaceUnder(s.shapeOf(int32(i)), s.bodies[i].position, s.bodies[i].velocity.Sub(s.motions[c.b].velocity), s.fixtureOf(&infos[k]), 0)
		if supported || !isFlat || c.normal.Y*s.Gravity >= 0 {
			return false
		}
		push, supported = push.Sub(c.normal.Scale(push.Dot(c.normal))), true
	}
	if supported && s.members[i].pressed { // a load from above would hide in the surface's push
		for k := range fixed {
			if c := &fixed[k]; c.impulse > noise && c.impulse+float64(s.Gravity*s.plan.substep*c.normal.Y) > noise {
				return false
			}
		}
	}
	return push.Dot(push) <= noise*noise
}

// checkIslands puts still islands to sleep, and appends the members of free ones to leaving.
func (s *Solver) checkIslands(leaving []int32, result *stepResult) []int32 {
	s.findIslands()
	s.sumRest()
	s.countHanging()
	if s.hasSpin {
		s.sumSpinUnrest()
	}
	for k := range s.islands {
		is := &s.islands[k]
		if is.members == 0 || is.isFree() {
			continue
		}
		maySleep := is.addSleepTime(s.unchecked.time, s.TotalGravity())
		if maySleep {
			is.asleep = &Island{Poses: make([]Pose, 0, is.members), substep: s.plan.substep}
			s.outcome.Asleep = append(s.outcome.Asleep, is.asleep)
		}
	}
	for i := range s.members {
		m, is := &s.members[i], &s.islands[s.roots[i]]
		m.bearing, m.checkedAt, m.sleepTime, m.slowest = false, s.bodies[i].position, is.sleepTime, is.slowest
		m.checks = min(m.checks+1, leastChecks)
		if is.isFree() {
			leaving = append(leaving, int32(i))
		}
	}
	if len(s.outcome.Asleep) > 0 {
		s.putToSleep(result)
	}
	return leaving
}

func (s *Solver) sumRest() {
	for i := range s.members {
		m, b, is := &s.members[i], &s.bodies[i], &s.islands[s.roots[i]]
		if m.gone {
			continue
		}
		is.members++
		if is.members == 1 {
			is.sleepTime, is.slowest = m.sleepTime, m.slowest
		}
		moved := b.position.Sub(m.checkedAt).Len()
		is.moved, is.size = max(is.moved, moved), max(is.size, m.size)
		_, touchesDrive := s.workOn(i)
		is.touchesDrive = is.touchesDrive || touchesDrive
		is.bearing, is.sleepTime, is.slowest = is.bearing || m.bearing, min(is.sleepTime, m.sleepTime), max(is.slowest, m.slowest)
		is.hasNewcomer = is.hasNewcomer || m.checks < leastChecks
		is.weight += s.TotalGravity() / b.inverseMass
		is.unrest += b.velocity.Dot(b.velocity) / (2 * b.inverseMass)
	}
	for c, info := range s.memberContacts {
		if info.slack-info.gap > geom.Seam*info.size {
			s.islands[s.roots[c.a]].overlaps = true
		}
	}
}

func (is *restSums) isFree() bool {
	return !is.bearing && (is.members <= smallIsland || !is.overlaps) ||
		is.members-is.hanging <= model.FewBodies && is.members <= mostReleased && is.rigidLinks <= is.members+model.FewBodies && !is.hasNewcomer
}
