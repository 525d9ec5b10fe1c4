package sim

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// At returns the ball or obstacle that covers a point, or a number of 0 if none does.
func (w *World) At(point Vec) (kind Kind, number int) {
	const speck = geom.Touch // the size, against the arena's, of the ball that stands for the point
	probe := model.Shape{Radius: speck * speck * w.settings.Arena.X}
	p := geom.Vec(point)
	ids := w.ensureSolver().Within(nil, p, p)
	for _, id := range ids {
		b := w.solver.Body(id)
		if _, gap := probe.Gap(b.Shape, w.scenery.Period.Nearest(p.Sub(b.Position))); gap > 0 {
			continue
		}
		if slot, ok := w.balls.findID(id); ok {
			return KindBall, w.balls.entries[slot].number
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
