package ui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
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
	return slider.Value, slider.Share
}

func (p parameter) Nudge(direction int) { p.world.seat.Edit(edit.Nudge(p.Parameter, direction)) }

func (p parameter) Slide(fraction float64) { p.world.seat.Edit(edit.Slide(p.Parameter, fraction)) }

func (p parameter) Set(typed string) error {
	value, err := anyNumber(strings.TrimRight(typed, "x× "))
	if err == nil {
		p.world.seat.Edit(edit.Set(p.Parameter, value))
	}
	return err
}

func newPlayForm(w *liveWorld) *widget.Form {
	var sliders []widget.Row
	for p := range edit.Parameters {
		sliders = append(sliders, widget.Across(widget.NewSlider(p.String(), parameter{p, w})))
	}
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		rows := append(slices.Clip(sliders), gap,
			reading("Total energy", amountWithin(w.value("total_energy"), bounds.Width-len("Total energy "))),
			reading("Collisions", printable.Count(w.Stats.BallCollisions+w.Stats.WallCollisions+w.Stats.ObstacleCollisions)),
			reading("Clock", clock(w.Time, w.Tempo)),
		)
		if w.IsBilliards {
			rows = append(rows, reading("Points", printable.Count(w.Points)))
		}
		if w.HasPockets {
			rows = append(rows, reading("Pocketed", printable.Count(w.Pocketed)))
		} else if stats := w.Stats; stats.Emitted+stats.Drained > 0 {
			rows = append(rows, reading("Came, went", printable.Count(stats.Emitted)+", "+printable.Count(stats.Drained)))
		}
		if w.paddle() >= 0 {
			rows = append(rows, paddleRows(w)...)
		}
		return withNote(rows, w.Description, bounds)
	})
}

func paddleRows(w *liveWorld) []widget.Row {
	rows := []widget.Row{gap, reading("Paddle (a, d)", degrees(w.Obstacles[w.paddle()].Angle))}
	if hit := w.PaddleHit; hit != nil {
		in := hit.A.Before
		toFace := math.Asin(min(1, math.Abs(in.Dot(hit.Normal))/in.Len())) * 180 / math.Pi
		rows = append(rows,
			reading("In, out", degrees(headingOf(in))+" → "+degrees(headingOf(hit.A.After))),
			reading("To its face", degrees(toFace)),
		)
	}
	return rows
}

func clock(seconds, tempo float64) string {
	decimals := 1
	if tempo < 0.5 {
		decimals = 2
	}
	return strconv.FormatFloat(seconds, 'f', decimals, 64) + " s"
}

func degrees(angle float64) string { return printable.Number(math.Round(angle*10)/10, 4) + "°" }

// headingOf is from 0 up to 360, to a tenth of a degree.
func headingOf(v sim.Vec) float64 {
	return math.Mod(math.Round(math.Atan2(v.Y, v.X)*1800/math.Pi)+3600, 3600) / 10
}

// amountWithin writes an amount out if that fits some columns.
func amountWithin(x float64, columns int) string {
	if text := printable.Amount(x, 5); widget.Width(text) <= columns {
		return text
	}
	return printable.Brief(x, 5)
}
