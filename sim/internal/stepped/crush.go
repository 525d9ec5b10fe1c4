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

	// Members that squirt out of a squeeze explain any impulse by their own motion. So it also stalls
	// if, within surgeTravel in sizes, it does most of the work that shows in their motion, and
	// that is surgeEnergies times what it would take to give them all its own speed.
	surgeTravel, surgeEnergies = 0.01, 40
)

// effort is what the drives have done beyond what can be explained.
type effort struct {
	strain       float64
	work, travel float64 // since the travel last came to surgeTravel
}

// commit adds a share of the planned step to the effort.
func (d *drives) commit(share float64) {
	e, planned := &d.effort, d.planned
	d.planned = effort{}
	e.strain = positive(e.strain + float64(share*planned.strain))
	e.work, e.travel = e.work+float64(share*planned.work), e.travel+float64(share*planned.travel)
	if e.travel > surgeTravel {
		e.work, e.travel, d.peakEnergy = 0, 0, 0
	}
}

// findCrushers logs the obstacles that must stall.
func (s *Solver) findCrushers(log *model.Log) {
	contacts, infos := s.contactsOf(s.sceneryGroup())
	var impulse, work, speed float64
	strongest := -1
	stall := func(k int) { log.Stall(s.Owner(s.fixtureOf(&infos[k]))) }
	for k := range contacts {
		c := &contacts[k]
		kinematic := s.kinematicOf(c)
		if kinematic == nil || kinematic.impulse == 0 {
			continue
		}
		surfaceSpeed := kinematic.velocity.Len()
		if surfaceSpeed == 0 {
			continue
		}
		// This counts friction, by which alone a roller pushes. What one side of a drum gives, the other takes back.
		push := kinematic.work / surfaceSpeed
		impulse, work = impulse+push, work+kinematic.work
		isPushing, isAdvancing := push > geom.Touch*kinematic.impulse, kinematic.velocity.Dot(c.normal) > geom.Touch*surfaceSpeed
		if (isPushing || isAdvancing) && s.isPinched(c, &infos[k], isAdvancing) {
			stall(k)
		}
		if !isPushing {
			continue
		}
		speed = max(speed, surfaceSpeed)
		if strongest < 0 || kinematic.work > s.kinematicOf(&contacts[strongest]).work {
			strongest = k
		}
	}
	if strongest < 0 {
		s.drives.effort, s.drives.peakEnergy = effort{}, 0
		return
	}
	d := &s.drives
	mass, energy, byMotion := s.sumMotion()
	byWeight := float64(explainedWeights * mass * math.Abs(s.Gravity) * s.plan.length())
	d.planned = effort{impulse - (byMotion + byWeight), work - float64(byWeight*speed), speed * s.plan.length() / s.plan.smallest}
	d.peakEnergy = max(d.peakEnergy, energy)
	isStrained := d.effort.strain+d.planned.strain > mostStrain*mass*speed
	isSurging := d.effort.work > max(d.peakEnergy, surgeEnergies*mass*speed*speed)/2
	if isStrained || isSurging {
		stall(strongest)
	}
}

// sumMotion returns the members' mass and kinetic energy, and the impulse that their motion explains in the planned step.
func (s *Solver) sumMotion() (mass, energy, impulse float64) {
	for i := range s.bodies {
		if b, m := &s.bodies[i], &s.members[i]; !m.gone {
			own, centripetal := 1/s.plan.inverseMassOf(b), b.velocity.Dot(b.velocity)/m.size
			change := s.motions[i].velocity.Sub(b.velocity).Len() + float64(centripetal*s.plan.length())
			mass, impulse = mass+own, impulse+float64(explainedMomenta*own*change)
			energy += float64(own * b.velocity.Dot(b.velocity) / 2)
		}
	}
	return mass, energy, impulse
}

// isPinched reports whether a contact's member is sinking between that surface and another. One that
// advances may sink it though the plan shows no such thing, since a brake can hold the member back.
func (s *Solver) isPinched(c *contact, info *contactInfo, isAdvancing bool) bool {
	others, infos := s.sceneryContactsOf(int(c.a), int(c.a)+1)
	for k := range others {
		other, facing, limit := &others[k], others[k].normal.Dot(c.normal), crushDepth*info.size
		if facing < squarely {
			limit /= 10
		}
		depth, before := info.slack-c.gap+(infos[k].slack-other.gap), info.slack-info.gap+(infos[k].slack-infos[k].gap)
		if facing < -0.1 && other.impulse > 0 && depth > limit && (isAdvancing || depth > before+float64(geom.Hop*info.size)) {
			return true
		}
	}
	return false
}
