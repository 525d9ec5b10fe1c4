package render

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/thing"
)

// Pick returns what is seen at a place, or within slack dots of it.
func (l *Lens) Pick(state *sim.State, at canvas.Point, slack float64) thing.Ref {
	var picked thing.Ref
	least, front := slack, math.Inf(1)
	for i := range state.Balls {
		b := &state.Balls[i]
		spot := l.Project(b.Position)
		miss := max(0, math.Hypot(spot.X-at.X, spot.Y-at.Y)-b.Radius*spot.Scale)
		if miss < least || miss == least && spot.Depth < front {
			picked, least, front = thing.Ref{Kind: sim.KindBall, Index: i}, miss, spot.Depth
		}
	}
	for i := range slices.Backward(state.Obstacles) {
		// In 3D an obstacle can be taken by either end.
		for _, z := range [2]float64{0, state.Arena.Z} {
			if miss := l.missOf(&state.Obstacles[i], z, at); miss < least {
				picked, least = thing.Ref{Kind: sim.KindObstacle, Index: i}, miss
			}
		}
	}
	return picked
}

// missOf is how many dots a place is outside an obstacle's outline at depth z.
func (l *Lens) missOf(o *sim.Obstacle, z float64, at canvas.Point) float64 {
	points, radius := o.Outline()
	seen := func(i int) (sim.Vec, float64) {
		spot := l.Project(points[i%len(points)].Add(sim.Vec{Z: z}))
		return sim.Vec{X: spot.X - at.X, Y: spot.Y - at.Y}, spot.Scale
	}
	miss, inside := math.Inf(1), false
	for i := range points {
		a, scale := seen(i)
		b, _ := seen(i + 1)
		side := b.Sub(a)
		along := max(0, min(-a.Dot(side)/max(side.Dot(side), 1e-300), 1))
		miss = min(miss, a.Add(side.Scale(along)).Len()-radius*scale)
		if (a.Y > 0) != (b.Y > 0) && a.X-a.Y*side.X/side.Y > 0 {
			inside = !inside
		}
	}
	if inside && len(points) > 2 {
		return 0
	}
	return max(miss, 0)
}
