package ui

import (
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

const (
	shortestSmallGraph, tallestSmallGraph = 4, 18 // lines, with the title

	// It is plotted afresh this often in a second of play, which spares a slow link.
	smallGraphRate = 5

	// Among more balls a histogram would hold up every key.
	mostBallsGraphed = 50_000
)

// smallGraph is the Play tab's: a graph with only the ends of its axes.
type smallGraph struct {
	*widget.Base
	graph *graph

	plot    widget.Plot
	plotted plotMoment
}

// plotMoment is all that a plot depends on.
type plotMoment struct {
	axes     axes
	edits    int
	selected sim.ID
	time     float64
}

func newSmallGraph(g *graph, onClick func()) *smallGraph {
	s := &smallGraph{graph: g}
	s.Base = widget.NewBase(s.draw)
	s.OnMouse = func(m widget.Mouse) *widget.Drag {
		if m.Action == tview.MouseLeftClick {
			g.chosen = s.plotted.axes
			onClick()
		}
		return nil
	}
	return s
}

// rows fills some spare lines, if they are enough.
func (s *smallGraph) rows(spare int) (rows []widget.Row) {
	if w := s.graph.world; spare < shortestSmallGraph || len(w.Balls)+len(w.Sources)+len(w.Recording.Blocks) == 0 || len(w.Balls) > mostBallsGraphed {
		return nil
	}
	if spare > shortestSmallGraph {
		rows, spare = append(rows, gap), spare-1
	}
	return append(rows, widget.Row{Items: []tview.Primitive{s}, Extra: min(spare, tallestSmallGraph) - 1})
}

// shown is the Lab's graph, unless nobody chose that and it would be a level line. One ball
// says little of a crowd, so in that case a crowd gets its speeds.
func (s *smallGraph) shown() axes {
	g, w := s.graph, s.graph.world
	all := g.suggestions()
	isLevel := all[0] == against("total_energy", measure.Time) && w.Gravity == 0 && !theory.CanLose(&w.State) && w.Stats.Supplied == sim.Supply{}
	switch {
	case g.chosen != axes{} || !isLevel || len(all) == 1:
		return g.shown()
	case len(w.Balls) > measure.MostCurves && !all[1].isHistogram() && all[1].graph().Y.Subject() == measure.Ball:
		return histogramNames["speeds"]
	}
	return all[1]
}

func (s *smallGraph) draw(screen tcell.Screen, area widget.Rect) {
	w := s.graph.world
	now := plotMoment{s.shown(), w.Edits, w.Selected, w.Time}
	if step := w.Tempo / smallGraphRate; w.IsRunning {
		now.time = step * math.Floor(w.Time/step)
	}
	if now != s.plotted {
		s.plot, s.plotted = s.graph.plot(now.axes), now
		if both := s.plot.YName + " vs " + strings.ToLower(s.plot.XName); !now.axes.isHistogram() && now.axes.x != measure.Time && len(both) <= area.Width {
			s.plot.YName, s.plot.YUnit = both, ""
		}
	}
	s.plot.DrawSmall(screen, area, s.graph.arena.display.Glyphs())
}
