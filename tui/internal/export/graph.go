package export

import (
	"io"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// WriteGraph writes the curves of a graph, one after another, with a row for each point.
func WriteGraph(to io.Writer, graph measure.Graph, curves []measure.Curve) error {
	t, hasTime := newCSVWriter(to, &sim.State{}), graph.X.Key != measure.Time
	t.word("curve")
	if hasTime {
		t.word(measure.Time)
	}
	t.word(graph.Across().Key)
	t.word(graph.Y.Key)
	_ = t.endRow() // Finish repeats any error
	for _, c := range curves {
		for k := range c.X {
			t.text(c.Name)
			if hasTime {
				t.number(c.Times[k])
			}
			t.number(c.X[k])
			t.number(c.Y[k])
			_ = t.endRow()
		}
	}
	return t.Finish()
}

// WriteHistogram writes a row for each bin. The keys name the quantity and its count.
func WriteHistogram(to io.Writer, quantity, count string, bins []measure.Bin) error {
	t := newCSVWriter(to, &sim.State{})
	t.word(quantity + "_from")
	t.word(quantity + "_to")
	t.word(count)
	_ = t.endRow() // Finish repeats any error
	for _, bin := range bins {
		t.number(bin.From)
		t.number(bin.To)
		t.number(bin.Count)
		_ = t.endRow()
	}
	return t.Finish()
}
