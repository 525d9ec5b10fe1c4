package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/widget"
)

func newBallForm(w *liveWorld, button buttonMaker) *widget.Form {
	flight, spin, showsSpin := propertyRows(w, ballSheet.sections[0].properties), propertyRows(w, ballSheet.sections[1].properties), false
	spinButton := widget.NewButton("Spin", func() widget.ButtonLook {
		if w.isDeep() {
			return widget.ButtonLook{Label: "More", IsOn: showsSpin}
		}
		return widget.ButtonLook{IsOn: showsSpin}
	}, func() { showsSpin = !showsSpin })
	switches := []widget.Row{gap, widget.Across(button("t"), button("v"), button("h")), widget.Across(button("l"), button("x"), spinButton)}
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		if len(w.Balls) == 0 {
			return widget.Note("There is no ball. B places one, and e selects anything else.", bounds.Width)
		}
		b := w.selectedBall()
		if b == nil {
			return append(widget.Note("Click a ball, or press n, to see its numbers and type over them. B places a new one.", bounds.Width), switches...)
		}
		rows := []widget.Row{widget.Label(ballSheet.caption(w), widget.Strong)}
		switch {
		case showsSpin:
			return withNote(slices.Concat(rows, spin(), switches), "Spin is in radians a second. A hoop's inertia is 1.", bounds)
		case b.Spin != sim.Vec{}:
			return slices.Concat(rows, flight(), switches[1:]) // its energy of spin takes the gap, so that no button moves
		}
		return slices.Concat(rows, flight(), switches)
	})
}
