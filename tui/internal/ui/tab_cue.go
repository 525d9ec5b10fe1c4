package ui

import (
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// cueRows stand in for the launcher's on the Fire tab, while the cue is up.
func cueRows(w *liveWorld, c *cue) func(bounds widget.Rect) []widget.Row {
	number := func(name string, value *float64, parse numberParser) widget.Row {
		return w.numberEntry(name, func() float64 { return *value }, parse, func(typed float64) {
			*value = typed
			c.aim()
		})
	}
	offset := between(-edit.FarthestOffset, edit.FarthestOffset)
	angle, depth, speed := number("Angle", &c.Angle, anyNumber), number("Angle to z", &c.Depth, anyNumber), number("Speed", &c.Speed, between(0, fastestShot))
	side, height := number("Side", &c.Side, offset), number("Height", &c.Height, offset)
	height.Items[0].(*widget.Entry).Unit = nil // this height is in radii
	buttons := widget.Across(plainButton("Strike", c.strike), plainButton("Cancel", c.lower))
	return func(bounds widget.Rect) []widget.Row {
		rows, note := []widget.Row{widget.Label("Cue on "+w.selectedName(), widget.Strong), angle}, "Side is to the right of the centre, in radii."
		if w.isDeep() {
			rows = append(rows, depth)
		}
		rows = append(rows, speed, side)
		if w.hasSpinAcross() {
			rows, note = append(rows, height), note+" Height 0.4 rolls; below 0 draws back."
		}
		return withNote(append(rows, gap, buttons), note+" Or drag back from a ball.", bounds)
	}
}
