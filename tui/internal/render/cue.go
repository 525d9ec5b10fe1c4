package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

var wood = canvas.RGB(0xc0, 0x8a, 0x4e)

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
			from, fromIsHidden := outside(b, path.Points[k-1])
			to, toIsHidden := outside(b, path.Points[k])
			if !fromIsHidden || !toIsHidden {
				r.line(from, to, color)
			}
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

func (r *Renderer) drawCue() {
	if cue := r.marks.Cue; cue != nil {
		r.Canvas.Capsule(r.Viewport.Project(cue[0]).Point, r.Viewport.Project(cue[1]).Point, 0.55*r.look.MarkScale, wood)
	}
}
