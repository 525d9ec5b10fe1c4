package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A surface that moves takes part in a contact as a kinematic body: a ball of the
// member's size that nothing can push. It lies just behind the surface, and moves
// and turns with it. During a plan the kinematic bodies' motions come after the scenery's.

type kinematicBody struct {
	velocity geom.Vec // of the surface
	spin     float64
	bounces  int     // in this step
	work     float64 // likewise
	impulse  float64 // along the normal
}

// doesWork is false for a smooth surface that moves along itself, whose work is only rounding.
func (k kinematicBody) doesWork() bool {
	return math.Abs(k.work) > geom.Touch*k.impulse*k.velocity.Len()
}

// A member is thrown back by one kinematic body this many times in a step at most. The hits
// take no time, so between an advancing surface and a wall they would add up without limit.
const mostKinematicBounces = 2

// drives is what is known of the driven compounds that can reach a member.
type drives struct {
	near   model.DriveSet
	speed  float64 // the top one of their shapes, in this step
	leeway float64 // how much farther they can go before the pairs must be listed again
}

// markDrives allows for the member's next anchor as well as this one.
func (s *Solver) markDrives(i int32) {
	if m := &s.members[i]; s.HasDrives() {
		shape := s.shapeOf(i)
		s.MarkDrives(&s.drives.near, m.anchor, shape.Radius+shape.Half.Len()+float64(2*Skin*m.size))
	}
}

// sceneryMargin is the gap from a member's anchor within which scenery is listed.
func (s *Solver) sceneryMargin(i int32) float64 {
	return float64(Skin*s.members[i].size) + s.neighbourList.leeway
}

func (s *Solver) firstKinematic() int32 { return int32(len(s.bodies) + mostBands) }

// kinematicOf returns nil for a contact with a member, or with scenery that stands still.
func (s *Solver) kinematicOf(c *contact) *kinematicBody {
	if c.b < s.firstKinematic() {
		return nil
	}
	return &s.kinematics[c.b-s.firstKinematic()]
}

// addKinematic gives one to a contact with a surface that moves.
func (s *Solver) addKinematic(c *contact, f model.Fixture) {
	b := &s.bodies[c.a]
	found := s.ManifoldOf(s.shapeOf(c.a), b.position, b.velocity, f)
	rim := geom.Vec{Z: float64(found.Spin * s.members[c.a].size)}
	c.normal, c.b = found.Normal, int32(len(s.motions))
	s.kinematics = append(s.kinematics, kinematicBody{velocity: found.Velocity, spin: found.Spin})
	s.motions = append(s.motions, motion{velocity: found.Velocity.Sub(geom.Cross(rim, c.normal))})
	s.rims = append(s.rims, rim)
}

func (s *Solver) startKinematics() {
	for k := range s.kinematics {
		s.kinematics[k].work, s.kinematics[k].impulse, s.motions[int(s.firstKinematic())+k].shift = 0, 0, geom.Vec{}
	}
}

func (s *Solver) dropKinematics() {
	if len(s.kinematics) > 0 {
		s.motions, s.rims, s.kinematics = s.motions[:s.firstKinematic()], s.rims[:s.firstKinematic()], s.kinematics[:0]
	}
}

// moveKinematics is [Solver.integrate] for those of a group's members.
func (s *Solver) moveKinematics(g *group) {
	contacts, _ := s.sceneryContactsOf(g.first, g.end)
	for k := range contacts {
		if c := &contacts[k]; c.b >= s.firstKinematic() {
			m := &s.motions[c.b]
			m.shift = m.shift.Add(m.velocity.Scale(s.plan.substep))
		}
	}
}

// sumWork adds a substep's impulses to the kinematic bodies of a run of contacts with scenery.
func (s *Solver) sumWork(from, count int) {
	g := s.sceneryGroup()
	for k := from; k < from+count; k++ {
		c := &s.contacts[k]
		kinematic := s.kinematicOf(c)
		if kinematic == nil {
			continue
		}
		work, mass := float64(c.impulse*c.normal.Dot(kinematic.velocity)), 1/s.plan.inverseMassOf(&s.bodies[c.a])
		if g.isRough {
			work += geom.Cross(s.momentOf(k), c.normal).Dot(kinematic.velocity)
		}
		if g.hasTorque {
			work += float64(s.rollings[k].couple.Z * kinematic.spin)
		}
		kinematic.work, kinematic.impulse = kinematic.work+float64(work*mass), kinematic.impulse+float64(c.impulse*mass)
	}
}

// workOn is what the kinematic bodies do on a member in the planned step, and whether any is near it.
func (s *Solver) workOn(i int) (work float64, touchesDrive bool) {
	if len(s.kinematics) == 0 {
		return 0, false
	}
	contacts, infos := s.sceneryContactsOf(i, i+1)
	for k := range contacts {
		if c := &contacts[k]; c.b >= s.firstKinematic() {
			work += s.kinematicOf(c).work
			touchesDrive = touchesDrive || isTouching(c, &infos[k])
		}
	}
	return work, touchesDrive
}

func isTouching(c *contact, info *contactInfo) bool {
	return c.impulse > 0 || c.gap < nearGap*info.size
}
