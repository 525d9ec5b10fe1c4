package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// A ball counts as lying on a hot surface while it leaves it at under this share of the thermal speed.
const lingerShare = 0.01

// temperatureOf returns what a contact has for a ball, if anything, and whether that ball is b.
func (s *Solver) temperatureOf(c *contact, info *contactInfo) (temperature model.Coefficient, ballIsB bool) {
	own, isBall := &s.rotors[c.a].Boundary, s.bodies[c.a].radius > 0
	if int(c.b) >= len(s.bodies) {
		return model.ContactTemperature(own, s.BoundaryOf(s.fixtureOf(info)), isBall, false)
	}
	return model.ContactTemperature(own, &s.rotors[c.b].Boundary, isBall, s.bodies[c.b].radius > 0)
}

func (s *Solver) isHot(c *contact, info *contactInfo) bool {
	if !s.HasHeat {
		return false
	}
	temperature, _ := s.temperatureOf(c, info)
	return temperature.IsStated()
}

// thermalise is a bounce off a surface with a temperature. Such a surface also
// throws off a ball that only lies on it, if it can do so faster than a slow hit.
func (s *Solver) thermalise(g *group, c *contact, info *contactInfo) {
	temperature, ballIsB := s.temperatureOf(c, info)
	before := s.sidesOf(c)
	after := before
	ball, other, normal, member := &after[0], &after[1], c.normal, c.a
	if ballIsB {
		ball, other, normal, member = other, ball, normal.Scale(-1), c.b
	}
	closing, thermal := other.Velocity.Sub(ball.Velocity).Dot(normal), impact.ThermalSpeed(ball, other, temperature.Or(0))
	reaches := float64(positive(closing)*s.plan.length())+float64(geom.Seam*info.size) >= c.gap
	if !reaches || closing <= -lingerShare*thermal || max(closing, thermal) <= s.plan.bounceSpeed || s.isBlocked(member, normal) {
		return
	}
	impulse, heat := impact.SpaceOf(&s.Scenery, &s.Laws).Thermalise(ball, other, &impact.Bath{
		Temperature: temperature.Or(0), Time: s.Clock.Origin + s.Clock.Elapsed, At: s.bodies[member].position, Normal: normal,
	})
	hit := s.applyHit(c, info, impulse, &before, &after)
	hit.supplied.Heat, s.members[c.a].sleepTime = heat, 0
	g.hits = append(g.hits, hit)
}

// isBlocked reports whether scenery leaves a member no room to move in a direction. Each
// kick that way would only add to the force with which it is pinched.
func (s *Solver) isBlocked(i int32, direction geom.Vec) bool {
	contacts, infos := s.sceneryContactsOf(int(i), int(i)+1)
	for k := range contacts {
		if contacts[k].normal.Dot(direction) < squarely && infos[k].gap <= geom.Seam*infos[k].size {
			return true
		}
	}
	return false
}
