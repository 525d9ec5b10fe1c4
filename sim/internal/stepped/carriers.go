package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A surface that moves takes part in a contact as a carrier: a ball of the
// member's size that nothing can push. It lies just behind the surface, and moves
// and turns with it. During a plan the carriers' motions follow the scenery's.

type carrier struct {
	velocity geom.Vec // of the surface
	spin     float64
	bounces  int     // in this step
	work     float64 // likewise
	impulse  float64 // along the normal
}

// A member is thrown back by one carrier this many times in a step at most. The hits
// take no time, so between an advancing surface and a wall they would add up without limit.
const mostCarrierBounces = 2

// drives is what is known of the driven parts that can reach a member.
type drives struct {
	near   model.DriveSet
	speed  float64 // the top one of their shapes, in this step
	leeway float64 // how much farther they can go before the pairs must be listed again

	strain, straining float64 // see crush.go: up to the planned step, and in it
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
	return float64(Skin*s.members[i].size) + s.listing.leeway
}

func (s *Solver) firstCarrier() int32 { return int32(len(s.bodies) + mostBands) }

// carrierOf returns nil for a contact with a member, or with scenery that stands still.
func (s *Solver) carrierOf(c *contact) *carrier {
	if c.b < s.firstCarrier() {
		return nil
	}
	return &s.carriers[c.b-s.firstCarrier()]
}

// addCarrier gives one to a contact with a surface that moves.
func (s *Solver) addCarrier(c *contact, f model.Fixture) {
	b := &s.bodies[c.a]
	found := s.ContactWith(s.shapeOf(c.a), b.position, b.velocity, f)
	rim := geom.Vec{Z: float64(found.Spin * s.members[c.a].size)}
	c.normal, c.b = found.Normal, int32(len(s.motions))
	s.carriers = append(s.carriers, carrier{velocity: found.Velocity, spin: found.Spin})
	s.motions = append(s.motions, motion{velocity: found.Velocity.Sub(geom.Cross(rim, c.normal))})
	s.rims = append(s.rims, rim)
}

func (s *Solver) startCarriers() {
	for k := range s.carriers {
		s.carriers[k].work, s.carriers[k].impulse, s.motions[int(s.firstCarrier())+k].shift = 0, 0, geom.Vec{}
	}
}

func (s *Solver) dropCarriers() {
	if len(s.carriers) > 0 {
		s.motions, s.rims, s.carriers = s.motions[:s.firstCarrier()], s.rims[:s.firstCarrier()], s.carriers[:0]
	}
}

// moveCarriers is [Solver.integrate] for those of a group's members.
func (s *Solver) moveCarriers(g *group) {
	contacts, _ := s.sceneryContactsOf(g.first, g.end)
	for k := range contacts {
		if c := &contacts[k]; c.b >= s.firstCarrier() {
			m := &s.motions[c.b]
			m.shift = m.shift.Add(m.velocity.Scale(s.plan.substep))
		}
	}
}

// sumWork adds a substep's impulses to the carriers of a run of contacts with scenery.
func (s *Solver) sumWork(from, count int) {
	g := s.sceneryGroup()
	for k := from; k < from+count; k++ {
		c := &s.contacts[k]
		by := s.carrierOf(c)
		if by == nil {
			continue
		}
		work, mass := float64(c.impulse*c.normal.Dot(by.velocity)), 1/s.plan.inverseMassOf(&s.bodies[c.a])
		if g.isRough {
			work += geom.Cross(s.momentOf(k), c.normal).Dot(by.velocity)
		}
		if g.hasTorque {
			work += float64(s.rolls[k].couple.Z * by.spin)
		}
		by.work, by.impulse = by.work+float64(work*mass), by.impulse+float64(c.impulse*mass)
	}
}

// workOn is what the carriers do on a member in the planned step, and whether any is near it.
func (s *Solver) workOn(i int) (work float64, isCarried bool) {
	if len(s.carriers) == 0 {
		return 0, false
	}
	contacts, sources := s.sceneryContactsOf(i, i+1)
	for k := range contacts {
		if c := &contacts[k]; c.b >= s.firstCarrier() {
			work += s.carrierOf(c).work
			isCarried = isCarried || c.impulse > 0 || c.gap < nearGap*sources[k].size
		}
	}
	return work, isCarried
}
