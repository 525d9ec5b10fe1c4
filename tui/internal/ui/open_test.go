package ui

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

func TestTheListShowsEverySceneWithItsLineAndItsGroup(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("o")
	for _, entry := range scene.Builtins() {
		w.press(tcell.KeyDown)
		line := strings.Join(strings.Fields(regexp.QuoteMeta(entry.Description)), ` (│\n│ .{18} )?`)
		w.wantShown(t, "│ "+entry.Name+" ", entry.Group+" ", line)
	}
	wide := start(t, randomBalls(5), 160, 24)
	wide.typeKeys("o")
	wide.wantShown(t, "cradle One ball in")
}

// previewFor lets the preview play on synctest's clock, as the loop would.
func (w *window) previewFor(length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(time.Second / previewRate) {
		w.animate()
	}
}

func TestTheHighlightedScenePlaysAndLeavesTheWorldAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := start(t, randomBalls(5), 80, 24)
		w.typeKeys("ocradle")
		w.previewFor(time.Second)
		first := w.text()
		w.wantShown(t, "Newton's cradle", "One ball in", "[▀-▟]")
		w.previewFor(time.Second)
		if w.text() == first {
			t.Error("it does not move")
		}
		w.previewFor(previewLength * time.Second)
		if played := w.preview.view.Time / w.preview.view.Tempo; played > 3 {
			t.Errorf("it has not started over, but is at %v s", played)
		}
		client := w.preview.client
		w.typeKeys("\x1b")
		w.previewFor(time.Second)
		last := client.View()
		time.Sleep(time.Second)
		w.wantShown(t, "Random balls", "Balls 5 ", `Clock 0\.0 s`)
		if client.View() != last {
			t.Error("it plays on after the dialog has closed")
		}
	})
}

func TestAFileIsPreviewedOrSaysWhyNot(t *testing.T) {
	t.Chdir(t.TempDir())
	const head = `{"title": "My lesson", "arena": {"width": 900, "height": 900}, "view": {"paused": true}, `
	writeText(t, "a.json", head+`"description": "Watch it", "balls": [{"x": 90, "y": 90, "vx": 9, "radius": 50}]}`)
	writeText(t, "b.json", head+`"balls": [`)
	writeText(t, "c.json", head+`"fills": [{"count": 10001, "radius": 1}]}`)
	synctest.Test(t, func(t *testing.T) {
		w := startWith(t, "o")
		for _, want := range []string{"My lesson.*Watch it", `b\.json: line 1`, "too large for a preview"} {
			w.press(tcell.KeyDown)
			w.previewFor(time.Second)
			w.wantShown(t, "(?s)"+want)
			if view := w.preview.view; view != nil && view.Time == 0 {
				t.Error("a scene that opens paused does not move")
			}
		}
	})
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
	visitor.wantShown(t, "no scene here")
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

func TestAServersScenesComeFirstAndHideBuiltInOnesOfTheirNames(t *testing.T) {
	served := func(name string, balls int) ServedScene {
		return ServedScene{Name: name, About: "Homework", Spec: func() edit.SceneSpec { return randomBalls(balls) }}
	}
	synctest.Test(t, func(t *testing.T) {
		w := start(t, randomBalls(5), 80, 24)
		w.files.served = ServedScenes{served("1.2 Waves", 7), served("Cradle", 9)}
		w.preview.served = w.files.served
		w.typeKeys("o")
		w.previewFor(time.Second)
		w.wantShown(t, `(?s)On this server.*1\.2 Waves.*Cradle.*Your own.*two-balls`, "Random balls", "Homework")
		w.wantNotShown(t, "cradle")
		w.typeKeys("\r")
		w.wantShown(t, "Balls 7 ")
		w.typeKeys("ocradle\r")
		w.wantShown(t, "Balls 9 ")
		w.typeKeys(":open waves\r")
		w.wantShown(t, "Balls 7 ")
		w.typeKeys(":open cradle\r")
		w.wantShown(t, "Balls 9 ")
	})
}
