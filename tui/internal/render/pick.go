package render

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/entity"
)

// Pick returns what is seen at a place, or within slack dots of it.
func (v *Viewport) Pick(state *sim.State, at canvas.Point, slack float64) entity.Ref {
	var picked entity.Ref
	least, front := slack, math.Inf(1)
	for i := range state.Balls {
		b := &state.Balls[i]
		seen := v.Project(b.Position)
		distance := max(0, math.Hypot(seen.X-at.X, seen.Y-at.Y)-b.Radius*seen.Scale)
		if distance < least || distance == least && seen.Depth < front {
			picked, least, front = entity.Ref{Kind: sim.KindBall, Index: i}, distance, seen.Depth
		}
	}
	consider := func(kind sim.Kind, i int, distance float64) {
		if distance < least {
			picked, least = entity.Ref{Kind: kind, Index: i}, distance
		}
	}
	for i := range state.Sources {
		b := &state.Sources[i].Ball
		seen := v.Project(b.Position)
		if math.Hypot(seen.X-at.X, seen.Y-at.Y) <= b.Radius*seen.Scale { // or the ball that it has just let go would hide it
			return entity.Ref{Kind: sim.KindSource, Index: i}
		}
		back := v.Project(b.Position.Sub(headingOf(b).Scale(nozzleLength * b.Radius)))
		consider(sim.KindSource, i, max(0, distanceToSide(offset(seen.Point, at), offset(back.Point, at))-b.Radius*seen.Scale))
	}
	ends := slices.Compact([]float64{0, state.Arena.Z}) // in 3D a thing can be taken by either
	for i := range slices.Backward(state.Obstacles) {
		o := state.Obstacles[i].At(state.Time)
		for _, z := range ends {
			consider(sim.KindObstacle, i, v.distanceToObstacle(&o, z, at, slack))
		}
	}
	for i := range slices.Backward(state.Zones) {
		shape := shapeOf(&state.Zones[i])
		for _, z := range ends {
			distance := v.distanceToOutline(&shape, z, at)
			if state.Zones[i].Drain { // it is drawn filled
				distance = max(distance, 0)
			}
			consider(sim.KindZone, i, math.Abs(distance))
		}
	}
	return picked
}

// distanceToObstacle is how many dots a place is outside an obstacle at depth z. Past slack, it may be too many.
func (v *Viewport) distanceToObstacle(o *sim.Obstacle, z float64, at canvas.Point, slack float64) float64 {
	if o.Shape != sim.Bitmap {
		return max(v.distanceToOutline(o, z, at), 0)
	}
	const steps = 12
	distance, cells := math.Inf(1), frameOf(o)
	for down := -steps; down <= steps; down++ {
		for across := -steps; across <= steps; across++ {
			dx, dy := slack*float64(across)/steps, slack*float64(down)/steps
			if p, isAhead := v.onPlane(canvas.Point{X: at.X + dx, Y: at.Y + dy}, z); isAhead && cells.isSolid(cells.locate(p)) {
				distance = min(distance, math.Hypot(dx, dy))
			}
		}
	}
	return distance
}

// distanceToOutline is how many dots a place is outside an outline at depth z. It is negative inside.
func (v *Viewport) distanceToOutline(o *sim.Obstacle, z float64, at canvas.Point) float64 {
	points, radius := o.Outline()
	isHollow, sides := o.Shape == sim.Ring || o.Shape == sim.Line, len(points)
	if isHollow {
		sides--
	}
	distance, inside := math.Inf(1), false
	for i := range sides {
		from, to := v.Project(points[i].Add(sim.Vec{Z: z})), v.Project(points[(i+1)%len(points)].Add(sim.Vec{Z: z}))
		a, b := offset(from.Point, at), offset(to.Point, at)
		distance = min(distance, distanceToSide(a, b)-radius*from.Scale)
		if (a.Y > 0) != (b.Y > 0) && a.X-a.Y*(b.X-a.X)/(b.Y-a.Y) > 0 {
			inside = !inside
		}
	}
	if inside && len(points) > 2 && !isHollow {
		return -distance
	}
	return distance
}

func offset(p, from canvas.Point) sim.Vec { return sim.Vec{X: p.X - from.X, Y: p.Y - from.Y} }

// distanceToSide is from the origin to the nearest point between two others.
func distanceToSide(a, b sim.Vec) float64 {
	side := b.Sub(a)
	along := max(0, min(-a.Dot(side)/max(side.Dot(side), 1e-300), 1))
	return a.Add(side.Scale(along)).Len()
}
