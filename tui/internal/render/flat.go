package render

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

const (
	// shadeFrom is the radius, in dots, from which shading shows as roundness and not as noise.
	shadeFrom = 3.5

	// inset, in dots, keeps a seam between balls that touch.
	inset = 0.25

	// A ball of a smaller radius is one dot. In a great crowd most are hidden, so they are coloured last.
	speckBelow = 0.7 + inset
)

func (r *Renderer) drawFlat() {
	r.drawWalls()
	r.drawTrails()
	for i := range r.state.Obstacles {
		r.drawObstacle(i)
	}
	r.specks = slices.Grow(r.specks[:0], len(r.Dots))[:len(r.Dots)]
	scale, corner := r.Lens.scale, r.Lens.Project(sim.Vec{})
	for i := range r.state.Balls {
		b := &r.state.Balls[i]
		if b.Radius*scale < speckBelow {
			if dot, ok := r.Index(canvas.Point{X: corner.X + b.Position.X*scale, Y: corner.Y + b.Position.Y*scale}); ok {
				r.specks[dot] = int32(i) + 1
			}
			continue
		}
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
	for dot, ball := range r.specks {
		if ball > 0 {
			r.Dots[dot], r.specks[dot] = r.ballTones(int(ball-1)).flat(), 0
		}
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
