package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

type reading struct {
	*Base
	name, value string
}

// Reading is a name, with a value at the right. If room is short, the name gives way.
func Reading(name, value string) tview.Primitive {
	return &reading{name: name, value: value, Base: NewBase(func(screen tcell.Screen, area Rect) {
		rest := TextRight(screen, area, value, Normal)
		rest.Width--
		Text(screen, rest, name, Muted)
	})}
}

// neededWidth is 0 for all but a reading.
func neededWidth(item tview.Primitive) int {
	if r, ok := item.(*reading); ok {
		return Width(r.name) + 1 + Width(r.value)
	}
	return 0
}

// spacedWidth is what some items need, with a gap before each.
func spacedWidth(items []tview.Primitive) (width int) {
	for _, item := range items {
		width += itemGap + neededWidth(item)
	}
	return width
}

// Fits reports whether a width has room for the whole of a row's readings.
func (r Row) Fits(width int) bool { return spacedWidth(r.Items)-itemGap <= width }
