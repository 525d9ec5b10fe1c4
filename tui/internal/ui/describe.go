package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// lineBreak stands for one in a field, which has a single line.
const lineBreak = `\n`

// describer is the dialog for the scene's title and description, which are too long for the panel.
type describer struct {
	*widget.Base
	world   *liveWorld
	close   func()
	fields  [2]*widget.Field
	places  [2]widget.Rect // as last drawn
	current int

	given, shown [2]string // each text at first: in the scene, and in its field
}

func newDescriber(w *liveWorld, closeIt func()) *describer {
	w.catchUp()
	d := &describer{world: w, close: closeIt, fields: [2]*widget.Field{widget.NewOfferedField(w.Title), widget.NewField(strings.NewReplacer("\r\n", lineBreak, "\n", lineBreak).Replace(w.Description))}}
	d.given, d.shown = [2]string{w.Title, w.Description}, [2]string{d.fields[0].Text(), d.fields[1].Text()}
	d.Base = widget.NewBase(d.draw)
	d.OnKey, d.OnMouse = d.key, d.mouse
	return d
}

func (d *describer) draw(screen tcell.Screen, area widget.Rect) {
	bounds := widget.DialogFrame(screen, area, "The scene", 74, 3)
	for i, name := range []string{"Title        ", "Description  "} {
		d.places[i] = widget.Text(screen, bounds.Row(2*i), name, widget.Muted)
	}
	other := 1 - d.current
	d.fields[other].Draw(screen, d.places[other])
	d.fields[d.current].Draw(screen, d.places[d.current]) // last, so that it has the cursor
}

func (d *describer) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		d.close()
	case "Tab", "Shift-Tab", "Up", "Down":
		d.current = 1 - d.current
	case "Enter":
		if d.world.editByHand(edit.Describe(d.typed(0, strings.NewReplacer()), d.typed(1, strings.NewReplacer(lineBreak, "\n")))) {
			d.close()
		}
	default:
		d.fields[d.current].Key(event)
	}
}

// typed returns a text as it was given unless it has been changed, since a field cannot hold every character.
func (d *describer) typed(field int, unescape *strings.Replacer) string {
	if text := d.fields[field].Text(); text != d.shown[field] {
		return strings.TrimSpace(unescape.Replace(text))
	}
	return d.given[field]
}

func (d *describer) mouse(m widget.Mouse) *widget.Drag {
	for i, place := range d.places {
		if m.Action == tview.MouseLeftDown && place.Contains(m.X, m.Y) {
			d.current = i
		}
	}
	return nil
}

// Paste types into the field that has the cursor.
func (d *describer) Paste(text string) { d.fields[d.current].Paste(text) }

// Hints implements widget.Dialog.
func (d *describer) Hints() []widget.Hint {
	return hintsOf("Ctrl-U", "clear", lineBreak, "new line", "Tab", "the other field", "Enter", "set", "Esc", "cancel")
}
