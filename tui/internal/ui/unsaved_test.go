package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/recovery"
	"example.com/carom/tui/internal/term"
)

// oneCart makes a new scene with a ball of mass 7.25 and speed 3.
const oneCart = "\x0eB7.25\t3\r"

func keptStates(t *testing.T, store *recovery.Store) (states []sim.State) {
	t.Helper()
	for _, path := range store.Kept {
		loaded, err := load.Named(path, scene.Options{})
		if err != nil {
			t.Fatal(err)
		}
		states = append(states, loaded.State)
	}
	return states
}

// unwritableStore has a file where a folder should be, which stops root too.
func unwritableStore(t *testing.T) *recovery.Store {
	file := filepath.Join(t.TempDir(), "file")
	writeText(t, file, "")
	return &recovery.Store{Folder: filepath.Join(file, "unsaved")}
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOnlyUnsavedWorkIsKeptAndOnlyOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	const place = "3\t\r\x1b"
	for keys, files := range map[string]int{
		"": 0, "++-*gkbadf": 0, toGravity + "9.81\r": 0, "x": 0, "+r\x0eocradle\r": 0,
		place: 1, "n\t5\r": 1, "nx": 1, "nL": 1, "2\t9\rf": 1, place + "+": 1, place + "..R": 1, "nx..": 1,
		place + "r": 1, place + "\x0e": 1, place + "ocradle\r": 1, place + "onew\r": 1, place + "ru": 1, place + "r" + place: 2,
		place + "u" + place + "u" + place + "u": 0, place + "..w": 1, place + "+uu": 0, place + "nxuu": 1, place + "nxuuuu": 1, ".." + place + "..www": 1,
		place + "u": 0, place + "s\x15a\r": 0, place + "s\x15b\rL": 1, place + "s\x15c\r..r": 0, place + "s\x15d\rLr": 1,
	} {
		w := startWith(t, keys+"q")
		if got := len(keptStates(t, w.files.recovery)); !w.quits || got != files {
			t.Errorf("%q keeps %d files, want %d, and shows\n%s", keys, got, files, w.text())
		}
	}
}

func TestTheSetupIsKeptAndThePresentTooIfItHasMore(t *testing.T) {
	kept := keptStates(t, startWith(t, oneCart+"...r").files.recovery)
	if len(kept) != 1 || kept[0].Time != 0 || kept[0].Balls[0].Mass != 7.25 || kept[0].Balls[0].Velocity.X != 3 {
		t.Errorf("after a run it keeps %+v", kept)
	}
	kept = keptStates(t, startWith(t, oneCart+"...2\t9\rfr").files.recovery)
	if len(kept) != 2 || len(kept[0].Balls) != 2 || kept[1].Time != 0 || len(kept[1].Balls) != 1 {
		t.Errorf("after a shot in mid-run it keeps %+v", kept)
	}
}

func TestKeptWorkOpensFromTheListAndIsSavedElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	w := startWith(t, oneCart+"\x0eo")
	w.wantShown(t, "Unsaved work")
	w.clickOn(t, "untitled with 1 ball")
	if l, isLoading := w.dialogs.current.(*loading); isLoading {
		<-l.done
		l.poll()
	}
	w.typeSlowly("s\r")
	if !strings.Contains(readText(t, "scene.json"), "7.25") {
		t.Errorf("it shows\n%s", w.text())
	}
}

func TestWorkThatCannotBeKeptIsAskedAbout(t *testing.T) {
	t.Chdir(t.TempDir())
	for keys, goesOn := range map[string]bool{"": false, "d": true, "\t\r": true, "\x1b": false, "n": false, "q": false, "s\x1b": false, "\r\r": true} {
		for _, leave := range []string{"q", "r", "\x0e"} {
			w := startWith(t, "nx")
			w.files.recovery = unwritableStore(t)
			_ = os.Remove("scene.json") // only some keys save it
			w.typeSlowly(leave + keys)
			hasSaved := keys == "\r\r" && strings.Count(readText(t, "scene.json"), "radius") == 4
			if hasLeft := w.quits || len(w.world.Balls) != 4; (hasLeft || hasSaved) != goesOn {
				t.Errorf("%q leaves\n%s", leave+keys, w.text())
			}
		}
	}
}

