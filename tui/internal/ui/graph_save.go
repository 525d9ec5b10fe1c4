package ui

import (
	"io"

	"example.com/carom/tui/internal/export"
)

// saveGraph asks for a name, and writes the curves as they were when it was asked.
func saveGraph(w *window, _ int) {
	shown := w.graph.shown()
	if shown.isHistogram() {
		w.status.say("a histogram has no curve to save: ) goes to the next graph")
		return
	}
	curves := w.graph.curves(shown, w.world.Recording)
	for _, c := range w.graph.curves(shown, w.world.Earlier) {
		c.Name += " before"
		curves = append(curves, c)
	}
	d := document{title: "Save the graph", extension: ".csv", offered: "graph.csv"}
	d.encode = func(to io.Writer) error { return export.WriteGraph(to, shown.graph(), curves) }
	d.write = func(path string) (string, error) { return "", writeFile(path, d.encode) }
	d.halve = func() {
		for i := range curves {
			c := &curves[i]
			c.Times, c.X, c.Y = everyOther(c.Times), everyOther(c.X), everyOther(c.Y)
		}
	}
	d.mayReplace = func(path string) (bool, error) { return false, export.CheckReplaceable(path) }
	w.dialogs.open(newSaver(w.files, d, func() {}))
}

func everyOther(all []float64) (half []float64) {
	for k := 0; k < len(all); k += 2 {
		half = append(half, all[k])
	}
	return half
}
