package sim

import (
	"math/rand/v2"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Something large that is inserted in a gas would push thousands of balls into a
// wall, which takes seconds to spread out. So from this many bodies in its
// bounds, those in its way each go straight to a free place near by.
const relocateFrom = 400

// A search for such a place goes this much farther with each try, for so many tries.
const searchGrowth, searchTries = 1.04, 150

// relocate finds free places for the balls, among some, that are in the way of
// an insertion. It reports false if one has none, or if what is inserted must itself move.
func (w *World) relocate(in insertion, ids []int32) (moves displacements, ok bool) {
	blocks := slices.DeleteFunc(slices.Clone(ids), func(id int32) bool {
		_, isBall := w.balls.findID(id)
		return isBall
	})
	if deepestOverlap(w.neighbourhoodOf(blocks, in).Setup) > geom.Touch {
		return displacements{}, false
	}
	var taken *placement.Space
	random := rand.New(rand.NewPCG(1, 1))
	for _, id := range ids {
		b := w.solver.Body(id)
		if id == in.replaces || b.IsBlock() {
			continue
		}
		exit, isInTheWay := in.exitFor(&b)
		if !isInTheWay {
			continue
		}
		if taken == nil {
			taken = placement.NewSpace(w.settings.emptySetup(in.scenery), b.Radius, len(ids), nil)
		}
		isFree := func(p geom.Vec) bool {
			return (in.body == nil || !placement.Obstructs(in.scenery, *in.body, p, b.Radius)) &&
				taken.IsFree(p, b.Radius) && w.query.isFree(w.solver, in.scenery, p, b.Radius)
		}
		p, found := w.searchOutward(random, b.Shape, exit, isFree)
		if !found {
			return displacements{}, false
		}
		taken.Insert(p, b.Radius)
		moves.ids, moves.to = append(moves.ids, id), append(moves.to, p)
	}
	return moves, true
}

// searchOutward tries random places for a ball, ever farther from a point.
func (w *World) searchOutward(random *rand.Rand, ball model.Shape, from geom.Vec, isFree func(geom.Vec) bool) (p geom.Vec, found bool) {
	distance := ball.Radius
	for range searchTries {
		p = w.scenery.Confine(ball, from.Add(placement.RandomDirection(random, w.scenery.Dimensions()).Scale(distance)))
		if isFree(p) {
			return p, true
		}
		distance *= searchGrowth
	}
	return geom.Vec{}, false
}

// exitFor reports whether a ball overlaps what is inserted, and about where it would be clear of it.
func (in *insertion) exitFor(b *model.Body) (exit geom.Vec, overlaps bool) {
	touch := float64(geom.Touch*b.Radius) + in.scenery.Rounding()
	if in.body != nil {
		normal, gap := b.Gap(in.body.Shape, in.scenery.Period.Nearest(b.Position.Sub(in.body.Position)))
		return b.Position.Sub(normal.Scale(gap)), gap < -touch
	}
	var buffer [8]model.Fixture
	for _, f := range in.scenery.Near(buffer[:0], b.Shape, b.Position, 0) {
		if normal, gap := in.scenery.Gap(b.Shape, b.Position, f); gap < -touch {
			return b.Position.Sub(normal.Scale(gap)), true
		}
	}
	return b.Position, in.scenery.IsSolidAt(b.Position)
}
