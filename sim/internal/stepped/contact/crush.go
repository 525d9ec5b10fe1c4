package contact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
)

// This file holds the members to the limit on a drive's force, which is [model.Strain].
const (
	// A member bears a push together with as many others as this, each taken to be the heaviest.
	bearers = 24

	// Scenery is rigid. So a member that sinks between a drive and other scenery by crushDepth,
	// in sizes, has no room, and the force on it has no bound. It is a tenth of that if the two face each other squarely.
	crushDepth = 0.04

	// Squarely is the scalar product under which two normals do so.
	Squarely = -0.999
)

// FindCrushers logs the obstacles that must stall in the planned step.
func (s *Set) FindCrushers(log *model.Log) {
	contacts, infos := s.Of(s.list.Scenery())
	now, mass := s.scenery.Clock.Origin+s.scenery.Clock.Elapsed, float64(min(s.store.Len(), bearers))/s.plan.LeastInverseMass
	for k := range contacts {
		c := &contacts[k]
		surface := s.kinematics.Of(c)
		if surface == nil || surface.Impulse == 0 {
			continue
		}
		speed := s.MaterialOf(c, &infos[k]).DriveSpeed(surface.Velocity, c.Normal, surface.Spin, infos[k].Size)
		push := model.Push{From: now, To: now + s.plan.Length(), Speed: speed}
		push.Work, _ = s.WorkOn(int(c.A))
		b := &s.store.Bodies[c.A]
		push.Size, push.Energy, push.Mass = s.store.Members[c.A].Size, b.Velocity.Dot(b.Velocity)/b.InverseMass, mass
		r := &s.store.Rotors[c.A]
		r.PlannedStrain = r.Strain.Under(&push, s.laws.TotalGravity())
		isAdvancing := surface.Velocity.Dot(c.Normal) > geom.Touch*surface.Velocity.Len()
		isPushing := surface.Work > 0 && surface.DoesWork()
		if isPushing && r.PlannedStrain.Stalls() || (isPushing || isAdvancing) && s.isPinched(c, &infos[k], isAdvancing) {
			log.Stall(s.scenery.Owner(s.FixtureOf(&infos[k])))
		}
	}
}

// isPinched reports whether a contact's member is sinking between that surface and another.
func (s *Set) isPinched(c *kernel.Contact, info *kernel.Info, isAdvancing bool) bool {
	others, infos := s.WithScenery(int(c.A), int(c.A)+1)
	for k := range others {
		other, facing, limit := &others[k], others[k].Normal.Dot(c.Normal), crushDepth*info.Size
		if facing < Squarely {
			limit /= 10
		}
		depth, before := info.Slack-c.Gap+(infos[k].Slack-other.Gap), info.Slack-info.Gap+(infos[k].Slack-infos[k].Gap)
		if facing < -0.1 && other.Impulse > 0 && depth > limit && (isAdvancing || depth > before+float64(geom.LeastBounce*info.Size)) {
			return true
		}
	}
	return false
}
