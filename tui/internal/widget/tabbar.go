package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// TabBar is a row of names, set into the top edge of a frame.
type TabBar struct {
	*Base
	Current int
	names   []string
}

// NewTabBar calls choose when a name is clicked.
func NewTabBar(names []string, choose func(index int)) *TabBar {
	t := &TabBar{names: names}
	t.Base = NewBase(t.draw)
	t.OnMouse = func(m Mouse) *Drag {
		for i, place := range t.places() {
			if m.Action == tview.MouseLeftClick && place.Contains(m.X, m.Y) {
				choose(i)
			}
		}
		return nil
	}
	return t
}

func (t *TabBar) places() (places []Rect) {
	rest := RectOf(t)
	for _, name := range t.names {
		places = append(places, Rect{rest.X, rest.Y, min(Width(name), rest.Width), 1})
		rest = rest.From(Width(name) + 1)
	}
	return places
}

func (t *TabBar) draw(screen tcell.Screen, _ Rect) {
	for i, place := range t.places() {
		style := Muted
		if i == t.Current {
			style = Accent.Bold(true).Underline(true)
		}
		if place.Width > 0 {
			Fill(screen, place.Inset(-1, 0), ' ', Normal)
			Text(screen, place, t.names[i], style)
		}
	}
}
