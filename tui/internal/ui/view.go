package ui

import (
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// overlay is a switch of the arena that a scene remembers.
type overlay struct {
	name   string // in a file
	isOn   func(*arena) bool
	toggle func(*arena)
}

var overlays = []overlay{
	{"trails", func(a *arena) bool { return a.trails != nil }, (*arena).toggleTrails},
	{"arrows", func(a *arena) bool { return a.arrows }, func(a *arena) { a.arrows = !a.arrows }},
	{"heat", func(a *arena) bool { return a.bySpeed }, func(a *arena) { a.bySpeed = !a.bySpeed }},
}

// view is what a saved scene remembers of the screen.
func (w *window) view() scene.View {
	v := scene.View{IsPaused: w.world.Paused}
	if t := w.panel.tab(); t != playTab {
		v.Tab = strings.ToLower(tabNames[t])
	}
	if w.world.selectedBall() != nil {
		v.Selected = w.world.NumberOf(w.world.Selected.Index)
	}
	for _, o := range overlays {
		if o.isOn(w.arena) {
			v.Overlays = append(v.Overlays, o.name)
		}
	}
	return v
}

// show sets the screen as a scene that has just opened asks. The session has
// already paused and selected, since it must do so before the clock moves.
func (w *window) show(v scene.View) {
	if v.IsUsual() {
		return
	}
	named := slices.IndexFunc(tabNames, func(name string) bool { return strings.EqualFold(name, v.Tab) })
	w.panel.show(max(playTab, tab(named)))
	if len(w.world.Balls)+len(w.world.Sources) == 0 {
		w.panel.build.piece, w.panel.build.showsWalls = edit.RestingBall, false
	}
	for _, o := range overlays {
		if o.isOn(w.arena) != slices.Contains(v.Overlays, o.name) {
			o.toggle(w.arena)
		}
	}
}
