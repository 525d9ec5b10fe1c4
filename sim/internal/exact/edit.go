package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// These change the world at the time that Advance has reached. Each costs only
// its neighbourhood: an island that it disturbs wakes when the clock next moves.

// Insert adds a body, and returns its id.
func (s *Solver) Insert(b model.Body) (id int32) {
	s.beginEdit()
	if last := len(s.unusedIDs) - 1; last >= 0 {
		id, s.unusedIDs = s.unusedIDs[last], s.unusedIDs[:last]
	} else {
		id, s.slotOf = int32(len(s.slotOf)), append(s.slotOf, none)
	}
	s.occupy(id, &b)
	if s.grid.isOutgrown(s.count()) {
		s.reindex()
	}
	return id
}

// Remove takes a body out. Its id may be used again.
func (s *Solver) Remove(id int32) {
	s.beginEdit()
	s.vacate(id)
	s.unusedIDs = append(s.unusedIDs, id)
}

// Replace changes a body, and keeps its id.
func (s *Solver) Replace(id int32, b model.Body) {
	s.beginEdit()
	s.vacate(id)
	s.occupy(id, &b)
}

// Shift is Replace for a body that has been pushed aside. One that was in
// a pile stays so: it would take hundreds of hits to get back there.
func (s *Solver) Shift(id int32, b model.Body) {
	wasInPile := s.IsInPile(id)
	s.Replace(id, b)
	if wasInPile {
		s.cut(s.pileKeeper.startStepping(s.slotOf[id]))
	}
}

// SetScenery changes the scenery, which differs from the old only within some boxes.
func (s *Solver) SetScenery(scenery *model.Scenery, changed ...geom.Box) {
	s.beginEdit()
	s.islandKeeper.dissolveIslands()
	s.changeScenery(scenery)
	for _, box := range changed {
		// Bodies farther off look at the scenery again as they change cell.
		s.group = s.grid.inBox(s.group[:0], geom.Vec{X: box.Left, Y: box.Top}, geom.Vec{X: box.Right, Y: box.Bottom, Z: s.Arena.Z}, false)
		for _, i := range s.group {
			if s.records[i].mode == asleep {
				s.pileKeeper.disturb(i)
			} else {
				s.launcher.launch(i, s.velocityOf(i))
				s.predictor.predict(i, none)
			}
		}
	}
}

func (s *Solver) changeScenery(scenery *model.Scenery) {
	s.Scenery = *scenery
	s.cellSegments.forget()
	s.setTime(s.now)
	s.admit(func(l *model.Laws) { l.NoteScenery(scenery) })
	for p := range s.piles.each {
		p.SetScenery(scenery)
		s.cut(p)
	}
	s.sceneryVersion++
	if s.sceneryVersion == 0 { // so that no old prediction passes for a new one
		s.reindex()
	}
}

// SetRestitution applies to every hit from now on.
func (s *Solver) SetRestitution(restitution float64) {
	s.beginEdit()
	s.Restitution = restitution
	s.islandKeeper.dissolveIslands()
	for p := range s.piles.each {
		p.SetLaws(s.Laws)
		s.cut(p)
	}
}

// SetGravity costs one pass over the bodies now, and another when the clock next
// moves. None may be in a pile.
func (s *Solver) SetGravity(gravity float64) {
	s.relaunchAll(func() {
		s.Gravity = gravity
		if !s.Accelerates() {
			s.regimes, s.buffers.regimes = nil, nil
		} else if s.regimes == nil {
			s.regimes = make([]regime, len(s.particles), cap(s.particles)+1)
		}
	})
}

// SetVelocities takes one for each id, and costs as SetGravity does.
func (s *Solver) SetVelocities(byID []geom.Vec) {
	s.relaunchAll(func() {
		for i := range s.particles {
			s.particles[i].velocity = byID[s.records[i].id]
		}
	})
}

