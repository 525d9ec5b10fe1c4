package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// This file is where bodies meet rings, bitmaps and driven obstacles.

// wakingGap, in sizes, is how near a sleeper must be to a compound that starts to move, to be woken by that.
const wakingGap = 0.05

// meetCompounds is meetSegments for the compounds.
func (s *Solver) meetCompounds(i int32, p, v geom.Vec, wait float64) float64 {
	a, shape := &s.records[i], s.shapeOf(i)
	f, support := s.flightOf(i, p, v), s.supportOf(i)
	first := s.FirstImpact(shape, &f, &support, min(wait, a.meetAt-s.now))
	switch {
	case first.Wait >= wait:
		return wait
	case first.Fixture == model.NoFixture:
		a.kind = recheck
		return max(first.Wait, s.tick())
	}
	a.kind, a.detail, a.sceneryVersion = meetFixture, int32(first.Fixture), s.sceneryVersion
	return first.Wait
}

// tick is the least wait that moves the clock.
func (s *Solver) tick() float64 { return math.Nextafter(s.now, geom.Never) - s.now }

// recheck goes on with a search among the compounds. A sleeper wakes if one that it touches has begun to move.
func (s *Solver) recheck(i int32) {
	s.log.Spend(2)
	if s.records[i].mode == resting && s.islandOf(i).End <= s.now {
		s.finishStep(s.records[i].island)
		return
	}
	if s.records[i].mode == asleep {
		for c := range s.touchedFixtures(i, wakingGap) {
			if frame := s.FrameOf(c.fixture); frame.IsMoving() {
				s.disturb(i)
			}
		}
	}
	s.schedule(i)
}

// surfaceOf returns the rigid body that stands for a contact's scenery, and how hard
// its shape and its motion press on the body. It may correct the normal.
func (s *Solver) surfaceOf(c *contact) (surface impact.Body, centripetal float64) {
	if c.b != model.Fixed || !s.IsCompound(c.fixture) {
		return impact.Body{}, 0
	}
	p, v := s.stateOf(c.a)
	found := s.ManifoldOf(s.shapeOf(c.a), p, v, c.fixture)
	c.normal = found.Normal
	return impact.Body{Velocity: found.Velocity, Spin: geom.Vec{Z: found.Spin}}, found.Centripetal
}
