package ui

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
)

func TestTwoPagesShowEverySceneWithItsLineAndItsGroup(t *testing.T) {
	t.Chdir(t.TempDir())
	w := startWith(t, "o")
	text := w.text()
	w.press(tcell.KeyPgDn)
	text += w.text()
	group := ""
	for _, entry := range scene.Builtins() {
		pattern := "│ " + entry.Name + " +" + regexp.QuoteMeta(entry.Description)
		if entry.Group != group {
			group, pattern = entry.Group, entry.Group+" ─.*\n"+pattern
		}
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("no %q in\n%s", pattern, text)
		}
	}
}

func TestFilesAreListedInGroupsButNotForAVisitor(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"pins.json", "pins.csv"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	startWith(t, "opi").wantShown(t, `(?s)Your own ─[^\n]*\n│ pins\.json .*Collisions.*Other files ─[^\n]*\n│ pins\.csv `)
	visitor := start(t, randomBalls(5), 80, 24)
	visitor.typeKeys("opi")
	if text := visitor.text(); strings.Contains(text, "pins") {
		t.Errorf("a visitor sees\n%s", text)
	}
	visitor.typeKeys("ns.json\r")
	visitor.wantShown(t, "no built-in scene")
}

func TestAWholeNameOpensThoughOthersBeginWithIt(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("opi\r")
	w.wantShown(t, "Galperin")
}

func TestOpeningOverUnsavedWorkSaysHowToGetItBack(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("3\t\r\x1bocradle\r")
	w.wantShown(t, "cradle", "unsaved: u brings it back")
	w.typeKeys("u")
	w.wantShown(t, "Random balls")
}

func TestTheOpenDialogFindsATopic(t *testing.T) {
	for keys, want := range map[string][]string{"ospin": {"superball", "hexagon"}, "ogame": {"billiards"}, "ogas": {"gas-3d"}} {
		w := start(t, randomBalls(5), 80, 24)
		w.typeKeys(keys)
		w.wantShown(t, want...)
		if text := w.text(); strings.Contains(text, "cradle") || strings.Contains(text, "boyle") {
			t.Errorf("after %q it shows\n%s", keys, text)
		}
	}
}
