package sim

import (
	"math/rand/v2"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Something large that arrives in a gas would push thousands of balls into a
// wall, which takes seconds to spread out. So from this many bodies in its
// bounds, those in its way each go straight to a free place near by.
const relocateFrom = 400

// A search for such a place goes this much farther with each try, for so many tries.
const searchGrowth, searchTries = 1.04, 150

// spaceQuery answers whether a place in a running world is free.
type spaceQuery struct {
	w        *World
	scenery  *model.Scenery
	ids      []int32
	fixtures placement.SceneryQuery
}

func (v *spaceQuery) isFree(p geom.Vec, radius float64) bool {
	solver, reach := v.w.solver, geom.Vec{X: 1, Y: 1, Z: 1}.Scale(1.01*radius)
	v.ids = solver.Within(v.ids[:0], p.Sub(reach), p.Add(reach))
	return !slices.ContainsFunc(v.ids, func(id int32) bool { return placement.Obstructs(solver.Body(id), p, radius) }) && v.fixtures.IsFree(v.scenery, p, radius)
}

// relocate finds free places for the balls, among some, that are in a newcomer's
// way. It reports false if one has none, or if the newcomer must itself move.
func (w *World) relocate(coming insertion, ids []int32) (found displacements, ok bool) {
	blocks := slices.DeleteFunc(slices.Clone(ids), func(id int32) bool {
		_, isBall := w.balls.findID(id)
		return isBall
	})
	if deepestOverlap(w.neighbourhoodOf(blocks, coming).Setup) > geom.Touch {
		return displacements{}, false
	}
	var taken *placement.Space
	free, random := spaceQuery{w: w, scenery: coming.scenery}, rand.New(rand.NewPCG(1, 1))
	for _, id := range ids {
		b := w.solver.Body(id)
		if id == coming.replaces || b.IsBlock() {
			continue
		}
		exit, isInTheWay := coming.exitFor(&b)
		if !isInTheWay {
			continue
		}
		if taken == nil {
			taken = placement.NewSpace(w.settings.emptySetup(coming.scenery), b.Radius, len(ids), nil)
		}
		isFree := func(p geom.Vec) bool {
			return (coming.body == nil || !placement.Obstructs(*coming.body, p, b.Radius)) && taken.IsFree(p, b.Radius) && free.isFree(p, b.Radius)
		}
		p, distance := exit, b.Radius
		for try := 0; try == 0 || !isFree(p); try, distance = try+1, distance*searchGrowth {
			if try == searchTries {
				return displacements{}, false
			}
			p = w.scenery.Confine(b.Shape, exit.Add(placement.RandomDirection(random, w.scenery.Dimensions()).Scale(distance)))
		}
		taken.Insert(p, b.Radius)
		found.ids, found.to = append(found.ids, id), append(found.to, p)
	}
	return found, true
}

// exitFor reports whether a ball overlaps the newcomer, and about where it would be clear of it.
func (a *insertion) exitFor(b *model.Body) (exit geom.Vec, overlaps bool) {
	touch := float64(geom.Touch*b.Radius) + a.scenery.Rounding()
	if a.body != nil {
		normal, gap := b.Gap(a.body.Shape, b.Position.Sub(a.body.Position))
		return b.Position.Sub(normal.Scale(gap)), gap < -touch
	}
	var buffer [8]model.Fixture
	for _, f := range a.scenery.Near(buffer[:0], b.Shape, b.Position, 0) {
		if normal, gap := a.scenery.Gap(b.Shape, b.Position, f); gap < -touch {
			return b.Position.Sub(normal.Scale(gap)), true
		}
	}
	return b.Position, a.scenery.IsSolidAt(b.Position)
}
