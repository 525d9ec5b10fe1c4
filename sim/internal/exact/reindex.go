package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/model"
)

// reindexEvery is the number of events a body between reindexings. One costs
// about as much as one event a body.
const reindexEvery = 96

// A world of more bodies than this keeps no second set of arrays for the next
// reindex, which is minutes away. They would be a fifth of its memory.
const keepBuffersUpTo = 250_000

// reindex restarts the local clock, so that times keep their digits in a long
// run, and sorts the bodies by cell, so that neighbours share cache lines. That leaves every prediction stale.
// It happens after a count of events, never at a caller's stop.
func (s *Solver) reindex() {
	s.untilReindex, s.predictor.isStale, s.predictor.repredicted = reindexEvery*s.count()+256, true, 0
	s.restartClock()
	if s.grid.isOutgrown(s.count()) || s.grid.isPatched || 4*s.count() < s.grid.bodies {
		s.regrid()
	}
	s.sortByCell()
	q := &s.predictor.queue
	q.times, q.ranks = q.times[:len(s.particles)], q.ranks[:len(s.particles)]
}

func (s *Solver) restartClock() {
	origin := s.origin + s.now
	if origin-s.origin > s.now {
		origin = math.Nextafter(origin, s.origin)
	}
	shift := origin - s.origin
	s.origin = origin
	s.setTime(max(0, s.now-shift))
	s.reached = s.now
	s.launcher.restingImpulse.since -= shift
	s.launcher.surfaceWork.since -= shift
	s.piles.restartClock(shift)
	for _, is := range s.islands.each {
		is.Start, is.End = is.Start-shift, is.End-shift
	}
	for i := range s.particles {
		s.particles[i].since -= shift
	}
	for i := range s.regimes {
		s.regimes[i].until -= shift
	}
}

// regrid makes a grid that suits the bodies as they now are.
func (s *Solver) regrid() {
	setup := &model.Setup{Scenery: &s.Scenery, Laws: s.Laws, Bodies: make([]model.Body, 0, s.count())}
	for _, blocks := range [2]bool{false, true} {
		setup.Balls = len(setup.Bodies)
		for i := range int32(len(s.particles)) {
			if s.records[i].mode != vacant && (s.particles[i].radius == 0) == blocks {
				setup.Bodies = append(setup.Bodies, s.bodyAt(i, s.now))
			}
		}
	}
	s.grid = newGrid(setup)
	s.cellSegments.forget()
	s.grid.chains = make([]chain, len(s.particles))
	for i := range int32(len(s.particles)) {
		if a := &s.records[i]; a.mode != vacant {
			b := model.Body{Shape: s.shapeOf(i)}
			b.Position, _ = s.stateOf(i) // or its anchor
			s.grid.enter(i, a, &b)
		}
	}
}

// sortByCell also drops the vacant slots.
func (s *Solver) sortByCell() {
	n, most := s.count(), buffer.Capacity(s.count())
	particles, records, regimes := slices.Grow(s.buffers.particles[:0], most), slices.Grow(s.buffers.records[:0], most), s.buffers.regimes[:0]
	if s.regimes != nil {
		regimes = slices.Grow(regimes, most)
	}
	for _, first := range [2][]int32{s.grid.first, s.grid.firstStepped} {
		for cell, i := range first {
			first[cell] = none
			for ; i != none && int(s.records[i].cell) == cell; i = s.grid.chains[i].next { // not a border's repeat
				s.slotOf[s.records[i].id] = int32(len(particles))
				particles, records = append(particles, s.particles[i]), append(records, s.records[i])
				if s.regimes != nil {
					regimes = append(regimes, s.regimes[i])
				}
			}
		}
	}
	s.buffers.particles, s.buffers.records, s.buffers.regimes = s.particles, s.records, s.regimes
	s.particles, s.records, s.regimes = particles, records, regimes
	if n > keepBuffersUpTo {
		s.buffers = store{}
	}
	s.vacantSlots, s.grid.chains = s.vacantSlots[:0], s.grid.chains[:n]
	s.isStray = s.isStray[:n]
	for i := range records {
		s.grid.insert(int32(i), &records[i])
		s.noteStray(int32(i))
	}
}
