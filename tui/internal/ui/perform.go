package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

// actionFor returns the row that has a key, and which of its keys that is, or nil.
func actionFor(key string) (*action, int) {
	for _, group := range actions {
		for i := range group.actions {
			if which := slices.Index(group.actions[i].keys, key); which >= 0 {
				return &group.actions[i], which
			}
		}
	}
	return nil, 0
}

func (w *window) whyNot(a *action) string {
	if a.requires.isMet == nil || a.requires.isMet(w) {
		return ""
	}
	return a.requires.whyNot
}

// perform runs a key's action, or says why not.
func (w *window) perform(key string) {
	a, which := actionFor(key)
	if a == nil {
		w.status.say(whyNoCommand(key))
		return
	}
	// A key typed ahead may depend on commands that are not yet in view. If the
	// world is too busy to tell, it is left to refuse for itself.
	isKnown := true
	if w.whyNot(a) != "" && a.requires.isOfWorld {
		isKnown = w.world.catchUp()
	}
	if reason := w.whyNot(a); reason != "" && isKnown {
		w.status.say(reason)
		return
	}
	a.run(w, which)
}

// buttonFor returns a new button for the action that has a key.
func (w *window) buttonFor(key string) *widget.Button {
	a, _ := actionFor(key)
	return widget.NewButton(a.label, func() (look widget.ButtonLook) {
		if a.look != nil {
			look = a.look(w)
		}
		look.IsUnavailable = w.whyNot(a) != ""
		return look
	}, func() { w.perform(key) })
}

func keyName(event *tcell.EventKey) string {
	switch key := event.Key(); {
	case key == tcell.KeyRune && event.Rune() == ' ':
		return "space"
	case key == tcell.KeyRune:
		return string(event.Rune())
	case key == tcell.KeyBacktab:
		return "Shift-Tab"
	case event.Modifiers()&tcell.ModShift != 0:
		return "Shift-" + tcell.KeyNames[key]
	default:
		return tcell.KeyNames[key]
	}
}
