package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// mostArrows keeps a crowd from vanishing under its arrows.
const mostArrows = 300

// headScale sizes an arrow's head, which needs less room in pixels than in dots.
func (r *Renderer) headScale() float64 { return max(1, r.look.MarkScale/2) }

func (r *Renderer) drawVelocities() {
	if r.marks.Arrows <= 0 {
		return
	}
	for i, drawn := 0, 0; i < len(r.state.Balls) && drawn < mostArrows; i++ {
		if b := &r.state.Balls[i]; r.hasArrow(b) {
			r.drawArrow(b, r.marks.Arrows, r.palette.of(r.ballColor(i), 0).thin)
			drawn++
		}
	}
}

// hasArrow reports whether a ball is in view, and moves.
func (r *Renderer) hasArrow(b *sim.Ball) bool {
	return r.Canvas.Contains(r.Viewport.Project(b.Position).Point) && b.Velocity.Len() > 0
}

// drawArrow draws from a moving ball's rim the way that it goes in some seconds.
func (r *Renderer) drawArrow(b *sim.Ball, seconds float64, color canvas.Color) {
	rim := b.Position.Add(b.Velocity.Scale(b.Radius / b.Velocity.Len()))
	from, tip := r.Viewport.Project(rim).Point, r.Viewport.Project(rim.Add(b.Velocity.Scale(seconds))).Point
	r.Canvas.Line(from, tip, color)
	if length := math.Hypot(tip.X-from.X, tip.Y-from.Y); length >= 5*r.headScale() {
		back := math.Atan2(from.Y-tip.Y, from.X-tip.X) * 180 / math.Pi
		for _, side := range [2]float64{-32, 32} {
			barb := sim.Heading(back + side).Scale(min(4*r.headScale(), length/2))
			r.Canvas.Line(tip, canvas.Point{X: tip.X + barb.X, Y: tip.Y + barb.Y}, color)
		}
	}
}

// drawBoldArrow reports whether the arrow was long enough to see.
func (r *Renderer) drawBoldArrow(start, vector sim.Vec, color canvas.Color) bool {
	from, tip := r.Viewport.Project(start).Point, r.Viewport.Project(start.Add(vector)).Point
	length := math.Hypot(tip.X-from.X, tip.Y-from.Y)
	if !(length >= r.look.MarkScale) {
		return false
	}
	head := min(5, 0.6*length) // dots
	if r.look.Medium == Pixels {
		head = min(3*r.look.MarkScale, 0.6*length)
	}
	back := canvas.Point{X: from.X - tip.X, Y: from.Y - tip.Y}.Scale(head / length)
	neck, side := canvas.Point{X: tip.X + back.X, Y: tip.Y + back.Y}, canvas.Point{X: -back.Y, Y: back.X}.Scale(0.6)
	left, right := canvas.Point{X: neck.X + side.X, Y: neck.Y + side.Y}, canvas.Point{X: neck.X - side.X, Y: neck.Y - side.Y}
	switch {
	case r.look.Medium == Pixels:
		r.Canvas.Capsule(from, neck, 0.35*r.look.MarkScale, color)
	case r.look.Coarse: // a line is bold already
		r.Canvas.Line(from, tip, color)
	default: // lines give way to a ball's edge, where a capsule's dots would become blocks
		for _, off := range [2]canvas.Point{side.Scale(0.8 / head), side.Scale(-0.8 / head)} {
			r.Canvas.Line(canvas.Point{X: from.X + off.X, Y: from.Y + off.Y}, canvas.Point{X: neck.X + off.X, Y: neck.Y + off.Y}, color)
		}
	}
	r.Canvas.Polygon([]canvas.Point{tip, left, right}, color)
	return true
}
