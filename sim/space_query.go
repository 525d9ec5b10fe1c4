package sim

import (
	"slices"

	"example.com/carom/sim/internal/exact"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// spaceQuery asks whether a ball fits somewhere in a running world. It holds only
// buffers and a cache, and the zero value is ready.
type spaceQuery struct {
	ids      []int32
	fixtures placement.SceneryQuery
	chambers chamberCache
}

func (q *spaceQuery) isFree(solver *exact.Solver, scenery *model.Scenery, p geom.Vec, radius float64) bool {
	low, high := cubeAround(p, 1.01*radius)
	q.ids = solver.Within(q.ids[:0], low, high)
	obstructs := func(id int32) bool { return placement.Obstructs(scenery, solver.Body(id), p, radius) }
	return !slices.ContainsFunc(q.ids, obstructs) && q.fixtures.IsFree(scenery, p, radius)
}

// cubeAround returns the corners of the bounds of a sphere.
func cubeAround(centre geom.Vec, radius float64) (low, high geom.Vec) {
	reach := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(radius)
	return centre.Sub(reach), centre.Add(reach)
}