// relaunchAll brings every particle up to now, makes a change, and sets every regime afresh.
func (s *Solver) relaunchAll(change func()) {
	s.beginEdit()
	for at := range s.islands.each {
		s.launcher.detach(at)
	}
	for i := range int32(len(s.particles)) {
		s.endFlight(i)
		m := &s.particles[i]
		if a := &s.records[i]; s.traits != nil && a.mode != vacant {
			s.traits[a.id].Spin, s.traits[a.id].angularAcceleration = s.spinAt(i, s.now), geom.Vec{}
		}
		m.position, m.velocity = s.stateOf(i)
		m.since = s.now
	}
	change()
	s.predictor.isStale = true
	s.launcher.restingImpulse.set(s.now, 0)
	s.launcher.surfaceWork.set(s.now, 0)
	clear(s.regimes)
	for i := range int32(len(s.particles)) {
		s.noteStray(i)
		if s.records[i].mode != vacant {
			s.launcher.settle(i)
		}
	}
}

func (s *Solver) beginEdit() {
	s.setTime(s.reached)
	s.log, s.predictor.repredicted = nil, 0
}

func (s *Solver) occupy(id int32, b *model.Body) {
	s.admit(func(l *model.Laws) { l.NoteTraits(b.Traits) })
	i := int32(len(s.particles))
	if last := len(s.vacantSlots) - 1; last >= 0 {
		i, s.vacantSlots = s.vacantSlots[last], s.vacantSlots[:last]
	} else {
		s.particles, s.records, s.isStray = append(s.particles, particle{}), append(s.records, record{}), append(s.isStray, false)
		s.grid.chains = append(s.grid.chains, chain{})
		s.predictor.queue.grow()
		if s.Accelerates() {
			s.regimes = append(s.regimes, regime{})
		}
	}
	s.put(i, id, b, s.now)
	s.predictor.queue.ranks[i] = id // as before, if the slot was vacant, since slots and ids are used again in one order
	s.grid.enter(i, &s.records[i], b)
	s.zoneCounter.register(i)
	s.launcher.settle(i)
	s.predictor.predict(i, none)
}

func (s *Solver) vacate(id int32) {
	i := s.slotOf[id]
	a := &s.records[i]
	s.islandKeeper.dissolve(i)
	s.endFlight(i)
	s.zoneCounter.deregister(i)
	switch a.mode {
	case stepping:
		s.pileKeeper.dropMember(i)
	case asleep:
		s.pileKeeper.disturb(i)
	default:
		s.launcher.setRegime(i, regime{})
	}
	s.grid.remove(i, a)
	s.grid.chains[i].stamp++
	s.predictor.queue.set(i, geom.Never)
	a.mode, s.vacantSlots = vacant, append(s.vacantSlots, i)
	delete(s.halves, id)
}

// SetZones starts counting afresh, at the cost of a pass over the bodies.
func (s *Solver) SetZones(zones *model.Zones) {
	s.beginEdit()
	s.zoneCounter, s.predictor.isStale = zoneCounter{system: &s.system, zones: zones}, true
	if zones == nil {
		return
	}
	s.zoneCounter.tallies = make([]Tally, len(zones.All))
	for i := range int32(len(s.particles)) {
		if s.records[i].mode != vacant {
			s.zoneCounter.register(i)
		}
	}
}

// CountArrival counts a ball that has just been inserted as having entered the zones that it is in.
func (s *Solver) CountArrival(id int32) {
	if c := &s.zoneCounter; c.zones != nil {
		c.add(c.observedAt[id], Tally{Entered: 1})
	}
}

// admit readies the solvers for a body or a surface, which may be the first of its kind.
func (s *Solver) admit(note func(*model.Laws)) {
	before := s.Laws
	note(&s.Laws)
	if s.Laws != before {
		for p := range s.piles.each {
			p.SetLaws(s.Laws)
		}
	}
	if missing := len(s.slotOf) - len(s.traits); missing > 0 && !s.IsPlain() {
		s.traits = append(s.traits, make([]traits, missing)...)
	}
}
