package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

func newBallForm(w *liveWorld, button buttonMaker) *widget.Form {
	flight, momenta, energy := propertyRows(w, flightProperties), propertyRows(w, momentumProperties), propertyRows(w, energyProperties)
	spin, surface, showsSpin := propertyRows(w, spinProperties), propertyRows(w, ballSurfaceProperties), false
	spinButton := widget.NewButton("Spin", func() widget.ButtonLook {
		if w.isDeep() {
			return widget.ButtonLook{Label: "More", IsOn: showsSpin}
		}
		return widget.ButtonLook{IsOn: showsSpin}
	}, func() { showsSpin = !showsSpin })
	switches := []widget.Row{gap, widget.Across(button("t"), button("v"), button("h")), widget.Across(button("l"), button("x"), spinButton)}
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		b := w.selectedBall()
		if b == nil {
			return append(widget.Note("Click a ball, or press n, to see its numbers and type over them. B places a new one.", bounds.Width), switches...)
		}
		rows := []widget.Row{widget.Label("Ball "+w.selectedNumber(), widget.Strong)}
		alone := sim.State{Balls: []sim.Ball{*b}}
		spinEnergy := printable.Amount(alone.Totals().Spin, 5)
		first, second := slices.Concat(flight(), momenta(), energy()), spin()
		if w.isDeep() { // 24 lines have no room for the momentum too
			first, second = slices.Concat(flight(), energy()), slices.Concat(second, momenta())
		}
		switch {
		case showsSpin:
			return withNote(slices.Concat(rows, second, surface(), []widget.Row{reading("Spin energy", spinEnergy)}, switches), "Spin is in radians a second. A hoop's inertia is 1.", bounds)
		case b.Spin != sim.Vec{}:
			return slices.Concat(rows, first, []widget.Row{reading("of it, spin", spinEnergy)}, switches[1:]) // in the gap, so that no button moves
		}
		return slices.Concat(rows, first, switches)
	})
}
