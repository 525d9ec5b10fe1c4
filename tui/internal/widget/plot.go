package widget

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
)

// Plot is curves, over bars or not, on labelled axes.
type Plot struct {
	XName, YName string
	From, To     canvas.Point // the values at the bottom left and the top right
	Bars         []float64    // heights, evenly across
	BarColor     canvas.Color
	Curves       []Curve // the first is drawn on top
}

// Curve is a line through some points.
type Curve struct {
	Legend string // empty for none
	Color  canvas.Color
	X, Y   []float64
}

const gutter = 7 // columns for the y axis's numbers

// Draw draws the plot: its title and legend, and two rows for the x axis.
func (p *Plot) Draw(screen tcell.Screen, area Rect, glyphs canvas.Glyphs) {
	if area.Height < 5 || area.Width < gutter+10 {
		return
	}
	top := p.drawLegend(screen, area)
	inner := Rect{area.X + gutter + 1, area.Y + top, area.Width - gutter - 1, area.Height - top - 2}
	p.drawAxes(screen, inner)

	var dots canvas.Canvas
	dots.Reset(inner.Width*canvas.CellWidth, inner.Height*canvas.CellHeight)
	p.drawBars(&dots)
	if len(p.Bars) > 0 && glyphs != canvas.Block && glyphs != canvas.HalfBlocks { // a cell has one colour, and the curve's must win
		dots.Paint(screen, inner.X, inner.Y, glyphs)
		dots.Reset(dots.Width, dots.Height)
	}
	for _, c := range slices.Backward(p.Curves) {
		p.drawCurve(&dots, &c)
	}
	dots.Paint(screen, inner.X, inner.Y, glyphs)
}

// drawLegend returns the rows that it and the title have taken.
func (p *Plot) drawLegend(screen tcell.Screen, area Rect) (rows int) {
	rest, rows := Text(screen, area.Row(0), p.YName, Strong), 1
	for _, c := range p.Curves {
		if c.Legend == "" {
			continue
		}
		rest = rest.From(2)
		if Width(c.Legend) > rest.Width {
			if area.Height-rows < 7 {
				break
			}
			rest, rows = area.Row(rows), rows+1
		}
		rest = Text(screen, rest, c.Legend, Normal.Foreground(c.Color.Tcell()))
	}
	return rows
}

// drawAxes numbers round values, as many as have room.
func (p *Plot) drawAxes(screen tcell.Screen, inner Rect) {
	left, bottom := inner.X-1, inner.Y+inner.Height
	Fill(screen, Rect{left, inner.Y, 1, inner.Height}, '│', Line)
	Fill(screen, Rect{inner.X, bottom, inner.Width, 1}, '─', Line)
	screen.SetContent(left, bottom, '└', nil, Line)
	width, height := inner.Width*canvas.CellWidth, inner.Height*canvas.CellHeight
	for _, value := range ticks(p.From.Y, p.To.Y, (inner.Height+1)/2) {
		y := inner.Y + int(p.place(0, value, width, height).Y)/canvas.CellHeight
		screen.SetContent(left, y, '┤', nil, Line)
		TextRight(screen, Rect{left - gutter, y, gutter, 1}, printable.Brief(value, 4), Muted)
	}
	name := TextRight(screen, Rect{left - gutter, bottom + 1, gutter + 1 + inner.Width, 1}, " "+p.XName, Normal)
	for _, value := range ticks(p.From.X, p.To.X, inner.Width/7) {
		x, label := inner.X+int(p.place(value, 0, width, height).X)/canvas.CellWidth, printable.Brief(value, 4)
		screen.SetContent(x, bottom, '┬', nil, Line)
		if at := (Rect{x - Width(label)/2, name.Y, Width(label), 1}); at.X+at.Width <= name.X+name.Width {
			Text(screen, at, label, Muted)
		}
	}
}

// ticks returns the multiples of a round step in a range, with at most so many gaps.
func ticks(from, to float64, gaps int) (values []float64) {
	step := printable.RoundUp((to-from)/float64(max(gaps, 2)), 1, 2, 5)
	for k := math.Ceil(from/step - 1e-6); k*step <= to+1e-6*step && len(values) <= gaps+2; k++ {
		values = append(values, k*step)
	}
	return values
}

func (p *Plot) place(x, y float64, width, height int) canvas.Point {
	return canvas.Point{X: 0.5 + (x-p.From.X)/(p.To.X-p.From.X)*float64(width-1), Y: 0.5 + (p.To.Y-y)/(p.To.Y-p.From.Y)*float64(height-1)}
}

func (p *Plot) drawBars(dots *canvas.Canvas) {
	for x := 0; x < dots.Width && len(p.Bars) > 0; x++ {
		if height := p.Bars[x*len(p.Bars)/dots.Width]; height > 0 {
			column := float64(x) + 0.5
			dots.Line(canvas.Point{X: column, Y: p.place(0, height, dots.Width, dots.Height).Y}, canvas.Point{X: column, Y: float64(dots.Height)}, p.BarColor)
		}
	}
}

func (p *Plot) drawCurve(dots *canvas.Canvas, c *Curve) {
	var last canvas.Point
	for k := range c.X {
		at := p.place(c.X[k], c.Y[k], dots.Width, dots.Height)
		if k == 0 {
			last = at
		}
		if k == 0 || k == len(c.X)-1 || math.Abs(at.X-last.X)+math.Abs(at.Y-last.Y) >= 0.25 {
			dots.Line(last, at, c.Color)
			last = at
		}
	}
}
