package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/widget"
)

// axes is what a graph shows, by the keys of its quantities. The zero value is the scene's first.
type axes struct{ y, x string }

func against(y, x string) axes { return axes{y, x} }

func (a axes) isHistogram() bool { return a.y == countKey || a.y == meanCountKey }

func (a axes) graph() measure.Graph { return measure.Graph{X: measure.Find(a.x), Y: measure.Find(a.y)} }

// graph is the one that the Lab shows. As a primitive it is the large form, in the arena's place.
type graph struct {
	*widget.Base
	world   *liveWorld
	arena   *arena // whose glyphs it follows
	chosen  axes
	isLarge bool
	sum     histogramSum
}

func newGraph(w *liveWorld, a *arena) *graph {
	g := &graph{world: w, arena: a}
	g.Base = widget.NewBase(func(screen tcell.Screen, area widget.Rect) {
		widget.Text(screen, widget.Frame(screen, area, widget.Line), " "+cmp.Or(w.Title, "carom")+" ", widget.Normal)
		g.draw(g.shown(), screen, area.Inset(2, 1))
	})
	return g
}

func (g *graph) onView(old *live.View) {
	if old == nil || old.Scene != g.world.Scene {
		g.chosen, g.isLarge, g.sum = axes{}, false, histogramSum{}
	}
	g.followSum()
}

// axesOf is false for keys that name no quantity, as a file's may.
func axesOf(y, x string) (a axes, isKnown bool) {
	a = cmp.Or(histogramNames[y], against(y, cmp.Or(x, measure.Time)))
	graph := a.graph()
	if a.isHistogram() {
		return a, graph.X != nil && graph.X.HasHistogram()
	}
	return a, graph.X != nil && graph.Y != nil
}

func (g *graph) choose(y, x string) {
	if a, isKnown := axesOf(y, x); isKnown {
		g.chosen = a
		g.followSum()
	}
}

func (g *graph) shown() axes {
	if g.chosen != (axes{}) {
		return g.chosen
	}
	return g.suggestions()[0]
}

// step goes to the next suggestion, or the one before.
func (g *graph) step(direction int) {
	all := g.suggestions()
	g.chosen = all[cycle(slices.Index(all, g.shown()), direction, len(all))]
	g.followSum()
}

// usualGraphs are for a scene whose view lists none.
var usualGraphs = []string{
	"total_energy", "ball.x", "ball.vx", "ball.momentum_x", "ball.kinetic_energy", "ball.speed",
	"speeds", "temperature", "pressure", "ball.height against ball.range", "ball.height",
}

// linkGraphs come before those, if it has links.
var linkGraphs = []string{"link.angle", "link.length", "link.tension"}

// suggestions lists the scene's graphs, the best first.
func (g *graph) suggestions() []axes {
	if own := graphsNamed(g.world.SceneView.Graphs); len(own) > 0 {
		return own
	}
	if len(g.world.Links) > 0 {
		return graphsNamed(slices.Concat(linkGraphs, usualGraphs))
	}
	return graphsNamed(usualGraphs)
}

func graphsNamed(names []string) (all []axes) {
	for _, name := range names {
		y, x, _ := strings.Cut(name, " against ")
		if a, isKnown := axesOf(y, x); isKnown && !slices.Contains(all, a) {
			all = append(all, a)
		}
	}
	return all
}

// curves returns those of a run, for the balls that the graph shows now.
func (g *graph) curves(a axes, run *measure.Recording) []measure.Curve {
	w := g.world
	if run == nil {
		return nil
	}
	return a.graph().Curves(run, slices.Concat(w.Recording.Subjects(w.Selected, w.Recording.Largest), w.graphedLinks()))
}

func (g *graph) plot(a axes) widget.Plot {
	if a.isHistogram() {
		return histogramPlot(g.histogram(a), g.world)
	}
	return curvePlot(a.graph(), g.curves(a, g.world.Recording), g.curves(a, g.world.Earlier), g.world.UsualTempo, g.world.units())
}

func (g *graph) draw(a axes, screen tcell.Screen, area widget.Rect) {
	plot := g.plot(a)
	if a == against("pressure", "volume") && g.isLarge { // the temperature tells one such curve from another, and the Lab's is hidden
		plot.Note = "at temperature " + g.world.amount(g.world.value("temperature"), energyDigits, measure.Energy)
	}
	plot.Draw(screen, area, g.arena.display.Glyphs())
}

// row makes the plot only when it is drawn.
func (g *graph) row(a axes, height int) widget.Row {
	row := widget.Across(widget.NewBase(func(screen tcell.Screen, area widget.Rect) { g.draw(a, screen, area) }))
	row.Extra = height - 1
	return row
}

// showGraph brings it into view, if it is not.
func (w *window) showGraph() {
	if !w.graph.isLarge {
		w.layout.setPanelShown(true)
		w.panel.show(labTab)
	}
}
