package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// cueParts are a cue's tip, ferrule, shaft, collar and butt. Each begins at a share of its length.
var cueParts = []struct {
	from  float64
	color canvas.Color
}{{0, canvas.RGB(0x50, 0x90, 0xe0)}, {0.012, ivory}, {0.05, canvas.RGB(0xe6, 0xbe, 0x78)}, {0.6, ivory}, {0.62, canvas.RGB(0xb4, 0x50, 0x28)}}

// drawForecast draws each path, and a ring where its ball will be at a hit.
func (r *Renderer) drawForecast() {
	for _, path := range r.marks.Forecast {
		i := r.state.Index(path.Ball)
		if i < 0 {
			continue
		}
		b, color := &r.state.Balls[i], r.palette.of(r.ballColor(i), 0).thin
		if r.look.Coarse { // a line is as thick as a small ball
			color = Faint
		}
		for k := 1; k < len(path.Points); k++ {
			eachPiece(&r.state.State, r.state.Beside(path.Points[k-1], path.Points[k]), path.Points[k], func(from, to sim.Vec) {
				from, fromIsHidden := outside(b, from)
				to, toIsHidden := outside(b, to)
				if !fromIsHidden || !toIsHidden {
					r.line(from, to, color)
				}
			})
		}
		if !r.look.Coarse {
			r.drawGhosts(path, b, color)
		}
	}
}

func (r *Renderer) drawGhosts(path measure.Path, b *sim.Ball, color canvas.Color) {
	for _, p := range path.Hits {
		at := r.Viewport.Project(p)
		r.ring(at.Point, b.Radius*at.Scale, color)
	}
}

// drawCue tapers it, from the butt to the tip.
func (r *Renderer) drawCue() {
	if r.marks.Cue == nil {
		return
	}
	tip, butt := r.Viewport.Project(r.marks.Cue[0]), r.Viewport.Project(r.marks.Cue[1])
	dx, dy := butt.X-tip.X, butt.Y-tip.Y
	length := max(math.Hypot(dx, dy), 1e-9)
	least := 0.0 // half of its width
	if r.look.Medium == Blocks && r.look.Mosaic == canvas.NoMosaic {
		// No block element has a band through the middle of a cell, so it is half a row thick, and keeps to half rows.
		least = 1
		tip.Y = 2*math.Floor(tip.Y/2) + 1
	}
	edge := func(along, side float64) canvas.Point {
		out := side * max(least, 0.55+0.45*along) * r.look.MarkScale / length
		return canvas.Point{X: tip.X + dx*along - dy*out, Y: tip.Y + dy*along + dx*out}.Scale(r.fineness)
	}
	for _, part := range cueParts {
		r.solids.Polygon([]canvas.Point{edge(part.from, 1), edge(1, 1), edge(1, -1), edge(part.from, -1)}, part.color)
	}
}
