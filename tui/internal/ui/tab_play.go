package ui

import (
	"math"
	"slices"
	"strings"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// parameter is an edit.Parameter as a widget.Scale.
type parameter struct {
	edit.Parameter
	world *liveWorld
}

func (p parameter) Reading() (value string, fraction float64) {
	slider := p.world.Sliders[p.Parameter]
	return slider.Value, slider.Fraction
}

func (p parameter) Nudge(direction int) { p.world.edit(edit.Nudge(p.Parameter, direction)) }

func (p parameter) Slide(fraction float64) { p.world.edit(edit.Slide(p.Parameter, fraction)) }

func (p parameter) Set(typed string) error {
	value, err := anyNumber(strings.TrimRight(typed, "x× "))
	if err == nil {
		p.world.edit(edit.Set(p.Parameter, value))
	}
	return err
}

// playForm is the first screen, so it has only what a newcomer needs.
type playForm struct {
	*widget.Form
	world   *liveWorld
	sliders []widget.Row

	// Friction does little to be seen until balls lie on something, so its slider waits for that.
	// It then stays until another scene opens, or it would vanish from under the pointer.
	offersFriction bool
}

func newPlayForm(w *liveWorld) *playForm {
	f := &playForm{world: w}
	f.Form = widget.NewForm(f.rows)
	for p := range edit.Parameters {
		f.sliders = append(f.sliders, widget.Across(widget.NewSlider(p.String(), parameter{p, w})))
	}
	return f
}

func (f *playForm) onView(old *live.View) {
	w := f.world
	f.offersFriction = w.Friction != 0 || w.Gravity != 0 || w.hasTable() || f.offersFriction && old.Scene == w.Scene
}

func (f *playForm) rows(bounds widget.Rect) []widget.Row {
	w, rows := f.world, slices.Clone(f.sliders)
	if !f.offersFriction {
		rows = slices.Delete(rows, int(edit.Friction), int(edit.Friction)+1)
	}
	rows = append(rows, gap,
		reading("Total energy", roughAmount(w.value("total_energy"), bounds.Width-len("Total energy "))),
		reading("Collisions", printable.Count(w.Stats.BallCollisions+w.Stats.WallCollisions+w.Stats.ObstacleCollisions)),
		reading("Clock", clock(w.Time, w.Tempo)),
	)
	if w.IsBilliards {
		rows = append(rows, reading("Points", printable.Count(w.Points)))
	}
	if w.HasPockets {
		rows = append(rows, reading("Pocketed", printable.Count(w.Pocketed)))
	} else if w.Stats.Emitted+w.Stats.Drained > 0 {
		rows = append(rows, reading("Came, went", printable.Count(w.Stats.Emitted)+", "+printable.Count(w.Stats.Drained)))
	}
	if w.paddle() != nil {
		rows = append(rows, paddleRows(w)...)
	}
	return withNote(rows, w.Description, bounds)
}

func paddleRows(w *liveWorld) []widget.Row {
	rows := []widget.Row{gap, reading("Paddle (a, d)", degreesText(w.paddle().Angle, 1))}
	if hit := w.PaddleHit; hit != nil {
		in := hit.A.Before
		toFace := math.Asin(min(1, math.Abs(in.Dot(hit.Normal))/in.Len())) * 180 / math.Pi
		rows = append(rows,
			reading("In, out", degreesText(headingOf(in), 1)+" → "+degreesText(headingOf(hit.A.After), 1)),
			reading("To its face", degreesText(toFace, 1)),
		)
	}
	return rows
}
