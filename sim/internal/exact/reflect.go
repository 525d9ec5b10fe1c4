package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// A cluster gets this many hits in one instant, plus hitsEach for each constraint.
	hitsAtOnce, hitsEach = 100_000, 50

	// Hits at a restitution below 1 have collapsed once they are this much slower than the first.
	collapsed = 1e-12
)

// collideCluster resolves a hit among bodies that touch, by the generalised
// reflections of Smith et al.: solve together only the contacts that are
// closing, and repeat until none is. One round keeps a symmetric hit symmetric;
// the repeats carry an impulse along Newton's cradle.
func (s *Solver) collideCluster(first *hit, touch float64) {
	c := &s.cluster
	s.gather(first.contact, touch)
	if s.HasDrives() {
		hasStalled := s.stallOnCluster(first)
		if hasStalled {
			return
		}
	}
	restitution, speed := first.restitution(), c.topSpeed()
	c.restitution = first.Restitution
	if s.traits != nil {
		restitution = s.takeMaterials(first)
		c.restitution = min(c.restitution, restitution)
	}
	isLasting := s.countClusterChatter(first)
	if isLasting && !s.HasTable() {
		s.startLasting(c.bodies(s.group[:0]))
		return
	}
	c.noise = min(float64(geom.SpeedNoise*speed)+s.creep(first.size), first.closing/2)
	if restitution == 1 {
		s.lockWedged(speed)
	}
	hasEnded := s.reflectAll(restitution, !first.isQuiet)
	isSolved := hasEnded
	if !hasEnded {
		isSolved = s.endReflections(first)
	}
	if !hasEnded || len(c.locked) > 0 {
		c.dropNoise(collapsed * speed)
	}
	for k := 1; k < len(c.nodes); k++ {
		if n := &c.nodes[k]; n.moved {
			s.launchRigidBody(n.body, &n.rigidBody)
		}
	}
	if !isSolved && !s.HasTable() {
		s.startLasting(c.bodies(s.group[:0]))
		return
	}
	for _, n := range c.nodes[1:] {
		if n.moved || n.body == first.a || n.body == first.b {
			s.predict(n.body, none)
		}
	}
}

// endReflections deals with reflections that would go on without end. It reports
// false if the cluster should be stepped.
func (s *Solver) endReflections(first *hit) (isSolved bool) {
	switch c := &s.cluster; {
	case c.restitution < 1:
		return s.collapse(first)
	case s.Gravity != 0:
		return false
	case c.nodes[ground].firstConstraint != none: // with no scenery to hold them, the bodies will separate
		s.log.Jams++
		s.collapse(first)
	}
	return true
}

// reflectAll runs rounds of reflections, and reports whether they came to an end.
func (s *Solver) reflectAll(restitution float64, counts bool) bool {
	c := &s.cluster
	budget := hitsAtOnce + hitsEach*len(c.constraints)
	if c.restitution == 1 && s.Gravity == 0 {
		budget *= 10 // there is no other way to keep the energy
	} else if c.restitution == 0 {
		budget /= 20 // the limit is all that they lead to
	}
	c.activateAll()
	firstClosing, workBefore, energyBefore := c.findClosing(), s.supplied.Work, 0.0
	if s.HasDrives() {
		energyBefore = c.energy()
	}
	for fastest := firstClosing; len(c.active) > 0; fastest = c.findClosing() {
		if budget <= 0 || restitution < 1 && fastest < collapsed*firstClosing {
			return false
		}
		if s.HasDrives() && c.round%jamRounds == 0 {
			hasStalled := s.stallOnFriction(s.supplied.Work-workBefore, energyBefore)
			if hasStalled {
				break
			}
		}
		if restitution < 1 {
			c.deferSlowerInLine()
		}
		c.activateLocked()
		budget -= len(c.active)
		if !counts {
			s.spendOnChatter(len(c.active), 0)
		}
		wasHot := false
		if s.HasHeat && c.round <= model.MaxThermalHits {
			wasHot = s.thermaliseRound(counts)
		}
		if !wasHot {
			s.reflect(restitution, counts)
		}
	}
	return true
}

// deferSlowerInLine puts off the slower of two hits that squeeze a body from
// opposite sides. Solved together they would both rebound, and a row that
// should collapse into one would part.
func (c *cluster) deferSlowerInLine() {
	c.active = slices.DeleteFunc(c.active, func(k int32) bool {
		con := &c.constraints[k]
		for _, n := range con.ends {
			for other := c.nodes[n].firstConstraint; n != ground && other != none; other = c.constraintAfter(other, n) {
				o := &c.constraints[other]
				if o.round == c.round && o.closing > con.closing*(1+1e-9) && o.normalAt(n).Dot(con.normalAt(n)) < -sameNormal {
					return true
				}
			}
		}
		return false
	})
}

// reflect applies one round of impulses to the active constraints.
func (s *Solver) reflect(restitution float64, counts bool) {
	c := &s.cluster
	work, _ := c.solveInelastic(0)
	s.log.Spend(work)
	if s.traits != nil && len(c.active) > 0 {
		s.rebound()
	} else {
		c.scaleImpulses(c.apply(1 + restitution))
	}
	for _, k := range c.active {
		if con := &c.constraints[k]; con.impulse > 0 {
			a, b := c.rigidBodiesOf(con)
			s.supplied.Work += float64(con.impulse * con.normal.Dot(con.kinematic.velocity))
			s.report(&con.contact, counts && c.isClosing(con), con.impulse, &outcome{con.before, [2]geom.Vec{a.velocity, b.velocity}, con.spinBefore, [2]geom.Vec{a.spin, b.spin}})
		}
	}
}

// collapse takes endless hits to their limit, where no contact is closing and
// those that were have closed for good. It reports false if the cluster should
// be stepped, since it keeps collapsing with no real hit to make it.
func (s *Solver) collapse(first *hit) (isSolved bool) {
	c := &s.cluster
	c.activateAll()
	isSolved = s.stopClosing()
	if c.restitution == 1 {
		return isSolved
	}
	most := min(patience/(1-c.restitution), math.MaxInt32/4)
	for _, n := range c.nodes[1:] {
		a := &s.records[n.body]
		if first.streak == 0 {
			a.streak = 0
		} else if n.moved {
			a.streak += int32(most * min(float64(len(c.nodes))/crowd, 1))
			isSolved = isSolved && float64(a.streak) <= most
		}
	}
	return isSolved
}

// stopClosing solves the active constraints with no bounce, and reports whether that converged.
func (s *Solver) stopClosing() bool {
	c := &s.cluster
	work, done := c.solveInelastic(0)
	s.log.Spend(work)
	scale := c.apply(1)
	for _, k := range c.active {
		con := &c.constraints[k]
		if con.b == model.Fixed && con.fixture.IsWall() {
			s.log.WallImpulse += float64(con.impulse * scale)
		}
		s.supplied.Work += float64(con.impulse * scale * con.normal.Dot(con.kinematic.velocity))
	}
	return done
}
