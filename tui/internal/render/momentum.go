package render

import (
	"math"

	"example.com/carom/sim"
)

// drawMomenta draws those of some balls from their rims, and the total from the centre of mass, all to one scale.
func (r *Renderer) drawMomenta(indices []int) {
	balls := r.state.Balls
	if r.marks.Recording == nil || len(balls) == 0 {
		return
	}
	scale := r.momentumScale()
	for _, i := range indices {
		if b := &balls[i]; b.Velocity.Len() > 0 {
			rim := b.Position.Add(b.Velocity.Scale(b.Radius / b.Velocity.Len()))
			r.drawBoldArrow(rim, b.Velocity.Scale(b.Mass*scale), r.palette.of(r.ballColor(i), 0).thin)
		}
	}
	centre, ok := r.centreOfMass()
	if r.state.HasSeams() {
		centre, ok = r.state.Arena.Scale(0.5), true
	}
	if ok {
		total, ink := r.marks.Recording.Now.Totals.Momentum.Scale(scale), r.neutralInk()
		isDrawn := r.drawBoldArrow(centre, total, ink)
		if isDrawn {
			r.addTag(Tag{At: r.Viewport.Project(centre.Add(total)).Point, Radius: r.look.MarkScale, Text: "total", Ink: ink})
		}
	}
}

// momentumScale returns the length of an arrow for a unit of momentum. A typical ball's is about a third of the way
// to its neighbour. That goes by the most energy of the run, so that the scale holds through a hit and a loss shows.
func (r *Renderer) momentumScale() float64 {
	recording, count := r.marks.Recording, float64(len(r.state.Balls))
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
