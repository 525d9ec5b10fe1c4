package exact

import "example.com/carom/sim/internal/island"

// islandKeeper plans the steps of the islands: the few bodies in lasting contact that move by constraints. The end
// of an island's step is an event of each member. So is a hit, which ends the island.
type islandKeeper struct {
	*system
	launcher    *launcher
	predictor   *predictor
	chatter     *chatter
	strainGauge *strainGauge
	pileKeeper  *pileKeeper

	// These hold nothing between events.
	stepper island.Stepper
	earlier []*island.Island // those that have ended in this event
	spares  []*island.Island // and in an earlier one, whose memory is free
	members []int32
}

// These bound the time that one step can take: the rows of contacts that can open, and the members. More than that is a pile.
const mostRows, mostMembers = 256, 1024

// Contacts can change without end, as when a ball rocks in a groove. A long enough implicit step
// passes over that. So an island that begins within restartWindow such steps of the last takes a longer one.
const restartWindow, momentGrowth = 32, 1.1

// beginIsland puts bodies that are adrift in lasting contact.
func (s *islandKeeper) beginIsland(own *group, pressing float64) {
	var is *island.Island
	bodies, rows := own.bodies, 0
	if len(own.touches) <= mostRows && len(bodies) <= mostMembers {
		is = s.newIsland(own)
		rows = is.OneSidedRows()
	}
	if is == nil || rows > mostRows || is.HasLinks() && is.IsWideNet() {
		s.pileKeeper.startStepping(bodies...)
		return
	}
	now, moment := s.origin+s.now, 0.0
	s.islands.byID = append(s.islands.byID, make([]membership, max(0, s.IDs()-len(s.islands.byID)))...)
	for _, i := range bodies {
		if last := &s.islands.byID[s.records[i].id]; now-last.beganAt < restartWindow*last.moment {
			moment = max(moment, momentGrowth*last.moment)
		}
	}
	isPlanned := s.stepper.Begin(is, pressing, moment, &s.Scenery, &s.Laws)
	if !isPlanned {
		s.pileKeeper.startStepping(bodies...)
		return
	}
	began := membership{beganAt: now}
	if is.IsNew() {
		began.moment = is.End - is.Start
	}
	for k := range is.Members {
		s.islands.byID[is.Members[k].ID] = began
	}
	s.attach(is, bodies)
}

func (s *islandKeeper) newIsland(own *group) *island.Island {
	if len(s.spares) == 0 {
		s.spares = append(s.spares, &island.Island{})
	}
	last := len(s.spares) - 1
	is := s.spares[last]
	s.spares = s.spares[:last]
	is.Reset(len(own.bodies))
	for k, i := range own.bodies {
		is.Members[k].ID, is.Members[k].Body = s.records[i].id, s.bodyAt(i, s.now)
	}
	is.Join(own.touches, own.links, s.earlier, &s.Scenery, &s.Laws)
	return is
}

// beginEvent is for one in which islands may end.
func (s *islandKeeper) beginEvent() { s.earlier = s.earlier[:0] }

// end sets an island's bodies adrift, and keeps its forces for the next that they are in.
func (s *islandKeeper) end(at int32) { s.earlier = append(s.earlier, s.launcher.detach(at)) }

// forgetEarlier is for when the islands that have ended have nothing more to hand on.
func (s *islandKeeper) forgetEarlier() { s.spares, s.earlier = s.earlier, s.spares[:0] }

// attach has an island's bodies follow the step that has just been planned, unless they must be stepped or a drive stalls.
func (s *islandKeeper) attach(is *island.Island, bodies []int32) {
	work := s.stepper.Work() + len(bodies)
	s.log.Spend(work)
	if s.strainGauge.mustStall(is) {
		s.log.Stall(s.Owner(is.Push.Fixture))
		return
	}
	if isLarge := isLargeLinked(len(bodies), is.HasLinks()); isLarge || !is.IsLossless() {
		isTooCostly := s.chatter.addEffort(bodies, min(len(bodies), is.Contacts()+1), effortOf(work, isLarge))
		if isTooCostly {
			s.pileKeeper.startStepping(bodies...)
			return
		}
	}
	at, mode := s.islands.add(is), constrained
	if is.IsAtRest {
		mode = resting
	}
	for k, i := range bodies {
		a, m := &s.records[i], &is.Members[k]
		s.launcher.setState(i, m.Position, m.Velocity, m.Spin)
		a.mode, a.island, s.islands.byID[m.ID].index = mode, at, k
		s.noteStray(i)
	}
}

// dissolve lets the members of a body's island fly, if it has one. They will find their contacts again.
func (s *islandKeeper) dissolve(i int32) {
	if !s.isInIsland(i) {
		return
	}
	bodies := s.bodiesOf(nil, s.launcher.detach(s.records[i].island))
	for _, j := range bodies {
		s.launcher.setRegime(j, regime{until: s.now}) // it is launched when the clock next moves, so an edit changes no state
	}
	for _, j := range bodies {
		s.predictor.predict(j, none)
	}
}

// dissolveIslands is for a change of what their contacts are made from.
func (s *islandKeeper) dissolveIslands() {
	for _, is := range s.islands.each {
		s.dissolve(s.slotOf[is.Members[0].ID])
	}
}

// finishStep ends an island's step, and plans what follows. It reports whether the contacts of some members must be found afresh.
func (s *islandKeeper) finishStep(at int32) (mustRegroup bool) {
	whole := s.launcher.detach(at)
	isNew, parts := whole.IsNew(), []*island.Island{whole}
	if isNew {
		parts = whole.Split()
	}
	s.earlier, s.members = s.earlier[:0], s.members[:0]
	for _, is := range parts {
		from := len(s.members)
		s.members = s.bodiesOf(s.members, is)
		bodies := s.members[from:]
		isReleased := isNew && len(bodies) == 1 && !is.HasLinks() && s.launcher.tryRelease(bodies[0], is.Touches)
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
			s.predictor.predict(i, none)
		}
	}
	return len(s.earlier) > 0 && !s.log.IsInterrupted()
}
