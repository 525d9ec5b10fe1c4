package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// ButtonLook is how a button stands now.
type ButtonLook struct {
	Label         string // no wider than its first; empty for that one
	IsOn          bool   // green and underlined
	IsUnavailable bool   // grey; it can still be pressed, to hear why
}

// Button is tview's, in brackets. A click presses it and leaves the focus where it is.
type Button struct {
	*tview.Button
	label string
	width int
	look  func() ButtonLook
}

// NewButton returns a button two cells wider than its label.
func NewButton(label string, look func() ButtonLook, press func()) *Button {
	b := &Button{tview.NewButton(label).SetSelectedFunc(press), label, Width(label) + 2, look}
	b.SetBorderPadding(0, 0, 1, 1).SetMouseCapture(func(action tview.MouseAction, event *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
		if action == tview.MouseLeftDown {
			return action, nil
		}
		return action, event
	})
	return b
}

// Draw implements tview.Primitive.
func (b *Button) Draw(screen tcell.Screen) {
	look, place := b.look(), RectOf(b)
	brackets, style := Line, Accent.Bold(true)
	switch {
	case b.HasFocus():
		brackets, style = Focused, Focused.Bold(true).Underline(look.IsOn)
	case look.IsUnavailable:
		style = Muted
	case look.IsOn:
		style = Good.Bold(true).Underline(true)
	}
	if look.Label == "" {
		look.Label = b.label
	}
	area := place // a shorter label leaves the next button where it is
	area.Width = min(area.Width, Width(look.Label)+2)
	Place(b, area)
	b.SetLabel(Literal(look.Label)).SetStyle(style).SetActivatedStyle(style).Draw(screen)
	Place(b, place)
	TextRight(screen, Text(screen, area, "[", brackets), "]", brackets)
}

// Name implements Control.
func (b *Button) Name() string { return b.label }

// Takes implements Control.
func (b *Button) Takes(event *tcell.EventKey) bool { return event.Key() == tcell.KeyEnter }

// Commit implements Control. Nothing is typed into a button.
func (b *Button) Commit() error { return nil }

// Hints implements Control.
func (b *Button) Hints() []Hint { return []Hint{{"Enter", "press"}} }
