package render

import (
	"strconv"

	"example.com/carom/tui/internal/canvas"
)

// Tag is text that belongs by something round. A canvas has no letters, so the caller writes it.
type Tag struct {
	At     canvas.Point
	Radius float64 // dots
	Text   string
	Ink    canvas.Color
	Fill   canvas.Color // of a ball, on which the text may go if it fits; otherwise Empty
}

func (r *Renderer) addTag(tag Tag) {
	if r.Canvas.Holds(tag.At) {
		r.Tags = append(r.Tags, tag)
	}
}

func (r *Renderer) tagBalls() {
	const mostNumbers = 40 // in view; past that, the selected ball's is the only one
	if !r.marks.Numbers {
		return
	}
	for _, i := range r.fewInView(mostNumbers) {
		b, tones := &r.state.Balls[i], r.palette.of(r.ballColor(i), 0)
		at := r.Lens.Project(b.Position)
		r.addTag(Tag{at.Point, b.Radius * at.Scale, strconv.Itoa(numberOf(r.state.Balls, i)), tones.thin, tones.flat})
	}
}

// fewInView returns the indices of the balls in view or, if there are more than so many, that of the selected one.
func (r *Renderer) fewInView(most int) (indices []int) {
	for i := 0; i < len(r.state.Balls) && len(indices) <= most; i++ {
		if r.Canvas.Holds(r.Lens.Project(r.state.Balls[i].Position).Point) {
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
