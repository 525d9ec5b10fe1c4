package ui

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/theory"
	"example.com/carom/tui/internal/widget"
)

const tallestPlot = 16

func (u *ui) labRows(room widget.Rect) []row {
	v, gas := u.view, theory.Of(&u.view.State)
	pressure := "after a moment"
	if !math.IsNaN(v.Pressure) {
		pressure = plain.Number(v.Pressure, 3)
	}
	rows := []row{
		u.reading("Momentum", u.components(v.Totals.Momentum, 4)),
		u.pair("Energy", plain.Number(v.Totals.Kinetic+v.Totals.Potential, 6), "drift", plain.Number(v.Drift, 2), room),
	}
	hard := "hard discs"
	if u.isDeep() {
		hard = "spheres"
	}
	switch needs := gas.IdealNeeds(); {
	case needs != "":
		rows = append(rows, u.reading("Wall pressure", pressure), u.reading("Gas theory needs "+needs, ""))
	case gas.HardNeeds() != "":
		rows = append(rows, u.reading("Wall pressure", pressure), u.reading("Ideal gas ("+hard+" need "+gas.HardNeeds()+")", plain.Number(gas.IdealPressure(), 3)))
	default:
		rows = append(rows, u.reading("Wall pressure", pressure),
			u.pair("Ideal gas", plain.Number(gas.IdealPressure(), 3), hard, plain.Number(gas.HardPressure(), 3), room))
	}
	spare := room.Height - len(rows)
	if spare > 16 {
		rows, spare = append(rows, nil), spare-1
	}
	if spare >= 11 {
		height := min(max(5, spare*2/5), tallestPlot)
		rows, spare = append(rows, u.plotRows(height, u.energyPlot)...), spare-height
	}
	return append(rows, u.plotRows(min(spare, tallestPlot), func() widget.Plot { return u.speedPlot(gas) })...)
}

// pair is two readings in one row.
func (u *ui) pair(name, value, otherName, otherValue string, room widget.Rect) row {
	r := append(u.reading(name, value), u.reading(" "+otherName, otherValue)...)
	r[0].width = room.Width / 2
	return r
}

// components writes a vector, taking what is lost in rounding beside the largest for 0.
func (u *ui) components(v sim.Vec, digits int) string {
	write := func(x float64) string {
		if math.Abs(x) < 1e-12*v.Len() {
			x = 0
		}
		return plain.Number(x, digits)
	}
	text := write(v.X) + ", " + write(v.Y)
	if u.isDeep() {
		text += ", " + write(v.Z)
	}
	return text
}

// plotRows makes the plot only when it is drawn.
func (u *ui) plotRows(height int, plot func() widget.Plot) []row {
	if height < 5 {
		return nil
	}
	rows := make([]row, height)
	rows[0] = row{{draw: func(area widget.Rect, _ bool) {
		area.Height = height
		p := plot()
		p.Draw(u.screen, area, u.picture.Glyphs())
	}}}
	return rows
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

func (u *ui) energyPlot() widget.Plot {
	samples := u.view.Energies
	p := widget.Plot{XName: "time, s", YName: "Energy", CurveColor: render.Accent}
	for _, s := range samples {
		p.Curve = append(p.Curve, canvas.Point{X: s.Time, Y: s.Energy})
		p.From.Y, p.To.Y = min(p.From.Y, s.Energy), max(p.To.Y, s.Energy)
	}
	p.From.X, p.To.Y = samples[0].Time, roundUp(1.1*p.To.Y)
	p.To.X = max(samples[len(samples)-1].Time, p.From.X+10*u.view.Tempo)
	return p
}

func (u *ui) speedPlot(gas theory.Gas) widget.Plot {
	balls := u.view.Balls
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
