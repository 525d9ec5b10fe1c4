package ui

import (
	"io"

	"example.com/carom/tui/internal/export"
	"example.com/carom/tui/internal/measure"
)

// saveGraph asks for a name, and writes the graph as it was when it was asked.
func saveGraph(w *window, _ int) {
	d := document{title: "Save the graph", extension: ".csv", offered: "graph.csv"}
	if shown := w.graph.shown(); shown.isHistogram() {
		bins := w.graph.histogram(shown).Bins()
		d.encode = func(to io.Writer) error { return export.WriteHistogram(to, shown.x, shown.y, bins) }
	} else {
		curves := w.graph.savedCurves(shown)
		d.encode = func(to io.Writer) error { return export.WriteGraph(to, shown.graph(), curves) }
		d.halve = func() {
			for i := range curves {
				c := &curves[i]
				c.Times, c.X, c.Y = everyOther(c.Times), everyOther(c.X), everyOther(c.Y)
			}
		}
	}
	d.write = func(path string) (string, error) { return "", writeFile(path, d.encode) }
	d.mayReplace = func(path string) (bool, error) { return false, export.CheckReplaceable(path) }
	w.dialogs.open(newSaver(w.files, d, func() {}))
}

// savedCurves are those of this run, and of the one before.
func (g *graph) savedCurves(a axes) []measure.Curve {
	curves := g.curves(a, g.world.Recording)
	for _, c := range g.curves(a, g.world.Earlier) {
		c.Name += " before"
		curves = append(curves, c)
	}
	return curves
}

func everyOther(all []float64) (half []float64) {
	for k := 0; k < len(all); k += 2 {
		half = append(half, all[k])
	}
	return half
}
