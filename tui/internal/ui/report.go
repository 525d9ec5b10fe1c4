package ui

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// reportWidth is the least room that the report needs.
const reportWidth = 52

// report shows the collision that the clock stopped at.
type report struct {
	*widget.Base
	world *liveWorld
}

func newReport(w *liveWorld) *report {
	r := &report{world: w}
	r.Base = widget.NewBase(r.draw)
	return r
}

// height is 0 if there is nothing to report.
func (r *report) height() int {
	if r.world.Report == nil {
		return 0
	}
	return len(r.rows(3)) + 2
}

func (r *report) nameOf(p sim.Party) string { return r.world.nameOf(p.ID, p.String()) }

// rows has the parties before and after.
func (r *report) rows(digits int) [][]string {
	hit := r.world.Report
	a, b := motionsOf(hit.A)[0], motionsOf(hit.B)[0]
	perMomentum, momentumIn := commonFactor(a.momentum.Len() + b.momentum.Len())
	perEnergy, energyIn := commonFactor(a.energy + b.energy)
	rows := [][]string{{"", "", "velocity", "momentum" + momentumIn, "kinetic" + energyIn, "of spin" + energyIn}}
	addRow := func(name, when, velocity string, s motion) {
		rows = append(rows, []string{name, when, velocity, components(s.momentum.Scale(perMomentum), digits, r.world.isDeep()), printable.Brief(s.energy*perEnergy, digits), printable.Brief(s.ofSpin*perEnergy, digits)})
	}
	var totals [2]motion
	when, scale := [2]string{"before", "after"}, 0.0
	for _, p := range []sim.Party{hit.A, hit.B} {
		name := r.nameOf(p)
		for k, s := range motionsOf(p) {
			if p.Mass == 0 {
				break
			}
			addRow(name, when[k], components([2]sim.Vec{p.Before, p.After}[k], digits, r.world.isDeep()), s)
			totals[k] = motion{totals[k].momentum.Add(s.momentum), totals[k].energy + s.energy, totals[k].ofSpin + s.ofSpin}
			name, scale = "", max(scale, s.momentum.Len())
		}
	}
	for k, name := range [2]string{"total", ""} {
		if totals[k].momentum.Len() < 1e-12*scale { // what rounding leaves of momenta that cancel
			totals[k].momentum = sim.Vec{}
		}
		if hit.B.Mass > 0 {
			addRow(name, when[k], "", totals[k])
		}
	}
	for i := 0; i < len(rows) && totals[0].ofSpin+totals[1].ofSpin == 0; i++ {
		rows[i] = rows[i][:len(rows[i])-1]
	}
	return rows
}

// commonFactor takes a power of ten out of a column of tiny numbers, such as an atom's, and into its heading.
func commonFactor(size float64) (factor float64, heading string) {
	if !(size > 1e-300 && size < 1e-6) {
		return 1, ""
	}
	power := int(math.Floor(math.Log10(size)))
	return math.Pow10(-power), "/1e" + strconv.Itoa(power)
}

// motion is what a party has. Its energy includes that of spin.
type motion struct {
	momentum       sim.Vec
	energy, ofSpin float64
}

// motionsOf returns a party's before and after.
func motionsOf(p sim.Party) [2]motion {
	of := func(velocity, spin sim.Vec) motion {
		ofSpin := p.Moment * spin.Dot(spin) / 2
		return motion{velocity.Scale(p.Mass), p.Mass*velocity.Dot(velocity)/2 + ofSpin, ofSpin}
	}
	return [2]motion{of(p.Before, p.SpinBefore), of(p.After, p.SpinAfter)}
}

// lossNote is empty if no more than rounding was lost or gained.
func lossNote(w *liveWorld, hit *sim.Collision, digits int) string {
	a, b := motionsOf(hit.A), motionsOf(hit.B)
	before := a[0].energy + b[0].energy
	switch lost := before - a[1].energy - b[1].energy; {
	case lost > 1e-12*before:
		return ", " + w.amount(lost, digits, measure.Energy) + " lost"
	case lost < -1e-12*before: // from a drive, or from heat
		return ", " + w.amount(-lost, digits, measure.Energy) + " gained"
	}
	return ""
}

func columnWidths(rows [][]string) (widths []int, total int) {
	widths = make([]int, len(rows[0]))
	for column := range widths {
		for _, cells := range rows {
			widths[column] = max(widths[column], widget.Width(cells[column]))
		}
		total += widths[column] + 1
	}
	return widths, total - 1
}

// units lists those of the columns. They go in the frame, since the table has no room to spare.
func (r *report) units() string {
	w := r.world
	named := slices.DeleteFunc([]string{w.unit(measure.Velocity), w.unit(measure.Momentum), w.unit(measure.Energy)}, func(unit string) bool { return unit == "" })
	if len(named) == 0 {
		return ""
	}
	return " in " + strings.Join(named, ", ") + " "
}

// fittedRows has as many digits as there is room for; failing three, no velocities.
func (r *report) fittedRows(width int) (rows [][]string) {
	const lastWithVelocities = 3
	for try, digits := range []int{6, 5, 4, 3, 3, 2, 1} {
		rows = r.rows(digits)
		for i := 0; i < len(rows) && try > lastWithVelocities; i++ {
			rows[i] = slices.Delete(rows[i], 2, 3)
		}
		if _, total := columnWidths(rows); total <= width {
			break
		}
	}
	return rows
}

// footer has as many digits as there is room for.
func (r *report) footer(width int) (text string) {
	w, hit := r.world, r.world.Report
	for digits := 5; digits >= 2 && (text == "" || widget.Width(text) > width); digits-- {
		text = fmt.Sprintf(" at %s, impulse %s%s ", w.amount(hit.Time, digits, measure.Duration), w.amount(hit.Impulse, digits, measure.Momentum), lossNote(w, hit, digits))
	}
	return text
}

func (r *report) draw(screen tcell.Screen, area widget.Rect) {
	hit := r.world.Report
	title := fmt.Sprintf(" %s hit %s ", r.nameOf(hit.A), r.nameOf(hit.B))
	if top, units := widget.Text(screen, widget.Frame(screen, area, widget.Warning), title, widget.Strong), r.units(); widget.Width(units) <= top.Width {
		widget.TextRight(screen, top, units, widget.Muted)
	}
	widget.TextRight(screen, area.Row(area.Height-1).Inset(2, 0), r.footer(area.Width-4), widget.Normal)

	area = area.Inset(2, 1)
	rows := r.fittedRows(area.Width)
	widths, total := columnWidths(rows)
	gap := 1 + max(0, min((area.Width-total)/(len(widths)-1), 4))
	for i, cells := range rows {
		rest := area.Row(i)
		for column, text := range cells {
			cell := rest
			cell.Width = min(widths[column], rest.Width)
			switch {
			case column == 0:
				widget.Text(screen, cell, text, widget.Strong)
			case column == 1:
				widget.Text(screen, cell, text, widget.Muted)
			case i == 0:
				widget.TextRight(screen, cell, text, widget.Muted)
			default:
				widget.TextRight(screen, cell, text, widget.Normal)
			}
			rest = rest.From(widths[column] + gap)
		}
	}
}
