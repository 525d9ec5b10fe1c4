package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file holds the members to the limit on a drive's force, which is [model.Strain].
const (
	// A member bears a push together with as many others as this, each taken to be the heaviest.
	bearers = 24

	// Scenery is rigid. So a member that sinks between a drive and other scenery by crushDepth,
	// in sizes, has no room, and the force on it has no bound. It is a tenth of that if the two face each other squarely.
	crushDepth, squarely = 0.04, -0.999
)

// findCrushers logs the obstacles that must stall in the planned step.
func (s *Solver) findCrushers(log *model.Log) {
	contacts, infos := s.contactsOf(s.sceneryGroup())
	now, mass := s.Clock.Origin+s.Clock.Elapsed, float64(min(s.count, bearers))/s.plan.leastInverseMass
	for k := range contacts {
		c := &contacts[k]
		kinematic := s.kinematicOf(c)
		if kinematic == nil || kinematic.impulse == 0 {
			continue
		}
		push := model.Push{From: now, To: now + s.plan.length(), Speed: model.DriveSpeed(kinematic.velocity, c.normal, s.materialOf(c, &infos[k]).Friction)}
		push.Work, _ = s.workOn(int(c.a))
		b := &s.bodies[c.a]
		push.Size, push.Energy, push.Mass = s.members[c.a].size, b.velocity.Dot(b.velocity)/b.inverseMass, mass
		r := &s.rotors[c.a]
		r.plannedStrain = r.strain.Under(&push, s.TotalGravity())
		isAdvancing := kinematic.velocity.Dot(c.normal) > geom.Touch*kinematic.velocity.Len()
		isPushing := kinematic.work > 0 && kinematic.doesWork()
		if isPushing && r.plannedStrain.Stalls() || (isPushing || isAdvancing) && s.isPinched(c, &infos[k], isAdvancing) {
			log.Stall(s.Owner(s.fixtureOf(&infos[k])))
		}
	}
}

// isPinched reports whether a contact's member is sinking between that surface and another.
func (s *Solver) isPinched(c *contact, info *contactInfo, isAdvancing bool) bool {
	others, infos := s.sceneryContactsOf(int(c.a), int(c.a)+1)
	for k := range others {
		other, facing, limit := &others[k], others[k].normal.Dot(c.normal), crushDepth*info.size
		if facing < squarely {
			limit /= 10
		}
		depth, before := info.slack-c.gap+(infos[k].slack-other.gap), info.slack-info.gap+(infos[k].slack-infos[k].gap)
		if facing < -0.1 && other.impulse > 0 && depth > limit && (isAdvancing || depth > before+float64(geom.LeastBounce*info.size)) {
			return true
		}
	}
	return false
}
