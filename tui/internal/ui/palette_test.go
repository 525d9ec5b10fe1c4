package ui

import (
	"slices"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/widget"
)

func TestThePaletteHasEveryActionUnderANameOfItsOwn(t *testing.T) {
	p := newPalette(startWith(t, ""))
	for _, a := range allActions() {
		if len(a.keys) > 0 && a.keys[0] != paletteKey && !slices.ContainsFunc(p.search(""), func(item widget.Item) bool { return item.Key == a.keys[0] }) {
			t.Errorf("it lacks %q", a.help)
		}
	}
	seen := map[string]bool{}
	for _, c := range p.commands {
		if seen[c.Name] {
			t.Errorf("%q is there twice", c.Name)
		}
		seen[c.Name] = true
	}
}

func TestANewcomersWordsFindTheCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for typed, isDone := range map[string]func(*window) bool{
		"grav":         func(w *window) bool { return w.world.Gravity > 0 },
		"scene":        func(w *window) bool { _, is := w.dialogs.current.(*opener); return is },
		"shot":         func(w *window) bool { return len(w.world.Balls) == 6 },
		"cue":          func(w *window) bool { return w.arena.cue.isUp },
		"graph":        func(w *window) bool { return w.panel.tab() == labTab },
		"gif":          func(w *window) bool { return w.gif.isOn() },
		"video":        func(w *window) bool { return w.gif.isOn() },
		"previous ba":  func(w *window) bool { return w.world.selectedName() == "ball 5" },
		"numbers":      func(w *window) bool { return w.arena.overlays["numbers"] },
		"peg":          func(w *window) bool { return w.world.Selected.Kind == sim.KindObstacle },
		"cradle":       func(w *window) bool { return w.world.Title == "Newton's cradle" },
		"fric\r0.3":    func(w *window) bool { return w.world.Friction == 0.3 },
		"slow mo\r0.5": func(w *window) bool { return w.world.Tempo == 0.5 },
	} {
		if w := startWith(t, ":"+typed+"\r"); !isDone(w) {
			t.Errorf("%q leads to\n%s", typed, w.text())
		}
	}
}

func TestThePaletteShowsTheKeyAndSaysWhyNot(t *testing.T) {
	w := startWith(t, "\x10dele")
	w.wantShown(t, "Delete the selection x ")
	w.typeKeys("\r")
	w.wantShown(t, "Nothing is selected")
	w.typeKeys(":zzz\r")
	w.wantShown(t, "No command has such a word")
}

func TestPlainWordsAndTyposPutTheRightCommandFirst(t *testing.T) {
	p := newPalette(startWith(t, ""))
	for typed, want := range map[string]string{
		"more balls": "Add a ball", "lots": "Add 50 balls", "many": "Add 50 balls", "faster": "Set the speed", "bigger": "Set the size",
		"color": "Show or hide heat: colour by speed", "temperature": "Show the energy and other readings", "energy": "Show the energy and other readings",
		"clear": "A new, empty scene", "explode": "Burst: scatter balls", "gravty": "Gravity on or off", "friction": "Set the friction",
	} {
		if found := p.search(typed); len(found) == 0 || found[0].Name != want {
			t.Errorf("%q finds %+v", typed, found)
		}
	}
}
