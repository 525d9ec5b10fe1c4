package exact

import (
	"iter"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file keeps the islands: the few bodies in lasting contact that move by constraints. The end
// of an island's step is an event of each member. So is a hit, which ends the island.

// These bound the time that one step can take: the rows of contacts that can open, the
// members, and the arithmetic of solving the links once. More than that is a pile.
const mostRows, mostMembers, mostLinkProducts = 256, 1024, 300_000

// islandList holds the islands by a number that does not change.
type islandList struct {
	all           []*island.Island // with gaps
	unused        []int32
	count, moving int
	wallImpulse   float64 // of the steps that have ended
	byID          []membership
}

// membership is what is known of a body's latest island.
type membership struct {
	index           int     // in its members
	beganAt, moment float64 // the world's time as it began, and the length of its implicit step
}

// Contacts can change without end, as when a ball rocks in a groove. A long enough implicit step
// passes over that. So an island that begins within restartWindow such steps of the last takes a longer one.
const restartWindow, momentGrowth = 32, 1.1

func (l *islandList) clone() islandList {
	c := *l
	c.all, c.unused, c.byID = slices.Clone(l.all), slices.Clone(l.unused), slices.Clone(l.byID)
	for at, is := range l.each {
		c.all[at] = is.Clone()
	}
	return c
}

func (l *islandList) each(yield func(int32, *island.Island) bool) {
	for at, is := range l.all {
		if is != nil && !yield(int32(at), is) {
			return
		}
	}
}

func (l *islandList) add(is *island.Island) (at int32) {
	at = int32(len(l.all))
	if last := len(l.unused) - 1; last >= 0 {
		at, l.unused = l.unused[last], l.unused[:last]
	} else {
		l.all = append(l.all, nil)
	}
	l.all[at] = is
	l.tally(is, 1)
	return at
}

func (l *islandList) remove(at int32) *island.Island {
	is := l.all[at]
	l.all[at], l.unused = nil, append(l.unused, at)
	l.tally(is, -1)
	return is
}

func (l *islandList) tally(is *island.Island, change int) {
	l.count += change
	if !is.IsAtRest {
		l.moving += change
	}
}

// sumsAt returns the drives' work in the steps that are under way, and the impulse on the walls in all steps.
func (l *islandList) sumsAt(t float64) (work, wallImpulse float64) {
	wallImpulse = l.wallImpulse
	for _, is := range l.each {
		done, given := is.SumsAt(t)
		work, wallImpulse = work+done, wallImpulse+given
	}
	return work, wallImpulse
}

func (l *islandList) footprint() (bytes int) {
	for _, is := range l.each {
		bytes += is.Footprint()
	}
	return bytes + 12*len(l.all) + int(unsafe.Sizeof(membership{}))*len(l.byID)
}

func (s *Solver) isInIsland(i int32) bool {
	return s.records[i].mode == constrained || s.records[i].mode == resting
}

// isBound reports whether a hit on a body may reach others that it does not touch.
func (s *Solver) isBound(i int32) bool { return s.isInIsland(i) || s.links.Holds(s.records[i].id) }

// isConstrained spares a world with no moving island the record.
func (s *Solver) isConstrained(i int32) bool {
	return s.islands.moving > 0 && s.records[i].mode == constrained
}

func (s *Solver) islandOf(i int32) *island.Island { return s.islands.all[s.records[i].island] }

// memberOf is a body's index in its island.
func (s *Solver) memberOf(i int32) int { return s.islands.byID[s.records[i].id].index }

// setAdrift gives a flying body a motion and no regime. It must be launched, or put in lasting contact, before time moves on.
func (s *Solver) setAdrift(i int32, p *impact.Body) {
	position, _ := s.stateAt(i, s.now)
	s.setState(i, position, p.Velocity, p.Spin)
}

func (s *Solver) setState(i int32, position, velocity, spin geom.Vec) {
	m := &s.particles[i]
	m.position, m.velocity, m.since = position, velocity, s.now
	if s.traits != nil {
		own := &s.traits[s.records[i].id]
		own.Spin, own.angularAcceleration = spin, geom.Vec{}
	}
	s.setRegime(i, regime{until: geom.Never})
	s.grid.chains[i].stamp++
}

// beginIsland puts bodies that are adrift in lasting contact.
func (s *Solver) beginIsland(own *group, pressing float64) {
	var is *island.Island
	bodies, rows := own.bodies, 0
	if len(own.touches) <= mostRows && len(bodies) <= mostMembers {
		members := make([]island.Member, len(bodies))
		for k, i := range bodies {
			members[k] = island.Member{ID: s.records[i].id, Body: s.bodyAt(i, s.now)}
		}
		is = island.New(members, own.touches, own.links, s.earlier, &s.Scenery, &s.Laws)
		_, rows = is.OneSided()
	}
	if is == nil || rows > mostRows || is.HasLinks() && is.LinkProducts() > mostLinkProducts {
		s.startStepping(bodies)
		return
	}
	now, moment := s.origin+s.now, 0.0
	s.islands.byID = append(s.islands.byID, make([]membership, max(0, s.IDs()-len(s.islands.byID)))...)
	for k := range is.Members {
		if last := &s.islands.byID[is.Members[k].ID]; now-last.beganAt < restartWindow*last.moment {
			moment = max(moment, momentGrowth*last.moment)
		}
	}
	isPlanned := s.stepper.Begin(is, pressing, moment, &s.Scenery, &s.Laws)
	if !isPlanned {
		s.startStepping(bodies)
		return
	}
	for k := range is.Members {
		s.islands.byID[is.Members[k].ID] = membership{beganAt: now, moment: is.End - is.Start}
	}
	s.attach(is, bodies)
}

// attach has an island's bodies follow the step that has just been planned, unless they must be stepped or a drive stalls.
func (s *Solver) attach(is *island.Island, bodies []int32) {
	work := s.stepper.Work() + 4*len(bodies)
	s.log.Spend(work)
	if s.mustStall(is) {
		s.log.Stall(s.Owner(is.Push.Fixture))
		return
	}
	if is.HasLinks() && !is.IsNew() {
		work /= linkedAllowance
	}
	if !is.IsLossless() || is.HasLinks() && len(bodies) > model.FewBodies {
		contacts, _ := is.OneSided()
		isTooCostly := s.addEffort(bodies, min(len(bodies), contacts+1), work)
		if isTooCostly {
			s.startStepping(slices.Clone(bodies))
			return
		}
	}
	at, mode := s.islands.add(is), constrained
	if is.IsAtRest {
		mode = resting
	}
	for k, i := range bodies {
		a, m := &s.records[i], &is.Members[k]
		s.setState(i, m.Position, m.Velocity, m.Spin)
		a.mode, a.island, s.islands.byID[m.ID].index = mode, at, k
	}
}

// detach ends an island now, and sets its bodies adrift.
func (s *Solver) detach(at int32) *island.Island {
	is := s.islands.remove(at)
	work, wallImpulse := is.SumsAt(s.now)
	s.supplied.Work, s.islands.wallImpulse = s.supplied.Work+work, s.islands.wallImpulse+wallImpulse
	if is.Push.Speed > 0 && !is.IsAtRest {
		own, after := s.strainOf(is, s.now)
		*own = after
	}
	is.MoveTo(s.now)
	earned := int32(min(earnedWork*(s.now-is.Start)/is.Pace, mostStreak))
	for k := range is.Members {
		m := &is.Members[k]
		s.setState(s.slotOf[m.ID], m.Position, m.Velocity, m.Spin)
		a := &s.records[s.slotOf[m.ID]]
		a.mode, a.streak = flying, max(0, a.streak-earned)
	}
	return is
}

// dissolve lets the members of a body's island fly, if it has one. They will find their contacts again.
func (s *Solver) dissolve(i int32) {
	if !s.isInIsland(i) {
		return
	}
	bodies := s.bodiesOf(nil, s.detach(s.records[i].island))
	for _, j := range bodies {
		s.setRegime(j, regime{until: s.now}) // it is launched when the clock next moves, so an edit changes no state
	}
	for _, j := range bodies {
		s.predict(j, none)
	}
}

// dissolveIslands is for a change of what their contacts are made from.
func (s *Solver) dissolveIslands() {
	for _, is := range s.islands.each {
		s.dissolve(s.slotOf[is.Members[0].ID])
	}
}

func (s *Solver) bodiesOf(bodies []int32, is *island.Island) []int32 {
	for k := range is.Members {
		bodies = append(bodies, s.slotOf[is.Members[k].ID])
	}
	return bodies
}

// finishStep ends an island's step, and plans what follows.
func (s *Solver) finishStep(at int32) {
	whole := s.detach(at)
	isNew, parts := whole.IsNew(), []*island.Island{whole}
	if isNew {
		parts = whole.Split()
	}
	s.earlier, s.members = s.earlier[:0], s.members[:0]
	for _, is := range parts {
		from := len(s.members)
		s.members = s.bodiesOf(s.members, is)
		bodies := s.members[from:]
		isReleased := isNew && len(bodies) == 1 && !is.HasLinks() && s.tryRelease(bodies[0], is.Touches)
		if isReleased {
			continue
		}
		isPlanned := s.stepper.Continue(is, &s.Scenery, &s.Laws)
		if isPlanned {
			s.attach(is, bodies)
		} else {
			s.earlier, s.members = append(s.earlier, is), s.members[:from]
		}
	}
	for _, i := range s.members {
		if s.records[i].mode != stepping {
			s.predict(i, none)
		}
	}
	if len(s.earlier) > 0 && !s.log.IsInterrupted() {
		s.regroup()
	}
}

// tryRelease launches a body that is adrift, and reports whether events can follow it: it touches
// nothing, or only the one plane that then supports it.
func (s *Solver) tryRelease(i int32, touches iter.Seq[island.Touch]) (isReleased bool) {
	shape, m := s.shapeOf(i), &s.particles[i]
	var plane geom.Vec
	for t := range touches {
		if _, gap := s.Gap(shape, m.position, t.Fixture); gap > float64(geom.Touch*shape.Size())+s.Rounding() {
			continue // it will come down on that
		}
		feature := s.FeatureOf(shape, m.position, m.velocity, t.Fixture)
		if feature.Side != 0 || s.Gravity == 0 || s.ShapeFrameOf(t.Fixture).Spin != 0 || plane != (geom.Vec{}) && feature.Normal.Sub(plane).Len() > geom.Touch {
			return false
		}
		plane = feature.Normal
	}
	s.restart(i, m.velocity)
	if plane == (geom.Vec{}) {
		return true
	}
	leastFall := s.leastBounce(shape.Size(), s.TotalGravity()) / s.TotalGravity() // a shorter phase is a slip's last, and the next may have no closed form
	return s.supportOf(i).Normal.Sub(plane).Len() <= geom.Touch && s.regimes[i].until > s.now+leastFall
}
