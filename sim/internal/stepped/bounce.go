package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A hit is passed on through about bounceBudget looks at a contact, but at
// least leastSweeps over them. In a large pile only the contacts of members with
// candidateShare of the top speed are looked at. The substeps absorb what is left of it.
const bounceBudget, leastSweeps, candidateShare = 20_000, 3, 0.25

// hitRecord is a hit between members, or on scenery, that has yet to be logged.
type hitRecord struct {
	model.Hit
	withBlock bool
	supplied  model.Supply
}

// bounce resolves the fast hits that fall in this step, one at a time and each
// by the textbook's impulse, but at the step's start.
func (s *Solver) bounce(time float64, log *model.Log) {
	looks := 0
	for sweep := 0; (sweep < leastSweeps || looks < bounceBudget) && s.mayBounce(); sweep++ {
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
		s.noteHits(time, log)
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

// kick changes a member's velocity, and has its group's contacts looked at again.
func (s *Solver) kick(i int32, change geom.Vec) geom.Vec {
	g, v, size := &s.groups[s.groupOf(i)], s.bodies[i].velocity.Add(change), s.members[i].size
	g.mayBounce = true
	if v.Dot(v) > g.fastest*g.fastest*size*size {
		g.fastest = v.Len() / size
	}
	s.bodies[i].velocity, s.motions[i].velocity, s.unpushed[i] = v, s.motions[i].velocity.Add(change), s.unpushed[i].Add(change)
	return v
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
			s.thermalise(g, c, info, a, b)
			continue
		}
		closing := b.velocity.Sub(a.velocity).Dot(c.normal)
		if closing <= s.plan.bounceSpeed || closing*length < c.gap || kinematic != nil && kinematic.bounces >= mostKinematicBounces {
			continue
		}
		material := s.materialOf(c, info)
		change := float64((1 + material.Restitution) * closing)
		hit := model.Hit{
			A: s.members[c.a].id, B: model.Fixed, Normal: c.normal,
			Impulse: change / (a.inverseMass + b.inverseMass), Before: [2]geom.Vec{a.velocity, b.velocity},
		}
		hit.After[0] = s.kick(c.a, c.normal.Scale(hit.Impulse*a.inverseMass))
		if b == &scenery {
			hit.Fixture, hit.After[1] = s.fixtureOf(info), b.velocity
		} else {
			hit.B, hit.After[1] = s.members[c.b].id, s.kick(c.b, c.normal.Scale(-hit.Impulse*b.inverseMass))
			s.members[c.a].bearing, s.members[c.b].bearing = true, true
		}
		if s.hasSpin {
			s.applyHitFriction(c, &hit, material.Friction)
		}
		var supplied model.Supply
		if kinematic != nil {
			supplied.Work = hit.After[0].Sub(hit.Before[0]).Dot(kinematic.velocity) / a.inverseMass
			kinematic.bounces++
		}
		g.hits = append(g.hits, hitRecord{hit, a.radius == 0 || b.radius == 0, supplied})
	}
}

// applyHitFriction adds friction to a hit, and notes the spins. Its impulse is against the
// slip: friction × the normal impulse, or what stops the slip if that is less.
func (s *Solver) applyHitFriction(c *contact, hit *model.Hit, friction float64) {
	hit.SpinBefore = [2]geom.Vec{s.spinOf(c.a), s.spinOf(c.b)}
	hit.SpinAfter = hit.SpinBefore
	if friction == 0 {
		return
	}
	ends := []int32{c.a, c.b}
	if hit.B == model.Fixed {
		ends = ends[:1]
	}
	slip := model.Tangential(hit.Before[0].Sub(hit.Before[1]), c.normal)
	for _, i := range ends {
		slip = slip.Sub(geom.Cross(s.startingRim(int(i)), c.normal))
	}
	along, speed := geom.Direction(slip)
	if speed == 0 {
		return
	}
	inverseMass := 0.0 // of the two surfaces, along the slip
	for _, i := range ends {
		inverseInertia := s.inverseInertia(i)
		inverseMass += float64(s.bodies[i].inverseMass * (mobile(along, inverseInertia).Dot(along) + inverseInertia))
	}
	impulse := along.Scale(-min(friction*hit.Impulse, speed/inverseMass))
	moment := geom.Cross(c.normal, impulse)
	for end, i := range ends {
		inverseInertia, inverse := s.inverseInertia(i), s.bodies[i].inverseMass
		hit.After[end] = s.kick(i, mobile(impulse, inverseInertia).Scale(inverse))
		if inverseInertia > 0 {
			hit.SpinAfter[end] = s.kickRim(int(i), moment.Scale(-inverseInertia*inverse))
		}
		impulse = impulse.Scale(-1)
	}
}

// kickRim is kick for a ball's rim velocity. It returns the spin.
func (s *Solver) kickRim(i int, change geom.Vec) geom.Vec {
	warmed := s.rims[i].Sub(s.unpushedRims[i])
	s.rotors[i].Spin = s.spinWith(i, s.startingRim(i).Add(change))
	s.unpushedRims[i] = s.startingRim(i)
	s.rims[i] = s.unpushedRims[i].Add(warmed)
	return s.rotors[i].Spin
}

// noteHits passes a sweep's hits to the log, which only one core may write to.
func (s *Solver) noteHits(time float64, log *model.Log) {
	for k := range s.groups {
		for i := range s.groups[k].hits {
			hit := &s.groups[k].hits[i]
			if hit.B == model.Fixed && hit.Fixture.IsWall() {
				log.WallImpulse += hit.Impulse
			}
			s.outcome.Supplied.Add(hit.supplied)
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
}
