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
// waits where it is for the step to end.
const fewMembers = 64

// lasting is the bodies in lasting contact.
type lasting struct {
	solver      *stepped.Solver
	start, end  float64  // of the planned step
	due         float64  // when the next begins: at end, or sooner if this one is cut short
	low, high   geom.Vec // a box round all that the stepping bodies can reach
	wall, power integral // of the force on the walls, and of the drives' power
	watched     []int32  // the other bodies that are near stepping ones

	islands   []*stepped.Island // those asleep, with gaps
	disturbed []int32           // the ones that an edit has touched
	sleepers  int
}

func (l *lasting) clone() lasting {
	c := *l
	c.solver, c.islands, c.disturbed = l.solver.Clone(), slices.Clone(l.islands), slices.Clone(l.disturbed)
	c.watched = slices.Clone(l.watched)
	return c
}

func (l *lasting) footprint() int {
	return l.solver.Footprint() + 8*len(l.islands) + l.solver.SleeperBytes()*l.sleepers
}

func (l *lasting) shareAt(t float64) float64 {
	if l.end <= l.start {
		return 0
	}
	return max(0, min((t-l.start)/(l.end-l.start), 1))
}

// Lasting returns how many bodies are being stepped, and how many sleep.
func (s *Solver) Lasting() (stepping, asleep int) { return s.lasting.solver.Len(), s.lasting.sleepers }

// IsStill reports whether nothing moves, or will.
func (s *Solver) IsStill() bool {
	if s.lasting.due < geom.Never || s.islands.moving > 0 {
		return false
	}
	for i := range int32(len(s.particles)) {
		if a := &s.records[i]; a.mode == flying && s.links.Holds(a.id) {
			return false
		}
		moves := s.particles[i].velocity != geom.Vec{} || s.accelerationOf(i) != geom.Vec{} || s.regimes != nil && s.regimes[i].until < geom.Never
		if (moves || s.traits != nil && s.spinAt(i, s.reached) != geom.Vec{}) && s.records[i].mode != vacant {
			return false
		}
	}
	return true
}

// step ends one step, and plans the next.
func (s *Solver) step() {
	l := &s.lasting
	if s.zoneCounter.zones != nil {
		s.observeMembers()
		if s.log.IsInterrupted() {
			return // the step is still due
		}
	}
	for _, island := range l.disturbed {
		if !s.wakeFew(island) {
			s.group = s.wake(s.group[:0], island)
		}
	}
	l.disturbed = l.disturbed[:0]
	share := l.shareAt(s.now)
	l.start, l.end, l.due = s.now, s.now, geom.Never
	l.wall.set(s.now, 0)
	l.power.set(s.now, 0)
	if l.solver.Len() == 0 {
		l.low, l.high = s.Arena, geom.Vec{}
		return
	}
	plan := l.solver.Plan(share, s.Clock, (*anchors)(s), &s.links, s.log)
	s.supplied.Add(plan.Supplied)
	if l.solver.Len() > 0 {
		l.end = max(s.now+plan.Length, math.Nextafter(s.now, geom.Never))
		l.due = min(l.end, plan.Until)
		l.wall.set(s.now, max(0, l.solver.WallForce()))
		l.power.set(s.now, plan.Power)
	}
	s.group = s.group[:0]
	for _, pose := range plan.Released {
		s.stopStepping(pose, flying)
	}
	for _, island := range plan.Asleep {
		s.putToSleep(island)
	}
	s.watchPaths()
	for _, i := range s.group {
		s.predict(i, none)
	}
}

// stopStepping returns a body from the stepped solver, and adds it to s.group to be predicted.
func (s *Solver) stopStepping(pose stepped.Pose, to mode) (slot int32) {
	i := s.slotOf[pose.ID]
	a, m := &s.records[i], &s.particles[i]
	s.grid.remove(i, a)
	m.position, m.velocity, m.since = pose.Position, pose.Velocity, s.now
	if s.traits != nil {
		own := &s.traits[pose.ID]
		own.Spin, own.angularAcceleration, own.wedgedHits = pose.Spin, geom.Vec{}, 0
	}
	a.mode, a.streak, a.meetAt = to, 0, geom.Never
	s.grid.chains[i].stamp++
	s.grid.place(i, a, pose.Position)
	if to == flying {
		s.settle(i)
	}
	s.group = append(s.group, i)
	return i
}

