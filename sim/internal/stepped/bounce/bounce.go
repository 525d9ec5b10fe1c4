// Package bounce resolves the fast hits within a pile, and those on hot surfaces, by the laws of package impact.
//
// It imports only geom, model, impact, buffer, kernel, member, timestep, neighbour, kinematic and contact.
package bounce

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

const (
	// A hit is passed on in leastSweeps over the contacts, and the substeps absorb what is left of it. That is wrong only by what
	// would have bounced, so the sweeps go on for up to budget looks, times the share of the energy that two bounces keep.
	budget, leastSweeps = 20_000, 3

	// A member is thrown back by one kinematic body this many times in a step at most. The hits
	// take no time, so between an advancing surface and a wall they would add up without limit.
	mostKinematicBounces = 2
)

// Sweeper holds nothing between steps.
type Sweeper struct {
	groups    []group
	isHeating bool                   // this sweep heeds temperatures
	sweep     func(*neighbour.Group) // bound once, since a method value allocates

	store      *member.Store
	list       *neighbour.List
	kinematics *kinematic.Set
	contacts   *contact.Set
	plan       *timestep.Plan
	scenery    *model.Scenery
	laws       *model.Laws
}

type group struct {
	candidates []int32
	mayBounce  bool
	fastest    float64 // of its members, in their sizes a second
	hits       []hitRecord
	_          [64]byte // keeps two cores off one cache line
}

// hitRecord is a hit between members, or on scenery, that has yet to be logged.
type hitRecord struct {
	model.Hit
	withBlock   bool
	restitution float64
	supplied    model.Supply
}

// New returns a sweeper of some contacts.
func New(store *member.Store, list *neighbour.List, kinematics *kinematic.Set, contacts *contact.Set, plan *timestep.Plan, scenery *model.Scenery, laws *model.Laws) *Sweeper {
	s := &Sweeper{store: store, list: list, kinematics: kinematics, contacts: contacts, plan: plan, scenery: scenery, laws: laws}
	s.sweep = s.sweepForHits
	return s
}

// Bounce resolves the fast hits that fall in this step, one at a time and each by the textbook's
// impulse, but at the step's start. It shortens the plan if they call for that.
func (s *Sweeper) Bounce(log *model.Log) (supplied model.Supply) {
	s.groups = buffer.Sized(s.groups, len(s.list.Groups))
	for k := range s.groups {
		g := &s.groups[k]
		g.candidates, g.mayBounce = s.contacts.Candidates(&s.list.Groups[k])
		g.fastest = s.list.Groups[k].Fastest
	}
	looks, kept := 0, 0.0
	for sweep := 0; (sweep < leastSweeps || float64(looks) < budget*kept*kept) && s.mayBounce(); sweep++ {
		for k := range s.groups {
			g := &s.groups[k]
			g.mayBounce = g.mayBounce || k >= s.list.Bands()
			if g.mayBounce { // a band may kick their members first
				looks += 1 + len(g.candidates)
			}
		}
		s.isHeating = s.laws.HasHeat && sweep < model.MaxThermalHits
		s.list.Run(s.sweep)
		s.sweepForHits(s.list.Scenery())
		restitution := s.noteHits(&supplied, log)
		kept = restitution * restitution
	}
	log.Spend(looks / 32)
	for k := 0; k < len(s.list.MemberGroups()) && looks > 0; k++ {
		s.plan.KeepWithin(s.list.Groups[k].Margin, s.groups[k].fastest)
	}
	return supplied
}

func (s *Sweeper) mayBounce() bool {
	for k := range s.groups {
		if s.groups[k].mayBounce {
			return true
		}
	}
	return false
}

// kick sets a member's velocity, and has its group's contacts looked at again.
func (s *Sweeper) kick(i int32, v geom.Vec) {
	g, size := &s.groups[s.list.GroupOf(i)], s.store.Members[i].Size
	g.mayBounce = true
	if v.Dot(v) > g.fastest*g.fastest*size*size {
		g.fastest = v.Len() / size
	}
	s.store.Kick(i, v)
}

func (s *Sweeper) sweepForHits(pairs *neighbour.Group) {
	g := &s.groups[pairs.Index]
	g.hits = g.hits[:0]
	if !g.mayBounce {
		return
	}
	g.mayBounce = false
	length, scenery := s.plan.Length(), member.Body{Radius: 1}
	for _, k := range g.candidates {
		c, info := &s.contacts.All[k], &s.contacts.Infos[k]
		a, b, surface := &s.store.Bodies[c.A], &scenery, s.kinematics.Of(c)
		scenery.Velocity = geom.Vec{}
		if int(c.B) < len(s.store.Bodies) {
			b = &s.store.Bodies[c.B]
		} else if surface != nil {
			scenery.Velocity = surface.Velocity
		}
		if s.isHeating && s.contacts.IsHot(c, info) {
			s.thermalise(g, c, info)
			continue
		}
		closing := b.Velocity.Sub(a.Velocity).Dot(c.Normal)
		if s.contacts.IsSticky(c) || closing <= s.plan.BounceSpeed || closing*length < c.Gap || surface != nil && surface.Bounces >= mostKinematicBounces {
			continue
		}
		g.hits = append(g.hits, s.hit(c, info, closing))
		if surface != nil {
			surface.Bounces++
		}
	}
}

