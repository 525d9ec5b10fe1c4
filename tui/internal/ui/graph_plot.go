package ui

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

// shortestGraph is the least that a time axis spans, in seconds of play.
const shortestGraph = 2

// axisEnds are the few numbers in each decade at which an axis may end, so that it holds still.
var axisEnds = []float64{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8}

func roundUp(x float64) float64 {
	if !(x > 0) {
		return 0
	}
	return printable.RoundUp(x, axisEnds...)
}

// roundDown returns the last end below a positive number.
func roundDown(x float64) (end float64) {
	decade := math.Pow(10, math.Ceil(math.Log10(x)-1e-9)-1)
	for _, step := range axisEnds {
		if step*decade < x*(1-1e-9) {
			end = step * decade
		}
	}
	return end
}

// extent is the range of some values.
type extent struct{ least, most float64 }

func (e *extent) add(values []float64) {
	if len(values) > 0 {
		e.least, e.most = min(e.least, slices.Min(values)), max(e.most, slices.Max(values))
	}
}

// rounded includes 0, and leaves out what is only rounding on one side of it.
func (e extent) rounded() (from, to float64) {
	from, to = -roundUp(-e.least), roundUp(e.most)
	switch noise := 1e-9 * (to - from); {
	case noise == 0:
		return 0, 1
	case -from < noise:
		return 0, to
	case to < noise:
		return from, 0
	}
	return from, to
}

// fitted leaves 0 out if the values are all far above it.
func (e extent) fitted() (from, to float64) {
	if e.least > e.most/4 && e.least <= e.most {
		return roundDown(e.least), roundUp(e.most)
	}
	return e.rounded()
}

// curvePlot draws an earlier run in grey, behind this one.
func curvePlot(graph measure.Graph, now, earlier []measure.Curve, tempo float64, units measure.Units) widget.Plot {
	p := widget.Plot{XName: graph.Across().Name, XUnit: units.Of(graph.Across().Dimension), YName: graph.Y.Name, YUnit: units.Of(graph.Y.Dimension)}
	x, y := extent{math.Inf(1), math.Inf(-1)}, extent{math.Inf(1), math.Inf(-1)}
	for _, c := range slices.Concat(now, earlier) {
		x.add(c.X)
		y.add(c.Y)
	}
	p.From.Y, p.To.Y = y.rounded()
	p.From.X, p.To.X = x.rounded()
	if graph.X.Key != measure.Time { // one quantity against another is a shape, which should fill the frame
		p.From.Y, p.To.Y = y.fitted()
		p.From.X, p.To.X = x.fitted()
	}
	if graph.X.Key == measure.Time && x.least <= x.most {
		p.From.X, p.To.X = x.least, x.least+roundUp(max(x.most-x.least, shortestGraph*tempo))
	}
	colors, digits := colorsOf(now), 4
	if graph.Y.Dimension == measure.Energy {
		digits = energyDigits
	}
	for i, c := range now {
		legend := c.Name
		if c.Name == graph.Y.Name {
			legend = "now"
		}
		switch last := len(c.Y) - 1; {
		case last < 0:
			legend += ": no data yet"
		case graph.Y.NeedsHistory():
			legend += fmt.Sprintf(": %s in %s", printable.Brief(c.Y[last], 3), printable.Measured(c.X[last], 3, p.XUnit))
		default:
			legend += ": " + printable.Brief(unlessNoise(c.Y[last], p.To.Y-p.From.Y), digits)
		}
		curve := widget.Curve{Legend: legend, Color: colors[i], X: c.X, Y: c.Y}
		if len(now) > 1 || c.Name != graph.Y.Name { // the title names a lone curve of the world's
			curve.Tag = tagOf(graph, c)
		}
		p.Curves = append(p.Curves, curve)
	}
	for i, c := range earlier {
		curve := widget.Curve{Color: render.Faint, X: c.X, Y: c.Y}
		if i == 0 {
			curve.Legend = "run before"
		}
		p.Curves = append(p.Curves, curve)
	}
	return p
}

// tagOf is the whole name of a thing, or the first word of a quantity's.
func tagOf(graph measure.Graph, c measure.Curve) string {
	if graph.Y.Subject() == measure.Zone || c.Ball > 0 || strings.HasPrefix(c.Name, "link ") || strings.HasPrefix(c.Name, "block ") {
		return c.Name
	}
	word, _, _ := strings.Cut(c.Name, " ")
	return word
}

func unlessNoise(value, scale float64) float64 {
	if math.Abs(value) < 1e-12*scale {
		return 0
	}
	return value
}

// colorsOf gives each curve its subject's colour, unless an earlier one has it. The rest get colours that are unlike those.
func colorsOf(curves []measure.Curve) (colors []canvas.Color) {
	chosen := make([]color.RGBA, len(curves))
	for i, c := range curves {
		own := c.Color
		if own == (color.RGBA{}) && c.Ball > 0 {
			own = ballcolor.Nth(c.Ball - 1)
		}
		if own != (color.RGBA{}) && !slices.Contains(chosen, legible(own)) {
			chosen[i] = legible(own)
		}
	}
	const spares = 8
	spare := max(0, 2-len(curves)) // a lone curve is blue
	for _, c := range chosen {
		if c == (color.RGBA{}) {
			for spare < spares && slices.ContainsFunc(chosen, func(taken color.RGBA) bool { return areAlike(taken, ballcolor.Nth(spare)) }) {
				spare++
			}
			c, spare = ballcolor.Nth(spare), spare+1
		}
		colors = append(colors, canvas.RGB(c.R, c.G, c.B))
	}
	return colors
}

// legible moves a colour that would be lost on a dark or a light background towards grey.
func legible(c color.RGBA) color.RGBA {
	drawn := canvas.RGB(c.R, c.G, c.B)
	if lightness := (int(c.R) + int(c.G) + int(c.B)) / 3; lightness < 48 || lightness > 208 {
		drawn = drawn.Mix(canvas.RGB(0x90, 0x90, 0x90), 0.55)
	}
	r, g, b := drawn.RGB()
	return color.RGBA{r, g, b, 0xff}
}

func areAlike(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) < 40
}
