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
	XUnit, YUnit string       // may be empty
	From, To     canvas.Point // the values at the bottom left and the top right, which may be raised to space the ticks evenly
	Note         string       // follows the legend, and stands for no curve
	Bars         []Bar        // in order
	BarColor     canvas.Color
	Curves       []Curve // the first is drawn on top
}

// Bar stands on a stretch of the x axis.
type Bar struct{ From, To, Height float64 }

// Curve is a line through some points.
type Curve struct {
	Legend string // empty for none
	Tag    string // a word or two in its place, on a small plot
	Color  canvas.Color
	X, Y   []float64
}

const (
	gutter   = 7  // columns for the y axis's numbers, unless one needs more
	tallPlot = 10 // rows, from which one can be spared for the x axis's name
)

// Draw draws the plot: its title and legend, and two rows for the x axis, or three if it is tall.
func (p *Plot) Draw(screen tcell.Screen, area Rect, glyphs canvas.Glyphs) {
	if area.Height < 5 || area.Width < gutter+10 {
		return
	}
	top := p.drawLegend(screen, area)
	inner := Rect{area.X + gutter + 1, area.Y + top, area.Width - gutter - 1, area.Height - top - 2}
	hasNameRow := inner.Height >= tallPlot
	if hasNameRow {
		inner.Height--
	}
	inner = p.drawYAxis(screen, inner)
	p.drawXAxis(screen, inner, hasNameRow)
	p.drawData(screen, inner, glyphs)
}

// DrawSmall numbers only the ends of the axes, and names the curves by their tags.
func (p *Plot) DrawSmall(screen tcell.Screen, area Rect, glyphs canvas.Glyphs) {
	title := axisTitle(p.YName, p.YUnit)
	if Width(title) > area.Width {
		title = p.YName
	}
	Fill(screen, Text(screen, area.Row(0), title, Muted).From(1), '─', Line)
	area.Y, area.Height = area.Y+1, area.Height-1
	if slices.ContainsFunc(p.Curves, func(c Curve) bool { return c.Tag != "" }) {
		legend := area.Row(area.Height - 1)
		area.Height--
		for _, c := range p.Curves {
			if c.Tag != "" && Width(c.Tag) <= legend.Width {
				legend = Text(screen, legend, c.Tag, Normal.Foreground(c.Color.Tcell())).From(1)
			}
		}
	}
	base := area.Row(area.Height - 1)
	if area.Height > 2 {
		area.Height--
	} else { // the x axis gives way
		base.Width = 0
	}
	ends := tickLabels([]float64{p.From.Y, p.To.Y})
	numbers := Rect{area.X, area.Y, max(Width(ends[0]), Width(ends[1])), area.Height}
	TextRight(screen, numbers.Row(numbers.Height-1), ends[0], Muted)
	TextRight(screen, numbers.Row(0), ends[1], Muted)
	base = Text(screen, base.From(numbers.Width+1), printable.Brief(p.From.X, 3), Muted)
	Fill(screen, TextRight(screen, base, printable.Measured(p.To.X, 3, p.XUnit), Muted).Inset(1, 0), '▔', Line)
	p.drawData(screen, area.From(numbers.Width+1), glyphs)
}

// drawData makes the bars solid, so that a curve can lie on them. Where a cell has only one colour, they hide it.
func (p *Plot) drawData(screen tcell.Screen, inner Rect, glyphs canvas.Glyphs) {
	var curves, bars canvas.Canvas
	curves.Reset(inner.Width*canvas.CellWidth, inner.Height*canvas.CellHeight)
	for _, c := range slices.Backward(p.Curves) {
		p.drawCurve(&curves, &c)
	}
	if len(p.Bars) > 0 && glyphs != canvas.Braille && glyphs != canvas.ASCII {
		p.drawBars(&bars, inner, canvas.Fineness)
		canvas.Painter{Glyphs: glyphs}.Paint(screen, inner.X, inner.Y, &curves, &bars)
		return
	}
	curves.Paint(screen, inner.X, inner.Y, glyphs)
	p.drawBars(&bars, inner, 1)
	bars.Paint(screen, inner.X, inner.Y, glyphs)
}

func axisTitle(name, unit string) string {
	if unit == "" {
		return name
	}
	return name + ", " + unit
}

// drawLegend returns the rows that it and the title have taken.
func (p *Plot) drawLegend(screen tcell.Screen, area Rect) (rows int) {
	rest, rows := Text(screen, area.Row(0), axisTitle(p.YName, p.YUnit), Strong), 1
	for _, c := range append(slices.Clip(p.Curves), Curve{Legend: p.Note}) {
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
		style := Muted
		if c.Color != canvas.Empty {
			style = Normal.Foreground(c.Color.Tcell())
		}
		rest = Text(screen, rest, c.Legend, style)
	}
	return rows
}

func (p *Plot) place(x, y float64, width, height int) canvas.Point {
	return canvas.Point{X: 0.5 + (x-p.From.X)/(p.To.X-p.From.X)*float64(width-1), Y: 0.5 + (p.To.Y-y)/(p.To.Y-p.From.Y)*float64(height-1)}
}

// drawBars gives each column of cells one height, that of the tallest bar that it stands for, since a cell cannot show two.
func (p *Plot) drawBars(dots *canvas.Canvas, inner Rect, fineness int) {
	cellWidth := canvas.CellWidth * fineness
	dots.Reset(inner.Width*cellWidth, inner.Height*canvas.CellHeight*fineness)
	column := func(x float64) float64 { return (x - p.From.X) / (p.To.X - p.From.X) * float64(inner.Width) }
	for _, bar := range p.Bars {
		left, right := canvas.Span(column(bar.From), column(bar.To)-1e-9, inner.Width)
		if left == right { // the narrowest still shows
			left = max(0, min(int(column((bar.From+bar.To)/2)), inner.Width-1))
			right = min(left+1, inner.Width)
		}
		top := min(int(p.place(0, bar.Height, 1, dots.Height).Y), dots.Height-fineness) // and so does the shortest
		for y := max(0, top); bar.Height > 0 && y < dots.Height; y++ {
			for x := left * cellWidth; x < right*cellWidth; x++ {
				dots.Set(x, y, p.BarColor)
			}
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
