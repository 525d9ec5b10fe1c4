package ui

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// sceneRows are the Build tab's controls for the scene as a whole.
func sceneRows(w *liveWorld, button buttonMaker) []widget.Row {
	side := func(name string, parse func(string) (float64, error), of func(*sim.Vec) *float64) widget.Row {
		return numberEntry(name, func() float64 { return *of(&w.Arena) }, parse, func(typed float64) {
			w.editByHand(edit.Resize(name, func(arena *sim.Vec) { *of(arena) = typed }))
		})
	}
	setting := func(p edit.Parameter, parse func(string) (float64, error), value func() float64) widget.Row {
		return numberEntry(p.String(), value, parse, func(typed float64) { w.editByHand(edit.Set(p, typed)) })
	}
	return []widget.Row{
		setting(edit.Gravity, anyNumber, func() float64 { return w.Gravity }),
		setting(edit.Restitution, between(0, 1), func() float64 { return w.Restitution }),
		side("Width", aboveZero, func(arena *sim.Vec) *float64 { return &arena.X }),
		side("Height", aboveZero, func(arena *sim.Vec) *float64 { return &arena.Y }),
		side("Depth", notNegative, func(arena *sim.Vec) *float64 { return &arena.Z }),
		widget.Across(button("Ctrl-T")),
	}
}
