package widget

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/canvas"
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

// DrawSmall draws only the shape of the data, under its title. Several curves are named by their tags.
func (p *Plot) DrawSmall(screen tcell.Screen, area Rect, glyphs canvas.Glyphs) {
	Fill(screen, Text(screen, area.Row(0), p.YName, Muted).From(1), '─', Line)
	area.Y, area.Height = area.Y+1, area.Height-1
	if len(p.Curves) > 1 && area.Height > 3 {
		area.Height--
		legend := Rect{area.X, area.Y + area.Height, area.Width, 1}
		for _, c := range p.Curves {
			if c.Tag != "" && Width(c.Tag) <= legend.Width {
				legend = Text(screen, legend, c.Tag, Normal.Foreground(c.Color.Tcell())).From(1)
			}
		}
	}
	if len(p.Bars) > 0 { // on a base line, a bar of nothing is not a hole in the picture
		area.Height--
		Fill(screen, Rect{area.X, area.Y + area.Height, area.Width, 1}, '▔', Line)
	}
	p.drawData(screen, area, glyphs)
}

func (p *Plot) drawData(screen tcell.Screen, inner Rect, glyphs canvas.Glyphs) {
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

func (p *Plot) drawBars(dots *canvas.Canvas) {
	for _, bar := range p.Bars {
		left, right := p.place(bar.From, bar.Height, dots.Width+1, dots.Height), p.place(bar.To, 0, dots.Width+1, dots.Height)
		for x := max(0, int(left.X)); bar.Height > 0 && x < min(max(int(right.X), int(left.X)+1), dots.Width); x++ { // the narrowest still shows
			column := float64(x) + 0.5
			dots.Line(canvas.Point{X: column, Y: left.Y}, canvas.Point{X: column, Y: float64(dots.Height)}, p.BarColor)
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
