package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

// This file joins the two solvers. A step is an event. It gives each stepping
// body a straight path, against which flying bodies find their times as usual.
// One that hits a stepping or sleeping body joins it, and the next step
// resolves the hit.

// With no more stepping bodies than this, a step is cut short at the hit, which then
// has its true time. With more that would cost too much, and the newcomer
// waits for the step to end: where it is, or carried along by what it hit.
const fewMembers = 64

// pileKeeper hands bodies to the stepped solver and back, and keeps the piles that sleep.
type pileKeeper struct {
	*system
	launcher    *launcher
	predictor   *predictor
	zoneCounter *zoneCounter

	wall, power, virial integral          // of the force on the walls, of the drives' power, and of the virial's rate
	sleeping            []*stepped.Island // with gaps
	disturbed           []int32           // those of them that an edit has touched
	sleepers            int

	group, pending []int32 // these hold nothing between events
}

func (s *pileKeeper) clone() pileKeeper {
	return pileKeeper{wall: s.wall, power: s.power, virial: s.virial, sleeping: slices.Clone(s.sleeping), disturbed: slices.Clone(s.disturbed), sleepers: s.sleepers}
}

func (s *pileKeeper) footprint() int {
	return s.piles.solver.Footprint() + 8*len(s.sleeping) + s.piles.solver.SleeperBytes()*s.sleepers
}

// step ends one step, and plans the next.
func (s *pileKeeper) step() {
	l := &s.piles
	if s.zoneCounter.zones != nil {
		s.zoneCounter.observeMembers()
		if s.log.IsInterrupted() {
			return // the step is still due
		}
	}
	for _, island := range s.disturbed {
		if !s.wakeFew(island) {
			s.group = s.wake(s.group[:0], island)
		}
	}
	s.disturbed = s.disturbed[:0]
	share := l.shareAt(s.now)
	l.start, l.end, l.due = s.now, s.now, geom.Never
	s.wall.set(s.now, 0)
	s.power.set(s.now, 0)
	s.virial.set(s.now, 0)
	if l.solver.Len() == 0 {
		s.predictor.low, s.predictor.high = s.Arena, geom.Vec{}
		return
	}
	plan := l.solver.Plan(share, s.Clock, s.predictor, &s.links, s.log)
	s.supplied.Add(plan.Supplied)
	if l.solver.Len() > 0 {
		l.end = max(s.now+plan.Length, math.Nextafter(s.now, geom.Never))
		l.due = min(l.end, plan.Until)
		s.wall.set(s.now, max(0, l.solver.WallForce()))
		s.power.set(s.now, plan.Power)
		s.virial.set(s.now, plan.Virial)
	}
	s.group = s.group[:0]
	for _, pose := range plan.Released {
		s.stopStepping(pose, flying)
	}
	for _, island := range plan.Asleep {
		s.putToSleep(island)
	}
	s.predictor.watchPaths()
	for _, i := range s.group {
		s.predictor.predict(i, none)
	}
}

// stopStepping returns a body from the stepped solver, and adds it to s.group to be predicted.
func (s *pileKeeper) stopStepping(pose stepped.Pose, to mode) (slot int32) {
	i := s.slotOf[pose.ID]
	a, m := &s.records[i], &s.particles[i]
	inside, laps := s.Period.Wrap(pose.Position)
	s.zoneCounter.lap(i, pose.Position, laps)
	s.grid.remove(i, a)
	m.position, m.velocity, m.since = inside, pose.Velocity, s.now
	if s.traits != nil {
		own := &s.traits[pose.ID]
		own.Spin, own.angularAcceleration, own.wedgedHits = pose.Spin, geom.Vec{}, 0
	}
	a.mode, a.streak, a.meetAt = to, 0, geom.Never
	s.grid.chains[i].stamp++
	s.grid.place(i, a, inside)
	if to == flying {
		s.launcher.settle(i)
	}
	s.group = append(s.group, i)
	return i
}

func (s *pileKeeper) putToSleep(island *stepped.Island) {
	at := slices.Index(s.sleeping, nil)
	if at < 0 {
		at, s.sleeping = len(s.sleeping), append(s.sleeping, nil)
	}
	s.sleeping[at], s.sleepers = island, s.sleepers+len(island.Poses)
	s.launcher.restingImpulse.set(s.now, max(0, s.launcher.restingImpulse.rate+island.WallForce))
	for _, pose := range island.Poses {
		i := s.stopStepping(pose, asleep)
		s.records[i].island = int32(at)
	}
}

// disturb has a sleeper's island wake when the clock next moves.
func (s *pileKeeper) disturb(i int32) {
	if island := s.records[i].island; !slices.Contains(s.disturbed, island) {
		s.disturbed = append(s.disturbed, island)
	}
	s.piles.due = s.now
}

