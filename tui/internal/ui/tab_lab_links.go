package ui

import (
	"math"

	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// studiedLink is the index of the selected link, or of the one that the selected ball hangs by, or else 0.
func (w *liveWorld) studiedLink() int { return max(0, measure.LinkOf(w.Snapshot, w.Selected)) }

// graphedLinks are all of a few, or else the one that is studied.
func (w *liveWorld) graphedLinks() (links []sim.ID) {
	if len(w.Links) > measure.MostCurves {
		return []sim.ID{w.ID(sim.KindLink, w.studiedLink())}
	}
	for i := range w.Links {
		links = append(links, w.ID(sim.KindLink, i))
	}
	return links
}

// hasOnlyDrifted is true of linked balls whose loss is within the error of their method, as while a string stays taut.
func (w *liveWorld) hasOnlyDrifted() bool {
	return len(w.Links) > 0 && math.Abs(w.value("energy_lost")) < 1e-6*math.Abs(w.value("total_energy"))
}

func linkRows(w *liveWorld) (rows []widget.Row) {
	if len(w.Links) == 0 {
		return nil
	}
	index := w.studiedLink()
	id, sample, period := w.ID(sim.KindLink, index), measure.SampleLink(w.Snapshot, index), notYetKnown
	value := func(key string) float64 { return measure.Find(key).OfLink(&sample) }
	read := func(name, key string) tview.Primitive {
		return w.reading(name, value(key), 5, measure.Find(key).Dimension)
	}
	if seconds, repeats := w.Recording.Period(id); !repeats {
		period = "varies"
	} else if !math.IsNaN(seconds) {
		period = w.amount(seconds, 5, measure.Duration)
	}
	if w.Totals().Springs > 0 || w.Links[index].Type == sim.Spring {
		rows = append(rows, widget.Across(readout(w, "Spring energy", "spring_energy", energyDigits)))
	}
	return append(rows,
		widget.Across(read("Link "+printable.Count(id.Number)+" length", "link.length"), widget.Reading("Angle", degreesText(shownAngle(value("link.angle")), 2))),
		widget.Across(widget.Reading("Period", period), read("Tension", "link.tension")),
	)
}
