package ui

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// entry shows the unit that goes with its name.
func (w *liveWorld) entry(name string, text func() string, set func(string) error) *widget.Entry {
	e := widget.NewEntry(name, text, set)
	e.Unit = w.unitOfField(name)
	return e
}

// numberEntry takes what parse accepts.
func (w *liveWorld) numberEntry(name string, value func() float64, parse numberParser, set func(float64)) widget.Row {
	return widget.Across(w.entry(name, func() string { return printable.Number(value(), 6) }, func(text string) error {
		number, err := parse(text)
		if err == nil {
			set(number)
		}
		return err
	}))
}

func reading(name, value string) widget.Row { return widget.Across(widget.Reading(name, value)) }

// plainButton always looks the same.
func plainButton(label string, press func()) *widget.Button {
	return widget.NewButton(label, func() widget.ButtonLook { return widget.ButtonLook{} }, press)
}

// gap is an empty row.
var gap widget.Row

// withNote adds a note to some rows, if there is room for it.
func withNote(rows []widget.Row, text string, bounds widget.Rect) []widget.Row {
	if note := widget.Note(text, bounds.Width); len(note) > 0 && widget.Height(rows)+len(note) < bounds.Height {
		return slices.Concat(rows, []widget.Row{gap}, note)
	}
	return rows
}

// automatic stands in a field for a number or a colour that carom chooses.
const automatic = "auto"

func isAutomatic(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.EqualFold(text, automatic)
}

// automaticEntry is a number above 0, or else 0 to leave it to carom.
func (w *liveWorld) automaticEntry(name string, value *float64, onSet func()) widget.Row {
	text := func() string {
		if *value > 0 {
			return printable.Number(*value, 6)
		}
		return automatic
	}
	return widget.Across(w.entry(name, text, func(typed string) error {
		number, err := aboveZero(typed)
		if err != nil && !isAutomatic(typed) {
			return fmt.Errorf("%w; or type %s", err, automatic)
		}
		*value = number
		onSet()
		return nil
	}))
}

// colorChoice is a colour as it was typed. The zero value leaves it to carom.
type colorChoice struct {
	color color.RGBA
	name  string
}

func (c *colorChoice) entry(onSet func()) widget.Row {
	return widget.Across(widget.NewEntry("Colour", func() string { return cmp.Or(c.name, automatic) }, func(typed string) error {
		if isAutomatic(typed) {
			*c = colorChoice{}
			return nil
		}
		parsed, err := scene.ParseColor(typed)
		if err == nil {
			*c = colorChoice{parsed, typed}
			onSet()
		}
		return err
	}))
}
