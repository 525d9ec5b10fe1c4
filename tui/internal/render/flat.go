package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func (r *Renderer) drawFlat() {
	r.eachTrailSegment(r.line)
	for i := range r.state.Obstacles {
		r.drawObstacle(i)
	}
	r.specks.reset(r.Canvas.Width*r.Canvas.Height, false)
	scale, corner, speckBelow := r.Lens.scale, r.Lens.Project(sim.Vec{}), r.sizes.speckBelow
	balls, specks, columns := r.state.Balls, r.specks.balls, r.Canvas.Width
	width, height := float64(r.Canvas.Width), float64(r.Canvas.Height)
	for i := range balls {
		b := &balls[i]
		at, radius := canvas.Point{X: corner.X + b.Position.X*scale, Y: corner.Y + b.Position.Y*scale}, b.Radius*scale
		switch {
		case radius >= speckBelow:
			if r.sees(at, radius) {
				r.drawBall(i, at, radius, 0)
			}
		case at.X >= 0 && at.Y >= 0 && at.X < width && at.Y < height:
			specks[int(at.Y)*columns+int(at.X)], r.specks.found = int32(i)+1, true
		}
	}
	r.drawSpecks()
	r.drawWalls()
}

func (r *Renderer) drawObstacle(i int) {
	o, color := &r.state.Obstacles[i], r.obstacleColor(i)
	points, radius := o.Outline()
	radius *= r.Lens.scale
	thickness := 2 * radius
	if len(points) > 2 {
		thickness = thicknessOf(points) * r.Lens.scale
	}
	on, fineness := r.solids, r.fineness
	if thickness < 2*r.sizes.solidFrom {
		on, fineness = &r.Canvas, 1
	}
	r.corners = r.corners[:0]
	for _, p := range points {
		r.corners = append(r.corners, r.Lens.Project(p).Point.Scale(fineness))
	}
	switch a, b := r.corners[0], r.corners[len(points)/2]; {
	case len(points) <= 2:
		on.Capsule(a, b, radius*fineness, color)
	case o.Shape != sim.Box || r.look.Medium == Pixels:
		// The outline keeps spikes, and closes the seam between anti-aliased neighbours.
		on.Polygon(r.corners, color)
		for k, from := range r.corners {
			on.Capsule(from, r.corners[(k+1)%len(r.corners)], 0, color)
		}
	case b.X-a.X >= 1 && b.Y-a.Y >= 1:
		on.Rectangle(a, b, color)
	case o.Width < o.Height: // a box thinner than a dot falls between their centres
		on.Line(a, canvas.Point{X: a.X, Y: b.Y}, color)
	default:
		on.Line(a, canvas.Point{X: b.X, Y: a.Y}, color)
	}
}

// thicknessOf is a polygon's area over half its perimeter, which for a long strip is its width.
func thicknessOf(corners []sim.Vec) float64 {
	twiceArea, perimeter := 0.0, 0.0
	for k, a := range corners {
		b := corners[(k+1)%len(corners)]
		twiceArea, perimeter = twiceArea+a.X*b.Y-a.Y*b.X, perimeter+b.Sub(a).Len()
	}
	return math.Abs(twiceArea) / perimeter
}
