package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

// focused returns nil unless the focus is on the panel.
func (p *panel) focused() widget.Control {
	control, _ := p.router.Focused().(widget.Control)
	return control
}

// HasFocus implements tview.Primitive.
func (p *panel) HasFocus() bool { return p.focused() != nil }

// checkFocus takes the focus from a control that has gone, as with the selection.
func (p *panel) checkFocus() {
	if c := p.focused(); c != nil && !slices.Contains(p.controls(), c) {
		p.router.SetFocus(p.home)
	}
}

func (p *panel) moveFocus(direction int) {
	p.world.catchUp() // which controls there are depends on the selection, and on edits
	controls := p.controls()
	if len(controls) == 0 {
		p.router.SetFocus(p.home)
		return
	}
	p.router.SetFocus(controls[cycle(slices.Index(controls, p.focused()), direction, len(controls))])
}

// commit sets what has been typed, and then goes on. If that is refused, it says why and stays.
func (p *panel) commit(goOn func()) {
	if err := p.focused().Commit(); err != nil {
		p.say(err.Error())
		return
	}
	goOn()
}

// leave gives the focus up, unless what has been typed is refused.
func (p *panel) leave() {
	if p.HasFocus() {
		p.commit(func() { p.router.SetFocus(p.home) })
	}
}

var (
	alwaysMoves = map[string]int{"Tab": 1, "Down": 1, "Shift-Tab": -1, "Up": -1}
	elseMoves   = map[string]int{"Right": 1, "Left": -1}
)

// takes reports whether a key is for the panel, and so no command.
func (p *panel) takes(event *tcell.EventKey) bool {
	name := keyName(event)
	return p.HasFocus() && (p.focused().Takes(event) || alwaysMoves[name]+elseMoves[name] != 0 || name == "Esc" || name == "Enter")
}

// InputHandler implements tview.Primitive.
func (p *panel) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(event *tcell.EventKey, setFocus func(tview.Primitive)) {
		switch control, name := p.focused(), keyName(event); {
		case name == "Esc":
			setFocus(p.home)
		case alwaysMoves[name] == 0 && control.Takes(event):
			control.InputHandler()(event, setFocus)
		case name == "Enter":
			p.leave()
		default:
			p.commit(func() { p.moveFocus(alwaysMoves[name] + elseMoves[name]) })
		}
	}
}

func (p *panel) hints() []widget.Hint {
	return append(p.focused().Hints(), hintsOf("Tab", "next", "Esc", "leave")...)
}
