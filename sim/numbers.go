package sim

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Count returns how many balls, obstacles, sources or zones there are.
func (w *World) Count(kind Kind) int {
	switch kind {
	case KindBall:
		return w.balls.count
	case KindObstacle:
		return len(w.obstacles.all)
	case KindSource:
		return len(w.sources.all)
	case KindZone:
		return len(w.zones.all)
	}
	return 0
}

// Number returns the number of the ball or obstacle at an index in the world's
// State, or 0 if there is none.
func (w *World) Number(kind Kind, index int) int {
	switch {
	case index < 0 || index >= w.Count(kind) || kind != KindBall && kind != KindObstacle:
		return 0
	case kind == KindBall:
		return w.balls.entries[w.balls.slotAt(index)].number
	}
	return w.obstacles.numbers[index]
}

// Index is the inverse of [World.Number]. It returns −1 if nothing has the number.
func (w *World) Index(kind Kind, number int) int {
	if at, ok := w.balls.find(number); ok && kind == KindBall {
		return w.balls.indexAt(at)
	}
	if index, ok := w.obstacles.find(number); ok && kind == KindObstacle {
		return index
	}
	return -1
}

// At returns the ball or obstacle that covers a point, or a number of 0 if none does.
func (w *World) At(point Vec) (kind Kind, number int) {
	const speck = geom.Touch // the size, against the arena's, of the ball that stands for the point
	probe := model.Shape{Radius: speck * speck * w.settings.Arena.X}
	p := geom.Vec(point)
	for _, id := range w.ensureSolver().Within(nil, p, p) {
		b := w.solver.Body(id)
		if _, gap := probe.Gap(b.Shape, p.Sub(b.Position)); gap > 0 {
			continue
		}
		if at, ok := w.balls.findID(id); ok {
			return KindBall, w.balls.entries[at].number
		}
		return KindObstacle, w.obstacles.numbers[slices.Index(w.obstacles.ids, id)]
	}
	if owner, isInside := w.scenery.SolidAt(p); isInside {
		return KindObstacle, w.obstacles.numbers[owner]
	}
	for _, f := range w.scenery.Near(nil, probe, p, 0) {
		if _, gap := w.scenery.Gap(probe, p, f); gap <= 0 && !f.IsWall() {
			return KindObstacle, w.obstacles.numbers[w.scenery.Owner(f)]
		}
	}
	return "", 0
}
