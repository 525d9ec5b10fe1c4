package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Router does what tview's Application would for a tree of primitives: it keeps
// the focus, and hands keys and the mouse down from the root. Unlike that, it
// knows no double click, and a button clicks as it goes down, so every click of a burst counts.
type Router struct {
	Root tview.Primitive

	focused tview.Primitive
	isDown  bool
	captor  tview.Primitive // nil unless a drag is under way
}

// Focused returns the primitive that has the focus.
func (r *Router) Focused() tview.Primitive { return r.focused }

// SetFocus moves the focus.
func (r *Router) SetFocus(p tview.Primitive) {
	if r.focused != nil {
		r.focused.Blur()
	}
	r.focused = p
	p.Focus(r.SetFocus)
}

// Key hands a key to whatever has the focus, by way of all that holds it.
func (r *Router) Key(event *tcell.EventKey) { r.Root.InputHandler()(event, r.SetFocus) }

var (
	presses = map[tcell.ButtonMask]tview.MouseAction{tcell.Button1: tview.MouseLeftDown, tcell.Button2: tview.MouseRightDown, tcell.Button3: tview.MouseMiddleDown}
	turns   = map[tcell.ButtonMask]tview.MouseAction{tcell.WheelUp: tview.MouseScrollUp, tcell.WheelDown: tview.MouseScrollDown}
)

// Mouse hands a report to what is under the pointer, or to what is being dragged.
// Before a press or a turn of the wheel it calls admit, which may refuse it.
func (r *Router) Mouse(event *tcell.EventMouse, admit func(isPress bool) bool) {
	press, isButton := presses[event.Buttons()]
	turn, isWheel := turns[event.Buttons()]
	switch {
	case isWheel && r.captor != nil:
	case isWheel:
		if admit(false) {
			r.send(r.Root, turn, event)
		}
	case !isButton:
		r.isDown = false
		r.send(r.captor, tview.MouseLeftUp, event)
	case r.isDown:
		r.send(r.captor, tview.MouseMove, event)
	default:
		r.isDown = true
		if !admit(true) {
			return
		}
		r.send(r.Root, press, event)
		if r.captor == nil && press == tview.MouseLeftDown {
			r.send(r.Root, tview.MouseLeftClick, event)
		}
	}
}

func (r *Router) send(to tview.Primitive, action tview.MouseAction, event *tcell.EventMouse) {
	if to != nil {
		_, r.captor = to.MouseHandler()(action, event, r.SetFocus)
	}
}

// CancelDrag also ends one whose release was never reported.
func (r *Router) CancelDrag() {
	if dragged, ok := r.captor.(*Base); ok {
		dragged.endDrag()
	}
	r.isDown, r.captor = false, nil
}
