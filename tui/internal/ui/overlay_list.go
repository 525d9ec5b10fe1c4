package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

// overlayList is the dialog that switches overlays. It lies over the panel, so that each is seen as it comes on.
type overlayList struct {
	*widget.Base
	arena  *arena
	close  func()
	chosen int
	rows   widget.Rect // as last drawn
	scroll int
}

func newOverlayList(a *arena, closeIt func()) *overlayList {
	l := &overlayList{arena: a, close: closeIt}
	l.Base = widget.NewBase(l.draw)
	l.OnKey, l.OnMouse = l.key, l.mouse
	return l
}

func (l *overlayList) draw(screen tcell.Screen, area widget.Rect) {
	const helpRows = 2 // with the gap above
	box := area.From(area.Width - panelWidth)
	box.Height = min(box.Height, len(overlays)+helpRows+2)
	widget.Fill(screen, box, ' ', widget.Normal)
	widget.Text(screen, widget.Frame(screen, box, widget.Accent), " Overlays ", widget.Strong)
	bounds := box.Inset(1, 1)
	l.rows = bounds
	l.rows.Height = min(bounds.Height, len(overlays))
	l.scroll = max(0, l.chosen+1-l.rows.Height)
	for i, o := range overlays {
		tick, style := "[ ] ", widget.Normal
		if l.arena.overlays[o.name] {
			tick, style = "[x] ", widget.Good.Bold(true)
		}
		row := widget.TextRight(screen, l.rows.Row(i-l.scroll).Inset(1, 0), o.key, widget.Accent.Bold(true))
		row = widget.Text(screen, row, tick, style)
		if i == l.chosen {
			style = widget.Focused.Bold(true)
		}
		widget.Text(screen, row, o.label, style)
	}
	widget.Text(screen, bounds.Row(len(overlays)+helpRows-1).Inset(1, 0), overlays[l.chosen].help, widget.Muted)
}

func (l *overlayList) toggle(i int) {
	l.chosen = i
	l.arena.overlays.toggle(overlays[i].name)
}

func (l *overlayList) key(event *tcell.EventKey) {
	switch name := keyName(event); name {
	case "Down", "Tab":
		l.chosen = cycle(l.chosen, 1, len(overlays))
	case "Up", "Shift-Tab":
		l.chosen = cycle(l.chosen, -1, len(overlays))
	case "Enter", "space":
		l.toggle(l.chosen)
	default:
		if i := slices.IndexFunc(overlays, func(o overlay) bool { return o.key != "" && o.key == name }); i >= 0 {
			l.toggle(i)
		} else {
			l.close()
		}
	}
}

func (l *overlayList) mouse(m widget.Mouse) *widget.Drag {
	switch {
	case m.Action != tview.MouseLeftClick:
	case l.rows.Contains(m.X, m.Y):
		l.toggle(m.Y - l.rows.Y + l.scroll)
	default:
		l.close()
	}
	return nil
}

// Hints implements widget.Dialog.
func (l *overlayList) Hints() []widget.Hint {
	return hintsOf("arrows", "choose", "Enter", "on or off", "Esc", "close")
}
