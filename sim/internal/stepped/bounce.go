package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// A hit is passed on in leastSweeps over the contacts, and the substeps absorb what is left of it. That is wrong
// only by what would have bounced, so the sweeps go on for up to bounceBudget looks, times the share of the energy
// that two bounces keep. In a large pile only the contacts of members with candidateShare of the top speed are looked at.
const bounceBudget, leastSweeps, candidateShare = 20_000, 3, 0.25

// hitRecord is a hit between members, or on scenery, that has yet to be logged.
type hitRecord struct {
	model.Hit
	withBlock   bool
	restitution float64
	supplied    model.Supply
}

// bounce resolves the fast hits that fall in this step, one at a time and each
// by the textbook's impulse, but at the step's start.
func (s *Solver) bounce(time float64, log *model.Log) {
	looks, kept := 0, 0.0
	for sweep := 0; (sweep < leastSweeps || float64(looks) < bounceBudget*kept*kept) && s.mayBounce(); sweep++ {
		for k := range s.groups {
			g := &s.groups[k]
			g.mayBounce = g.mayBounce || k >= s.bands()
			if g.mayBounce { // a band may kick their members first
				looks += 1 + g.candidates
			}
		}
		s.isHeating = s.HasHeat && sweep < model.MaxThermalHits
		s.run(bounceStage)
		s.sweepForHits(s.sceneryGroup())
		restitution := s.noteHits(time, log)
		kept = restitution * restitution
	}
	log.Spend(looks / 32)
	for k := 0; k < len(s.memberGroups()) && looks > 0; k++ {
		g := &s.groups[k]
		s.plan.limitTravel((g.margin-contactMargin/2)/1.1, g.fastest)
	}
}

func (s *Solver) mayBounce() bool {
	for k := range s.groups {
		if s.groups[k].mayBounce {
			return true
		}
	}
	return false
}

// kick sets a member's velocity, and has its group's contacts looked at again.
func (s *Solver) kick(i int32, v geom.Vec) {
	g, change, size := &s.groups[s.groupOf(i)], v.Sub(s.bodies[i].velocity), s.members[i].size
	g.mayBounce = true
	if v.Dot(v) > g.fastest*g.fastest*size*size {
		g.fastest = v.Len() / size
	}
	s.bodies[i].velocity, s.motions[i].velocity, s.unpushed[i] = v, s.motions[i].velocity.Add(change), s.unpushed[i].Add(change)
}

func (s *Solver) sweepForHits(g *group) {
	g.hits = g.hits[:0]
	if !g.mayBounce {
		return
	}
	g.mayBounce = false
	length, scenery := s.plan.length(), body{radius: 1}
	for _, k := range s.candidates[g.from : g.from+g.candidates] {
		c, info := &s.contacts[k], &s.infos[k]
		a, b, kinematic := &s.bodies[c.a], &scenery, s.kinematicOf(c)
		scenery.velocity = geom.Vec{}
		if int(c.b) < len(s.bodies) {
			b = &s.bodies[c.b]
		} else if kinematic != nil {
			scenery.velocity = kinematic.velocity
		}
		if s.isHeating && s.isHot(c, info) {
			s.thermalise(g, c, info)
			continue
		}
		closing := b.velocity.Sub(a.velocity).Dot(c.normal)
		if s.isSticky(c) || closing <= s.plan.bounceSpeed || closing*length < c.gap || kinematic != nil && kinematic.bounces >= mostKinematicBounces {
			continue
		}
		g.hits = append(g.hits, s.hit(c, info, closing))
		if kinematic != nil {
			kinematic.bounces++
		}
	}
}

// sidesOf returns a contact's two bodies, as the step starts.
func (s *Solver) sidesOf(c *contact) (sides [2]impact.Body) {
	for end, i := range [2]int32{c.a, c.b} {
		if int(i) >= len(s.bodies) {
			break
		}
		b, side := &s.bodies[i], &sides[end]
		side.Velocity, side.InverseMass = b.velocity, b.inverseMass
		if s.hasSpin && b.radius > 0 {
			side.Spin, side.Radius, side.InverseInertia = s.rotors[i].Spin, b.radius, float64(b.inverseMass*s.inverseInertia(i))
		}
	}
	if kinematic := s.kinematicOf(c); kinematic != nil {
		sides[1].Velocity = kinematic.velocity
	}
	return sides
}

// hit bounces a contact that is closing.
func (s *Solver) hit(c *contact, info *contactInfo, closing float64) hitRecord {
	material, before := s.materialOf(c, info), s.sidesOf(c)
	after, impulse := before, impact.Impulse(material.Restitution, closing, before[0].InverseMass+before[1].InverseMass)
	impact.Push(&after[0], &after[1], c.normal, impulse)
	if material.Friction > 0 {
		impact.SpaceOf(&s.Scenery, &s.Laws).Rub(&after[0], &after[1], c.normal, float64(material.Friction*impulse))
	}
	hit := s.applyHit(c, info, impulse, &before, &after)
	hit.restitution = material.Restitution
	return hit
}

// applyHit gives a contact's members their motions after a hit.
func (s *Solver) applyHit(c *contact, info *contactInfo, impulse float64, before, after *[2]impact.Body) hitRecord {
	hit := hitRecord{Hit: model.Hit{A: s.members[c.a].id, B: model.Fixed, Normal: c.normal, Impulse: impulse}}
	for end, i := range [2]int32{c.a, c.b} {
		hit.Before[end], hit.After[end], hit.SpinBefore[end], hit.SpinAfter[end] = before[end].Velocity, after[end].Velocity, before[end].Spin, after[end].Spin
		if int(i) >= len(s.bodies) {
			hit.Fixture = s.fixtureOf(info)
			hit.supplied.Work = after[0].Velocity.Sub(before[0].Velocity).Dot(before[1].Velocity) / before[0].InverseMass
			return hit
		}
		s.kick(i, after[end].Velocity)
		if after[end].Spin != before[end].Spin {
			s.kickSpin(int(i), after[end].Spin)
		}
		hit.withBlock = hit.withBlock || s.bodies[i].radius == 0
	}
	hit.B, s.members[c.a].bearing, s.members[c.b].bearing = s.members[c.b].id, true, true
	return hit
}

// kickSpin is kick for a ball's spin.
func (s *Solver) kickSpin(i int, spin geom.Vec) {
	warmed := s.rims[i].Sub(s.unpushedRims[i])
	s.rotors[i].Spin = spin
	s.unpushedRims[i] = s.startingRim(i)
	s.rims[i] = s.unpushedRims[i].Add(warmed)
}

// noteHits passes a sweep's hits to the log, which only one core may write to. It returns their highest restitution.
func (s *Solver) noteHits(time float64, log *model.Log) (restitution float64) {
	for k := range s.groups {
		for i := range s.groups[k].hits {
			hit := &s.groups[k].hits[i]
			if hit.B == model.Fixed && hit.Fixture.IsWall() {
				log.WallImpulse += hit.Impulse
			}
			s.outcome.Supplied.Add(hit.supplied)
			restitution = max(restitution, hit.restitution)
			log.Count(hit.B, hit.Fixture, hit.withBlock)
			if log.Watch != nil {
				hit.Time, hit.At[0] = time, s.bodies[s.indexOf[hit.A]].position
				if hit.B != model.Fixed {
					hit.At[1] = s.bodies[s.indexOf[hit.B]].position
				}
				log.Watch(hit.Hit)
			}
		}
	}
	return restitution
}
