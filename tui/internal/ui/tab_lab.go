package ui

import (
	"math"
	"slices"

	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

const (
	tallestSecondPlot = 20

	// In fewer columns a row of two readings would often not fit, and the rows would jump about.
	narrowestPair = 42

	// Up to so many balls get a row each. From leastGas on, they get the readings of a gas.
	mostListed, leastGas = 3, 20
)

// newLabForm has the readings that suit the scene, and the graph.
func newLabForm(w *liveWorld, g *graph, button buttonMaker) *widget.Form {
	buttons := widget.Across(button("Y"), button("y"), button("X"), button(overlaysKey))
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		rows := slices.Concat(energyRows(w), linkRows(w), ballRows(w), gasRows(w))
		rows = append(splitToFit(rows, bounds.Width), buttons)
		if len(w.Recording.Samples) == 0 && w.Paused { // the graph is still empty, and what the scene is for matters more
			rows = append(rows, widget.Note(w.Description, bounds.Width)...)
		}
		spare := bounds.Height - len(rows)
		if spare >= 18 && g.shown().isHistogram() {
			height := min(spare*2/5, tallestSecondPlot)
			rows, spare = append(rows, g.row(against("total_energy", measure.Time), height)), spare-height
		}
		if spare >= 5 {
			rows = append(rows, g.row(g.shown(), spare))
		} else if spare > 0 {
			rows = append(rows, widget.Label("No room for the graph here: y shows it.", widget.Muted))
		}
		return rows
	})
}

// splitToFit gives a reading a row of its own where two have no room.
func splitToFit(rows []widget.Row, width int) (fitted []widget.Row) {
	for _, row := range rows {
		if width >= narrowestPair && row.Fits(width) {
			fitted = append(fitted, row)
			continue
		}
		for _, item := range row.Items {
			fitted = append(fitted, widget.Across(item))
		}
	}
	return fitted
}

// value is that of one of the world's quantities.
func (w *liveWorld) value(key string) float64 { return measure.Find(key).OfWorld(&w.Recording.Now) }

// readout shows one of the world's quantities under a short name.
func readout(w *liveWorld, name, key string, digits int) tview.Primitive {
	if value := w.value(key); !math.IsNaN(value) {
		return widget.Reading(name, printable.Brief(value, digits))
	}
	if key == "pressure" && w.Stats.WallCollisions == 0 {
		return widget.Reading(name, "no impacts")
	}
	return widget.Reading(name, "measuring")
}

func energyRows(w *liveWorld) []widget.Row {
	balance := widget.Reading("drift", printable.Number(w.Drift, 2))
	if theory.CanLose(&w.State) && !w.hasOnlyDrifted() || w.Jams > 0 {
		balance = readout(w, "Lost", "energy_lost", 5)
	}
	rows := []widget.Row{widget.Across(readout(w, "Total energy", "total_energy", 5), balance)}
	if w.Gravity != 0 {
		rows = append(rows, widget.Across(readout(w, "Kinetic", "kinetic_energy", 5), readout(w, "Potential", "potential_energy", 5)))
		if len(w.Balls) == 1 {
			rows = append(rows, widget.Label("Potential is by the height of the centre.", widget.Muted))
		}
	}
	if slices.ContainsFunc(w.Obstacles, func(o sim.Obstacle) bool { return o.IsBlock() }) && len(w.Balls) > 0 {
		rows = append(rows, widget.Across(readout(w, "Kinetic energy of the balls alone", "balls_kinetic_energy", 5)))
	}
	return append(append(rows, supplyRows(w.Stats.Supplied)...), reading("Momentum", components(w.Totals().Momentum, 4, w.isDeep())))
}

// ballRows is for a few balls, and the selected ball or block.
func ballRows(w *liveWorld) (rows []widget.Row) {
	var tracks []*measure.Track
	for i := range min(len(w.Balls), mostListed) {
		tracks = append(tracks, w.Recording.Track(w.ID(sim.KindBall, i)))
	}
	if len(w.Balls) > mostListed {
		tracks = nil
	}
	if selected := w.Recording.Track(w.Selected); selected != nil && !slices.Contains(tracks, selected) {
		tracks = append(tracks, selected)
	}
	for _, t := range tracks {
		heading := headingText(measure.Find("ball.heading").OfBall(t))
		speed := printable.Brief(measure.Find("ball.speed").OfBall(t), 5)
		rows = append(rows, widget.Across(widget.Reading(capitalized(t.Name())+" speed", speed), widget.Reading("heading", heading)))
	}
	if len(w.Balls) == 2 {
		if turn := measure.Heading(w.Balls[0].Velocity) - measure.Heading(w.Balls[1].Velocity); !math.IsNaN(turn) {
			rows = append(rows, reading("Angle between their paths", degreesText(math.Abs(math.Remainder(turn, 360)), 2)))
		}
	}
	for _, t := range tracks {
		if flight, ok := t.LatestFlight(w.Gravity); ok && (len(tracks) == 1 || t.ID == w.Selected) {
			rows = append(rows, widget.Across(widget.Reading("Last peak", printable.Brief(flight.Peak, 5)), widget.Reading("range", printable.Brief(flight.Range, 5))))
		}
	}
	return rows
}

func gasRows(w *liveWorld) []widget.Row {
	if len(w.Balls) < leastGas {
		return nil
	}
	rows := []widget.Row{widget.Across(readout(w, "Pressure", "pressure", 3), readout(w, "Temperature", "temperature", 4))}
	if measure.HasPiston(&w.State) {
		return append(rows, widget.Across(readout(w, "Ideal gas", "ideal_pressure", 3), readout(w, "Volume", "volume", 4)))
	}
	return append(rows, theoryRow(theory.Of(&w.State), w.isDeep()))
}

// supplyRows has the energy that has come in, or gone out, by each way that any has.
func supplyRows(supplied sim.Supply) (rows []widget.Row) {
	var readings []tview.Primitive
	add := func(name string, energy float64) {
		if energy > 0 {
			readings = append(readings, widget.Reading(name, "+"+printable.Brief(energy, 5)))
		} else if energy < 0 {
			readings = append(readings, widget.Reading(name, printable.Brief(energy, 5)))
		}
	}
	add("Work", supplied.Work)
	add("Heat", supplied.Heat)
	add("Sources", supplied.Sources)
	add("Drains", supplied.Drains)
	add("Cuts", supplied.Cuts)
	for pair := range slices.Chunk(readings, 2) {
		rows = append(rows, widget.Across(pair...))
	}
	return rows
}

func theoryRow(gas theory.Gas, isDeep bool) widget.Row {
	hard := "hard discs"
	if isDeep {
		hard = "spheres"
	}
	switch why := gas.WhyNotIdeal(); {
	case why != "":
		return widget.Label("Not an ideal gas: "+why, widget.Muted)
	case gas.HardNeeds() != "":
		return reading("Ideal gas ("+hard+" need "+gas.HardNeeds()+")", printable.Brief(gas.IdealPressure(), 3))
	}
	return widget.Across(widget.Reading("Ideal gas", printable.Amount(gas.IdealPressure(), 3)), widget.Reading(hard, printable.Amount(gas.HardPressure(), 3)))
}
