package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Overlaps say nothing of friction, and a heap that started without its own
// would slump. So it is found by dynamic relaxation: substeps in which nothing
// moves, and velocities are damped. They die away where friction can hold the
// pile, and elsewhere level off at the acceleration over the damping.
const (
	// A search has as many rounds as its budget of contacts pays for, within these limits.
	fewestRounds, mostRounds    = 10, 400
	quickSearch, thoroughSearch = 500_000, 10_000_000

	// staticsDamping, over the number of rounds, is the share of a velocity that each takes.
	staticsDamping = 12

	// staticsGap, in sizes, is the gap across which a contact may bear a load.
	staticsGap = 1e-4

	// A member is held if it would accelerate by less than this share of gravity.
	heldShare = 0.05
)

func (s *Solver) restsOnFriction() bool {
	return s.Gravity != 0 && slices.ContainsFunc(s.groups, func(g group) bool { return g.isRough })
}

// findEquilibrium turns the pairs' loads into ones that balance, with their friction.
func (s *Solver) findEquilibrium(budget int) {
	fall := geom.Vec{Y: s.Gravity * s.plan.substep}
	for i := range s.bodies {
		s.motions[i], s.unpushed[i], s.rims[i], s.unpushedRims[i] = motion{velocity: fall}, fall, geom.Vec{}, geom.Vec{}
	}
	contacts := 1
	for c, info := range s.allContacts {
		c.impulse = float64(s.pairs[info.pair].load * s.plan.substep)
		c.push(c.impulse, s.motions)
		contacts++
	}
	s.frictions = sized(s.frictions, len(s.pairs)) // in a flat world too
	for k := range s.groups {
		s.startSpatialFriction(&s.groups[k])
	}
	rounds := max(fewestRounds, min(budget/contacts, mostRounds))
	s.damping = staticsDamping / float64(max(rounds, 2*staticsDamping))
	for range rounds {
		s.run(dampStage)
		s.run(staticsStage) // with only one pass a round, long chains would ring
	}
	s.storeEquilibrium()
	limit := heldShare * math.Abs(fall.Y) / s.damping
	for i := range s.bodies {
		s.rotors[i].held = max(s.motions[i].velocity.Len(), s.rims[i].Len()) < limit
		s.motions[i], s.rims[i] = motion{velocity: s.bodies[i].velocity}, s.startingRim(i)
	}
}

// damp begins a round as [Solver.warmStart] does a substep, but from slower velocities.
func (s *Solver) damp(g *group) {
	for i := g.first; i < g.end; i++ {
		lost, unwound := s.motions[i].velocity.Scale(s.damping), s.rims[i].Scale(s.damping)
		s.motions[i].velocity, s.unpushed[i] = s.motions[i].velocity.Sub(lost), s.unpushed[i].Sub(lost)
		s.rims[i], s.unpushedRims[i] = s.rims[i].Sub(unwound), s.unpushedRims[i].Sub(unwound)
	}
	s.warmStart(g)
}

func (s *Solver) balanceGroup(g *group) {
	from, count := s.sceneryRunOf(g.first, g.end)
	s.balanceRun(s.sceneryGroup(), from, count)
	s.balanceRun(g, g.from, g.contacts)
}

// balanceRun projects each contact's impulses onto its cone of friction. Where
// the substeps cut friction down to the load, this also raises the load to meet
// it: a trial λ and q with |q| > μλ give the λ′ that makes the least of
//
//	(λ′ − λ)² + (μλ′ − |q|)²/mass,
//
// and likewise for the couple. That makes the problem convex, so it finds forces
// that hold the pile if there are any, even for a ball that is pinched in mid-air.
func (s *Solver) balanceRun(g *group, from, count int) {
	for k := from; k < from+count; k++ {
		c, friction, r := &s.contacts[k], &s.frictions[k], &s.rollings[k]
		if s.infos[k].gap > staticsGap*s.infos[k].size {
			continue
		}
		sum, weight := c.impulse-s.motions[c.a].velocity.Sub(s.motions[c.b].velocity).Dot(c.normal), 1.0
		meet := func(wanted geom.Vec, coefficient, mass float64) {
			if size := wanted.Len(); coefficient > 0 && size*weight > coefficient*sum {
				sum, weight = sum+coefficient*size/mass, weight+coefficient*coefficient/mass
			}
		}
		mass, hasTorque := friction.mass, g.hasTorque && r.arm > 0
		var couple geom.Vec
		if hasTorque { // both act on the spins, so each takes half a step
			mass /= 2
			couple = r.couple.Sub(r.spin(c, s.rims).Scale(r.inertia / 2))
			meet(geom.Tangential(couple, c.normal), r.arm, r.inertia/2)
		}
		moment := friction.moment.Sub(c.slip(s.motions, s.rims).Scale(mass))
		meet(moment, friction.friction, mass)

		impulse := positive(sum / weight)
		c.push(impulse-c.impulse, s.motions)
		c.impulse = impulse
		friction.setMoment(c, moment, s.motions, s.rims)
		if hasTorque {
			r.setCouple(c, couple, s.rims)
		}
	}
}

// storeEquilibrium gives each spring the stiffness at which its overlap bears its load.
func (s *Solver) storeEquilibrium() {
	for c, info := range s.allContacts {
		p := &s.pairs[info.pair]
		p.load, p.slack, p.stiffness = c.impulse/s.plan.substep, info.slack, s.plan.stiffness()
		if p.b >= 0 && info.slack > 0 {
			p.slack, p.stiffness = 0, p.load/info.slack
		}
	}
	for k := range s.groups {
		s.storeFriction(&s.groups[k], false)
	}
}

// trustHeld is [Solver.ResumeSleep]'s test for a pile with friction.
func (s *Solver) trustHeld() {
	if !slices.ContainsFunc(s.bodies, func(b body) bool { return b.velocity == geom.Vec{} }) {
		return
	}
	s.findEquilibrium(thoroughSearch)
	s.markFriction()
	for i := range s.members {
		r := &s.rotors[i]
		if r.held && s.bodies[i].velocity == (geom.Vec{}) && (!r.hasFriction || s.startingRim(i) == geom.Vec{}) {
			s.members[i].sleepTime = geom.Never
		}
	}
}
