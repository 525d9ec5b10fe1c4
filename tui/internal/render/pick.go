package render

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// picker finds the thing that is seen nearest to a place.
type picker struct {
	*Viewport
	state *sim.Snapshot
	at    canvas.Point
	slack float64   // dots
	ends  []float64 // depths: in 3D, what runs through the arena can be taken by either

	picked sim.ID
	least  float64 // dots to it
}

// Pick returns what is seen at a place, or within slack dots of it.
func (v *Viewport) Pick(state *sim.Snapshot, at canvas.Point, slack float64) sim.ID {
	p := picker{Viewport: v, state: state, at: at, slack: slack, ends: slices.Compact([]float64{0, state.Arena.Z}), least: slack}
	for _, d := range slices.Backward(bottomUp) {
		d.pick(&p)
	}
	return p.picked
}

func (p *picker) offer(kind sim.Kind, index int, distance float64) {
	if distance < p.least {
		p.picked, p.least = p.state.ID(kind, index), distance
	}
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
			if p, isAhead := v.OnPlane(canvas.Point{X: at.X + dx, Y: at.Y + dy}, z); isAhead && cells.isSolid(cells.locate(p)) {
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
