package ui

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

// control is one thing on the panel. It is rebuilt from the newest view
// whenever it is needed, so it holds no state that could go stale.
type control struct {
	id    string // empty if it cannot take the focus
	width int    // 0 for the whole row
	draw  func(area widget.Rect, focused bool)

	press func()              // a button's
	nudge func(direction int) // a slider's
	slide func(share float64)
	value string // a field's
	enter func(text string) error

	area widget.Rect // set by arrange
}

// row is controls side by side. A nil row is a gap.
type row []control

func (c *control) hints() []hint {
	switch {
	case c.nudge != nil:
		return []hint{{"←→", "adjust"}, {"↑↓", "choose"}}
	case c.enter != nil:
		return []hint{{"type", "a new value"}, {"Enter", "set"}}
	}
	return []hint{{"Enter", "press"}}
}

func (u *ui) button(label string, on bool, press func()) control {
	return control{id: label, width: widget.Width(label) + 2, press: press, draw: func(area widget.Rect, focused bool) {
		widget.Button{Label: label, On: on, Focused: focused}.Draw(u.screen, area)
	}}
}

// keyButton is the button of the action that has a key.
func (u *ui) keyButton(key string, on bool) control {
	a, _ := actionFor(key)
	return u.button(a.label, on, func() { u.perform(key) })
}

func (u *ui) slider(p edit.Parameter) row {
	s := u.view.Sliders[p]
	return row{{
		id:    s.Name,
		nudge: func(direction int) { u.seat.Edit(edit.Nudge(p, direction)) },
		slide: func(share float64) { u.seat.Edit(edit.Slide(p, share)) },
		draw: func(area widget.Rect, focused bool) {
			widget.Slider{Name: s.Name, Value: s.Value, Share: s.Share, Focused: focused}.Draw(u.screen, area)
		},
	}}
}

func (u *ui) reading(name, value string) row {
	return row{{draw: func(area widget.Rect, _ bool) {
		widget.TextRight(u.screen, widget.Text(u.screen, area, name+" ", widget.Muted), value, widget.Normal)
	}}}
}

func (u *ui) heading(text string) control {
	return control{draw: func(area widget.Rect, _ bool) { widget.Text(u.screen, area, text, widget.Strong) }}
}

func (u *ui) note(text string, width int) (rows []row) {
	for _, line := range widget.Wrap(text, width, 6) {
		rows = append(rows, row{{draw: func(area widget.Rect, _ bool) { widget.Text(u.screen, area, line, widget.Muted) }}})
	}
	return rows
}

const fieldName = 11 // columns

func (u *ui) field(name, value string, enter func(text string) error) row {
	return row{{id: name, value: value, enter: enter, draw: func(area widget.Rect, focused bool) {
		box := area.From(fieldName)
		switch widget.Text(u.screen, area, name, widget.Muted); {
		case focused && u.panel.editor != nil:
			u.panel.editor.Draw(u.screen, box)
		case focused:
			widget.Fill(u.screen, box, ' ', widget.Focused)
			widget.Text(u.screen, box, value, widget.Focused)
		default:
			widget.Fill(u.screen, box, ' ', widget.Line.Underline(true))
			widget.Text(u.screen, box, value, widget.Normal.Underline(true))
		}
	}}}
}

// numberField takes what parse accepts.
func (u *ui) numberField(name string, value float64, parse func(string) (float64, error), set func(float64)) row {
	return u.field(name, plain.Number(value, 6), func(text string) error {
		number, err := parse(text)
		if err == nil {
			set(number)
		}
		return err
	})
}

func anyNumber(text string) (float64, error) {
	if strings.Contains(text, ",") {
		return 0, errors.New("write it with a decimal point and no comma")
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New(strconv.Quote(text) + " is not a number")
	}
	return number, nil
}

func aboveZero(text string) (float64, error) {
	number, err := anyNumber(text)
	if err == nil && number <= 0 {
		return 0, errors.New("it must be above 0")
	}
	return number, err
}
