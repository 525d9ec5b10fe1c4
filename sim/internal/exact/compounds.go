package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file is where bodies meet rings, bitmaps and driven obstacles.

// wakingGap, in sizes, is how near a sleeper must be to a compound that starts to move, to be woken by that.
const wakingGap = 0.05

// tangentNormal is the least product of the normals of two tangent surfaces, within a hop of where they meet.
const tangentNormal = 1 - 1e-4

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
	if s.records[i].mode == asleep {
		for c := range s.touchedFixtures(i, wakingGap) {
			if frame := s.FrameOf(c.fixture); frame.IsMoving() {
				s.disturb(i)
			}
		}
	}
	s.schedule(i)
}

// kinematicOf returns the rigid body that stands for a contact's scenery, and how hard
// its shape and its motion press on the body. It may correct the normal.
func (s *Solver) kinematicOf(c *contact) (kinematic rigidBody, centripetal float64) {
	if c.b != model.Fixed || !s.IsCompound(c.fixture) {
		return rigidBody{}, 0
	}
	p, v := s.stateOf(c.a)
	found := s.ManifoldOf(s.shapeOf(c.a), p, v, c.fixture)
	c.normal = found.Normal
	return rigidBody{velocity: found.Velocity, spin: geom.Vec{Z: found.Spin}}, found.Centripetal
}

// centripetalBeside is that of a curve which is tangent to a contact's surface, and which
// the body touches too. Its hops along the curve dip far enough to meet that surface.
func (s *Solver) centripetalBeside(c *contact) (centripetal float64) {
	for other := range s.touchedFixtures(c.a, geom.Seam) {
		if other.normal.Dot(c.normal) > tangentNormal {
			_, pressing := s.kinematicOf(&other)
			centripetal = max(centripetal, pressing)
		}
	}
	return centripetal
}
