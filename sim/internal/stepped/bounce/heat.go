package bounce

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/kernel"
)

// A ball counts as lying on a hot surface while it leaves it at under this share of the thermal speed.
const lingerShare = 0.01

// thermalise is a bounce off a surface with a temperature. Such a surface also
// throws off a ball that only lies on it, if it can do so faster than a slow hit.
func (s *Sweeper) thermalise(g *group, c *kernel.Contact, info *kernel.Info) {
	temperature, ballIsB := s.contacts.TemperatureOf(c, info)
	before := s.sidesOf(c)
	after := before
	ball, other, normal, i := &after[0], &after[1], c.Normal, c.A
	if ballIsB {
		ball, other, normal, i = other, ball, normal.Scale(-1), c.B
	}
	closing, thermal := other.Velocity.Sub(ball.Velocity).Dot(normal), impact.ThermalSpeed(ball, other, temperature.Or(0))
	reaches := float64(kernel.Positive(closing)*s.plan.Length())+float64(geom.Seam*info.Size) >= c.Gap
	if !reaches || closing <= -lingerShare*thermal || max(closing, thermal) <= s.plan.BounceSpeed || s.isBlocked(i, normal) {
		return
	}
	impulse, heat := impact.SpaceOf(s.scenery, s.laws).Thermalise(ball, other, &impact.Bath{
		Temperature: temperature.Or(0), Time: s.scenery.Clock.Origin + s.scenery.Clock.Elapsed, At: s.store.Bodies[i].Position, Normal: normal,
	})
	hit := s.applyHit(c, info, impulse, &before, &after)
	hit.supplied.Heat, s.store.Members[c.A].SleepTime = heat, 0
	g.hits = append(g.hits, hit)
}

// isBlocked reports whether scenery leaves a member no room to move in a direction. Each
// kick that way would only add to the force with which it is pinched.
func (s *Sweeper) isBlocked(i int32, direction geom.Vec) bool {
	contacts, infos := s.contacts.WithScenery(int(i), int(i)+1)
	for k := range contacts {
		if contacts[k].Normal.Dot(direction) < contact.Squarely && infos[k].Gap <= geom.Seam*infos[k].Size {
			return true
		}
	}
	return false
}
