package widget

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/printable"
)

// typedValue is a named value that can be typed over. What is typed is forgotten when the focus leaves.
type typedValue struct {
	*Base
	name   string
	text   func() string
	set    func(text string) error
	Unit   func() string // is shown after a number, and may be typed; the function may be nil
	editor *Field        // nil until something is typed
}

func newTypedValue(name string, text func() string, set func(string) error) *typedValue {
	v := &typedValue{Base: NewBase(nil), name: name, text: text, set: set}
	v.SetBlurFunc(func() { v.editor = nil })
	return v
}

// edit has a first character replace the value, and any other key work on it.
func (v *typedValue) edit(event *tcell.EventKey) { v.field().Key(event) }

func (v *typedValue) field() *Field {
	if v.editor == nil {
		v.editor = NewOfferedField(v.text())
	}
	return v.editor
}

func (v *typedValue) unit() string {
	if v.Unit == nil {
		return ""
	}
	return v.Unit()
}

func (v *typedValue) withoutUnit(typed string) string {
	if number := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(typed), v.unit())); v.unit() != "" && isNumber(number) {
		return number
	}
	return typed
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

// shown is the text with its unit, unless it is a word such as "none".
func (v *typedValue) shown(width int) string {
	text, unit := v.text(), v.unit()
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || unit == "" {
		return text
	}
	if whole := printable.WithUnit(text, unit); Width(whole) <= width {
		return whole
	}
	const mostDigits = 6
	return fitNumber(value, mostDigits, unit, width, width)
}

// Name implements Control.
func (v *typedValue) Name() string { return v.name }

// Paste types some text.
func (v *typedValue) Paste(text string) { v.field().Paste(text) }

// Commit implements Control.
func (v *typedValue) Commit() error {
	if v.editor == nil {
		return nil
	}
	if err := v.set(v.withoutUnit(v.editor.Text())); err != nil {
		return fmt.Errorf("%s: %w", v.name, err)
	}
	v.editor = nil
	return nil
}

// Entry is a name, and a value to type over.
type Entry struct {
	*typedValue
	Wants string // what the hint says to type; "a new value" if it is empty
}

const entryName = 12 // columns

// NewEntry shows what text returns, and passes what is typed to set.
func NewEntry(name string, text func() string, set func(string) error) *Entry {
	e := &Entry{typedValue: newTypedValue(name, text, set)}
	e.OnDraw, e.OnKey = e.draw, e.edit
	e.OnMouse = func(m Mouse) *Drag {
		if m.Action == tview.MouseLeftDown {
			m.SetFocus(e)
		}
		return nil
	}
	return e
}

func (e *Entry) draw(screen tcell.Screen, area Rect) {
	box := area.From(max(entryName, Width(e.name)+1))
	Text(screen, area, e.name, Muted)
	switch {
	case e.editor != nil:
		e.editor.Draw(screen, box)
	case e.HasFocus():
		Fill(screen, box, ' ', Focused)
		Text(screen, box, e.shown(box.Width), Focused)
	default:
		Fill(screen, box, ' ', Line.Underline(true))
		Text(screen, box, e.shown(box.Width), Normal.Underline(true))
	}
}

// Takes implements Control. On an entry, no key is a command.
func (e *Entry) Takes(event *tcell.EventKey) bool { return event.Key() != tcell.KeyEnter }

// Hints implements Control.
func (e *Entry) Hints() []Hint {
	return []Hint{{"type", cmp.Or(e.Wants, "a new value")}, {"Enter", "set"}}
}
