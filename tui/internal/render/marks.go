package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// Marks says what to show besides the bodies.
type Marks struct {
	BySpeed    bool
	ByOrder    bool    // in a flat world, unless BySpeed
	Arrows     float64 // seconds of flight that a velocity arrow spans; 0 for none
	Trails     Trails
	SpinMarks  *SpinMarks
	Forecast   []measure.Path
	Cue        *[2]sim.Vec // its ends
	HeadString *[2]sim.Vec // likewise
	CueBall    sim.ID      // has no number, which could be another's label
	Selected   sim.ID
	Aim        *sim.Ball // the launcher's ball
	AimTime    float64   // seconds of flight that its path spans

	Sketch []sim.Vec // the points of a line or polygon that is being drawn; the last is the cursor
	Region *sim.Zone // a box that is about to be filled

	Recording, Earlier                               *measure.Recording // that trails, paths and the centre of mass come from; either may be nil
	Paths, Numbers, Momentum, Centre, Grid, Binomial bool
}

func (r *Renderer) drawMarks() {
	r.drawPathOnBall()
	if r.marks.Binomial {
		r.drawBinomial()
	}
	if ends := r.marks.HeadString; ends != nil {
		r.line(ends[0], ends[1], r.neutralInk())
	}
	r.drawForecast()
	r.drawCue()
	r.drawVelocities()
	r.tagLabels()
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
	if r.selected >= 0 {
		drawers[r.marks.Selected.Kind].markSelected(r, r.selected)
	}
	r.drawSketch()
	r.drawRegion()
	if b := r.marks.Aim; b != nil {
		at := r.Viewport.Project(b.Position)
		r.ring(at.Point, max(b.Radius*at.Scale, 1.5*r.look.MarkScale), Marker)
		if r.hasArrow(b) {
			r.drawArrow(b, r.marks.AimTime, Marker)
		}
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

// drawRegion outlines it just inside its edges, which may be those of the picture. In 3D that is on the arena's front face.
func (r *Renderer) drawRegion() {
	if r.marks.Region == nil {
		return
	}
	box, inset := *r.marks.Region, r.look.MarkScale/r.Viewport.scale
	box.Position, box.Width, box.Height = box.Position.Add(sim.Vec{X: inset, Y: inset}), max(0, box.Width-2*inset), max(0, box.Height-2*inset)
	corners := edgeOf(&box, 0)
	for k, from := range corners {
		r.line(from, corners[(k+1)%len(corners)], Marker)
	}
}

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
