package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// thinBelow is the thickness, in dots, under which an obstacle is drawn as a line.
const thinBelow = 1.2

func (r *Renderer) drawFlat() {
	r.drawWalls()
	r.eachTrailSegment(r.line)
	for i := range r.state.Obstacles {
		r.drawObstacle(i)
	}
	r.specks.reset(r.Canvas.Width*r.Canvas.Height, false)
	scale, corner, speckBelow := r.Lens.scale, r.Lens.Project(sim.Vec{}), sizesFor[r.look.Medium].speckBelow
	balls, specks, columns := r.state.Balls, r.specks.balls, r.Canvas.Width
	width, height := float64(r.Canvas.Width), float64(r.Canvas.Height)
	for i := range balls {
		b := &balls[i]
		at, radius := canvas.Point{X: corner.X + b.Position.X*scale, Y: corner.Y + b.Position.Y*scale}, b.Radius*scale
		switch {
		case radius >= speckBelow:
			if r.sees(at, radius) {
				r.drawBall(at, radius, r.palette.of(r.ballColor(i), 0))
			}
		case at.X >= 0 && at.Y >= 0 && at.X < width && at.Y < height:
			specks[int(at.Y)*columns+int(at.X)], r.specks.found = int32(i)+1, true
		}
	}
	r.drawSpecks()
}

// drawWalls draws outside the arena, so a wall shows only where the edge of the canvas is not the wall.
func (r *Renderer) drawWalls() {
	near, far := r.Lens.Project(sim.Vec{}).Point, r.Lens.Project(r.state.Arena).Point
	if r.look.Medium == Dots || r.look.Background == canvas.Empty {
		const out = 1.2
		r.outline(rectangle(r.corners[:0], near.X-out, near.Y-out, far.X+out, far.Y+out), Faint)
		return
	}
	width, height := float64(r.solids.Width), float64(r.solids.Height)
	near, far = near.Scale(r.fineness), far.Scale(r.fineness)
	left, top, right, bottom := math.Round(near.X), math.Round(near.Y), math.Round(far.X), math.Round(far.Y)
	for _, side := range [4][4]float64{{0, 0, width, top}, {0, bottom, width, height}, {0, 0, left, height}, {right, 0, width, height}} {
		if side[2]-side[0] > 1 && side[3]-side[1] > 1 {
			r.corners = rectangle(r.corners[:0], side[0], side[1], side[2], side[3])
			r.solids.Polygon(r.corners, r.look.Background.Mix(Faint, 0.25))
		}
	}
}

func rectangle(to []canvas.Point, left, top, right, bottom float64) []canvas.Point {
	return append(to, canvas.Point{X: left, Y: top}, canvas.Point{X: right, Y: top}, canvas.Point{X: right, Y: bottom}, canvas.Point{X: left, Y: bottom})
}

func (r *Renderer) outline(corners []canvas.Point, color canvas.Color) {
	for k, from := range corners {
		r.Canvas.Line(from, corners[(k+1)%len(corners)], color)
	}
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
	if thickness < thinBelow || len(points) == 1 && radius < sizesFor[r.look.Medium].solidFrom {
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
	case (b.X-a.X) >= 1 && (b.Y-a.Y) >= 1:
		on.Polygon(r.corners, color)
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
