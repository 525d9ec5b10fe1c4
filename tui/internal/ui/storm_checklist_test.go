package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
)

// checklist holds what the storm has yet to reach. It is made from the
// screen's own tables and code, so that nothing new can be left off it.
type checklist map[string]bool

func newChecklist(t *testing.T) checklist {
	list := checklist{"dialog Question": true}
	for _, name := range dialogTypes(t) {
		list["dialog "+name] = true
	}
	for _, name := range tabNames {
		list["tab "+name] = true
	}
	for _, o := range overlays {
		list["overlay "+o.name] = true
	}
	for _, template := range edit.Templates() {
		list["template "+template.Name] = true
	}
	for _, name := range []string{"fill", "small graph", "large graph", "histogram", "summed histogram", "units", "seams", "balls from a fill", "shot of a game", "practice", "report", "drag with the cue", "drag of a piston", "drag of a ball", "drag of a part"} {
		list[name] = true
	}
	list.spyOnActions(t)
	list.spyOnProperties(t)
	spyOnToolKeys(t, list, "cue", cueKeys)
	spyOnToolKeys(t, list, "sketch", sketchKeys)
	spyOnToolKeys(t, list, "link", linkKeys)
	spyOnToolKeys(t, list, "game", gameKeys)
	return list
}

// dialogTypes names the types of this package that have a dialog's Hints.
func dialogTypes(t *testing.T) (names []string) {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	method := regexp.MustCompile(`(?m)^func \(\w+ \*?(\w+)\) Hints\(`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range method.FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	if len(names) == 0 {
		t.Fatal("no dialog was found in the code")
	}
	return names
}

func (c checklist) spyOnActions(t *testing.T) {
	for _, a := range allActions() {
		for _, key := range a.keys {
			c["key "+key] = true
		}
		run := a.run
		t.Cleanup(func() { a.run = run })
		a.run = func(w *window, key int) {
			delete(c, "key "+a.keys[key])
			run(w, key)
		}
	}
}

func (c checklist) spyOnProperties(t *testing.T) {
	lists := map[string][]property{"scene": sceneProperties, "walls": wallProperties}
	for kind, sheet := range sheets {
		for _, s := range sheet.sections {
			lists[fmt.Sprint(kind, " ", s.name)] = s.properties
		}
	}
	for title, properties := range lists {
		for i := range properties {
			p := &properties[i]
			if p.parse == nil {
				continue
			}
			name, parse := title+": "+p.name, p.parse
			c[name] = true
			t.Cleanup(func() { p.parse = parse })
			p.parse = func(typed string, w *liveWorld) (edit.Edit, error) {
				e, err := parse(typed, w)
				if err == nil {
					delete(c, name)
				}
				return e, err
			}
		}
	}
}

func spyOnToolKeys[T any](t *testing.T, list checklist, tool string, keys map[string]func(T)) {
	for key, run := range keys {
		list[tool+" key "+key] = true
		t.Cleanup(func() { keys[key] = run })
		keys[key] = func(target T) {
			delete(list, tool+" key "+key)
			run(target)
		}
	}
}

// watch ticks a dialog off as it opens, since one may close again within an event.
func (c checklist) watch(w *window) {
	w.layout.pages.SetChangedFunc(func() {
		if d := w.dialogs.current; d != nil {
			delete(c, "dialog "+reflect.TypeOf(d).Elem().Name())
		}
	})
}

// tickDrag goes by what a press has selected.
func (c checklist) tickDrag(w *window, pressed sim.ID, button tcell.ButtonMask) {
	w.world.catchUp()
	switch {
	case button != tcell.Button1 || pressed.Kind == "" || pressed != w.world.Selected || w.dialogs.current != nil:
	case w.arena.cue.isUp:
		delete(c, "drag with the cue")
	case w.world.pushes(pressed):
		delete(c, "drag of a piston")
	case kind.IsPart(pressed):
		delete(c, "drag of a part")
	default:
		delete(c, "drag of a ball")
	}
}

// tickShown ticks off what the last frame had in it.
func (c checklist) tickShown(w *window) {
	onLab := w.layout.showsPanel() && w.panel.tab() == labTab
	for name, isShown := range map[string]bool{
		"tab " + tabNames[w.panel.tab()]:          w.layout.showsPanel(),
		"template " + w.panel.build.template.Name: w.arena.sketch.isOn() || w.world.Selected.Kind != "",
		"fill":             w.panel.build.isFilling(),
		"small graph":      onLab,
		"large graph":      w.graph.isLarge,
		"histogram":        (onLab || w.graph.isLarge) && w.graph.shown().isHistogram(),
		"summed histogram": (onLab || w.graph.isLarge) && w.graph.shown().y == meanCountKey && w.graph.sum.Duration > 0,
		"units":            onLab && w.world.Units.Length != "",
		"seams":            w.world.HasSeams(),
		"shot of a game":   w.world.Game != nil && w.world.Game.IsInShot(),
		"practice":         w.world.IsPractice,
		"report":           w.world.Report != nil,
	} {
		if isShown {
			delete(c, name)
		}
	}
	for _, name := range w.arena.overlays.names() {
		delete(c, "overlay "+name)
	}
}