func (s *Solver) putToSleep(island *stepped.Island) {
	l := &s.lasting
	at := slices.Index(l.islands, nil)
	if at < 0 {
		at, l.islands = len(l.islands), append(l.islands, nil)
	}
	l.islands[at], l.sleepers = island, l.sleepers+len(island.Poses)
	s.restingImpulse.set(s.now, max(0, s.restingImpulse.rate+island.WallForce))
	for _, pose := range island.Poses {
		i := s.stopStepping(pose, asleep)
		s.records[i].island = int32(at)
	}
}

// disturb has a sleeper's island wake when the clock next moves.
func (s *Solver) disturb(i int32) {
	l := &s.lasting
	if island := s.records[i].island; !slices.Contains(l.disturbed, island) {
		l.disturbed = append(l.disturbed, island)
	}
	l.due = s.now
}

// hitPile has two bodies that meet, of which one is stepping or asleep, go on together. A few sleepers are woken to take the hit exactly.
func (s *Solver) hitPile(i, j int32) {
	for _, k := range [2]int32{i, j} {
		if a := &s.records[k]; a.mode == asleep && s.wakeFew(a.island) {
			s.predict(i, none)
			return
		}
	}
	s.startStepping(append(s.group[:0], i, j))
}

// endSleep takes an island off the list, if it is still there, and appends the bodies that no edit has taken from it.
func (s *Solver) endSleep(bodies []int32, at int32) ([]int32, *stepped.Island) {
	l := &s.lasting
	island := l.islands[at]
	if island == nil {
		return bodies, nil
	}
	l.islands[at], l.sleepers = nil, l.sleepers-len(island.Poses)
	s.restingImpulse.set(s.now, max(0, s.restingImpulse.rate-island.WallForce))
	for _, pose := range island.Poses {
		if s.isOfIsland(pose.ID, at, asleep) {
			bodies = append(bodies, s.slotOf[pose.ID])
		}
	}
	return bodies, island
}

func (s *Solver) isOfIsland(id, at int32, mode mode) bool {
	i := s.slotOf[id]
	return int(i) < len(s.records) && s.records[i].id == id && s.records[i].island == at && s.records[i].mode == mode
}

// wakeFew lets the bodies of a sleeping island fly, if they are few, and reports whether it did.
func (s *Solver) wakeFew(at int32) bool {
	if island := s.lasting.islands[at]; island == nil || len(island.Poses) > model.FewBodies {
		return false
	}
	bodies, _ := s.endSleep(nil, at)
	for _, i := range bodies {
		s.launch(i, geom.Vec{})
		s.records[i].mode = flying
	}
	for _, i := range bodies {
		s.predict(i, none)
	}
	return true
}

// wake hands a sleeping island to the stepped solver, and appends its bodies.
func (s *Solver) wake(woken []int32, at int32) []int32 {
	from := len(woken)
	woken, island := s.endSleep(woken, at)
	for _, i := range woken[from:] {
		s.handOver(i)
	}
	if island != nil {
		s.lasting.solver.Wake(island, func(id int32) bool { return s.isOfIsland(id, at, stepping) })
	}
	return woken
}

// handOver gives one body to the stepped solver.
func (s *Solver) handOver(i int32) {
	a, m, b := &s.records[i], &s.particles[i], s.bodyAt(i, s.now)
	s.lasting.solver.Add(a.id, b)
	for handle := range s.links.Of(a.id) {
		s.links.Load(handle).Stiffness = 0 // so that no stretch from before gives a jolt
	}
	s.setRegime(i, regime{until: geom.Never})
	s.grid.remove(i, a)
	m.position, m.velocity, m.since, a.mode = b.Position, geom.Vec{}, s.now, stepping
	s.grid.chains[i].stamp++
	s.grid.place(i, a, b.Position)
	s.queue.set(i, geom.Never)
	s.watchAround(i)
}

// startStepping gives bodies, with the islands that they are in and all that is linked to them, to the stepped solver. It takes over the list.
func (s *Solver) startStepping(group []int32) {
	l := &s.lasting
	pending, before := append(s.pending[:0], group...), l.solver.Len()
	group = group[:0]
	for at := 0; at < len(pending); at++ {
		i := pending[at]
		if s.isInIsland(i) {
			pending = s.bodiesOf(pending, s.detach(s.records[i].island))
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
	} else {
		for at := 0; at < len(group) && l.due > s.now; at++ {
			group = s.makeWait(group, group[at])
		}
	}
	s.group = group
}
