// Package placement deals with where balls fit: it measures overlap, pushes
// overlapping balls apart and finds free space. Loading, resizing, growing,
// dragging and tilting all go through it. It imports geom, model and broadphase.
package placement

import (
	"math"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// neighbourList lists what each ball is close to.
type neighbourList struct {
	*model.Setup
	finder   broadphase.Finder
	spheres  []broadphase.Sphere // where the balls were when it was made
	pairs    []broadphase.Pair   // ball and ball, or ball and block
	fixtures []broadphase.Pair   // ball and fixture
	found    []model.Fixture
}

// build lists everything within skin radii of each ball. It fails if that is
// more than limit pairs.
func (s *neighbourList) build(skin float64, limit int) bool {
	s.spheres, s.fixtures = s.spheres[:0], s.fixtures[:0]
	for i := range s.Balls {
		b := &s.Bodies[i]
		margin := float64(skin * b.Radius)
		s.spheres = append(s.spheres, broadphase.Sphere{Centre: b.Position, Radius: b.Radius + margin})
		s.found = s.Near(s.found[:0], b.Shape, b.Position, margin)
		for _, f := range s.found {
			s.fixtures = append(s.fixtures, broadphase.Pair{A: int32(i), B: int32(f)})
		}
	}
	var ok bool
	s.pairs, ok = s.finder.Pairs(s.spheres, s.Arena, limit)
	for j := s.Balls; j < len(s.Bodies); j++ {
		block := &s.Bodies[j]
		for i, ball := range s.spheres {
			if d := ball.Centre.Sub(block.Position); math.Abs(d.X) <= block.Half.X+ball.Radius && math.Abs(d.Y) <= block.Half.Y+ball.Radius {
				s.pairs = append(s.pairs, broadphase.Pair{A: int32(i), B: int32(j)})
			}
		}
	}
	return ok
}

// mostPairs is passed only by balls heaped so deep that their pairs grow with the square of their number.
func (s *neighbourList) mostPairs() int { return 32*s.Balls + 1_000_000 }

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
	if !s.build(0, s.mostPairs()) {
		return geom.Never
	}
	worst := 0.0
	for _, p := range s.pairs {
		a, b := &s.Bodies[p.A], &s.Bodies[p.B]
		_, gap := a.Gap(b.Shape, a.Position.Sub(b.Position))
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

// DeepestBlockOverlap returns the deepest clash, or one of no depth.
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
			_, gap := b.Gap(other.Shape, b.Position.Sub(other.Position))
			note(BlockOverlap{i, j, -1, depth(setup, gap, min(b.Size(), other.Size()))})
		}
	}
	return worst
}
