package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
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
		s.handOver(s.slotOf[id])
		s.lasting.due = s.now
	}
}

// SetScenery changes the scenery, which differs from the old only within some boxes.
func (s *Solver) SetScenery(scenery *model.Scenery, changed ...geom.Box) {
	s.beginEdit()
	s.dissolveIslands()
	s.Scenery = *scenery
	s.setTime(s.now)
	s.admit(func(l *model.Laws) { l.NoteScenery(scenery) })
	s.lasting.solver.SetScenery(scenery)
	if s.lasting.solver.Len() > 0 {
		s.lasting.due = s.now
	}
	s.sceneryVersion++
	if s.sceneryVersion == 0 { // so that no old prediction passes for a new one
		s.reindex()
	}
	for _, box := range changed {
		// Bodies farther off look at the scenery again as they change cell.
		s.group = s.grid.inBox(s.group[:0], geom.Vec{X: box.Left, Y: box.Top}, geom.Vec{X: box.Right, Y: box.Bottom, Z: s.Arena.Z}, false)
		for _, i := range s.group {
			if s.records[i].mode == asleep {
				s.disturb(i)
			} else {
				s.launch(i, s.velocityOf(i))
				s.predict(i, none)
			}
		}
	}
}

// SetRestitution applies to every hit from now on.
func (s *Solver) SetRestitution(restitution float64) {
	s.beginEdit()
	s.Restitution = restitution
	s.dissolveIslands()
	s.lasting.solver.SetLaws(s.Laws)
	if s.lasting.solver.Len() > 0 {
		s.lasting.due = s.now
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
		s.lasting.solver = stepped.New(&model.Setup{Scenery: &s.Scenery, Laws: s.Laws})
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
		s.detach(at)
	}
	for i := range int32(len(s.particles)) {
		m := &s.particles[i]
		if a := &s.records[i]; s.traits != nil && a.mode != vacant {
			s.traits[a.id].Spin, s.traits[a.id].angularAcceleration = s.spinAt(i, s.now), geom.Vec{}
		}
		m.position, m.velocity = s.stateOf(i)
		m.since = s.now
	}
	change()
	s.isStale = true
	s.restingImpulse.set(s.now, 0)
	s.surfaceWork.set(s.now, 0)
	for i := range int32(len(s.regimes)) {
		s.regimes[i] = regime{}
		if s.records[i].mode != vacant {
			s.settle(i)
		}
	}
}

func (s *Solver) beginEdit() {
	s.setTime(s.reached)
	s.log, s.repredicted = nil, 0
}

func (s *Solver) occupy(id int32, b *model.Body) {
	s.admit(func(l *model.Laws) { l.NoteTraits(b.Traits) })
	i := int32(len(s.particles))
	if last := len(s.vacantSlots) - 1; last >= 0 {
		i, s.vacantSlots = s.vacantSlots[last], s.vacantSlots[:last]
	} else {
		s.particles, s.records = append(s.particles, particle{}), append(s.records, record{})
		s.grid.chains, s.queue.times = append(s.grid.chains, chain{}), append(s.queue.times, geom.Never)
		if s.Accelerates() {
			s.regimes = append(s.regimes, regime{})
		}
	}
	s.put(i, id, b, s.now)
	s.grid.enter(i, &s.records[i], b)
	s.register(i)
	s.settle(i)
	s.predict(i, none)
}

func (s *Solver) vacate(id int32) {
	i := s.slotOf[id]
	a := &s.records[i]
	s.dissolve(i)
	s.deregister(i)
	switch a.mode {
	case stepping:
		s.lasting.solver.Remove(id)
		s.lasting.due = s.now
	case asleep:
		s.disturb(i)
	default:
		s.setRegime(i, regime{})
	}
	s.grid.remove(i, a)
	s.grid.chains[i].stamp++
	s.queue.set(i, geom.Never)
	a.mode, s.vacantSlots = vacant, append(s.vacantSlots, i)
	delete(s.halves, id)
}
