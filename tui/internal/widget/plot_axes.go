package widget

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
)

// drawYAxis stretches the range until its ticks are a whole number of rows apart. It
// returns what is left of the plot's area once the labels have room.
func (p *Plot) drawYAxis(screen tcell.Screen, inner Rect) Rect {
	start, height := inner.X-1-gutter, inner.Height*canvas.CellHeight
	rows := float64(height-1) / canvas.CellHeight
	var values []float64
	step, rowsApart := evenStep(p.From.Y, p.To.Y, rows)
	if rowsApart > 0 {
		p.To.Y = p.From.Y + rows*step/float64(rowsApart)
		values = multiples(p.From.Y, p.To.Y, step)
	}
	labels, widest := tickLabels(values), gutter
	for _, label := range labels {
		widest = max(widest, Width(label))
	}
	left := start + widest
	Fill(screen, Rect{left, inner.Y, 1, inner.Height}, '│', Line)
	for k, label := range labels {
		y := inner.Y + int(p.place(0, values[0], 1, height).Y)/canvas.CellHeight - k*rowsApart
		screen.SetContent(left, y, '┤', nil, Line)
		TextRight(screen, Rect{start, y, widest, 1}, label, Muted)
	}
	return inner.From(widest - gutter)
}

// evenStep returns a round step and its whole rows. Of the finest few, it is the one that stretches the range least.
func evenStep(from, to, rows float64) (step float64, rowsApart int) {
	const mostGaps = 10
	span, bestFill := to-from, 0.0
	try := roundStep(span / max(1, min(rows/2, mostGaps)))
	if len(multiples(from, to, try)) < 2 { // one number is no scale, so every row may have one
		try = roundStep(span / rows)
	}
	for range 3 {
		exact := rows * try / span
		whole := math.Floor(exact + 1e-9)
		fill := whole / exact
		if fill > 1.1*bestFill && (step == 0 || len(multiples(from, from+span/fill, try)) >= 3) {
			step, rowsApart, bestFill = try, int(whole), fill
		}
		try = roundStep(1.5 * try)
	}
	return step, rowsApart
}

// drawXAxis labels every tick. The name goes below the labels, or else in the axis's line.
func (p *Plot) drawXAxis(screen tcell.Screen, inner Rect, hasNameRow bool) {
	line := Rect{inner.X, inner.Y + inner.Height, inner.Width, 1}
	Fill(screen, line, '─', Line)
	screen.SetContent(line.X-1, line.Y, '└', nil, Line)
	values, labels := spacedTicks(p.From.X, p.To.X, inner.Width)
	for k, label := range labels {
		x := inner.X + int(p.place(values[k], 0, inner.Width*canvas.CellWidth, 1).X)/canvas.CellWidth
		screen.SetContent(x, line.Y, '┬', nil, Line)
		Text(screen, Rect{min(x-Width(label)/2, line.X+line.Width-Width(label)), line.Y + 1, Width(label), 1}, label, Muted)
	}
	if hasNameRow {
		line.Y += 2
	}
	TextRight(screen, line, " "+axisTitle(p.XName, p.XUnit), Normal)
}

// spacedTicks returns the closest ticks whose labels stay apart across some columns, also when the last is moved in from the edge.
func spacedTicks(from, to float64, columns int) (values []float64, labels []string) {
	const leastApart, mostGaps = 5, 12
	for gaps := max(2, min(columns/leastApart, mostGaps)); gaps >= 2; gaps-- {
		values = ticks(from, to, gaps)
		labels = tickLabels(values)
		if len(values) < 2 {
			break
		}
		apart := int((values[1] - values[0]) / (to - from) * (float64(columns) - 0.5))
		if !slices.ContainsFunc(labels, func(label string) bool { return Width(label)+(Width(label)+1)/2 > apart }) {
			break
		}
	}
	return values, labels
}

// ticks returns the multiples of a round step in a range, with at most so many gaps.
func ticks(from, to float64, gaps int) []float64 {
	return multiples(from, to, roundStep((to-from)/float64(max(gaps, 2))))
}

func roundStep(least float64) float64 { return printable.RoundUp(least, 1, 2, 5) }

// multiples returns those of a step in a range.
func multiples(from, to, step float64) (values []float64) {
	const most = 32 // a step can be lost in rounding beside a far start
	for k := math.Ceil(from/step - 1e-6); k*step <= to+1e-6*step && len(values) < most; k++ {
		values = append(values, k*step)
	}
	return values
}

// tickLabels writes some rising values in one unit, which suits the largest.
func tickLabels(values []float64) (labels []string) {
	if len(values) == 0 {
		return nil
	}
	unit, prefix := 1.0, ""
	if largest := max(-values[0], values[len(values)-1]); largest >= 1e4 && largest < 1e15 {
		thousands := int(math.Log10(largest)/3 + 1e-9)
		unit, prefix = math.Pow10(3*thousands), []string{"", "k", "M", "G", "T", "P"}[thousands]
	}
	for _, value := range values {
		label := printable.Number(value/unit, 4)
		if value != 0 {
			label += prefix
		}
		labels = append(labels, label)
	}
	return labels
}
