package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

var centreX, centreY, centreZ = measure.Find("centre_x"), measure.Find("centre_y"), measure.Find("centre_z")

// centreOf returns the centre of mass, unless there is no mass, or a periodic axis.
func centreOf(s *measure.Sample) (centre sim.Vec, ok bool) {
	centre = sim.Vec{X: centreX.OfWorld(s), Y: centreY.OfWorld(s), Z: centreZ.OfWorld(s)}
	return centre, !math.IsNaN(centre.X + centre.Y + centre.Z)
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

func (r *Renderer) centreOfMass() (centre sim.Vec, ok bool) {
	if r.marks.Recording == nil {
		return centre, false
	}
	return centreOf(&r.marks.Recording.Now)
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
