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

	energyDigits = 5 // in a reading and in a graph's legend alike

	notYetKnown = "not known yet"
)

// newLabForm has the readings that suit the scene, and the graph.
func newLabForm(w *liveWorld, g *graph, button buttonMaker) *widget.Form {
	buttons := widget.Across(button("Y"), button("y"), button("X"), button(overlaysKey))
	return widget.NewForm(func(bounds widget.Rect) []widget.Row {
		rows := slices.Concat(energyRows(w), momentumRows(w, bounds.Width), linkRows(w), ballRows(w), gasRows(w))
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
		return w.reading(name, value, digits, measure.Find(key).Dimension)
	}
	if key == "pressure" && w.Stats.WallCollisions == 0 && w.HasWalls() {
		return widget.Reading(name, "no impacts")
	}
	return widget.Reading(name, notYetKnown)
}

func energyRows(w *liveWorld) []widget.Row {
	balance := widget.Reading("Error", printable.Number(100*w.Drift, 2)+"%")
	if theory.CanLose(&w.State) && !w.hasOnlyDrifted() || w.Jams > 0 {
		balance = readout(w, "Lost", "energy_lost", energyDigits)
	}
	rows := []widget.Row{widget.Across(readout(w, "Total energy", "total_energy", energyDigits), balance)}
	if w.Gravity != 0 {
		rows = append(rows, widget.Across(readout(w, "Kinetic", "kinetic_energy", energyDigits), readout(w, "Potential", "potential_energy", energyDigits)))
		if len(w.Balls) == 1 {
			rows = append(rows, widget.Label("Potential is by the height of the centre.", widget.Muted))
		}
	}
	if slices.ContainsFunc(w.Obstacles, func(o sim.Obstacle) bool { return o.IsBlock() }) && len(w.Balls) > 0 {
		rows = append(rows, widget.Across(readout(w, "Kinetic, of the balls alone", "balls_kinetic_energy", energyDigits)))
	}
	return append(rows, supplyRows(w)...)
}

// momentumRows has a row for each component, unless one row always has room for them all and their unit.
func momentumRows(w *liveWorld, width int) (rows []widget.Row) {
	p, unit := w.Totals().Momentum, w.unit(measure.Momentum)
	if speed := w.value("mean_speed"); speed > 0 && unlessNoise(p.Len(), w.value("balls_kinetic_energy")/speed) == 0 { // what rounding leaves of momenta that cancel
		p = sim.Vec{}
	}
	parts := []float64{p.X, p.Y}
	if w.isDeep() {
		parts = append(parts, p.Z)
	}
	if widest := len("Momentum") + len(parts)*len(" -1.234e-23,") + widget.Width(unit); unit == "" || widest <= width {
		return []widget.Row{reading("Momentum", printable.WithUnit(components(p, 4, w.isDeep()), unit))}
	}
	for i, part := range parts {
		rows = append(rows, widget.Across(w.reading("Momentum "+"xyz"[i:i+1], unlessNoise(part, p.Len()), 4, measure.Momentum)))
	}
	return rows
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
		heading := courseText(t.Now.Velocity)
		speed, name := measure.Find("ball.speed"), capitalized(w.nameOf(t.ID, t.Name()))
		if w.unit(speed.Dimension) == "" { // a unit says as much, and needs the room
			name += " speed"
		}
		rows = append(rows, widget.Across(w.reading(name, speed.OfBall(t), 5, speed.Dimension), widget.Reading("Heading", heading)))
	}
	if len(w.Balls) == 2 {
		if turn := measure.Heading(w.Balls[0].Velocity) - measure.Heading(w.Balls[1].Velocity); !math.IsNaN(turn) {
			rows = append(rows, reading("Angle between their paths", degreesText(math.Abs(math.Remainder(turn, 360)), 2)))
		}
	}
	for _, t := range tracks {
		if flight, ok := t.LatestFlight(w.Gravity); ok && (len(tracks) == 1 || t.ID == w.Selected) {
			rows = append(rows, widget.Across(w.reading("Last peak", flight.Peak, 5, measure.Length), w.reading("Range", unlessNoise(flight.Range, w.Arena.X), 5, measure.Length)))
		}
	}
	return rows
}

func gasRows(w *liveWorld) []widget.Row {
	if len(w.Balls) < leastGas {
		return nil
	}
	digits := 3
	if !w.HasWalls() { // theory is then good to a few parts in a thousand
		digits = 4
	}
	rows := []widget.Row{widget.Across(readout(w, "Pressure", "pressure", digits), readout(w, "Temperature", "temperature", energyDigits))}
	if measure.HasPiston(&w.State) {
		return append(rows, widget.Across(readout(w, "Ideal gas", "ideal_pressure", 3), readout(w, "Volume", "volume", 4)))
	}
	return append(rows, theoryRows(w, digits)...)
}

// supplyRows has the energy that has come in, or gone out, by each way that any has.
func supplyRows(w *liveWorld) (rows []widget.Row) {
	supplied := w.Stats.Supplied
	var readings []tview.Primitive
	add := func(name string, energy float64) {
		if energy > 0 {
			readings = append(readings, widget.Reading(name, "+"+w.amount(energy, energyDigits, measure.Energy)))
		} else if energy < 0 {
			readings = append(readings, w.reading(name, energy, energyDigits, measure.Energy))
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

func theoryRows(w *liveWorld, digits int) []widget.Row {
	gas, hard := theory.Of(&w.State), "Hard discs"
	if w.isDeep() {
		hard = "Spheres"
	}
	if why := gas.WhyNotIdeal(); why != "" {
		return []widget.Row{widget.Label("Not an ideal gas: "+why, widget.Muted)}
	}
	ideal := w.reading("Ideal gas", gas.IdealPressure(), 3, measure.Pressure)
	if why := gas.WhyNotHard(); why != "" {
		return []widget.Row{widget.Across(ideal, widget.Reading(hard, "does not apply: "+why))}
	}
	return []widget.Row{widget.Across(ideal, w.reading(hard, gas.HardPressure(), digits, measure.Pressure))}
}
