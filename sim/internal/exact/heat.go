package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// coldBounce, in sizes, is the height of a typical bounce off a surface too cold to keep a ball from lying on it.
const coldBounce = 10 * lastBounce

// heatOf returns the temperature that a contact has for a ball, if any, and whether b is that ball.
func (s *Solver) heatOf(c *contact) (temperature model.Coefficient, isReversed bool) {
	isBall := s.movers[c.a].radius > 0
	switch {
	case c.b == model.Fixed && !isBall:
	case c.b == model.Fixed:
		return s.TemperatureOf(c.fixture), false
	case isBall:
		return s.traits[s.records[c.b].id].Temperature, false
	case s.movers[c.b].radius > 0:
		return s.traits[s.records[c.a].id].Temperature, true
	}
	return temperature, false
}

// isHot reports whether a contact has a temperature, and if so whether that can lift its ball.
func (s *Solver) isHot(c *contact) (hasHeat, lifts bool) {
	if !s.HasHeat {
		return false, false
	}
	temperature, isReversed := s.heatOf(c)
	ball := c.a
	if isReversed {
		ball = c.b
	}
	weight := (math.Abs(s.Gravity) + s.Table.Gravity) / s.records[ball].inverseMass
	return temperature.IsStated(), temperature.Or(0) > coldBounce*s.movers[ball].radius*weight
}

// thermalise gives two parties the velocities of a hit on a surface with a temperature.
// It returns the impulse along the normal, and the heat.
func (s *Solver) thermalise(c *contact, a, b *party) (impulse, heat float64) {
	temperature, isReversed := s.heatOf(c)
	ball, normal := c.a, c.normal
	if isReversed {
		a, b, ball, normal = b, a, c.b, normal.Scale(-1)
	}
	at, _ := s.stateOf(ball)
	h := model.HotHit{
		Temperature: temperature.Or(0), Time: s.origin + s.now, At: at, Normal: normal, Parting: a.velocity.Sub(b.velocity),
		InverseMass: a.inverseMass, InverseBack: b.inverseMass, IsDeep: s.Arena.Z > 0,
	}
	given := h.Impulse()
	a.velocity, b.velocity = a.velocity.Add(given.Scale(a.inverseMass)), b.velocity.Sub(geom.Flat(given).Scale(b.inverseMass))
	return given.Dot(normal), h.Heat(given)
}

// thermaliseLinks is a round of a cluster's hits in which only the hot links take
// part. It reports false, and does nothing, if none of those is closing.
func (s *Solver) thermaliseLinks(counts bool) (found bool) {
	c := &s.cluster
	for _, k := range c.active {
		l := &c.links[k]
		if hasHeat, lifts := s.isHot(&l.contact); !hasHeat || !lifts && !counts || c.isLocked(k) || !c.measure(l) {
			continue
		}
		a, b := c.partiesOf(l)
		impulse, heat := s.thermalise(&l.contact, a, b)
		s.supplied.Heat += heat
		s.supplied.Work += a.velocity.Sub(l.before[0]).Dot(l.carrier.velocity) / a.inverseMass
		c.members[l.ends[0]].moved, c.members[l.ends[1]].moved, found = true, true, true
		spins := [2]geom.Vec{a.spin, b.spin}
		s.report(&l.contact, true, impulse, &outcome{l.before, [2]geom.Vec{a.velocity, b.velocity}, spins, spins})
	}
	return found
}
