package placement

import (
	"math/rand/v2"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// Clearance is the gap, in radii, that is left between separated things. With none they
	// would end up wedged, colliding without end.
	Clearance = 2e-3

	// skin, in radii, is how far a ball may be pushed before its neighbours are listed again.
	skin = 0.3

	// After gentleSweeps each push is over-relaxed, which carries a correction
	// through a deep pile in far fewer sweeps.
	gentleSweeps, overRelaxation = 8, 1.8

	mostSweeps = 4000

	// Pushing is given up when a round of sweeps leaves more than this share of the overlap.
	roundSweeps, leastProgress = 40, 0.96

	// Balls that have more neighbours than this each are spread out before they are pushed.
	heapedPairs = 24

	// densest is a little above the fullest that equal discs can pack.
	densest = 0.92
)

type separator struct {
	neighbourList
	tolerance  float64 // the overlap, in radii, that is left alone
	relaxation float64 // multiplies each correction
	pushed     []bool  // in the latest sweep
	distance   float64 // that they were pushed by, in their radii
	stale      bool    // the neighbour list no longer holds
	random     *rand.Rand
}

// Separate moves balls until none overlaps anything by more than tolerance
// radii, looking at about work contacts. It leaves velocities alone, and balls
// that are in nobody's way. It reports false, with the balls in disarray, if it
// finds no room.
func Separate(setup *model.Setup, tolerance float64, work int) bool {
	return separate(setup, tolerance, work, true)
}

// Ease is Separate, but never lifts out a ball that is wedged, which could take it across an obstacle.
func Ease(setup *model.Setup, tolerance float64, work int) bool {
	return separate(setup, tolerance, work, false)
}

func separate(setup *model.Setup, tolerance float64, work int, mayRelocate bool) bool {
	if PackingFraction(setup.Bodies[:setup.Balls], setup.Scenery) > densest {
		return false
	}
	s := separator{
		neighbourList: neighbourList{Setup: setup}, tolerance: tolerance, relaxation: 1, stale: true,
		pushed: make([]bool, setup.Balls), random: rand.New(rand.NewPCG(1, 1)),
	}
	s.leaveSolids()
	isSparse := s.build(0, heapedPairs*s.Balls)
	if !isSparse {
		s.spread()
	}
	thisRound, lastRound := 0.0, geom.Never
	for sweep := 1; sweep <= mostSweeps && work > 0; sweep++ {
		clear(s.pushed)
		s.distance = 0
		if s.stale {
			s.leaveSolids()
			listed := s.build(skin, s.mostPairs())
			if !listed {
				return false
			}
			s.stale = false
			work -= 8 * s.Balls
		}
		if sweep > gentleSweeps {
			s.relaxation = overRelaxation
		}
		s.sweep()
		if s.distance == 0 {
			wasInSolid := s.leaveSolids()
			if !wasInSolid {
				return true
			}
		}
		work -= len(s.pairs) + len(s.fixtures) + s.Balls/16
		thisRound += s.distance
		if sweep%roundSweeps == 0 {
			if thisRound > leastProgress*lastRound {
				break
			}
			thisRound, lastRound = 0, thisRound
		}
	}
	if !mayRelocate {
		return false
	}
	return s.relocate()
}

// spread moves each ball that overlaps an earlier one to the nearest free
// place. Once there is none, the rest go anywhere, for pushing to sort out.
func (s *separator) spread() {
	space := NewSpace(s.Setup, s.TypicalSize(), 0, slices.Repeat([]bool{true}, s.Balls))
	hasRoom := true
	for i := range s.Balls {
		b := &s.Bodies[i]
		if !space.IsFree(b.Position, b.Radius*(1-2*Clearance)) {
			if hasRoom {
				b.Position, hasRoom = space.Nearby(s.random, b.Position, b.Radius)
			}
			if !hasRoom {
				b.Position, _ = RandomPlace(s.random, s.Arena, b.Radius, func(geom.Vec, float64) bool { return true })
			}
		}
		space.Insert(b.Position, b.Radius)
	}
}

// correction is how far apart two things with this gap must be moved.
func (s *separator) correction(gap, size float64) float64 {
	if depth(s.Setup, gap, size) <= s.tolerance {
		return 0
	}
	return float64(s.relaxation * (float64((Clearance-float64(s.tolerance/2))*size) - gap))
}

func (s *separator) sweep() {
	for _, p := range s.pairs {
		a, b := &s.Bodies[p.A], &s.Bodies[p.B]
		normal, gap := a.Gap(b.Shape, s.Period.Nearest(a.Position.Sub(b.Position)))
		distance := s.correction(gap, min(a.Size(), b.Size()))
		if distance == 0 {
			continue
		}
		if b.IsBlock() {
			s.move(int(p.A), normal.Scale(distance))
			continue
		}
		if a.Position == b.Position {
			normal = RandomDirection(s.random, s.Dimensions())
		}
		share := b.Radius / (a.Radius + b.Radius) // the smaller ball gives way
		s.move(int(p.A), normal.Scale(distance*share))
		s.move(int(p.B), normal.Scale(distance*(share-1)))
	}
	for _, p := range s.fixtures {
		b := &s.Bodies[p.A]
		normal, gap := s.Gap(b.Shape, b.Position, model.Fixture(p.B))
		if distance := s.correction(gap, b.Radius); distance > 0 {
			s.move(int(p.A), normal.Scale(distance))
		}
	}
}

func (s *separator) move(i int, by geom.Vec) {
	b := &s.Bodies[i]
	b.Position = s.Confine(b.Shape, b.Position.Add(by))
	s.pushed[i], s.distance = true, s.distance+by.Len()/b.Radius
	if !s.stale && b.Position.Sub(s.spheres[i].Centre).Len() > skin*b.Radius { // or it has crossed a seam, and is by other copies of the scenery
		s.stale = true
	}
}

// leaveSolids takes each ball that is inside a solid out through the nearest side.
func (s *separator) leaveSolids() (moved bool) {
	for i := range s.Balls {
		b := &s.Bodies[i]
		owner, isInside := s.SolidAt(b.Position)
		if !isInside {
			continue
		}
		inward, least := geom.Vec{}, geom.Never
		for reach := b.Radius / 2; least > reach/2; reach *= 2 {
			s.found = s.Near(s.found[:0], b.Shape, b.Position, reach)
			for _, f := range s.found {
				if normal, gap := s.Gap(b.Shape, b.Position, f); !f.IsWall() && s.Owner(f) == owner && gap+b.Radius < least {
					inward, least = normal, gap+b.Radius
				}
			}
		}
		s.move(i, inward.Scale(-least-float64(b.Radius*(1+Clearance))))
		moved = true
	}
	return moved
}

// relocate moves the balls that pushing could not free to the nearest free space.
func (s *separator) relocate() bool {
	s.leaveSolids()
	space := NewSpace(s.Setup, s.TypicalSize(), 0, s.pushed)
	for i, stuck := range s.pushed {
		if !stuck {
			continue
		}
		b := &s.Bodies[i]
		p, ok := space.Nearby(s.random, b.Position, b.Radius)
		if !ok {
			return false
		}
		b.Position = p
		space.Insert(p, b.Radius)
	}
	return Overlap(s.Setup) <= s.tolerance
}
