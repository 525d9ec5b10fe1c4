package ui

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/recovery"
	"example.com/carom/tui/internal/term"
)

// start gives a screen with no terminal behind it, on a paused session.
func start(tb testing.TB, spec edit.SceneSpec, width, height int) *window {
	tb.Helper()
	w, err := newWindow(term.NewScreen(term.Profile{Depth: term.TrueColor, Unicode: true, Background: tcell.NewHexColor(0x14161b)}, width, height), Options{})
	if err != nil {
		tb.Fatal(err)
	}
	session, err := live.New(spec, w.paneAspect, live.Options{Paused: true, MaxBodies: 150, SyncWait: time.Minute})
	if err != nil {
		tb.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	tb.Cleanup(stop)
	tb.Cleanup(w.preview.close)
	go session.Run(ctx)
	w.attach(session.Join(live.Visitor{}))
	w.draw()
	return w
}

// allowFiles makes the viewer a local one, with a state folder of the test's own.
func (w *window) allowFiles(t *testing.T) { w.files.recovery = &recovery.Store{Folder: t.TempDir()} }

// text is the screen once every command has been carried out.
func (w *window) text() string {
	w.world.client.Capture()
	w.world.client.Sync()
	w.world.refresh()
	w.draw()
	var text strings.Builder
	for y := range w.layout.window().Height {
		for x := range w.layout.window().Width {
			glyph, _, _, _ := w.screen.GetContent(x, y)
			text.WriteRune(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (w *window) typeKeys(keys string) {
	for _, r := range keys {
		if r < ' ' && !strings.ContainsRune("\t\r\x1b", r) {
			w.handle(tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(r), 0, tcell.ModCtrl))
		} else {
			w.handle(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
		}
	}
}

func randomBalls(count int) edit.SceneSpec {
	return edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: count, Seed: 1}, FitsPane: true}
}

func builtin(tb testing.TB, name string) edit.SceneSpec {
	tb.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		tb.Fatal(err)
	}
	return edit.SceneSpec{Scene: s}
}

// typeSlowly lets each key take effect before the next, as a person's would.
func (w *window) typeSlowly(keys string) {
	for _, key := range keys {
		w.typeKeys(string(key))
		w.world.catchUp()
	}
	w.text()
}

func startWith(t *testing.T, keys string) *window {
	t.Helper()
	w := start(t, randomBalls(5), 80, 24)
	w.allowFiles(t)
	w.typeSlowly(keys)
	return w
}

func (w *window) press(keys ...tcell.Key) {
	for _, key := range keys {
		w.handle(tcell.NewEventKey(key, 0, tcell.ModNone))
	}
}

func (w *window) wantShown(t *testing.T, patterns ...string) {
	t.Helper()
	text := w.text()
	for _, pattern := range patterns {
		if !regexp.MustCompile(strings.ReplaceAll(pattern, " ", " +")).MatchString(text) {
			t.Errorf("no %q in\n%s", pattern, text)
		}
	}
}

func (w *window) clickOn(t *testing.T, label string) {
	t.Helper()
	w.clickAfter(t, "", label)
}

// clickAfter clicks on a label that follows some text.
func (w *window) clickAfter(t *testing.T, lead, label string) {
	t.Helper()
	for y, line := range strings.Split(w.text(), "\n") {
		if before, _, found := strings.Cut(line, lead+label); found {
			before += lead
			w.handle(tcell.NewEventMouse(len([]rune(before)), y, tcell.Button1, 0))
			w.handle(tcell.NewEventMouse(len([]rune(before)), y, tcell.ButtonNone, 0))
			return
		}
	}
	t.Fatalf("no %q in\n%s", label, w.text())
}

// setEntry types into the panel's entry that has a name.
func (w *window) setEntry(t *testing.T, name, value string) {
	t.Helper()
	w.clickAfter(t, "││ ", name+" ")
	w.typeKeys(value + "\r")
	w.text()
}

// drag goes through cells, given as x and y in turn.
func (w *window) drag(button tcell.ButtonMask, cells ...int) {
	w.text()
	for cell := range slices.Chunk(cells, 2) {
		w.handle(tcell.NewEventMouse(cell[0], cell[1], button, 0))
	}
	w.handle(tcell.NewEventMouse(cells[len(cells)-2], cells[len(cells)-1], tcell.ButtonNone, 0))
	w.text()
}

func (w *window) play(frames int) {
	w.typeKeys(strings.Repeat(".", frames))
	w.text()
}

// sceneOf fills in an elastic arena, of 400 × 300 unless it has a size.
func sceneOf(state sim.State) edit.SceneSpec {
	state.Restitution = 1
	if state.Arena.X == 0 {
		state.Arena = sim.Vec{X: 400, Y: 300}
	}
	return edit.SceneSpec{Scene: scene.Scene{TimeScale: 1, State: state}}
}

const (
	newScene = "\x0e"
	twoCarts = newScene + "B2\t3\rB\r"
)

func (w *window) wantVelocities(t *testing.T, alongX ...float64) {
	t.Helper()
	w.text()
	if !slices.EqualFunc(w.world.Balls, alongX, func(b sim.Ball, vx float64) bool { return b.Velocity.Sub(sim.Vec{X: vx}).Len() < 1e-9 }) {
		t.Errorf("the balls are %+v, and should move at %v", w.world.Balls, alongX)
	}
}

func (w *window) wantNotShown(t *testing.T, words string) {
	t.Helper()
	if text := w.text(); strings.Contains(text, words) {
		t.Errorf("%q is in\n%s", words, text)
	}
}
