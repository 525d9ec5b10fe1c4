package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file resolves an instant for all the bodies that touch: first their hits, and then which contacts last.

// collideCluster resolves a hit among the bodies that are joined to it by gaps under touch, in sizes.
func (s *collider) collideCluster(first *hit, touch float64) {
	s.gatherer.gatherFrom(first.contact, touch)
	s.islandKeeper.beginEvent()
	s.resolve(first)
}

// regroup is the same with no hit, for the members of the islands that have ended.
func (s *collider) regroup() {
	s.gatherer.beginGathering()
	for _, is := range s.islandKeeper.earlier {
		for k := range is.Members {
			s.gatherer.nodeOf(s.slotOf[is.Members[k].ID])
		}
	}
	s.gatherer.gather(contact{a: none}, geom.LeastBounce)
	s.gatherer.hasIsland = true
	s.resolve(&hit{contact: contact{a: none, b: none}})
}

func (s *collider) resolve(first *hit) {
	g := s.gatherer
	bodies, slow := g.bodies[1:], 0.0
	if g.isLinkedToPile {
		s.pileKeeper.startStepping(bodies...)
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
			s.islandKeeper.end(s.records[i].island)
		}
	}
	for _, k := range g.Crushers() {
		s.log.Stall(s.Owner(g.contacts[k].fixture))
	}
	if len(s.log.Stalled) > 0 {
		return
	}
	touching := min(len(bodies), len(g.Contacts)-g.tautLinks+1)
	if touching >= crowd && first.streak >= leastStreak && !g.IsElastic() {
		s.pileKeeper.startStepping(bodies...)
		return
	}
	if s.HasHeat && mayLast {
		s.liftOffHotSurfaces(slow)
	}
	s.strainGauge.beginPush()
	outcome := g.Reflect(noise, s)
	s.strainGauge.endPush()
	if outcome.HasJammed {
		s.log.Jams++
	}
	mayLast = mayLast || outcome.IsLeftClosing
	for k, i := range bodies {
		if n := &g.Nodes[k+1]; mayLast {
			s.launcher.setAdrift(i, &n.Body)
		} else if n.HasMoved {
			s.launcher.launchRigidBody(i, &n.Body)
		}
	}
	s.log.Spend(g.Work)
	if outcome.IsRefused {
		return
	}
	if isLarge := isLargeLinked(len(bodies), len(g.linked) > 0); isLarge || !g.IsElastic() {
		work := min(g.Work, mostEach) + len(bodies)
		if isLarge {
			work += len(bodies) + len(g.linked) // they are gathered, and made an island again
		}
		isTooCostly := s.chatter.addEffort(bodies, touching, effortOf(work, isLarge))
		if isTooCostly || outcome.IsUnsolved && !g.IsElastic() {
			s.pileKeeper.startStepping(bodies...)
			return
		}
	}
	if mayLast {
		s.formIslands(outcome.IsLeftClosing || g.pressing > 0 && !g.areAllParting(slow))
	}
	for k, i := range bodies {
		if (mayLast || g.Nodes[k+1].HasMoved || i == first.a || i == first.b) && s.records[i].mode != stepping {
			s.predictor.predict(i, none)
		}
	}
}

