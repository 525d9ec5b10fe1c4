package ui

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

const tallestPlot = 16

// labForm has the totals, gas theory and the plots.
type labForm struct {
	world *world
	arena *arena // whose glyphs the plots follow
}

func newLabForm(w *world, a *arena) *widget.Form { return widget.NewForm(labForm{w, a}.rows) }

func (f labForm) rows(room widget.Rect) []widget.Row {
	w, gas := f.world, theory.Of(&f.world.State)
	pressure := "after a moment"
	if !math.IsNaN(w.Pressure) {
		pressure = plain.Amount(w.Pressure, 3)
	}
	rows := []widget.Row{
		reading("Momentum", components(w.Totals.Momentum, 4, w.isDeep())),
		widget.Across(widget.Reading("Energy", plain.Amount(w.Totals.Kinetic+w.Totals.Potential, 5)), widget.Reading("drift", plain.Number(w.Drift, 2))),
	}
	rows = append(append(rows, supplyRows(w.Stats.Supplied)...), reading("Wall pressure", pressure), theoryRow(gas, w.isDeep()))
	spare := room.Height - len(rows)
	if spare > 16 {
		rows, spare = append(rows, gap), spare-1
	}
	if spare >= 11 {
		height := min(max(5, spare*2/5), tallestPlot)
		rows, spare = append(rows, f.plot(height, f.energyPlot)), spare-height
	}
	if spare >= 5 {
		rows = append(rows, f.plot(min(spare, tallestPlot), func() widget.Plot { return f.speedPlot(gas) }))
	}
	return rows
}

// supplyRows has the energy that has come in, or gone out, by each way that any has.
func supplyRows(supplied sim.Supply) (rows []widget.Row) {
	var readings []tview.Primitive
	add := func(name string, energy float64) {
		if energy > 0 {
			readings = append(readings, widget.Reading(name, "+"+plain.Brief(energy, 5)))
		} else if energy < 0 {
			readings = append(readings, widget.Reading(name, plain.Brief(energy, 5)))
		}
	}
	add("Work", supplied.Work)
	add("Heat", supplied.Heat)
	add("Sources", supplied.Sources)
	add("Drains", supplied.Drains)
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
	switch needs := gas.IdealNeeds(); {
	case needs != "":
		return reading("Gas theory needs "+needs, "")
	case gas.HardNeeds() != "":
		return reading("Ideal gas ("+hard+" need "+gas.HardNeeds()+")", plain.Brief(gas.IdealPressure(), 3))
	}
	return widget.Across(widget.Reading("Ideal gas", plain.Amount(gas.IdealPressure(), 3)), widget.Reading(hard, plain.Amount(gas.HardPressure(), 3)))
}

// components writes a vector, taking what is lost in rounding beside the largest for 0.
func components(v sim.Vec, digits int, isDeep bool) string {
	write := func(x float64) string {
		if math.Abs(x) < 1e-12*v.Len() {
			x = 0
		}
		return plain.Brief(x, digits)
	}
	text := write(v.X) + ", " + write(v.Y)
	if isDeep {
		text += ", " + write(v.Z)
	}
	return text
}

// plot makes the plot only when it is drawn.
func (f labForm) plot(height int, plot func() widget.Plot) widget.Row {
	row := widget.Across(widget.NewBase(func(screen tcell.Screen, area widget.Rect) {
		p := plot()
		p.Draw(screen, area, f.arena.picture.Glyphs())
	}))
	row.Extra = height - 1
	return row
}

// roundUp returns the next of a few round numbers in each decade, so that an axis holds still.
func roundUp(x float64) float64 {
	if !(x > 0) {
		return 1
	}
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range []float64{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8} {
		if x <= step*decade {
			return step * decade
		}
	}
	return 10 * decade
}

func (f labForm) energyPlot() widget.Plot {
	samples := f.world.Energies
	p := widget.Plot{XName: "time, s", YName: "Energy", CurveColor: render.Accent}
	for _, s := range samples {
		p.Curve = append(p.Curve, canvas.Point{X: s.Time, Y: s.Energy})
		p.From.Y, p.To.Y = min(p.From.Y, s.Energy), max(p.To.Y, s.Energy)
	}
	p.From.X, p.To.Y = samples[0].Time, roundUp(1.1*p.To.Y)
	p.To.X = max(samples[len(samples)-1].Time, p.From.X+10*f.world.Tempo)
	return p
}

func (f labForm) speedPlot(gas theory.Gas) widget.Plot {
	balls := f.world.Balls
	count := float64(max(len(balls), 1))
	p := widget.Plot{
		XName: "speed", YName: "Balls at each speed", BarColor: render.Accent, CurveColor: render.Marker,
		Bars: make([]float64, int(max(8, min(math.Sqrt(count)*0.6, 32)))),
	}
	p.To.X = roundUp(2.4 * render.RMSSpeed(balls))
	binWidth := p.To.X / float64(len(p.Bars))
	for i := range balls {
		if bin := balls[i].Velocity.Len() / binWidth; bin < float64(len(p.Bars)) {
			p.Bars[int(bin)]++
		}
	}
	tallest := slices.Max(p.Bars)
	if gas.MaxwellNeeds() == "" {
		const points = 48
		p.Legend = "Maxwell-Boltzmann"
		for k := range points + 1 {
			speed := p.To.X * float64(k) / points
			p.Curve = append(p.Curve, canvas.Point{X: speed, Y: count * binWidth * gas.SpeedDensity(speed)})
			tallest = max(tallest, 1.25*p.Curve[k].Y)
		}
	}
	p.To.Y = roundUp(tallest)
	return p
}
