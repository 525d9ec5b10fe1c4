package widget

import (
	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/plain"
)

// Plot is bars, a curve, or a curve over bars, on labelled axes.
type Plot struct {
	XName, YName string
	Legend       string       // names the curve
	From, To     canvas.Point // the values at the bottom left and the top right
	Bars         []float64    // heights, evenly across
	Curve        []canvas.Point
	BarColor     canvas.Color
	CurveColor   canvas.Color
}

const gutter = 7 // columns for the y axis's numbers

// Draw draws the plot: a row for its title, and two for the x axis.
func (p *Plot) Draw(screen tcell.Screen, area Rect, glyphs canvas.Glyphs) {
	if area.Height < 5 || area.Width < gutter+10 {
		return
	}
	rest := Text(screen, area.Row(0), p.YName, Strong)
	TextRight(screen, rest.From(1), p.Legend, Normal.Foreground(p.CurveColor.Tcell()))

	inner := Rect{area.X + gutter + 1, area.Y + 1, area.Width - gutter - 1, area.Height - 3}
	Fill(screen, Rect{inner.X - 1, inner.Y, 1, inner.Height}, '│', Line)
	Fill(screen, Rect{inner.X, inner.Y + inner.Height, inner.Width, 1}, '─', Line)
	screen.SetContent(inner.X-1, inner.Y+inner.Height, '└', nil, Line)
	screen.SetContent(inner.X-1, inner.Y, '┤', nil, Line)
	TextRight(screen, Rect{area.X, inner.Y, gutter, 1}, plain.Brief(p.To.Y, 2), Muted)
	TextRight(screen, Rect{area.X, inner.Y + inner.Height, gutter, 1}, plain.Brief(p.From.Y, 2), Muted)
	labels := area.Row(area.Height - 1).From(gutter)
	Text(screen, labels.From((labels.Width-Width(p.XName))/2), p.XName, Muted)
	Text(screen, labels, plain.Brief(p.From.X, 3), Muted)
	TextRight(screen, labels, plain.Brief(p.To.X, 3), Muted)

	var dots canvas.Canvas
	dots.Reset(inner.Width*canvas.CellWidth, inner.Height*canvas.CellHeight)
	p.drawData(&dots)
	dots.Paint(screen, inner.X, inner.Y, glyphs)
	// A cell has one colour, and the curve's must win.
	if len(p.Bars) > 0 && glyphs != canvas.Block && glyphs != canvas.HalfBlocks {
		curve := *p
		curve.Bars = nil
		dots.Reset(dots.Width, dots.Height)
		curve.drawData(&dots)
		dots.Paint(screen, inner.X, inner.Y, glyphs)
	}
}

func (p *Plot) drawData(dots *canvas.Canvas) {
	place := func(v canvas.Point) canvas.Point {
		return canvas.Point{
			X: 0.5 + (v.X-p.From.X)/(p.To.X-p.From.X)*float64(dots.Width-1),
			Y: 0.5 + (p.To.Y-v.Y)/(p.To.Y-p.From.Y)*float64(dots.Height-1),
		}
	}
	for x := 0; x < dots.Width && len(p.Bars) > 0; x++ {
		if height := p.Bars[x*len(p.Bars)/dots.Width]; height > 0 {
			column := float64(x) + 0.5
			dots.Line(canvas.Point{X: column, Y: place(canvas.Point{Y: height}).Y}, canvas.Point{X: column, Y: float64(dots.Height)}, p.BarColor)
		}
	}
	for i, v := range p.Curve {
		dots.Line(place(p.Curve[max(i-1, 0)]), place(v), p.CurveColor)
	}
}