// formIslands makes islands of the gathered bodies that touch, if any contact can last, and launches the others.
// One that is parting is then kept too, since friction at another may turn it round within the implicit step.
func (s *collider) formIslands(canLast bool) {
	g := s.gatherer
	bodies, touches := g.bodies[1:], s.touches[:0]
	for k := 0; k < len(g.Contacts) && canLast; k++ {
		if ends, c := g.Contacts[k].Ends, &g.contacts[k]; c.link == 0 {
			touches = append(touches, island.Touch{A: int(ends[0]) - 1, B: int(ends[1]) - 1, Fixture: c.fixture})
		}
	}
	contacts := len(touches)
	for k := range g.linked {
		touches = append(touches, g.linked[k].Touch())
	}
	s.touches = touches
	groupOf, count := island.Groups(len(bodies), slices.Values(touches))
	groups, placeOf := make([]group, count), make([]int, len(bodies))
	for k, i := range bodies {
		own := &groups[groupOf[k]]
		placeOf[k], own.bodies = len(own.bodies), append(own.bodies, i)
	}
	groups[0].links = g.linked[:0] // which it never overtakes
	for k, t := range touches {
		own := &groups[groupOf[t.A]]
		t.A = placeOf[t.A]
		if t.B != model.Fixed {
			t.B = placeOf[t.B]
		}
		if k < contacts {
			own.touches = append(own.touches, t)
		} else {
			own.links = append(own.links, g.linked[k-contacts])
			own.links[len(own.links)-1].Ends = [2]int{t.A, t.B}
		}
	}
	for k := range groups {
		own := &groups[k]
		isReleased := len(own.bodies) == 1 && len(own.links) == 0 && s.launcher.tryRelease(own.bodies[0], slices.Values(own.touches))
		if !isReleased {
			s.islandKeeper.beginIsland(own, g.pressing)
		}
	}
	s.islandKeeper.forgetEarlier()
}

// group is bodies that are adrift, and what joins them.
type group struct {
	bodies  []int32
	touches []island.Touch
	links   []island.Link
}

// Thermalise is for [impact.Host].
func (s *collider) Thermalise(k int, a, b *impact.Body) (impulse, heat float64, isHot bool) {
	c := &s.gatherer.contacts[k]
	if !s.isThermal(c) {
		return 0, 0, false
	}
	impulse, heat = s.thermalise(c, a, b)
	return impulse, heat, true
}

// Record is for [impact.Host].
func (s *collider) Record(blows []impact.Blow) (isRefused bool) {
	if s.HasDrives() {
		s.strainGauge.strainByBlows(blows)
	}
	if len(s.log.Stalled) > 0 {
		return true
	}
	for k := range blows {
		b := &blows[k]
		s.supplied.Add(b.Supplied)
		if c := &s.gatherer.contacts[b.Contact]; c.link == 0 {
			s.noteSticking(c)
			s.report(c, b.IsHit, b.Impulse, &b.Before, &b.After)
		} else {
			s.addVirial(c, b.Impulse)
		}
	}
	return false
}

// A row with less than rattleGap to spare, in sizes, would collide millions of
// times a second. It counts as wedged once an end has hit its wall rattleStreak times.
const rattleGap, rattleStreak = 1e-5, 250

// countRattle counts an elastic hit on scenery, or any in a periodic box, and reports whether its body is in such a row.
func (s *collider) countRattle(h *hit) (isWedged bool) {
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
	s.gatherer.gatherFrom(h.contact, rattleGap)
	return s.gatherer.IsWedged()
}

func (s *collider) joinLinked(i int32) {
	s.islandKeeper.beginEvent()
	s.gatherer.beginGathering()
	s.gatherer.nodeOf(i)
	s.gatherer.gather(contact{a: none}, geom.LeastBounce)
	s.resolve(&hit{contact: contact{a: none, b: none}})
}

// liftOffHotSurfaces gives a thermal hit to each gathered ball that lies on a surface too hot for that,
// and neither meets nor leaves it faster than a speed.
func (s *collider) liftOffHotSurfaces(slow float64) {
	g := s.gatherer
	for k := range g.Contacts {
		if c := &g.contacts[k]; s.canLift(c) && s.isThermal(c) && math.Abs(g.Closing(&g.Contacts[k])) <= slow {
			a, b := g.BodiesOf(&g.Contacts[k])
			before := [2]impact.Body{*a, *b}
			impulse, heat := s.thermalise(c, a, b)
			s.supplied.Add(model.Supply{Heat: heat, Work: impact.SurfaceWork(g.Contacts[k].Surface.Velocity, a, before[0].Velocity)})
			s.report(c, true, impulse, &before, &[2]impact.Body{*a, *b})
		}
	}
}
