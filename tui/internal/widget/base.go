// Package widget has the tview primitives that know nothing of balls: buttons,
// choosers, sliders, entries, forms, tabs, dialogs, pickers and plots, and the router that
// gives them keys, clicks and the focus. No text is taken for tview's tags, and no
// global style is used, so each visitor's screen is their own.
//
// Of carom it imports only canvas and printable.
package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Mouse is a press, a click or a turn of the wheel.
type Mouse struct {
	Action   tview.MouseAction
	X, Y     int
	SetFocus func(tview.Primitive)
}

// Wheel returns 1 for a turn up, −1 for one down, and otherwise 0.
func (m Mouse) Wheel() int {
	switch m.Action {
	case tview.MouseScrollUp:
		return 1
	case tview.MouseScrollDown:
		return -1
	default:
		return 0
	}
}

// Drag follows the pointer from a press. Any of its functions may be nil.
type Drag struct {
	Move    func(x, y int)
	Release func(hasMoved bool)
	End     func() // after the release, or in its place if the drag is cancelled
}

// Base is a tview primitive whose behaviour is a few plain functions, any of
// which may be nil. It leaves the terminal's own background alone.
type Base struct {
	*tview.Box
	OnDraw  func(tcell.Screen, Rect) // is called only if there is room
	OnKey   func(*tcell.EventKey)
	OnMouse func(Mouse) *Drag // returns nil unless a drag begins

	drag     *Drag
	x, y     int // of the pointer, in a drag
	hasMoved bool
}

// NewBase returns a primitive that a function draws.
func NewBase(draw func(tcell.Screen, Rect)) *Base { return &Base{Box: tview.NewBox(), OnDraw: draw} }

// Draw implements tview.Primitive.
func (b *Base) Draw(screen tcell.Screen) {
	if area := RectOf(b); b.OnDraw != nil && area.Width > 0 && area.Height > 0 {
		b.OnDraw(screen, area)
	}
}

// InputHandler implements tview.Primitive.
func (b *Base) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(event *tcell.EventKey, _ func(tview.Primitive)) {
		if b.OnKey != nil {
			b.OnKey(event)
		}
	}
}

// MouseHandler implements tview.Primitive. It captures the mouse for the length of a drag.
func (b *Base) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		x, y := event.Position()
		switch {
		case b.drag != nil:
			b.dragTo(x, y, action != tview.MouseMove)
		case b.OnMouse != nil && b.InRect(x, y):
			b.drag, b.x, b.y, b.hasMoved = b.OnMouse(Mouse{action, x, y, setFocus}), x, y, false
		default:
			return false, nil
		}
		if b.drag == nil {
			return true, nil
		}
		return true, b
	}
}

func (b *Base) dragTo(x, y int, isRelease bool) {
	if b.drag.Move != nil && (x != b.x || y != b.y) {
		b.x, b.y, b.hasMoved = x, y, true
		b.drag.Move(x, y)
	}
	if !isRelease {
		return
	}
	if b.drag.Release != nil {
		b.drag.Release(b.hasMoved)
	}
	b.endDrag()
}

func (b *Base) endDrag() {
	if b.drag.End != nil {
		b.drag.End()
	}
	b.drag = nil
}

// NewPages returns tview's pages, without the background that they paint.
func NewPages() *tview.Pages {
	pages := tview.NewPages()
	pages.Box = tview.NewFlex().Box // the only way to get a box that paints none
	return pages
}
