package placement

import (
	"math"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/model"
)

// neighbourList is a Verlet list: what each ball is close to.
type neighbourList struct {
	*model.Setup
	finder   broadphase.Finder
	spheres  []broadphase.Sphere // where the balls were when it was built
	pairs    []broadphase.Pair   // ball and ball, or ball and block
	fixtures []broadphase.Pair   // ball and fixture
	found    []model.Fixture
}

// build lists everything within skin radii of each ball. It fails if that is
// more than limit pairs.
func (l *neighbourList) build(skin float64, limit int) bool {
	l.spheres, l.fixtures = l.spheres[:0], l.fixtures[:0]
	for i := range l.Balls {
		b := &l.Bodies[i]
		margin := float64(skin * b.Radius)
		l.spheres = append(l.spheres, broadphase.Sphere{Centre: b.Position, Radius: b.Radius + margin})
		l.found = l.Near(l.found[:0], b.Shape, b.Position, margin)
		for _, f := range l.found {
			l.fixtures = append(l.fixtures, broadphase.Pair{A: int32(i), B: int32(f)})
		}
	}
	var ok bool
	l.pairs, ok = l.finder.Pairs(l.spheres, l.Arena, &l.Period, limit)
	for j := l.Balls; j < len(l.Bodies); j++ {
		block := &l.Bodies[j]
		for i, ball := range l.spheres {
			if d := l.Period.Nearest(ball.Centre.Sub(block.Position)); math.Abs(d.X) <= block.Half.X+ball.Radius && math.Abs(d.Y) <= block.Half.Y+ball.Radius {
				l.pairs = append(l.pairs, broadphase.Pair{A: int32(i), B: int32(j)})
			}
		}
	}
	return ok
}

// mostPairs is passed only by balls heaped so deep that their pairs grow with the square of their number.
func (l *neighbourList) mostPairs() int { return 32*l.Balls + 1_000_000 }
