package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

const (
	// shadeFrom is the radius, in dots, from which shading shows as roundness and not as noise.
	shadeFrom = 3.5

	// inset, in dots, keeps a seam between balls that touch.
	inset = 0.25
)

func (r *Renderer) drawFlat() {
	r.drawWalls()
	r.drawTrails()
	for i := range r.state.Obstacles {
		r.drawObstacle(i)
	}
	for i := range r.state.Balls {
		b := &r.state.Balls[i]
		at := r.Lens.Project(b.Position)
		radius := b.Radius*at.Scale - inset
		if at.X < -radius-1 || at.Y < -radius-1 || at.X > float64(r.Width)+radius+1 || at.Y > float64(r.Height)+radius+1 {
			continue
		}
		tones := r.ballTones(i)
		if r.look.Finish != Shaded || radius < shadeFrom {
			r.Disc(at.Point, radius, tones.flat())
			continue
		}
		r.sphere(at.Point, radius, func(x, y int, _ float64, shade int) {
			r.Dots[y*r.Width+x] = tones[min(shade, canvas.Shades-2)].InShade(0)
		})
	}
}

// drawWalls draws just outside the arena, so a wall shows only where the edge
// of the canvas is not the wall.
func (r *Renderer) drawWalls() {
	near, far := r.Lens.Project(sim.Vec{}), r.Lens.Project(r.state.Arena)
	const out = 1.2
	left, top, right, bottom := near.X-out, near.Y-out, far.X+out, far.Y+out
	corners := [4]canvas.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	for i, from := range corners {
		r.Line(from, corners[(i+1)%4], Faint)
	}
}

func (r *Renderer) drawObstacle(i int) {
	points, radius := r.state.Obstacles[i].Outline()
	color := r.obstacleColor(i)
	r.corners = r.corners[:0]
	for _, p := range points {
		r.corners = append(r.corners, r.Lens.Project(p).Point)
	}
	if len(points) <= 2 {
		r.Bar(r.corners[0], r.corners[len(points)-1], radius*r.Lens.scale, color)
		return
	}
	r.Polygon(r.corners, color)
	if o := &r.state.Obstacles[i]; o.Shape == sim.Box {
		// A box thinner than a dot falls between their centres.
		if min(o.Width, o.Height)*r.Lens.scale < 1 {
			a, b := r.corners[0], r.corners[2]
			if o.Width < o.Height {
				b.X = a.X
			} else {
				b.Y = a.Y
			}
			r.Line(a, b, color)
		}
		return
	}
	for k, from := range r.corners {
		r.Bar(from, r.corners[(k+1)%len(r.corners)], 0, color)
	}
}
