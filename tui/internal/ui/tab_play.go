package ui

import (
	"fmt"
	"math"
	"strings"

	"example.com/carom/sim"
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

// playForm is the first screen, so it has only what a newcomer needs, and of that only what the scene has a use for.
type playForm struct {
	*widget.Form
	world   *liveWorld
	graph   *smallGraph
	game    *gameRows
	sliders [edit.Parameters]widget.Row

	crowdButtons, tableButtons, clockButtons widget.Row
	readAll, toGame                          widget.Row
	back, again                              *widget.Button

	// A slider that has been of use stays until another scene opens, or it would vanish from under the pointer.
	offered [edit.Parameters]bool
}

func newPlayForm(w *liveWorld, graph *smallGraph, button buttonMaker, read, endPractice func()) *playForm {
	reset := button("r")
	f := &playForm{
		world: w, graph: graph, game: newGameRows(w), back: button("w"), again: button("R"),
		crowdButtons: widget.Across(button("+"), button("-"), reset), tableButtons: widget.Across(button("i"), reset),
		clockButtons: widget.Across(button("space"), button("c"), button(recordKey)), readAll: widget.Across(plainButton("Read all", read)),
		toGame: widget.Across(plainButton("Back to the game", endPractice)),
	}
	f.Form = widget.NewForm(f.rows)
	for p := range edit.Parameters {
		slider := widget.NewSlider(p.String(), parameter{p, w})
		if p == edit.Gravity { // the others are ratios
			slider.Unit = w.unitOfField(p.String())
		}
		f.sliders[p] = widget.Across(slider)
	}
	return f
}

func (f *playForm) onView(old *live.View) {
	for p := range edit.Parameters {
		f.offered[p] = f.world.hasUseFor(p) || f.offered[p] && old.Scene == f.world.Scene
	}
}

func (w *liveWorld) hasUseFor(p edit.Parameter) bool {
	switch p {
	case edit.Size, edit.Speed:
		return len(w.Balls)+len(w.Sources) > 0 && !w.hasTable()
	case edit.Gravity:
		return w.Gravity != 0 || !w.hasTable() && !w.Periodic[1]
	case edit.Friction: // it does little to be seen until balls lie on something
		return w.Friction != 0 || w.Gravity != 0 || w.hasTable()
	default:
		return true
	}
}

func (f *playForm) rows(bounds widget.Rect) []widget.Row {
	if f.world.Game != nil {
		return f.game.rows(bounds)
	}
	rows := f.buttonRows()
	for p, slider := range f.sliders {
		if f.offered[p] {
			rows = append(rows, slider)
		}
	}
	rows = append(append(rows, gap), playReadings(f.world)...)
	switch description, room := widget.Note(f.world.Description, bounds.Width), bounds.Height-len(rows)-1; {
	case len(description) > max(room, 0):
		return append(append(append(rows, gap), description[:max(0, room-1)]...), f.readAll)
	case len(description) > 0:
		rows = append(append(rows, gap), description...)
	}
	return append(rows, f.graph.rows(bounds.Height-widget.Height(rows))...)
}

// buttonRows ends in the ways back, which take the place of a gap so that nothing moves when they come.
func (f *playForm) buttonRows() []widget.Row {
	w, first, waysBack := f.world, f.crowdButtons, gap
	if w.hasTable() {
		first = f.tableButtons
	}
	if w.Paused || w.IsStill || w.Revision != 0 {
		waysBack = widget.Across(f.back, f.again)
	}
	if w.IsPractice {
		return []widget.Row{f.toGame, first, f.clockButtons, waysBack}
	}
	return []widget.Row{first, f.clockButtons, waysBack}
}

func playReadings(w *liveWorld) []widget.Row {
	rows := []widget.Row{reading("Collisions", printable.Count(w.Stats.BallCollisions+w.Stats.WallCollisions+w.Stats.ObstacleCollisions))}
	count := func(name string, applies bool, n int64) {
		if applies {
			rows = append(rows, reading(name, printable.Count(n)))
		}
	}
	if kept := energyKept(w.value("total_energy"), w.value("energy_lost")); kept != "" && w.Stats.Supplied == (sim.Supply{}) && !w.hasTable() {
		rows = append(rows, reading("Energy kept", kept))
	}
	count("Points", w.IsBilliards, int64(w.Points))
	count("Pocketed", w.HasPockets, w.Pocketed)
	count("Poured in", !w.HasPockets && w.Stats.Emitted > 0, w.Stats.Emitted)
	count("Drained", !w.HasPockets && w.Stats.Drained > 0, w.Stats.Drained)
	if w.paddle() != nil {
		rows = append(rows, paddleRows(w)...)
	}
	return rows
}

// energyKept is the share of the energy that hits and friction have left. It is empty if there has been none.
func energyKept(now, lost float64) string {
	if now < 0 || !(now+lost > 0) {
		return ""
	}
	return fmt.Sprintf("%.0f%%", 100*now/(now+lost))
}

func paddleRows(w *liveWorld) []widget.Row {
	rows := []widget.Row{reading("Paddle's tilt", degreesText(w.paddle().Angle, 1))}
	if hit := w.PaddleHit; hit != nil {
		in := hit.A.Before
		toFace := math.Asin(min(1, math.Abs(in.Dot(hit.Normal))/in.Len())) * 180 / math.Pi
		rows = append(rows,
			reading("Came in at", degreesText(headingOf(in), 1)),
			reading("Went out at", degreesText(headingOf(hit.A.After), 1)),
			reading("Angle to its face", degreesText(toFace, 1)),
		)
	}
	return rows
}
