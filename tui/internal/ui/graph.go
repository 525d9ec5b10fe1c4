package ui

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

// These stand for the key of a quantity in the graphs of how many balls have each speed, and each x.
const speedHistogram, positionHistogram = "speeds", "positions"

// axes is what a graph shows, by the keys of its quantities. The zero value is whatever suits the scene.
type axes struct{ y, x string }

func against(y, x string) axes { return axes{y, x} }

func (a axes) isHistogram() bool { return a.y == speedHistogram || a.y == positionHistogram }

func (a axes) graph() measure.Graph { return measure.Graph{X: measure.Find(a.x), Y: measure.Find(a.y)} }

// graph is the one that the Lab shows. As a primitive it is the large form, in the arena's place.
type graph struct {
	*widget.Base
	world   *liveWorld
	arena   *arena // whose glyphs it follows
	chosen  axes
	isLarge bool

	isSorted bool // the scene opened with one colour of ball on the left, and another on the right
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
		g.chosen, g.isLarge, g.isSorted = axes{}, false, isSorted(&g.world.State)
	}
}

// choose ignores keys that name no quantity, as a file's may.
func (g *graph) choose(y, x string) {
	if a := against(y, cmp.Or(x, measure.Time)); a.isHistogram() {
		g.chosen = against(y, "")
	} else if graph := a.graph(); graph.X != nil && graph.Y != nil {
		g.chosen = a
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
	at := slices.Index(all, g.shown())
	if at < 0 {
		at = min(0, -direction)
	}
	g.chosen = all[(at+direction+len(all))%len(all)]
}

// suggestions lists the graphs that suit the scene, the best first.
func (g *graph) suggestions() (all []axes) {
	w := g.world
	overTime := func(keys ...string) {
		for _, key := range keys {
			if a := against(key, measure.Time); !slices.Contains(all, a) {
				all = append(all, a)
			}
		}
	}
	isGas := len(w.Balls) >= leastGas
	if isGas && measure.HasPiston(&w.State) {
		all = append(all, against("pressure", "volume"), against("temperature", "volume"))
		overTime("temperature", "pressure", "volume")
	}
	if w.Recording.Largest != 0 {
		overTime("ball.mean_squared_displacement", "ball.distance")
	}
	if isGas && g.isSorted {
		overTime("zone.own", "zone.inside")
	}
	if isGas && len(w.Zones) > 0 && slices.ContainsFunc(w.Obstacles, func(o sim.Obstacle) bool { return o.Temperature.IsStated() }) {
		overTime("zone.temperature", "temperature")
	}
	switch {
	case len(w.Sources) > 0:
		overTime("balls", "zone.entered")
	case len(w.Balls) == 0:
		overTime("collisions", "momentum_x")
	case isGas && w.Gravity != 0 && theory.CanLose(&w.State): // grains, which settle and may never reach a wall
		if len(w.Zones) > 0 {
			overTime("zone.inside")
		}
		if slices.ContainsFunc(w.Obstacles, func(o sim.Obstacle) bool { return o.Shape == sim.Peg }) {
			all = append(all, against(positionHistogram, ""))
		}
		overTime("total_energy")
		all = append(all, against(speedHistogram, ""))
		overTime("temperature")
	case isGas:
		all = append(all, against(speedHistogram, ""))
		overTime("total_energy", "temperature", "pressure", "zone.inside", "mean_squared_displacement")
	case len(w.Balls) > measure.MostCurves:
		overTime("total_energy", "ball.speed")
	case w.Gravity != 0:
		overTime("ball.height")
		all = append(all, against("ball.height", "ball.range"))
		overTime("ball.vy", "ball.speed")
	default:
		overTime("ball.x", "ball.vx", "ball.momentum_x", "ball.kinetic_energy", "ball.speed")
	}
	overTime("total_energy")
	return all
}

func isSorted(state *sim.State) bool {
	var sides [2]struct {
		first *sim.Ball
		count int
	}
	for i := range state.Balls {
		b := &state.Balls[i]
		side := &sides[min(int(2*b.Position.X/state.Arena.X), 1)]
		side.first = cmp.Or(side.first, b)
		if b.Color != side.first.Color {
			return false
		}
		side.count++
	}
	return min(sides[0].count, sides[1].count) > 0 && sides[0].first.Color != sides[1].first.Color
}

// curves returns those of a run, for the balls that the graph shows now.
func (g *graph) curves(a axes, run *measure.Recording) []measure.Curve {
	w, selected := g.world, 0
	if w.selectedBall() != nil {
		selected = w.NumberOf(w.Selected.Index)
	}
	if run == nil {
		return nil
	}
	return a.graph().Curves(run, w.Recording.Subjects(selected, w.Recording.Largest))
}

func (g *graph) draw(a axes, screen tcell.Screen, area widget.Rect) {
	var plot widget.Plot
	switch a.y {
	case speedHistogram:
		plot = speedPlot(&g.world.State)
	case positionHistogram:
		plot = positionPlot(&g.world.State)
	default:
		plot = curvePlot(a.graph(), g.curves(a, g.world.Recording), g.curves(a, g.world.Earlier), g.world.UsualTempo)
	}
	if a == against("pressure", "volume") && g.isLarge { // the temperature tells one such curve from another, and the Lab's is hidden
		plot.Note = "at temperature " + printable.Brief(g.world.value("temperature"), 4)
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
