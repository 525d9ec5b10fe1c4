package ui

import "example.com/carom/tui/internal/widget"

func newFireForm(w *liveWorld, l *launcher, c *cue, button buttonMaker) *widget.Form {
	number := func(name string, value *float64, parse numberParser) widget.Row {
		return w.numberEntry(name, func() float64 { return *value }, parse, func(typed float64) { *value, l.touched = typed, true })
	}
	touch := func() { l.touched = true }
	upTo := func(most func() float64) numberParser {
		return func(text string) (float64, error) { return between(0, most())(text) }
	}
	x := number("x", &l.position.X, upTo(func() float64 { return w.Arena.X }))
	y := number("y", &l.position.Y, upTo(func() float64 { return w.Arena.Y }))
	z := number("z", &l.position.Z, upTo(func() float64 { return w.Arena.Z }))
	angle, angleToZ := number("Angle", &l.angle, anyNumber), number("Angle to z", &l.depth, anyNumber)
	rest := []widget.Row{
		number("Speed", &l.speed, between(0, 1e9)), number("Radius", &l.radius, aboveZero),
		w.automaticEntry("Mass", &l.mass, touch), l.color.entry(touch),
		gap, widget.Across(button("f"), button("i")),
	}
	whileCueIsUp := cueRows(w, c)
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		if w.Game != nil {
			return widget.Note(notInAGame, bounds.Width)
		}
		if c.isUp {
			return whileCueIsUp(bounds)
		}
		aim := []widget.Row{x, y, angle}
		if w.isDeep() {
			aim = []widget.Row{x, y, z, angle, angleToZ}
		}
		return withNote(append(aim, rest...), "f fires. Or drag in the arena, and let go. Angle 0 is right, 90 is down.", bounds)
	})
}
