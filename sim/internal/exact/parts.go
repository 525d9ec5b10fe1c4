package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file is where bodies meet rings, bitmaps and driven obstacles.

// wakingGap, in sizes, is how near a sleeper must be to a part that starts to move, to be woken by that.
const wakingGap = 0.05

// meetParts is meetSegments for the parts.
func (s *Solver) meetParts(i int32, p, v geom.Vec, wait float64) float64 {
	a, shape := &s.records[i], s.shapeOf(i)
	f, support := s.flightOf(i, p, v), s.supportOf(i)
	first := s.FirstImpact(shape, &f, &support, min(wait, a.meetAt-s.now))
	switch {
	case first.Wait >= wait:
		return wait
	case first.Fixture == model.NoFixture:
		a.kind = lookAgain
		return max(first.Wait, s.tick())
	}
	a.kind, a.detail, a.edition = meetFixture, int32(first.Fixture), s.edition
	return first.Wait
}

// tick is the least wait that moves the clock.
func (s *Solver) tick() float64 { return math.Nextafter(s.now, geom.Never) - s.now }

// lookAgain goes on with a search among the parts. A sleeper wakes if one that it touches has begun to move.
func (s *Solver) lookAgain(i int32) {
	s.log.Spend(2)
	if s.records[i].mode == asleep {
		for c := range s.touchedFixtures(i, wakingGap) {
			if frame := s.FrameOf(c.fixture); frame.IsMoving() {
				s.disturb(i)
			}
		}
	}
	s.schedule(i)
}

// carrierOf returns the party that stands for a contact's scenery, and how hard
// its shape and its motion press on the body. It may correct the normal.
func (s *Solver) carrierOf(c *contact) (carrier party, swing float64) {
	if c.b != model.Fixed || !s.IsCompound(c.fixture) {
		return party{}, 0
	}
	p, v := s.stateOf(c.a)
	found := s.ContactWith(s.shapeOf(c.a), p, v, c.fixture)
	c.normal = found.Normal
	return party{velocity: found.Velocity, spin: geom.Vec{Z: found.Spin}}, found.Centripetal
}

// Supplied returns the energy that driven and hot obstacles have given, up to the time that Advance has reached.
func (s *Solver) Supplied() model.Supply {
	total := s.supplied
	total.Work += s.carrying.sumAt(s.reached) + s.lasting.power.sumAt(s.reached)
	return total
}
