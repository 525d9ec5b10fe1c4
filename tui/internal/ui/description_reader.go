package ui

import (
	"cmp"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

// descriptionReader is the dialog for a description that is too long for the panel.
type descriptionReader struct {
	*widget.Base
	title, text string
	close       func()

	lines        []string
	width        int // that they were wrapped to
	scroll, page int // lines
}

func (w *window) readDescription() {
	w.world.catchUp()
	r := &descriptionReader{title: cmp.Or(w.world.Title, "The scene"), text: cmp.Or(w.world.Description, "It has no description."), close: w.dialogs.close}
	r.Base = widget.NewBase(r.draw)
	r.OnKey, r.OnMouse = r.key, r.mouse
	w.dialogs.open(r)
}

func (r *descriptionReader) draw(screen tcell.Screen, area widget.Rect) {
	const widest = 68
	if width := max(1, min(widest, area.Width-4)); width != r.width {
		r.lines, r.width = widget.Paragraphs(r.text, width), width
	}
	inner := widget.DialogFrame(screen, area, r.title, widest, len(r.lines))
	r.scroll, r.page = max(0, min(r.scroll, len(r.lines)-inner.Height)), inner.Height
	for i := range inner.Height {
		widget.Text(screen, inner.Row(i), r.lines[r.scroll+i], widget.Normal)
	}
	if r.scroll+inner.Height < len(r.lines) {
		widget.TextRight(screen, inner.Inset(0, -1).Row(inner.Height+1), " ↓ more ", widget.Accent)
	}
}

func (r *descriptionReader) key(event *tcell.EventKey) {
	by, scrolls := map[string]int{"Down": 1, "Up": -1, "PgDn": r.page, "space": r.page, "PgUp": -r.page}[keyName(event)]
	r.scroll += by
	if !scrolls {
		r.close()
	}
}

func (r *descriptionReader) mouse(m widget.Mouse) *widget.Drag {
	r.scroll -= m.Wheel()
	if m.Action == tview.MouseLeftClick {
		r.close()
	}
	return nil
}

// Hints implements widget.Dialog.
func (r *descriptionReader) Hints() []widget.Hint { return hintsOf("↑↓", "scroll", "Esc", "close") }