func TestAVisitorIsNeverAsked(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("nxq")
	if !w.quits {
		t.Errorf("it shows\n%s", w.text())
	}
}

func TestWorkOutlivesAPanic(t *testing.T) {
	row, _ := actionFor("k")
	defer func(run func(*window, int)) { row.run = run }(row.run)
	for name, plant := range map[string]func(*window, int){
		"screen":     func(*window, int) { panic("a planted fault") },
		"simulation": edits(edit.Change("fault", func(*edit.Ball) error { panic("a planted fault") })),
	} {
		synctest.Test(t, func(t *testing.T) {
			tty, store := newFakeTty(), &recovery.Store{Folder: t.TempDir()}
			row.run = plant
			tty.input <- oneCart + "k"
			err := Play(t.Context(), tty, term.Profile{}, randomBalls(3), live.Options{}, Options{recovery: store})
			if kept := keptStates(t, store); err == nil || len(kept) != 1 || kept[0].Balls[0].Mass != 7.25 {
				t.Errorf("%s: it keeps %+v, after the error %v", name, kept, err)
			}
		})
	}
}

func TestSavingReplacesOnlyItsOwnUnchangedFileWithoutAsking(t *testing.T) {
	t.Chdir(t.TempDir())
	const lesson = "// my notes\n" + `{"arena": {"width": 40, "height": 30}}`
	writeText(t, "lesson.json", lesson)
	w := startWith(t, "")
	w.files.path = "lesson.json"
	asks := func(keys string) bool {
		before := readText(t, "lesson.json")
		w.typeSlowly("+" + keys)
		isAsking := strings.Contains(w.text(), "Overwrite?")
		if isAsking != (readText(t, "lesson.json") == before) {
			t.Fatalf("after %q it shows\n%s", keys, w.text())
		}
		if isAsking {
			w.typeSlowly("y")
		}
		return isAsking
	}
	got := []bool{asks("s\r"), asks("s\r"), asks("s./lesson\r")}
	writeText(t, "lesson.json", strings.Replace(readText(t, "lesson.json"), "Random", "Tandem", 1)) // the same size
	got = append(got, asks("s\r"), asks("s\r"), asks("ocradle\rslesson\r"))
	if want := []bool{true, false, false, true, false, true}; !slices.Equal(got, want) {
		t.Errorf("it asks %v, want %v", got, want)
	}
}

func TestAGraphNeverReplacesAScene(t *testing.T) {
	t.Chdir(t.TempDir())
	w := startWith(t, "slesson\r..Xlesson.json")
	before := readText(t, "lesson.json")
	w.press(tcell.KeyEnter)
	w.wantShown(t, "is no CSV, XYZ or GIF")
	w.typeSlowly("y")
	if readText(t, "lesson.json") != before {
		t.Error("the scene was replaced")
	}
}

func TestAHeldRewindStopsAtTheStartOfTheRun(t *testing.T) {
	w := startWith(t, twoCarts+"....."+strings.Repeat("w", 20))
	w.wantShown(t, "the start of the run")
	w.wantVelocities(t, 3, 0)
	if w.world.Time != 0 || len(w.files.recovery.Kept) > 0 {
		t.Errorf("at %v s it has kept %v", w.world.Time, w.files.recovery.Kept)
	}
}

func TestAHeldKeyThatTakesWorkBackKeepsItOnce(t *testing.T) {
	for _, keys := range []string{twoCarts + strings.Repeat("u", 20), newScene + "..B2\t3\r.B\r.." + strings.Repeat("w", 20)} {
		for _, send := range []func(*window, string){(*window).typeSlowly, (*window).typeKeys} {
			w := startWith(t, "")
			send(w, keys)
			w.text()
			kept := keptStates(t, w.files.recovery)
			if len(w.world.Balls) == 2 || len(kept) != 1 || len(kept[0].Balls) != 2 || kept[0].Balls[0].Mass != 2 {
				t.Errorf("%q leaves %d balls, and keeps %+v", keys, len(w.world.Balls), kept)
			}
		}
	}
}
