// Package placement deals with where balls fit.
//
//	overlap.go, neighbours.go  how deeply bodies overlap
//	separate.go                pushing them apart
//	space.go                   whether a place is free
//	random.go, lattice.go      choosing free places
//	packing.go                 how full a box is
//	chambers.go                the parts of the arena that a ball cannot leave
//
// It imports only geom, model, broadphase and disjoint.
package placement

import (
	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// depth turns a gap into an overlap as a share of a size, less what rounding
// of the coordinates can explain.
func depth(setup *model.Setup, gap, size float64) float64 {
	return (-gap - setup.Rounding()) / size
}

// Overlap returns the deepest overlap of a ball with anything, as a share of
// the smaller size. A centre inside a solid counts as infinite.
func Overlap(setup *model.Setup) float64 {
	s := neighbourList{Setup: setup}
	s.spheres = make([]broadphase.Sphere, 0, setup.Balls)
	listed := s.build(0, s.mostPairs())
	if !listed {
		return geom.Never
	}
	worst := 0.0
	for _, p := range s.pairs {
		a, b := &s.Bodies[p.A], &s.Bodies[p.B]
		_, gap := a.Gap(b.Shape, s.Period.Nearest(a.Position.Sub(b.Position)))
		worst = max(worst, depth(setup, gap, min(a.Size(), b.Size())))
	}
	for _, p := range s.fixtures {
		b := &s.Bodies[p.A]
		_, gap := s.Gap(b.Shape, b.Position, model.Fixture(p.B))
		worst = max(worst, depth(setup, gap, b.Radius))
	}
	for i := range s.Balls {
		if s.IsSolidAt(s.Bodies[i].Position) {
			return geom.Never
		}
	}
	return worst
}

// BlockOverlap is the overlap of a block with something that is not a ball.
type BlockOverlap struct {
	Block int     // index of the body
	Body  int     // another block, or model.Fixed
	Owner int     // if Body is model.Fixed: the obstacle, or −1 for a wall
	Depth float64 // as a share of the block's size
}

// DeepestBlockOverlap returns the deepest, or one of no depth.
func DeepestBlockOverlap(setup *model.Setup) (worst BlockOverlap) {
	note := func(c BlockOverlap) {
		if c.Depth > worst.Depth {
			worst = c
		}
	}
	for i := setup.Balls; i < len(setup.Bodies); i++ {
		b := &setup.Bodies[i]
		if owner, isInside := setup.SolidAt(b.Position); isInside {
			note(BlockOverlap{i, model.Fixed, owner, geom.Never})
		}
		for _, f := range setup.Near(nil, b.Shape, b.Position, 0) {
			owner := -1
			if !f.IsWall() {
				owner = setup.Owner(f)
			}
			_, gap := setup.Gap(b.Shape, b.Position, f)
			note(BlockOverlap{i, model.Fixed, owner, depth(setup, gap, b.Size())})
		}
		for j := setup.Balls; j < i; j++ {
			other := &setup.Bodies[j]
			_, gap := b.Gap(other.Shape, setup.Period.Nearest(b.Position.Sub(other.Position)))
			note(BlockOverlap{i, j, -1, depth(setup, gap, min(b.Size(), other.Size()))})
		}
	}
	return worst
}
