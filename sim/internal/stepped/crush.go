package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// The exact solver stalls a drive when rigid contacts leave no way out. Springs always
// leave one, so here it goes by overlaps and forces.
//
// A drive that crushes a pile, or that friction has jammed, pushes ever harder. Its
// strain is its impulse beyond what the members' weight and motion can explain.
const (
	// So many times their weight can be explained, and so many times their changes of momentum.
	explainedWeights, explainedMomenta = 300, 3

	// It stalls at a strain that would give them all this many times its own speed.
	mostStrain = 10

	// It also stalls once a member that it presses against other scenery sinks in by
	// crushDepth, in sizes, or by a tenth of it if the two surfaces face each other squarely.
	crushDepth, squarely = 0.04, -0.999
)

// findCrushers logs the obstacles that must stall.
func (s *Solver) findCrushers(log *model.Log) {
	contacts, infos := s.contactsOf(s.sceneryGroup())
	var impulse, speed float64
	strongest := -1
	stall := func(k int) { log.Stall(s.Owner(s.fixtureOf(&infos[k]))) }
	for k := range contacts {
		c := &contacts[k]
		kinematic := s.kinematicOf(c)
		if kinematic == nil || kinematic.impulse == 0 {
			continue
		}
		along, surfaceSpeed := geom.Direction(kinematic.velocity)
		advance := along.Dot(c.normal) // what one side of a drum gives, the other takes back
		impulse += float64(kinematic.impulse * advance)
		if surfaceSpeed == 0 || advance <= geom.Touch {
			continue
		}
		speed = max(speed, surfaceSpeed)
		if strongest < 0 || kinematic.impulse > s.kinematicOf(&contacts[strongest]).impulse {
			strongest = k
		}
		if s.isPinched(c, &infos[k]) {
			stall(k)
		}
	}
	if strongest < 0 {
		s.drives.strain = 0
		return
	}
	mass, explained := s.explainedImpulse()
	s.drives.straining = impulse - explained
	if s.drives.strain+s.drives.straining > mostStrain*mass*speed {
		stall(strongest)
	}
}

// explainedImpulse is for the planned step. It also returns the members' mass.
func (s *Solver) explainedImpulse() (mass, impulse float64) {
	for i := range s.bodies {
		if b, m := &s.bodies[i], &s.members[i]; !m.gone {
			own, centripetal := 1/s.plan.inverseMassOf(b), b.velocity.Dot(b.velocity)/m.size
			change := s.motions[i].velocity.Sub(b.velocity).Len() + float64(centripetal*s.plan.length())
			mass, impulse = mass+own, impulse+float64(explainedMomenta*own*change)
		}
	}
	return mass, impulse + float64(explainedWeights*mass*math.Abs(s.Gravity)*s.plan.length())
}

// isPinched reports whether a contact's member is sinking between that surface and another.
func (s *Solver) isPinched(c *contact, info *contactInfo) bool {
	others, infos := s.sceneryContactsOf(int(c.a), int(c.a)+1)
	for k := range others {
		other, facing, limit := &others[k], others[k].normal.Dot(c.normal), crushDepth*info.size
		if facing < squarely {
			limit /= 10
		}
		depth, before := info.slack-c.gap+(infos[k].slack-other.gap), info.slack-info.gap+(infos[k].slack-infos[k].gap)
		if facing < -0.1 && other.impulse > 0 && depth > limit && depth > before+float64(geom.Hop*info.size) {
			return true
		}
	}
	return false
}
