package exact

import (
	"math"

	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// coldBounce, in sizes, is the height of a typical bounce off a surface too cold to keep a ball from lying on it.
const coldBounce = 1e-5

// A ball that is wedged would take draws without end. So a hit is an ordinary one after
// model.MaxThermalHits rounds in one instant, or as many hot hits in a row that came after
// no flight to speak of. It tries again after this many, since it may be free by then.
const thermalRetry = 1024

// countWedgedHit counts a hit, if it is on something with a temperature, in its ball's run of those.
func (s *Solver) countWedgedHit(h *hit) {
	if temperature, ball := s.temperatureOf(&h.contact); temperature.IsStated() {
		own := &s.traits[s.records[ball].id]
		own.wedgedHits = (own.wedgedHits + 1) % thermalRetry
		if s.gapClosed(h, ball) > rattleGap*s.particles[ball].radius {
			own.wedgedHits = 0
		}
	}
}

// temperatureOf returns the temperature that a contact has for a ball, if any, and which body that is.
func (s *Solver) temperatureOf(c *contact) (temperature model.Coefficient, ball int32) {
	if !s.HasHeat || c.link != 0 {
		return temperature, c.a
	}
	own, isBall := &s.traits[s.records[c.a].id].Boundary, s.particles[c.a].radius > 0
	var ballIsB bool
	if c.b == model.Fixed {
		temperature, ballIsB = model.ContactTemperature(own, s.BoundaryOf(c.fixture), isBall, false)
	} else {
		temperature, ballIsB = model.ContactTemperature(own, &s.traits[s.records[c.b].id].Boundary, isBall, s.particles[c.b].radius > 0)
	}
	if ballIsB {
		return temperature, c.b
	}
	return temperature, c.a
}

// canLift reports whether a contact is hot enough to keep a ball from lying on it.
func (s *Solver) canLift(c *contact) bool {
	temperature, ball := s.temperatureOf(c)
	return temperature.IsStated() && temperature.Or(0) > coldBounce*s.particles[ball].radius*s.TotalGravity()/s.records[ball].inverseMass
}

// isThermal reports whether a hit on a contact is to be a thermal one.
func (s *Solver) isThermal(c *contact) bool {
	temperature, ball := s.temperatureOf(c)
	return temperature.IsStated() && s.traits[s.records[ball].id].wedgedHits < model.MaxThermalHits
}

// thermalise gives two bodies the velocities of a hit on a surface with a temperature.
// It returns the impulse along the normal, and the heat.
func (s *Solver) thermalise(c *contact, a, b *impact.Body) (impulse, heat float64) {
	temperature, ball := s.temperatureOf(c)
	normal := c.normal
	if ball == c.b {
		a, b, normal = b, a, normal.Scale(-1)
	}
	at, _ := s.stateOf(ball)
	return s.space().Thermalise(a, b, &impact.Bath{Temperature: temperature.Or(0), Time: s.origin + s.now, At: at, Normal: normal})
}

// liftOffHotSurfaces gives a thermal hit to each gathered ball that lies on a surface too hot for that,
// and neither meets nor leaves it faster than a speed.
func (s *Solver) liftOffHotSurfaces(slow float64) {
	g := &s.gathering
	for k := range g.Contacts {
		if c := &g.contacts[k]; s.canLift(c) && s.isThermal(c) && math.Abs(g.Closing(&g.Contacts[k])) <= slow {
			a, b := g.BodiesOf(&g.Contacts[k])
			before := [2]impact.Body{*a, *b}
			impulse, heat := s.thermalise(c, a, b)
			s.supplied.Add(model.Supply{Heat: heat, Work: a.Velocity.Sub(before[0].Velocity).Dot(g.Contacts[k].Surface.Velocity) / a.InverseMass})
			s.report(c, true, impulse, outcomeOf(&before, &[2]impact.Body{*a, *b}))
		}
	}
}
