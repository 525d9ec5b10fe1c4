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
// Rods and springs alone leave nothing to decide, and go straight to a smooth step.
// It reports false if rounding has left no answer, though no drive is to blame.
//
// The step is Moreau's: it finds the impulses after which, a moment later, no contact is closing. Since time
// passes, it has an answer where the forces have none, and a contact on the edge of opening is taken past it.
func (s *Stepper) Begin(is *Island, pressing, leastMoment float64, scenery *model.Scenery, laws *model.Laws) (isPlanned bool) {
	first := s.open(is, scenery, laws)
	s.measure(first, pressing)
	moment := max(s.scale.moment, min(leastMoment, longestMoment*s.scale.time, s.scale.longest/10))
	for k := range is.contacts {
		is.contacts[k].distance = is.contacts[k].approach.Distance
	}
	for k := range is.tethers {
		if t := &is.tethers[k]; math.Abs(t.stretch) > mostMending*s.scale.length*s.scale.easing {
			t.length, t.stretch = t.length+t.stretch, 0
		}
	}
	if is.OneSidedRows() == 0 && is.HasLinks() {
		if isPlanned := s.planSmooth(first); isPlanned {
			return true
		}
		first = s.open(is, scenery, laws)
	}
	for _, c := range s.contacts {
		for r := range c.Rows {
			r.Bias, r.Multiplier = velocityOf(c, r, first.velocities)+float64(moment*r.Bend), float64(r.Multiplier*moment)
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
	// Rows in line, as when a ball just fits between the ends of a string, can be at odds by less than the step can show.
	if !isFeasible && !is.Push.IsJammed && is.HasLinks() {
		s.applyForces(s.change, first, moment)
		isFeasible = s.solver.SolveConvex(s.change, s.scale.length/moment)
	}
	s.planMoment(first, moment)
	for k := range is.contacts {
		is.contacts[k].keepAxes()
	}
	for _, c := range s.contacts {
		for r := range c.Rows {
			r.Multiplier /= moment // the force that the next solve starts from
		}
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

// inherit gives the contacts and the tethers the forces that they had in an earlier island. One of the same size lends its length of step too.
func (is *Island) inherit(old *Island) {
	if len(old.Members) == len(is.Members) {
		is.nextStep = old.nextStep
	}
	for j := range old.contacts {
		was := &old.contacts[j]
		a, b := old.idsOf(was)
		for k := range is.contacts {
			c := &is.contacts[k]
			if p, q := is.idsOf(c); p == a && q == b && c.fixture == was.fixture || p == b && q == a {
				c.inherit(was, p != a)
			}
		}
	}
	at := 0 // they mostly come in the same order, so each search goes on from the last
	for j := range old.tethers {
		for range is.tethers {
			t := &is.tethers[at]
			at = (at + 1) % len(is.tethers)
			if t.handle == old.tethers[j].handle {
				t.Normal.Multiplier = old.tethers[j].Normal.Multiplier
				break
			}
		}
	}
}

// idsOf returns those of a contact's members. The second may be model.Fixed.
func (is *Island) idsOf(c *contact) (a, b int32) {
	if c.B == constraint.Ground {
		return is.Members[c.A].ID, model.Fixed
	}
	return is.Members[c.A].ID, is.Members[c.B].ID
}
