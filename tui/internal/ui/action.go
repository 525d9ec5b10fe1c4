package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/widget"
)

// action is one row of the table that drives the keys, the buttons, the help
// screen and docs/keys.md. One with no keys only tells the help of a gesture.
type action struct {
	keys  []string // as keyName gives them
	shown string   // the keys in the help, if not simply listed
	label string   // of its button, if it has one
	help  string
	each  []string                 // what each of its first keys does, for the palette, if they differ
	also  string                   // other words that the palette finds it by
	run   func(w *window, key int) // key is an index into keys

	requires precondition
	look     func(*window) widget.ButtonLook // nil if its button never changes
}

// precondition is what an action is not available without. The zero value is always met.
type precondition struct {
	isMet     func(*window) bool
	isOfWorld bool // so an edit that is on its way may meet it
	whyNot    string
}

var (
	aBall         = precondition{func(w *window) bool { return len(w.world.Balls) > 0 }, true, "there is no ball: + adds one"}
	aPart         = precondition{func(w *window) bool { return w.world.hasPart() }, true, "there is no obstacle, source, zone or link: the Build tab places them"}
	aSelectedPart = precondition{func(w *window) bool { return kind.IsPart(w.world.Selected) }, true, "no obstacle, source, zone or link is selected: click one, or press e"}
	aLink         = precondition{func(w *window) bool { return len(w.world.Links) > 0 }, true, "there is no rod, string or spring: the Build tab adds them"}
	aThingToMove  = precondition{func(w *window) bool { return w.world.Selected.Kind != "" || w.world.hasPiston() }, true, edit.ErrNothingSelected.Error()}
	aSelection    = precondition{func(w *window) bool { return w.world.Selected.Kind != "" }, true, edit.ErrNothingSelected.Error()}
	ownFiles      = precondition{func(w *window) bool { return w.files.areAllowed() }, false, "a visitor cannot save files on this server"}
	aShell        = precondition{func(w *window) bool { return w.options.Suspend != nil }, false, "there is no shell here to suspend to"}
	aWayToSteer   = precondition{func(w *window) bool { return w.arena.canSteer() || w.world.pushes(w.world.Selected) }, false, "the whole arena is in view: z zooms in, and Tab reaches the sliders"}
)

func (a *action) keysShown() string { return cmp.Or(a.shown, strings.Join(a.keys, " ")) }

// commands says what each of its first keys does, in words that need no heading above them.
func (a *action) commands() []string {
	if a.each == nil {
		return []string{a.help}
	}
	return a.each
}

func allActions() (all []*action) {
	for _, t := range topics {
		for _, group := range t.groups {
			for i := range group.actions {
				all = append(all, &group.actions[i])
			}
		}
	}
	return all
}

// actionFor returns the row that has a key, and which of its keys that is, or nil.
func actionFor(key string) (*action, int) {
	for _, a := range allActions() {
		if which := slices.Index(a.keys, key); which >= 0 {
			return a, which
		}
	}
	return nil, 0
}

func (w *window) whyNot(a *action) string {
	if a.requires.isMet == nil || a.requires.isMet(w) {
		return ""
	}
	if a.requires.isOfWorld && w.world.Game != nil { // the usual advice could not be followed
		return w.world.Game.WhyNoEdit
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
