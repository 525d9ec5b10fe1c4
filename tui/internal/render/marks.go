package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// mostArrows keeps a crowd from vanishing under its arrows.
const mostArrows = 300

func (r *Renderer) drawMarks() {
	r.drawPathOnBall()
	r.drawBinomial()
	r.drawForecast()
	r.drawCue()
	for i, drawn := 0, 0; r.marks.Arrows > 0 && i < len(r.state.Balls) && drawn < mostArrows; i++ {
		if b := &r.state.Balls[i]; r.drawArrow(b, r.marks.Arrows, r.palette.of(r.ballColor(i), 0).thin) {
			drawn++
		}
	}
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
		r.drawArrow(b, r.marks.AimTime, Marker)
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

// headScale sizes an arrow's head, which needs less room in pixels than in dots.
func (r *Renderer) headScale() float64 { return max(1, r.look.MarkScale/2) }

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

// drawArrow draws from a ball's rim the way that it goes in some seconds, if the ball is in view.
func (r *Renderer) drawArrow(b *sim.Ball, seconds float64, color canvas.Color) bool {
	speed := b.Velocity.Len()
	if !r.Canvas.Holds(r.Viewport.Project(b.Position).Point) || speed == 0 {
		return false
	}
	rim := b.Position.Add(b.Velocity.Scale(b.Radius / speed))
	from, tip := r.Viewport.Project(rim).Point, r.Viewport.Project(rim.Add(b.Velocity.Scale(seconds))).Point
	r.Canvas.Line(from, tip, color)
	if length := math.Hypot(tip.X-from.X, tip.Y-from.Y); length >= 5*r.headScale() {
		back := math.Atan2(from.Y-tip.Y, from.X-tip.X) * 180 / math.Pi
		for _, side := range [2]float64{-32, 32} {
			barb := sim.Heading(back + side).Scale(min(4*r.headScale(), length/2))
			r.Canvas.Line(tip, canvas.Point{X: tip.X + barb.X, Y: tip.Y + barb.Y}, color)
		}
	}
	return true
}
