package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

// These stand for the key of the y axis in a histogram of a ball's quantity: of the moment, and summed over time.
const countKey, meanCountKey = "count", "mean_count"

// barColor is dark enough for the theory's curve to show on it.
var barColor = canvas.RGB(0x24, 0x58, 0xb0)

// histogramNames are short for the commonest.
var histogramNames = map[string]axes{"speeds": {countKey, "ball.speed"}, "positions": {countKey, "ball.x"}}

// summedBallsRate is the most balls that a sum takes in for a second of play, so that a large crowd holds up no key.
const summedBallsRate = 500_000

// histogramSum is the last histogram over time that was shown. It goes on behind other graphs.
type histogramSum struct {
	measure.Histogram
	edits int     // an edit makes another distribution, so the sum starts afresh
	until float64 // on the scene's clock
}

// follow adds the latest view, to a sum of a quantity or, for nil, to the one that is under way.
func (s *histogramSum) follow(w *liveWorld, q *measure.Quantity) {
	if q == nil {
		q = s.Quantity
	}
	switch elapsed := w.Time - s.until; {
	case q != s.Quantity || w.Edits != s.edits || elapsed < 0:
		*s = histogramSum{measure.Histogram{Quantity: q}, w.Edits, w.Time}
	case w.Report != nil: // the instant of a hit is no fair sample
		s.until = w.Time
	case q != nil && elapsed > w.Tempo*float64(len(w.Balls))/summedBallsRate:
		s.Add(w.Snapshot, w.Recording, elapsed)
		s.until = w.Time
	}
}

func (g *graph) followSum() {
	var q *measure.Quantity
	if shown := g.shown(); shown.y == meanCountKey {
		q = measure.Find(shown.x)
	}
	g.sum.follow(g.world, q)
}

// histogram is the present moment's, until a sum has some time in it.
func (g *graph) histogram(a axes) *measure.Histogram {
	q := measure.Find(a.x)
	if a.y == meanCountKey && g.sum.Quantity == q && g.sum.Duration > 0 {
		return &g.sum.Histogram
	}
	return measure.HistogramOf(q, g.world.Snapshot, g.world.Recording)
}

func histogramTitle(q *measure.Quantity) string { return "Balls at each " + strings.ToLower(q.Name) }

func histogramPlot(h *measure.Histogram, w *liveWorld) widget.Plot {
	p := widget.Plot{XName: h.Quantity.Name, XUnit: w.unit(h.Quantity.Dimension), YName: histogramTitle(h.Quantity), BarColor: barColor}
	from, to, isWhole := h.Range()
	if !isWhole {
		from, to = extent{from, to}.rounded()
	}
	p.From.X, p.To.X = from, to
	var tallest, total, beyond, width float64
	for _, bin := range h.Bins() {
		total, width = total+bin.Count, bin.To-bin.From
		if bin.To <= from || bin.From >= to {
			beyond += bin.Count
			continue
		}
		p.Bars, tallest = append(p.Bars, widget.Bar{From: bin.From, To: bin.To, Height: bin.Count}), max(tallest, bin.Count)
	}
	if law, density := theory.Of(&w.State).Distribution(h.Quantity.Key); density != nil {
		const points = 48
		c := widget.Curve{Legend: law, Tag: law, Color: render.Marker}
		for k := range points + 1 {
			value := from + (to-from)*float64(k)/points
			c.X, c.Y = append(c.X, value), append(c.Y, total*width*density(value))
		}
		p.Curves, tallest = []widget.Curve{c}, max(tallest, 1.25*slices.Max(c.Y))
	}
	_, p.To.Y = extent{most: tallest}.rounded()
	var notes []string
	if h.Duration > 0 {
		notes = append(notes, "mean of "+w.clock(h.Duration))
	}
	if share := math.Floor(100 * beyond / total); share >= 2 {
		notes = append(notes, fmt.Sprintf("%v%% off the axis", share))
	}
	p.Note = strings.Join(notes, ", ")
	return p
}
