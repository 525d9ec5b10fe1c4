package render

import (
	"strconv"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// Tag is text that belongs by something round. A canvas has no letters, so the caller writes it.
type Tag struct {
	At     canvas.Point
	Radius float64 // dots
	Text   string
	Ink    canvas.Color
	Fill   canvas.Color // of a ball, on which the text may go if it fits; otherwise Empty
	IsOn   bool         // the ball has been moved to hold the text
}

func (r *Renderer) addTag(tag Tag) {
	if r.Canvas.Contains(tag.At) {
		r.Tags = append(r.Tags, tag)
	}
}

func (r *Renderer) tagBalls(indices []int) {
	for _, i := range indices {
		if r.labelOf(i) == nil && r.state.ID(sim.KindBall, i) != r.marks.CueBall {
			r.addTag(r.tagFor(i, strconv.Itoa(r.state.BallNumber(i))))
		}
	}
}

func (r *Renderer) tagFor(ball int, text string) Tag {
	b, swatch := &r.state.Balls[ball], r.palette.of(r.ballColor(ball), 0)
	at := r.Viewport.Project(b.Position)
	return Tag{At: at.Point, Radius: b.Radius * at.Scale, Text: text, Ink: swatch.thin, Fill: swatch.flat}
}

// fewInView returns the indices of the balls in view or, if they are a crowd, that of the selected one.
func (r *Renderer) fewInView() (indices []int) {
	const most = 40
	balls, isDeep := r.state.Balls, r.state.Arena.Z > 0
	scale, corner := r.Viewport.scale, r.Viewport.Project(sim.Vec{})
	for i := 0; i < len(balls) && len(indices) <= most; i++ {
		p := &balls[i].Position
		at := canvas.Point{X: corner.X + p.X*scale, Y: corner.Y + p.Y*scale} // as a flat ball is drawn, since a close view may try a million
		if isDeep {
			at = r.Viewport.Project(*p).Point
		}
		if r.Canvas.Contains(at) {
			indices = append(indices, i)
		}
	}
	if len(indices) <= most {
		return indices
	}
	if chosen := r.selectedBall(); chosen >= 0 {
		return []int{chosen}
	}
	return nil
}
