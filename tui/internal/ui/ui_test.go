package ui

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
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
	go session.Run(ctx)
	w.attach(session.Join())
	w.draw()
	return w
}

// text is the screen once every command has been carried out.
func (w *window) text() string {
	w.world.seat.Capture()
	w.world.seat.Sync()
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
	return edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: count, Seed: 1}, Fills: true}
}

func builtin(tb testing.TB, name string) edit.SceneSpec {
	tb.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		tb.Fatal(err)
	}
	return edit.SceneSpec{Scene: s}
}

func TestNothingIsCutOffAt80By24(t *testing.T) {
	for _, entry := range scene.Builtins() {
		w := start(t, builtin(t, entry.Name), 80, 24)
		for _, keys := range []string{"1", "2", "3", "e", "4", "n", "5", "c", "1", ".", "?", " ", "qo"} {
			w.typeKeys(keys)
			if text := w.text(); strings.Contains(text, "…") {
				t.Errorf("%s, after %q:\n%s", entry.Name, keys, text)
			}
			if _, below := w.panel.form().Hidden(); below > 0 {
				t.Errorf("%s, after %q: %d rows of the panel are out of view", entry.Name, keys, below)
			}
		}
	}
}

func TestAFilesTextStaysText(t *testing.T) {
	spec := builtin(t, "paddle")
	spec.Scene.Title, spec.Scene.Description = "[red]a[:::b]\x1b[2J\u009b界", "[\"x\"]\x1b]0;b\a"
	w := start(t, spec, 100, 30)
	if text := w.text(); !strings.Contains(text, "[red]a[:::b]\ufffd[2J\ufffd界") || !strings.Contains(text, "[\"x\"]\ufffd]0;b\ufffd") {
		t.Errorf("the screen is\n%s", text)
	}
	if frame := string(w.screen.AppendFrame(nil)); strings.ContainsAny(frame, "\u009b\a") || strings.Contains(frame, "\x1b]") {
		t.Errorf("the frame is %q", frame)
	}
}

func TestEveryKeyHasOneActionAndNeedsNoAltGr(t *testing.T) {
	for _, group := range actions {
		for i := range group.actions {
			for _, key := range group.actions[i].keys {
				if a, _ := actionFor(key); a != &group.actions[i] || strings.ContainsAny(key, "[]{}\\|@~#^`<>$") {
					t.Errorf("the key %q is taken twice, or needs AltGr on a common layout", key)
				}
			}
		}
	}
}

// workshop has a part of each kind, in an arena of some depth.
func everyPart(depth float64) edit.SceneSpec {
	return sceneOf(sim.State{
		Arena: sim.Vec{X: 400, Y: 300, Z: depth}, Gravity: 200, WallTemperature: sim.Stated(1e4),
		Sources: []sim.Source{{Ball: sim.Ball{Position: sim.Vec{X: 200, Y: 30, Z: depth / 2}, Velocity: sim.Vec{Y: 200}, Radius: 6}, Rate: 20, Spread: 40}},
		Zones:   []sim.Zone{{Name: "top", Width: 400, Height: 100}, {Position: sim.Vec{X: 200, Y: 280}, Radius: 40, Drain: true}},
		Obstacles: []sim.Obstacle{
			{Shape: sim.Paddle, Position: sim.Vec{X: 200, Y: 150}, Length: 100, Thickness: 6, Turn: sim.Turn{Rate: 90}},
			{Shape: sim.Ring, Position: sim.Vec{X: 80, Y: 180}, Radius: 50, To: 200, Move: sim.Move{By: sim.Vec{Y: 60}, Duration: 1, Repeat: true}},
			{Shape: sim.Bitmap, Position: sim.Vec{X: 290, Y: 120}, Cell: 25, Rows: []string{"#.#", "###"}},
		},
	})
}

func TestAStormOfKeysClicksAndResizes(t *testing.T) {
	var letters []rune
	for _, group := range actions {
		for _, a := range group.actions {
			for _, key := range a.keys {
				if len(key) == 1 {
					letters = append(letters, rune(key[0]))
				}
			}
		}
	}
	letters = append(letters, []rune(" 6789e-.界")...)
	special := []tcell.Key{
		tcell.KeyTab, tcell.KeyTab, tcell.KeyBacktab, tcell.KeyEnter, tcell.KeyEsc, tcell.KeyEsc, tcell.KeyLeft, tcell.KeyRight,
		tcell.KeyUp, tcell.KeyDown, tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyCtrlU, tcell.KeyHome, tcell.KeyCtrlT,
	}
	buttons := []tcell.ButtonMask{0, 0, tcell.Button1, tcell.Button1, tcell.Button1, tcell.Button2, tcell.Button3, tcell.WheelUp, tcell.WheelDown}
	for seed, spec := range []edit.SceneSpec{randomBalls(12), builtin(t, "course"), builtin(t, "gas-3d"), builtin(t, "billiards"), everyPart(0), everyPart(200), builtin(t, "piston"), builtin(t, "nine-ball"), {Scene: edit.EmptyScene()}} {
		random, w := rand.New(rand.NewPCG(uint64(seed), *stormSeed)), start(t, spec, 80, 24)
		for _, o := range overlays { // so that the scene is seen with all of them, before the storm has wrecked it
			w.typeKeys(o.key)
		}
		for event := range 2000 {
			switch n := random.IntN(100); {
			case n < 2 && w.dialogs.current == nil: // chance alone would seldom get far into the palette
				w.panel.show(buildTab)
				w.panel.build.piece = edit.Pieces[random.IntN(len(edit.Pieces))]
				w.panel.build.placeInTheOpen()
			case n < 4: // nor restart what has both been edited and run
				w.typeKeys("\x1b.R")
			case n < 40:
				w.typeKeys(string(letters[random.IntN(len(letters))]))
			case n < 41:
				w.handle(&term.EventPaste{Text: "1.5 q\n"})
			case n < 65:
				w.handle(tcell.NewEventKey(special[random.IntN(len(special))], 0, tcell.ModMask(random.IntN(8)/7)))
			case n < 97:
				w.handle(tcell.NewEventMouse(random.IntN(w.layout.window().Width+2), random.IntN(w.layout.window().Height+2), buttons[random.IntN(len(buttons))], 0))
			default:
				w.screen.SetSize([]int{1, 3, 20, 57, 80, 140}[random.IntN(6)], []int{1, 2, 7, 24, 40}[random.IntN(5)])
				w.handle(tcell.NewEventResize(w.screen.Size()))
			}
			if _, isOpening := w.dialogs.current.(*opener); isOpening && len(w.world.Balls) > 150 {
				w.dialogs.close() // one large scene is enough
			}
			if event%5 > 0 {
				continue
			}
			w.text()
			w.screen.AppendFrame(nil)
			v := w.world
			for i, b := range v.Balls {
				if edit.Inside(b.Position, 0, v.Arena) != b.Position || math.IsNaN(b.Velocity.Len()) {
					t.Fatalf("scene %d, event %d: ball %d is %+v in %v", seed, event, i+1, b, v.Arena)
				}
			}
		}
	}
}
