package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
)

// lob is a throw that takes 4 s, and whose centre rises to y = 90 at x = 200.
func lob() edit.SceneSpec {
	return sceneOf(sim.State{Gravity: 100, Arena: sim.Vec{X: 500, Y: 300}, Balls: []sim.Ball{{Position: sim.Vec{X: 20, Y: 290}, Velocity: sim.Vec{X: 90, Y: -200}, Radius: 10, Mass: 1}}})
}

// hasBrailleAt reports whether the arena shows dots within a dot of a point of the world.
func (w *window) hasBrailleAt(p sim.Vec) bool {
	at := w.arena.display.Viewport().Project(p)
	for y, line := range strings.Split(w.text(), "\n") {
		for x, glyph := range []rune(line) {
			middle := w.arena.display.PointAt(x, y)
			across, down := max(middle.X-at.X, at.X-middle.X), max(middle.Y-at.Y, at.Y-middle.Y)
			if glyph > '⠀' && glyph <= '⣿' && across <= canvas.CellWidth/2+1 && down <= canvas.CellHeight/2+1 {
				return true
			}
		}
	}
	return false
}

// runToHit presses c, and waits for the clock to stop.
func (w *window) runToHit() {
	w.typeKeys("c")
	for w.text(); w.world.Report == nil; {
		w.text()
	}
}

func TestAfterALeapATrailPassesThroughTheApex(t *testing.T) {
	w := start(t, lob(), 80, 24)
	w.typeKeys("t")
	w.runToHit()
	if !w.hasBrailleAt(sim.Vec{X: 200, Y: 90}) || w.hasBrailleAt(sim.Vec{X: 200, Y: 290}) {
		t.Errorf("the screen is\n%s", w.text())
	}
}

func TestAPathOutlastsAReset(t *testing.T) {
	w := start(t, lob(), 80, 24)
	w.runToHit()
	w.typeKeys("Tr")
	w.text()
	if w.world.Time != 0 || !w.hasBrailleAt(sim.Vec{X: 200, Y: 90}) {
		t.Errorf("the screen is\n%s", w.text())
	}
}

func TestTheListSwitchesOverlaysAndLeavesTheArenaInView(t *testing.T) {
	w := start(t, lob(), 80, 24)
	w.buttonFor(overlaysKey).InputHandler()(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone), nil)
	w.typeKeys("G\t\r\t\t\r")
	text := w.text()
	if got := w.arena.overlays.names(); !slices.Equal(got, []string{"grid", "numbers", "centre"}) {
		t.Errorf("%q are on", got)
	}
	for _, want := range []string{`\[x\] Grid +G`, `\[ \] Heat +h`, `CM`, `(?s)│300.*│200.*│100.* 100 .* 200 .* 400 `} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
	for range overlays {
		w.typeKeys("\t")
		if text := w.text(); strings.Contains(text, "…") {
			t.Errorf("the help is cut off:\n%s", text)
		}
	}
}
