package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func (r *Renderer) drawMarks() {
	r.drawPathOnBall()
	if r.marks.Binomial {
		r.drawBinomial()
	}
	r.drawForecast()
	r.drawCue()
	r.drawVelocities()
	var few []int
	if r.marks.Numbers || r.marks.Momentum {
		few = r.fewInView()
	}
	if r.marks.Numbers {
		r.tagBalls(few)
	}
	r.drawCentre()
	if r.marks.Momentum {
		r.drawMomenta(few)
	}
	r.drawSelection()
	r.drawSketch()
	if b := r.marks.Aim; b != nil {
		at := r.Viewport.Project(b.Position)
		r.ring(at.Point, max(b.Radius*at.Scale, 1.5*r.look.MarkScale), Marker)
		if r.hasArrow(b) {
			r.drawArrow(b, r.marks.AimTime, Marker)
		}
	}
}

// drawSelection rings a ball or a source. Anything else changes its colour, or without colour has its corners ringed.
func (r *Renderer) drawSelection() {
	mark := func(radius float64, points ...sim.Vec) {
		for _, p := range points {
			at := r.Viewport.Project(p)
			r.ring(at.Point, radius*at.Scale+r.ringGap(), Marker)
		}
	}
	switch s, kind, i := r.state, r.marks.Selected.Kind, r.marks.Selected.Index; {
	case kind == sim.KindBall && i < len(s.Balls) && r.marks.Cue == nil:
		mark(s.Balls[i].Radius, s.Balls[i].Position)
	case kind == sim.KindSource && i < len(s.Sources):
		mark(s.Sources[i].Ball.Radius, s.Sources[i].Ball.Position)
	case kind == sim.KindZone && i < len(s.Zones) && r.look.Monochrome:
		shape := shapeOf(&s.Zones[i])
		points, radius := shape.Outline()
		mark(radius, points...)
	case kind == sim.KindObstacle && i < len(s.Obstacles) && r.look.Monochrome:
		o := s.Obstacles[i].At(s.Time)
		points, radius := o.Outline()
		if o.Shape == sim.Ring {
			points = []sim.Vec{points[0], points[len(points)/2], points[len(points)-1]}
		}
		mark(radius, points...)
	}
}

// drawSketch joins the points, and puts a cross on the last.
func (r *Renderer) drawSketch() {
	for k, p := range r.marks.Sketch {
		at, size := r.Viewport.Project(p).Point, r.look.MarkScale
		if k+1 < len(r.marks.Sketch) {
			r.line(p, r.marks.Sketch[k+1], Marker)
			r.Canvas.Disc(at, size, Marker)
			continue
		}
		r.Canvas.Line(canvas.Point{X: at.X - 3*size, Y: at.Y}, canvas.Point{X: at.X + 3*size, Y: at.Y}, Marker)
		r.Canvas.Line(canvas.Point{X: at.X, Y: at.Y - 3*size}, canvas.Point{X: at.X, Y: at.Y + 3*size}, Marker)
	}
}

// ringGap keeps a ring clear of what it marks.
func (r *Renderer) ringGap() float64 { return max(3, r.look.MarkScale) }

func (r *Renderer) ring(centre canvas.Point, radius float64, color canvas.Color) {
	const sides = 48
	corner := func(k int) canvas.Point {
		d := sim.Heading(float64(k) * 360 / sides)
		return canvas.Point{X: centre.X + radius*d.X, Y: centre.Y + radius*d.Y}
	}
	for k := range sides {
		r.Canvas.Line(corner(k), corner(k+1), color)
	}
}
