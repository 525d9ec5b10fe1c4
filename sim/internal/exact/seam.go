package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

// This file is periodic walls. A body is brought back across the seam as it leaves the last cell, or as its pile anchors it. Till
// then it may lie a little outside the box, where there are copies of the scenery and the zones. Two bodies touch by their nearest images.

// crossSeam takes a body that is leaving its cell to the far side of the box. An island's contacts are with one copy of the scenery, so it is made afresh.
func (s *Solver) crossSeam(i int32) {
	a := &s.records[i]
	var laps geom.Laps
	laps[a.detail/2] = a.detail%2*2 - 1
	wasConstrained := a.mode == constrained
	if wasConstrained {
		s.islandKeeper.beginEvent()
		s.islandKeeper.end(a.island)
	}
	p, _ := s.stateAt(i, s.now)
	s.zoneCounter.lap(i, p, laps)
	s.particles[i].position = s.particles[i].position.Sub(s.Period.Length(laps))
	s.grid.moveAcross(i, a, a.detail)
	if wasConstrained {
		s.collider.regroup()
	} else {
		s.predictor.lookAhead(i)
	}
}

// lap counts the laps by which a body, at p, is about to be brought back.
func (c *zoneCounter) lap(i int32, p geom.Vec, laps geom.Laps) {
	id := c.records[i].id
	if laps == (geom.Laps{}) {
		return
	}
	c.laps[id] = c.laps[id].Add(laps)
	if c.zones != nil && c.particles[i].radius > 0 {
		c.observe(id, p)
		c.observedAt[id] = p.Sub(c.Period.Length(laps))
	}
}

// shiftsOf yields those of the offset between two bodies by which they might meet before either leaves its cell. In a small box there are several.
func (s *system) shiftsOf(i, j int32, offset geom.Vec) func(yield func(geom.Vec) bool) {
	a, b := &s.grid.levels[s.records[i].level], &s.grid.levels[s.records[j].level]
	margin := float64((1 + 2*stepped.Skin) * (a.reach + b.reach))
	along := func(axis int) float64 { return margin + float64((a.side[axis]+b.side[axis])*(1+8*overhang)) }
	reach := geom.Vec{X: along(0), Y: along(1), Z: along(2)}
	return s.Period.Shifts(offset, offset, reach.Scale(-1), reach)
}

// The virial of a periodic world is the integral over time of Σ m·v², plus that of Σ r·F over the pairs of bodies.

// virialOfFlight is what a body has added since its particle was set, up to a time.
func (s *system) virialOfFlight(i int32, t float64) float64 {
	m, a := &s.particles[i], s.accelerationOf(i)
	if s.records[i].mode != flying {
		return 0
	}
	t -= m.since
	return (m.velocity.Dot(m.velocity) + float64(t*(m.velocity.Dot(a)+t*a.Dot(a)/3))) * t / s.records[i].inverseMass
}

// endFlight is for when a body's particle is about to be set.
func (s *system) endFlight(i int32) {
	if s.Period.Wraps {
		s.virial += s.virialOfFlight(i, s.now)
	}
}

// addVirial counts an impulse along a contact's normal.
func (s *system) addVirial(c *contact, impulse float64) {
	if !s.Period.Wraps || c.b == model.Fixed {
		return
	}
	ra, rb := s.particles[c.a].radius, s.particles[c.b].radius
	distance := ra + rb
	if c.link != 0 || ra == 0 || rb == 0 {
		p, _ := s.stateOf(c.a)
		q, _ := s.stateOf(c.b)
		distance = s.Period.Nearest(p.Sub(q)).Dot(c.normal)
	}
	s.virial += float64(impulse * distance)
}

// Virial returns a periodic world's, up to the time that Advance has reached. It costs a pass over the bodies.
func (s *Solver) Virial() float64 {
	if !s.Period.Wraps {
		return 0
	}
	sum := s.virial + s.islands.sumsAt(s.reached).Virial + s.piles.sumsAt(s.reached).Virial
	for i := range int32(len(s.particles)) {
		sum += s.virialOfFlight(i, s.reached)
	}
	return sum
}
