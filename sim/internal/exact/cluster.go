package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file resolves an instant for all the bodies that touch: first their hits, and then which contacts last.

// collideCluster resolves a hit among the bodies that are joined to it by gaps under touch, in sizes.
func (s *Solver) collideCluster(first *hit, touch float64) {
	s.gatherFrom(first.contact, touch)
	s.earlier = s.earlier[:0]
	s.resolve(first)
}

// regroup is the same with no hit, for the members of the islands in s.earlier, which have ended.
func (s *Solver) regroup() {
	s.beginGathering()
	for _, is := range s.earlier {
		for k := range is.Members {
			s.nodeOf(s.slotOf[is.Members[k].ID])
		}
	}
	s.gather(contact{a: none}, geom.LeastBounce)
	s.gathering.hasIsland = true
	s.resolve(&hit{contact: contact{a: none, b: none}})
}

func (s *Solver) resolve(first *hit) {
	g := &s.gathering
	bodies, slow := g.bodies[1:], 0.0
	if g.isLinkedToPile {
		s.startStepping(append(s.group[:0], bodies...))
		return
	}
	if g.pressing > 0 {
		slow = s.leastBounce(g.size, g.pressing)
	}
	// With no sign of lasting contact, hits are followed down to rounding. One that is pressed will be back.
	mayLast, noise := g.hasIsland || first.closing < slow, float64(geom.SpeedNoise*g.TopSpeed())
	if mayLast {
		noise = max(noise, slow)
	} else {
		noise = min(noise, first.closing/2)
	}
	for _, i := range bodies {
		if s.isInIsland(i) {
			s.earlier = append(s.earlier, s.detach(s.records[i].island))
		}
	}
	for _, k := range g.Crushers() {
		s.log.Stall(s.Owner(g.contacts[k].fixture))
	}
	if len(s.log.Stalled) > 0 {
		return
	}
	touching := min(len(bodies), len(g.Contacts)-g.rods+1)
	if touching >= crowd && first.streak >= leastStreak && !g.IsElastic() {
		s.startStepping(append(s.group[:0], bodies...))
		return
	}
	if s.HasHeat && mayLast {
		s.liftOffHotSurfaces(slow)
	}
	outcome := g.Reflect(noise, s.newHost())
	if outcome.HasJammed {
		s.log.Jams++
	}
	if s.push.pushed != none {
		s.traits[s.records[s.push.pushed].id].strain = s.push.strain
	}
	mayLast = mayLast || outcome.IsLeftClosing
	for k, i := range bodies {
		if n := &g.Nodes[k+1]; mayLast {
			s.setAdrift(i, &n.Body)
		} else if n.HasMoved {
			s.launchRigidBody(i, &n.Body)
		}
	}
	s.log.Spend(g.Work)
	if outcome.IsRefused {
		return
	}
	if !g.IsElastic() {
		isTooCostly := s.addEffort(bodies, touching, min(g.Work, mostEach)+len(bodies))
		if isTooCostly || outcome.IsUnsolved {
			s.startStepping(append(s.group[:0], bodies...))
			return
		}
	}
	if mayLast {
		s.formIslands(g.pressing > 0 || outcome.IsLeftClosing)
	}
	for k, i := range bodies {
		if (mayLast || g.Nodes[k+1].HasMoved || i == first.a || i == first.b) && s.records[i].mode != stepping {
			s.predict(i, none)
		}
	}
}

// formIslands makes islands of the gathered bodies that touch, if anything can press them, and launches the others.
// A contact that is parting is kept too, since friction may turn it round within the implicit step.
func (s *Solver) formIslands(arePressed bool) {
	g := &s.gathering
	bodies, touches := g.bodies[1:], s.touches[:0]
	for k := 0; k < len(g.Contacts) && arePressed; k++ {
		if ends, c := g.Contacts[k].Ends, &g.contacts[k]; c.link == 0 {
			touches = append(touches, island.Touch{A: int(ends[0]) - 1, B: int(ends[1]) - 1, Fixture: c.fixture})
		}
	}
	contacts := len(touches)
	for k := range g.links {
		touches = append(touches, g.links[k].Touch())
	}
	s.touches = touches
	groupOf, count := island.Groups(len(bodies), slices.Values(touches))
	groups, placeOf := make([]group, count), make([]int, len(bodies))
	for k, i := range bodies {
		own := &groups[groupOf[k]]
		placeOf[k], own.bodies = len(own.bodies), append(own.bodies, i)
	}
	for k, t := range touches {
		own := &groups[groupOf[t.A]]
		t.A = placeOf[t.A]
		if t.B != model.Fixed {
			t.B = placeOf[t.B]
		}
		if k < contacts {
			own.touches = append(own.touches, t)
		} else {
			own.links = append(own.links, g.links[k-contacts])
			own.links[len(own.links)-1].Ends = [2]int{t.A, t.B}
		}
	}
	for k := range groups {
		own := &groups[k]
		isReleased := len(own.bodies) == 1 && own.links == nil && s.tryRelease(own.bodies[0], slices.Values(own.touches))
		if !isReleased {
			s.beginIsland(own, g.pressing)
		}
	}
}

// group is bodies that are adrift, and what joins them.
type group struct {
	bodies  []int32
	touches []island.Touch
	links   []island.Link
}

// host is the solver as an [impact.Host] to its gathering.
type host Solver

func (s *Solver) newHost() *host {
	s.push = clusterPush{pushed: none}
	for k := 1; k < len(s.gathering.Nodes) && s.HasDrives(); k++ {
		s.push.load.Add(1/s.gathering.Nodes[k].InverseMass, s.gathering.Nodes[k].Velocity)
	}
	return (*host)(s)
}

func (h *host) Thermalise(k int, a, b *impact.Body) (impulse, heat float64, isHot bool) {
	s := (*Solver)(h)
	c := &s.gathering.contacts[k]
	if !s.isThermal(c) {
		return 0, 0, false
	}
	impulse, heat = s.thermalise(c, a, b)
	return impulse, heat, true
}

func (h *host) Record(blows []impact.Blow) (isRefused bool) {
	s := (*Solver)(h)
	if s.HasDrives() {
		s.strainByBlows(blows)
	}
	if len(s.log.Stalled) > 0 {
		return true
	}
	for k := range blows {
		b := &blows[k]
		s.supplied.Add(b.Supplied)
		if c := &s.gathering.contacts[b.Contact]; c.link == 0 {
			s.noteSticking(c)
			s.report(c, b.IsHit, b.Impulse, outcomeOf(&b.Before, &b.After))
		}
	}
	return false
}

// A row with less than rattleGap to spare, in sizes, would collide millions of
// times a second. It counts as wedged once an end has hit its wall rattleStreak times.
const rattleGap, rattleStreak = 1e-5, 250

// countRattle counts an elastic hit on scenery, and reports whether its body is the end of such a row.
func (s *Solver) countRattle(h *hit) (isWedged bool) {
	a := &s.records[h.a]
	if s.gapClosed(h, h.a) > rattleGap*s.shapeOf(h.a).Size() {
		a.rattles = 0
		return false
	}
	a.rattles++
	if a.rattles < rattleStreak {
		return false
	}
	a.rattles = 0
	s.gatherFrom(h.contact, rattleGap)
	return s.gathering.IsWedged()
}
