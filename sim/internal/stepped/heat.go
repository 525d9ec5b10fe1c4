package stepped

import (
	"example.com/carom/sim/internal/geom"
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
func (s *Solver) thermalise(g *group, c *contact, info *contactInfo, a, b *body) {
	temperature, ballIsB := s.temperatureOf(c, info)
	hit := model.Hit{A: s.members[c.a].id, B: model.Fixed, Normal: c.normal, Before: [2]geom.Vec{a.velocity, b.velocity}}
	ball, other, side, member := a, b, 1.0, c.a
	if ballIsB {
		ball, other, side, member = b, a, -1, c.b
	}
	h := model.ThermalHit{
		Temperature: temperature.Or(0), Time: s.Clock.Origin + s.Clock.Elapsed, At: ball.position, Normal: c.normal.Scale(side),
		Parting: ball.velocity.Sub(other.velocity), InverseMass: ball.inverseMass, InverseBlockMass: other.inverseMass, IsDeep: !s.isFlat(),
	}
	closing, thermal := -h.Parting.Dot(h.Normal), h.ThermalSpeed()
	reaches := float64(positive(closing)*s.plan.length())+float64(geom.Seam*info.size) >= c.gap
	if !reaches || closing <= -lingerShare*thermal || max(closing, thermal) <= s.plan.bounceSpeed || s.isBlocked(member, h.Normal) {
		return
	}
	given := h.Impulse()
	onA := given.Scale(side)
	hit.Impulse, hit.After[1] = given.Dot(h.Normal), b.velocity
	hit.After[0] = s.kick(c.a, mobile(onA, a.radius).Scale(a.inverseMass))
	supplied := model.Supply{Heat: h.Heat(given)}
	if int(c.b) < len(s.bodies) {
		hit.B, hit.After[1] = s.members[c.b].id, s.kick(c.b, mobile(onA, b.radius).Scale(-b.inverseMass))
	} else {
		hit.Fixture, supplied.Work = s.fixtureOf(info), given.Dot(b.velocity)
	}
	hit.SpinBefore = [2]geom.Vec{s.spinOf(c.a), s.spinOf(c.b)}
	hit.SpinAfter, s.members[c.a].sleepTime = hit.SpinBefore, 0
	g.hits = append(g.hits, hitRecord{hit, a.radius == 0 || b.radius == 0, supplied})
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
