package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// carts meet at 1.25 s, and leave at 2 and 4.
func carts(t *testing.T) *window {
	spec := sceneOf(sim.State{Arena: sim.Vec{X: 100, Y: 10}, Balls: []sim.Ball{
		{Position: sim.Vec{X: 10, Y: 5}, Velocity: sim.Vec{X: 4}, Radius: 1, Mass: 2}, {Position: sim.Vec{X: 17, Y: 5}, Radius: 1, Mass: 1},
	}})
	spec.Scene.State.Restitution, spec.Scene.View.Graphs = 0.5, []string{"no such graph", "ball.x"}
	w := start(t, spec, 80, 24)
	w.allowFiles(t)
	return w
}

func TestAChosenGraphIsSavedWithTheRunBefore(t *testing.T) {
	w, path := carts(t), filepath.Join(t.TempDir(), "speeds")
	w.typeKeys("Yball vel x\r\rcy")
	w.wantShown(t, "Velocity x ball 1: 2 ball 2: 4", "Time, s")
	w.typeKeys("r.")
	w.wantShown(t, "ball 1: 4", "run before")
	w.typeKeys("X\x15" + path + "\r")
	text, err := os.ReadFile(path + ".csv")
	if err != nil || !strings.HasPrefix(string(text), "curve,time,ball.vx\nball 1,0,4\n") || !strings.Contains(string(text), "ball 1 before,1.25,4\nball 1 before,1.25,2\n") {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestASceneRemembersItsGraph(t *testing.T) {
	w := carts(t)
	w.typeKeys("Yball speed\rball pos x\ry")
	spec := builtin(t, "two-balls")
	spec.Scene.View = w.view()
	start(t, spec, 80, 24).wantShown(t, "Speed, mm/s ball 1: ", "Position x", "y small")

	spec.Scene.View.Graph = "\x1b[2J"
	start(t, spec, 80, 24).wantShown(t, "Position x, mm ball 1: ")
}

func TestEveryGraphThatASceneListsIsKnownAndSaved(t *testing.T) {
	for _, entry := range scene.Builtins() {
		spec := builtin(t, entry.Name)
		w, own := start(t, spec, 80, 24), spec.Scene.View
		if saved := w.view(); len(w.graph.suggestions()) != len(own.Graphs) || !slices.Equal(saved.Graphs, own.Graphs) || saved.IsScored != own.IsScored {
			t.Errorf("%s has the view %+v, the graphs %v, and saves %+v", entry.Name, own, w.graph.suggestions(), saved)
		}
	}
	if len(graphsNamed(usualGraphs)) != len(usualGraphs) {
		t.Errorf("of the usual graphs, only %v are known", graphsNamed(usualGraphs))
	}
}

func TestEveryGraphOfEverySceneCanBeDrawn(t *testing.T) {
	for _, name := range []string{"two-balls", "superball", "brownian", "mixing", "boyle", "fountain", "gas-3d"} {
		w := start(t, builtin(t, name), 80, 24)
		w.typeKeys("y.....")
		seen := map[string]bool{}
		for range w.graph.suggestions() {
			w.typeKeys(")")
			seen[w.text()] = true
		}
		if len(seen) != len(w.graph.suggestions()) {
			t.Errorf("%s has %d suggestions, and %d pictures", name, len(w.graph.suggestions()), len(seen))
		}
	}
}

func TestAPreparedSceneSaysWhatToDo(t *testing.T) {
	spec := builtin(t, "two-balls")
	spec.Scene.Description, spec.Scene.View.Tab = "Predict both speeds first.", "lab"
	w := start(t, spec, 80, 24)
	w.wantShown(t, "Predict both speeds first", "space play")
	w.typeKeys("Gtogas\r")
	w.text()
	if !w.arena.overlays["trails"] || w.arena.overlays["grid"] {
		t.Errorf("the next scene has %v", w.arena.overlays.names())
	}
}

func TestOnlyAGraphAgainstTimeKeepsAFarZero(t *testing.T) {
	curves := []measure.Curve{{X: []float64{120_000, 61_000}, Y: []float64{400, 790}}}
	p := curvePlot(against("pressure", "volume").graph(), curves, nil, 1, measure.Units{})
	if p.From != (canvas.Point{X: 60_000, Y: 300}) || p.To != (canvas.Point{X: 120_000, Y: 800}) {
		t.Errorf("against volume it goes from %v to %v", p.From, p.To)
	}
	if p := curvePlot(against("pressure", measure.Time).graph(), curves, nil, 1, measure.Units{}); p.From.Y != 0 {
		t.Errorf("against time it starts at %v", p.From)
	}
}

func TestNoSceneSuggestsAGraphThatStaysEmpty(t *testing.T) {
	for _, entry := range scene.Builtins() {
		w := start(t, builtin(t, entry.Name), 80, 24)
		hasEmpty := func() bool {
			return slices.ContainsFunc(w.graph.suggestions(), func(a axes) bool {
				return !a.isHistogram() && !slices.ContainsFunc(w.graph.curves(a, w.world.Recording), func(c measure.Curve) bool { return len(c.Y) > 0 && c.Name != "NkT/V" })
			})
		}
		for tries := 0; tries < 30 && hasEmpty(); tries++ {
			w.play(10)
		}
		if hasEmpty() {
			t.Errorf("one of %v is empty in %s", w.graph.suggestions(), entry.Name)
		}
	}
}

func TestATotalIsCalledOne(t *testing.T) {
	w := start(t, builtin(t, "cradle"), 80, 24)
	w.typeKeys("5y)))")
	w.wantShown(t, "Total kinetic energy: ")
}

func TestABallKeepsItsColourInAGraph(t *testing.T) {
	balls := builtin(t, "billiards").Scene.State.Balls
	red := balls[1].Color
	colors := colorsOf([]measure.Curve{{}, {Color: balls[0].Color, Ball: 1}, {Color: red, Ball: 2}, {Color: red, Ball: 3}})
	if r, _, b := colors[1].RGB(); colors[2] != canvas.RGB(red.R, red.G, red.B) || r-b > 16 {
		t.Errorf("white is %x and red is %x", colors[1], colors[2])
	}
	if len(slices.Compact(slices.Sorted(slices.Values(colors)))) != len(colors) {
		t.Errorf("two of %x are the same", colors)
	}
}
