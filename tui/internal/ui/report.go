package ui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

// reportWidth is the least room that the report needs.
const reportWidth = 52

// report shows the collision that the clock stopped at.
type report struct {
	*widget.Base
	world *world
}

func newReport(w *world) *report {
	r := &report{world: w}
	r.Base = widget.NewBase(r.draw)
	return r
}

// height is 0 if there is nothing to report.
func (r *report) height() int {
	if r.world.Report == nil {
		return 0
	}
	return len(r.table(3)) + 2
}

// table has the parties before and after.
func (r *report) table(digits int) [][]string {
	hit := r.world.Report
	table := [][]string{{"", "", "velocity", "momentum", "energy"}}
	var momenta [2]sim.Vec
	var energies [2]float64
	when, scale := [2]string{"before", "after"}, 0.0
	for _, p := range []sim.Party{hit.A, hit.B} {
		name := p.String()
		for k, velocity := range [2]sim.Vec{p.Before, p.After} {
			if p.Mass == 0 {
				break
			}
			momentum, energy := velocity.Scale(p.Mass), p.Mass*velocity.Dot(velocity)/2
			table = append(table, []string{name, when[k], components(velocity, digits, r.world.isDeep()), components(momentum, digits, r.world.isDeep()), plain.Brief(energy, digits)})
			momenta[k], energies[k], name = momenta[k].Add(momentum), energies[k]+energy, ""
			scale = max(scale, momentum.Len())
		}
	}
	for k, name := range [2]string{"total", ""} {
		if momenta[k].Len() < 1e-12*scale { // what rounding leaves of momenta that cancel
			momenta[k] = sim.Vec{}
		}
		if hit.B.Mass > 0 {
			table = append(table, []string{name, when[k], "", components(momenta[k], digits, r.world.isDeep()), plain.Brief(energies[k], digits)})
		}
	}
	return table
}

func columnWidths(table [][]string) (widths []int, total int) {
	widths = make([]int, len(table[0]))
	for column := range widths {
		for _, cells := range table {
			widths[column] = max(widths[column], widget.Width(cells[column]))
		}
		total += widths[column] + 1
	}
	return widths, total - 1
}

func (r *report) draw(screen tcell.Screen, area widget.Rect) {
	hit := r.world.Report
	title := fmt.Sprintf(" %s hit %s ", hit.A, hit.B)
	footer := fmt.Sprintf(" at %s s, impulse %s ", plain.Number(hit.Time, 5), plain.Amount(hit.Impulse, 5))
	widget.Text(screen, widget.Frame(screen, area, widget.Warning), title, widget.Strong)
	widget.TextRight(screen, area.Row(area.Height-1).Inset(2, 0), footer, widget.Normal)

	// As many digits as there is room for; failing that, no velocities.
	area = area.Inset(2, 1)
	digits := 6
	table := r.table(digits)
	widths, total := columnWidths(table)
	for total > area.Width && len(widths) == 5 {
		if digits > 3 {
			digits--
			table = r.table(digits)
		} else {
			for i := range table {
				table[i] = slices.Delete(table[i], 2, 3)
			}
		}
		widths, total = columnWidths(table)
	}
	gap := 1 + max(0, min((area.Width-total)/(len(widths)-1), 4))
	for i, cells := range table {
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