// sidesOf returns a contact's two bodies, as the step starts.
func (s *Sweeper) sidesOf(c *kernel.Contact) (sides [2]impact.Body) {
	for end, i := range [2]int32{c.A, c.B} {
		if int(i) >= len(s.store.Bodies) {
			break
		}
		b, side := &s.store.Bodies[i], &sides[end]
		side.Velocity, side.InverseMass = b.Velocity, b.InverseMass
		if s.store.HasSpin && b.Radius > 0 {
			side.Spin, side.Radius, side.InverseInertia = s.store.Rotors[i].Spin, b.Radius, float64(b.InverseMass*s.store.InverseInertia(i))
		}
	}
	if surface := s.kinematics.Of(c); surface != nil {
		sides[1].Velocity = surface.Velocity
	}
	return sides
}

// hit bounces a contact that is closing.
func (s *Sweeper) hit(c *kernel.Contact, info *kernel.Info, closing float64) hitRecord {
	material, before := s.contacts.MaterialOf(c, info), s.sidesOf(c)
	after, impulse := before, impact.Impulse(material.Restitution, closing, before[0].InverseMass+before[1].InverseMass)
	impact.Push(&after[0], &after[1], c.Normal, impulse)
	if material.Friction > 0 {
		impact.SpaceOf(s.scenery, s.laws).Rub(&after[0], &after[1], c.Normal, float64(material.Friction*impulse))
	}
	hit := s.applyHit(c, info, impulse, &before, &after)
	hit.restitution = material.Restitution
	return hit
}

// applyHit gives a contact's members their motions after a hit.
func (s *Sweeper) applyHit(c *kernel.Contact, info *kernel.Info, impulse float64, before, after *[2]impact.Body) hitRecord {
	hit := hitRecord{Hit: model.Hit{A: s.store.Members[c.A].ID, B: model.Fixed, Normal: c.Normal, Impulse: impulse}}
	for end, i := range [2]int32{c.A, c.B} {
		hit.Before[end], hit.After[end], hit.SpinBefore[end], hit.SpinAfter[end] = before[end].Velocity, after[end].Velocity, before[end].Spin, after[end].Spin
		if int(i) >= len(s.store.Bodies) {
			hit.Fixture = s.contacts.FixtureOf(info)
			hit.supplied.Work = impact.SurfaceWork(before[1].Velocity, &after[0], before[0].Velocity)
			return hit
		}
		s.kick(i, after[end].Velocity)
		if after[end].Spin != before[end].Spin {
			s.store.KickSpin(int(i), after[end].Spin)
		}
		hit.withBlock = hit.withBlock || s.store.Bodies[i].Radius == 0
	}
	hit.B, s.store.Members[c.A].Bearing, s.store.Members[c.B].Bearing = s.store.Members[c.B].ID, true, true
	return hit
}

// noteHits passes a sweep's hits to the log, which only one core may write to. It returns their highest restitution.
func (s *Sweeper) noteHits(supplied *model.Supply, log *model.Log) (restitution float64) {
	for k := range s.groups {
		for i := range s.groups[k].hits {
			hit := &s.groups[k].hits[i]
			if hit.B == model.Fixed && hit.Fixture.IsWall() {
				log.WallImpulse += hit.Impulse
			}
			if hit.B != model.Fixed && s.scenery.Period.Wraps {
				log.Virial += float64(hit.Impulse * s.contacts.OffsetOf(s.store.IndexOf(hit.A), s.store.IndexOf(hit.B)).Dot(hit.Normal))
			}
			supplied.Add(hit.supplied)
			restitution = max(restitution, hit.restitution)
			log.Count(hit.B, hit.Fixture, hit.withBlock)
			if log.Watch != nil {
				hit.Time, hit.At[0] = s.scenery.Clock.Origin+s.scenery.Clock.Elapsed, s.store.Bodies[s.store.IndexOf(hit.A)].Position
				if hit.B != model.Fixed {
					hit.At[1] = s.store.Bodies[s.store.IndexOf(hit.B)].Position
				}
				log.Watch(hit.Hit)
			}
		}
	}
	return restitution
}

// LogStuck logs the sticky balls that press on each other, and that no rod joins yet.
func (s *Sweeper) LogStuck(links *model.Links, log *model.Log) {
	if !s.laws.HasSticky {
		return
	}
	for c, info := range s.contacts.AmongMembers {
		if a, b := s.store.Members[c.A].ID, s.store.Members[c.B].ID; s.contacts.IsSticky(c) && info.Gap < geom.Seam*info.Size && !links.HasRod(a, b) {
			log.Stuck = append(log.Stuck, [2]int32{a, b})
		}
	}
}
