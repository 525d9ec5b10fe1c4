package ui

import (
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

// view is what a saved scene remembers of the screen.
func (w *window) view() scene.View {
	v := scene.View{IsPaused: w.world.Paused, Overlays: w.arena.overlays.names(), IsLarge: w.graph.isLarge}
	v.Graph, v.Graphs, v.IsScored = w.graph.chosen.y, w.world.SceneView.Graphs, w.world.SceneView.IsScored
	if w.graph.chosen.x != measure.Time {
		v.Against = w.graph.chosen.x
	}
	if t := w.panel.tab(); t != playTab {
		v.Tab = strings.ToLower(tabNames[t])
	}
	if w.world.selectedBall() != nil {
		v.Selected = w.world.BallNumber(w.world.selectedIndex())
	}
	return v
}

// show sets the screen as a scene that has just opened asks. The session has
// already paused and selected, since it must do so before the clock moves.
func (w *window) show(v scene.View) {
	if !v.SetsScreen() {
		w.arena.overlays.dropMeasuring()
		return
	}
	named := slices.IndexFunc(tabNames, func(name string) bool { return strings.EqualFold(name, v.Tab) })
	w.panel.show(max(playTab, tab(named)))
	if len(w.world.Balls)+len(w.world.Sources) == 0 {
		w.panel.build.choose(edit.BallTemplate)
		w.panel.build.showsWalls = false
	}
	w.arena.overlays, w.graph.isLarge = overlaySetOf(v.Overlays), v.IsLarge
	w.graph.choose(v.Graph, v.Against)
}