// hitPile has two bodies that meet, of which one is stepping or asleep, go on together. A few sleepers are woken to take the hit exactly.
func (s *pileKeeper) hitPile(i, j int32) {
	for _, k := range [2]int32{i, j} {
		if a := &s.records[k]; a.mode == asleep && s.wakeFew(a.island) {
			s.predictor.predict(i, none)
			return
		}
	}
	if s.records[i].mode == flying && s.records[j].mode == stepping && s.canCarry(i, j) {
		s.handOver(i)
		s.piles.solver.Carry(s.records[i].id, s.records[j].id, s.piles.shareAt(s.now))
		s.wait(append(s.group[:0], i))
		return
	}
	s.startStepping(i, j)
}

// canCarry reports whether a body that has hit a pile can wait in the frame of the member that it hit. If it stopped dead, a pile
// that drifts would run into it. Under gravity that could lift it for nothing, and it has no contacts with the scenery yet.
func (s *pileKeeper) canCarry(i, by int32) bool {
	if s.Gravity != 0 || s.piles.solver.Len() < fewMembers || s.piles.due <= s.now || s.links.Holds(s.records[i].id) {
		return false
	}
	p, _ := s.stateOf(i)
	_, velocity := s.pathOf(by)
	shape, wait := s.shapeOf(i), s.piles.end-s.now
	travel := float64(velocity.Len() * wait)
	s.fixtures = s.Near(s.fixtures[:0], shape, p, travel)
	return travel > 0 && travel < stepped.Skin/2*shape.Size() && len(s.fixtures) == 0
}

// wait has newcomers wait for the step to end, and any member that would run into one.
func (s *pileKeeper) wait(group []int32) {
	for at := 0; at < len(group) && s.piles.due > s.now; at++ {
		group = s.predictor.makeWait(group, group[at])
	}
	s.group = group
}

// endSleep takes an island off the list, if it is still there, and appends the bodies that no edit has taken from it.
func (s *pileKeeper) endSleep(bodies []int32, at int32) ([]int32, *stepped.Island) {
	island := s.sleeping[at]
	if island == nil {
		return bodies, nil
	}
	s.sleeping[at], s.sleepers = nil, s.sleepers-len(island.Poses)
	s.launcher.restingImpulse.set(s.now, max(0, s.launcher.restingImpulse.rate-island.WallForce))
	for _, pose := range island.Poses {
		if s.isOfIsland(pose.ID, at, asleep) {
			bodies = append(bodies, s.slotOf[pose.ID])
		}
	}
	return bodies, island
}

// wakeFew lets the bodies of a sleeping island fly, if they are few, and reports whether it did.
func (s *pileKeeper) wakeFew(at int32) bool {
	if island := s.sleeping[at]; island == nil || len(island.Poses) > model.FewBodies {
		return false
	}
	bodies, _ := s.endSleep(nil, at)
	for _, i := range bodies {
		s.launcher.launch(i, geom.Vec{})
		s.records[i].mode = flying
	}
	for _, i := range bodies {
		s.predictor.predict(i, none)
	}
	return true
}

// wake hands a sleeping island to the stepped solver, and appends its bodies.
func (s *pileKeeper) wake(woken []int32, at int32) []int32 {
	from := len(woken)
	woken, island := s.endSleep(woken, at)
	for _, i := range woken[from:] {
		s.handOver(i)
	}
	if island != nil {
		s.piles.solver.Wake(island, func(id int32) bool { return s.isOfIsland(id, at, stepping) })
	}
	return woken
}

// handOver gives one body to the stepped solver.
func (s *pileKeeper) handOver(i int32) {
	a, m, b := &s.records[i], &s.particles[i], s.bodyAt(i, s.now)
	s.endFlight(i)
	s.piles.solver.Add(a.id, b)
	for handle := range s.links.Of(a.id) {
		s.links.Load(handle).Stiffness = 0 // so that no stretch from before gives a jolt
	}
	s.launcher.setRegime(i, regime{until: geom.Never})
	s.grid.remove(i, a)
	m.position, m.velocity, m.since, a.mode = b.Position, geom.Vec{}, s.now, stepping
	s.grid.chains[i].stamp++
	s.grid.place(i, a, b.Position)
	s.predictor.queue.set(i, geom.Never)
	s.predictor.watchAround(i)
}

// startStepping gives bodies, with the islands that they are in and all that is linked to them, to the stepped solver.
func (s *pileKeeper) startStepping(bodies ...int32) {
	l := &s.piles
	s.pending = append(s.pending[:0], bodies...)
	pending, before := s.pending, l.solver.Len()
	group := s.group[:0]
	for at := 0; at < len(pending); at++ {
		i := pending[at]
		if s.isInIsland(i) {
			pending = s.bodiesOf(pending, s.launcher.detach(s.records[i].island))
		}
		from := len(group)
		switch a := &s.records[i]; a.mode {
		case flying:
			s.handOver(i)
			group = append(group, i)
		case asleep:
			group = s.wake(group, a.island)
		}
		for _, j := range group[from:] {
			pending = s.linkedTo(pending, j)
		}
	}
	s.pending = pending
	if n := l.solver.Len(); n <= fewMembers || n >= 2*before || l.due <= s.now {
		l.due = s.now
	}
	s.wait(group)
}
