package island

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// longestMoment bounds an implicit step, in the island's unit of time.
const longestMoment = 3e-4

// A change of velocity is an impact if it tells on a place, within that step, by this many tolerances. No force does.
const leastJam = 500

// Begin plans the implicit step of a new island, at the scenery's clock. That also ends any slow
// approach. Something must press it, with at least some acceleration. The caller may ask for a longer step than usual, in seconds.
// It reports false if rounding has left no answer, though no drive is to blame.
//
// The step is Moreau's: it finds the impulses after which, a moment later, no contact is closing. Since time
// passes, it has an answer where the forces have none, and a contact on the edge of opening is taken past it.
func (s *Stepper) Begin(is *Island, pressing, leastMoment float64, scenery *model.Scenery, laws *model.Laws) (isPlanned bool) {
	first := s.open(is, scenery, laws)
	s.measure(first, pressing)
	moment := max(s.scale.moment, min(leastMoment, longestMoment*s.scale.time, s.scale.longest/10))
	for k := range is.contacts {
		c := &is.contacts[k]
		if c.link == 0 || math.Abs(c.approach.Distance-c.distance) > mostMending*s.scale.length {
			c.distance = c.approach.Distance
		}
		for r := range c.Rows {
			r.Bias, r.Multiplier = c.velocityOf(r, first.velocities)+float64(moment*r.Bend), float64(r.Multiplier*moment)
		}
	}
	s.change = buffer.Sized(s.change, len(is.Members))
	s.applyForces(s.change, first, moment)
	isFeasible := s.solver.Solve(s.change, s.scale.fineSpeed)
	is.Push = s.findPush()
	is.Push.IsJammed = !isFeasible && is.Push.Speed > s.scale.speed && s.sumForces().X > 0
	if !isFeasible && !is.Push.IsJammed {
		s.applyForces(s.change, first, moment)
		isFeasible = s.solver.SolveConvex(s.change, s.scale.fineSpeed)
	}
	s.planMoment(first, moment)
	for k := range is.contacts {
		is.contacts[k].keepForces(moment)
	}
	s.close(moment, false)
	return isFeasible || is.Push.IsJammed
}

// planMoment spreads the changes over the implicit step. Where friction has jammed they are an
// impact, and come at its start, or the bodies would run into each other meanwhile.
func (s *Stepper) planMoment(first *state, seconds float64) {
	is, sums := s.island, s.sumForces()
	sums.Z = s.virialOf(first, seconds)
	isImpact := slices.ContainsFunc(s.change, func(c constraint.Motion) bool { return c.Linear.Len()*seconds > leastJam*s.scale.length })
	is.sums = geom.Path{Terms: [6]geom.Vec{1: sums}, Length: seconds}
	if isImpact {
		is.sums.Terms = [6]geom.Vec{sums}
	}
	for k := range is.Members {
		m, change := &is.Members[k], &s.change[k]
		m.Path = geom.Parabola(m.Position, m.Velocity, change.Linear.Scale(1/seconds), seconds)
		m.rim = geom.Path{Terms: [6]geom.Vec{first.velocities[k].Rim, change.Rim}, Length: seconds}
		if isImpact {
			m.Path = geom.Parabola(m.Position, m.Velocity.Add(change.Linear), geom.Vec{}, seconds)
			m.Velocity = m.Velocity.Add(change.Linear)
			if !m.IsBlock() {
				m.Spin, m.rim = m.Spin.Add(change.Rim.Scale(1/m.Radius)), geom.Path{Length: seconds}
			}
		}
	}
}

// keepForces turns the impulses of a step into the forces that the next solve starts from.
func (c *contact) keepForces(seconds float64) {
	c.keepAxes()
	for r := range c.Rows {
		r.Multiplier /= seconds
	}
}

// inherit gives the contacts the forces that they had in an earlier island.
func (is *Island) inherit(old *Island) {
	indexOf := func(was int) int {
		for k := 0; was != constraint.Ground && k < len(is.Members); k++ {
			if is.Members[k].ID == old.Members[was].ID {
				return k
			}
		}
		return constraint.Ground
	}
	for j := range old.contacts {
		was := &old.contacts[j]
		a, b := indexOf(was.A), indexOf(was.B)
		if a == constraint.Ground || b == constraint.Ground && was.B != constraint.Ground {
			continue
		}
		for k := range is.contacts {
			if c := &is.contacts[k]; c.touch() == (Touch{a, b, was.fixture, was.link}) || c.A == b && c.B == a && c.link == was.link {
				c.inherit(was, c.A != a)
			}
		}
	}
}
