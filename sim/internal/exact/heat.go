package exact

import (
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// coldBounce, in sizes, is the height of a typical bounce off a surface too cold to keep a ball from lying on it.
const coldBounce = 1e-5

// temperatureOf returns the temperature that a contact has for a ball, if any, and which body that is.
func (s *system) temperatureOf(c *contact) (temperature model.Coefficient, ball int32) {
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
func (s *system) canLift(c *contact) bool {
	temperature, ball := s.temperatureOf(c)
	return temperature.IsStated() && temperature.Or(0) > coldBounce*s.particles[ball].radius*s.TotalGravity()/s.records[ball].inverseMass
}

// isThermal reports whether a hit on a contact is to be a thermal one.
func (s *system) isThermal(c *contact) bool {
	temperature, ball := s.temperatureOf(c)
	return temperature.IsStated() && s.traits[s.records[ball].id].wedgedHits < model.MaxThermalHits
}

// thermalise gives two bodies the velocities of a hit on a surface with a temperature.
// It returns the impulse along the normal, and the heat.
func (s *system) thermalise(c *contact, a, b *impact.Body) (impulse, heat float64) {
	temperature, ball := s.temperatureOf(c)
	normal := c.normal
	if ball == c.b {
		a, b, normal = b, a, normal.Scale(-1)
	}
	at, _ := s.stateOf(ball)
	return s.space().Thermalise(a, b, &impact.Bath{Temperature: temperature.Or(0), Time: s.origin + s.now, At: at, Normal: normal})
}
