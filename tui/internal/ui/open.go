package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/widget"
)

// emptyScene is the name of a new one in the list.
const emptyScene = "new"

// opener lists what starts with the typed text: a new scene, scene files, the built-in scenes, and then other files.
type opener struct {
	*widget.Base
	files   *files
	name    *widget.Field
	list    *tview.List
	choices []choice
	isTyped bool // Enter opens the name as typed, and not the list's
	problem string
}

func newOpener(f *files) *opener {
	o := &opener{files: f, list: tview.NewList().ShowSecondaryText(false).SetMainTextStyle(widget.Normal)}
	o.Base = widget.NewBase(o.draw)
	o.OnKey, o.OnMouse = o.key, o.mouse
	o.list.SetBackgroundColor(tcell.ColorDefault)
	o.retype("")
	return o
}

func (o *opener) retype(text string) {
	o.name = widget.NewField(text)
	o.search()
}

func (o *opener) search() {
	typed := o.name.Text()
	o.choices, o.problem = nil, ""
	if strings.HasPrefix(emptyScene, strings.ToLower(typed)) {
		o.choices = append(o.choices, choice{name: emptyScene, about: "An empty scene, to build your own"})
	}
	var found []choice
	if o.files.areAllowed {
		found = filesLike(typed)
	}
	for len(found) > 0 && found[0].isSceneFile() {
		o.choices, found = append(o.choices, found[0]), found[1:]
	}
	for _, entry := range scene.Builtins() {
		if strings.HasPrefix(entry.Name, strings.ToLower(typed)) {
			o.choices = append(o.choices, choice{name: entry.Name, about: entry.Description})
		}
	}
	o.choices = append(o.choices, found...)
	o.list.Clear().SetOffset(0, 0)
	for _, c := range o.choices {
		o.list.AddItem(widget.Literal(c.name), "", 0, nil)
	}
	o.isTyped = typed != "" && len(o.choices) != 1
}

// chosen is what Enter would open.
func (o *opener) chosen() choice {
	if o.isTyped {
		return choice{name: o.name.Text(), isFile: o.files.areAllowed}
	}
	return o.choices[o.list.GetCurrentItem()]
}

// move goes down or up the list, and from its top to the name as typed.
func (o *opener) move(direction int) {
	next := o.list.GetCurrentItem() + direction
	if o.isTyped {
		next = min(direction, 0)
	}
	o.isTyped = next < 0 || len(o.choices) == 0
	o.list.SetCurrentItem(max(next, 0))
}

func (o *opener) draw(screen tcell.Screen, area widget.Rect) {
	const nameWidth, listRows = 13, 16
	bounds := widget.DialogFrame(screen, area, "Open a scene", 84, listRows+5)
	o.name.Draw(screen, widget.Text(screen, bounds.Row(0), "Name  ", widget.Muted))
	rows := bounds.Inset(0, 2)
	rows.Height = max(0, rows.Height-1)
	o.list.SetSelectedStyle(widget.Focused)
	if o.isTyped {
		o.list.SetSelectedStyle(widget.Normal)
	}
	widget.Place(o.list, rows)
	o.list.Draw(screen)
	top, _ := o.list.GetOffset()
	for i := top; i < min(len(o.choices), top+rows.Height); i++ {
		widget.Text(screen, rows.Row(i-top).From(nameWidth), o.choices[i].about, widget.Muted)
	}
	if more := len(o.choices) - top - rows.Height; more > 0 && o.problem == "" {
		widget.Text(screen, bounds.Row(bounds.Height-3), fmt.Sprintf("↓ %d more", more), widget.Muted)
	}
	if about := o.chosen().about; o.problem == "" && widget.Width(about) > bounds.Width-nameWidth {
		widget.Text(screen, bounds.Row(bounds.Height-1), about, widget.Normal)
	}
	widget.Problem(screen, bounds, bounds.Height-3, o.problem)
}

func (o *opener) page(direction int) {
	for range widget.RectOf(o.list).Height {
		o.move(direction)
	}
}

func (o *opener) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		o.files.dialogs.close()
	case "Down":
		o.move(1)
	case "Up":
		o.move(-1)
	case "PgDn":
		o.page(1)
	case "PgUp":
		o.page(-1)
	case "Tab":
		o.retype(complete(o.name.Text(), o.choices))
	case "Enter":
		o.open(o.chosen())
	default:
		o.name.Key(event)
		o.search()
	}
}

// Paste types into the name.
func (o *opener) Paste(text string) {
	o.name.Paste(text)
	o.search()
}

func (o *opener) mouse(m widget.Mouse) *widget.Drag {
	top, _ := o.list.GetOffset()
	rows := widget.RectOf(o.list)
	switch i := top + m.Y - rows.Y; {
	case m.Wheel() != 0:
		o.move(-m.Wheel())
	case m.Action == tview.MouseLeftClick && rows.Holds(m.X, m.Y) && i < len(o.choices):
		o.list.SetCurrentItem(i)
		o.isTyped = false
		o.open(o.choices[i])
	}
	return nil
}

func (o *opener) open(c choice) {
	open := o.openBuiltin
	if c.isFile {
		open = o.openFile
	}
	if strings.EqualFold(c.name, emptyScene) && (!c.isFile || !exists(c.name)) {
		open = func(string) error { return o.files.playEmpty() }
	}
	if err := open(c.name); err != nil {
		o.problem = err.Error()
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (o *opener) openFile(name string) error {
	path := expandHome(name)
	if info, _ := os.Stat(path); info != nil && info.IsDir() {
		o.retype(strings.TrimSuffix(name, string(filepath.Separator)) + string(filepath.Separator))
		return nil
	}
	err := mustBePlainFile(path)
	if err == nil {
		startLoading(o, path)
	}
	return err
}

func (o *opener) openBuiltin(name string) error {
	loaded, err := load.Builtin(name)
	if err != nil {
		return err
	}
	ready, err := prepare(context.Background(), loaded, new(atomic.Int64))
	if err == nil {
		o.files.play(ready)
	}
	return err
}

// Hints implements widget.Dialog.
func (o *opener) Hints() []widget.Hint {
	return hintsOf("type", "a name", "Tab", "complete", "↑↓", "choose", "Enter", "open", "Esc", "cancel")
}
