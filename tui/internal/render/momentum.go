package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

var centreX, centreY, centreZ = measure.Find("centre_x"), measure.Find("centre_y"), measure.Find("centre_z")

// centreOf returns the centre of mass, unless there is no mass.
func centreOf(s *measure.Sample) (centre sim.Vec, ok bool) {
	centre = sim.Vec{X: centreX.OfWorld(s), Y: centreY.OfWorld(s), Z: centreZ.OfWorld(s)}
	return centre, !math.IsNaN(centre.X)
}

// waypointsOfCentre is waypointsOf for the centre of mass.
func (r *Renderer) waypointsOfCentre(recording *measure.Recording) []waypoint {
	r.waypoints = r.waypoints[:0]
	add := func(s *measure.Sample) {
		if centre, ok := centreOf(s); ok {
			r.waypoints = append(r.waypoints, waypoint{s.Time, centre})
		}
	}
	for k := range recording.Samples {
		add(&recording.Samples[k])
	}
	add(&recording.Now)
	return r.waypoints
}

// drawMomenta draws those of some balls from their rims, and the total from the centre of mass, all to one scale.
func (r *Renderer) drawMomenta(indices []int) {
	balls := r.state.Balls
	if r.marks.Run == nil || len(balls) == 0 {
		return
	}
	scale := r.momentumScale()
	for _, i := range indices {
		if b := &balls[i]; b.Velocity.Len() > 0 {
			rim := b.Position.Add(b.Velocity.Scale(b.Radius / b.Velocity.Len()))
			r.drawBoldArrow(rim, b.Velocity.Scale(b.Mass*scale), r.palette.of(r.ballColor(i), 0).thin)
		}
	}
	if centre, ok := r.centreOfMass(); ok {
		total, ink := r.marks.Run.Now.Totals.Momentum.Scale(scale), r.neutralInk()
		if r.drawBoldArrow(centre, total, ink) {
			r.addTag(Tag{At: r.Viewport.Project(centre.Add(total)).Point, Radius: r.look.MarkScale, Text: "total", Ink: ink})
		}
	}
}

// momentumScale returns the length of an arrow for a unit of momentum. A typical ball's is about a third of the way
// to its neighbour. That goes by the most energy of the run, so that the scale holds through a hit and a loss shows.
func (r *Renderer) momentumScale() float64 {
	recording, count := r.marks.Run, float64(len(r.state.Balls))
	energy := recording.Now.Totals.Kinetic + math.Abs(recording.Now.Totals.Potential)
	for k := range recording.Samples {
		energy = max(energy, recording.Samples[k].Totals.Kinetic+math.Abs(recording.Samples[k].Totals.Potential))
	}
	if energy == 0 {
		return 0
	}
	typical := math.Sqrt(2 * meanMass(r.state.Balls) * energy / count)
	return math.Sqrt(r.state.Arena.X*r.state.Arena.Y/max(count, 4)) / 3 / typical
}

// meanMass goes by the first few hundred balls.
func meanMass(balls []sim.Ball) (mean float64) {
	balls = balls[:min(len(balls), 300)]
	for i := range balls {
		mean += balls[i].Mass / float64(len(balls))
	}
	return mean
}

// drawBoldArrow reports whether the arrow was long enough to see.
func (r *Renderer) drawBoldArrow(start, span sim.Vec, color canvas.Color) bool {
	from, tip := r.Viewport.Project(start).Point, r.Viewport.Project(start.Add(span)).Point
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

func (r *Renderer) centreOfMass() (centre sim.Vec, ok bool) {
	if r.marks.Run == nil {
		return centre, false
	}
	return centreOf(&r.marks.Run.Now)
}

// drawCentre marks the centre of mass with a cross, and in pixels a ring round it.
func (r *Renderer) drawCentre() {
	centre, ok := r.centreOfMass()
	if !ok || !r.marks.Centre {
		return
	}
	at, ink, arm := r.Viewport.Project(centre).Point, r.neutralInk(), 2.0 // dots
	radius := arm * r.look.MarkScale
	if r.look.Medium == Pixels {
		arm = radius / math.Sqrt2
		r.ring(at, radius, ink)
	} else { // on the middle of a dot, the arms are alike
		at = canvas.Point{X: math.Floor(at.X) + 0.5, Y: math.Floor(at.Y) + 0.5}
	}
	for _, slope := range [2]float64{-1, 1} {
		r.Canvas.Line(canvas.Point{X: at.X - arm, Y: at.Y - slope*arm}, canvas.Point{X: at.X + arm, Y: at.Y + slope*arm}, ink)
	}
	r.addTag(Tag{At: at, Radius: radius, Text: "CM", Ink: ink})
}
