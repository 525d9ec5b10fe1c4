package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// drawWalls draws outside a flat arena, so a wall shows only where the edge of the canvas is not the wall.
func (r *Renderer) drawWalls() {
	near, far := r.Viewport.Project(sim.Vec{}).Point, r.Viewport.Project(r.state.Arena).Point
	switch {
	case r.marks.Grid:
		r.drawAxes(near, far)
	case r.look.Medium == Dots || r.look.Background == canvas.Empty:
		r.outlineArena(&r.Canvas, near, far, 1.2)
	default:
		r.shadeOutside(near.Scale(r.fineness), far.Scale(r.fineness))
	}
}

// wallColor is that of their temperature, if they have one.
func (r *Renderer) wallColor(otherwise canvas.Color) canvas.Color {
	if t := r.state.WallTemperature; t.IsStated() {
		return r.palette.of(r.heat.colorOf(t), 0).flat
	}
	return otherwise
}

// drawLining lines a flat arena, so that a temperature shows also where the edge of the canvas is the wall.
func (r *Renderer) drawLining() {
	if !r.state.WallTemperature.IsStated() {
		return
	}
	on, fineness := r.canvasForBoldLines()
	near, far := r.Viewport.Project(sim.Vec{}).Point.Scale(fineness), r.Viewport.Project(r.state.Arena).Point.Scale(fineness)
	width := max(1, r.look.MarkScale/2)
	for _, side := range [4][2]canvas.Point{
		{near, {X: far.X, Y: near.Y + width}}, {{X: near.X, Y: far.Y - width}, far},
		{near, {X: near.X + width, Y: far.Y}}, {{X: far.X - width, Y: near.Y}, far},
	} {
		on.Rectangle(side[0], side[1], r.wallColor(Faint).Dominant())
	}
}

// outlineArena draws a line some dots outside the walls.
func (r *Renderer) outlineArena(on *canvas.Canvas, near, far canvas.Point, out float64) {
	left, top, right, bottom := near.X-out, near.Y-out, far.X+out, far.Y+out
	corners := [4]canvas.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	for i, from := range corners {
		on.Line(from, corners[(i+1)%4], r.wallColor(Faint))
	}
}

// shadeOutside needs no line, which block elements could not draw through the middle of a cell.
func (r *Renderer) shadeOutside(near, far canvas.Point) {
	if r.IsSpeckled() { // leave whole cells to the braille
		const across, down, slack = canvas.CellWidth * canvas.Fineness, canvas.CellHeight * canvas.Fineness, 0.01
		near = canvas.Point{X: math.Floor(near.X/across+slack) * across, Y: math.Floor(near.Y/down+slack) * down}
		far = canvas.Point{X: math.Ceil(far.X/across-slack) * across, Y: math.Ceil(far.Y/down-slack) * down}
	}
	end, color := canvas.Point{X: float64(r.solids.Width), Y: float64(r.solids.Height)}, r.look.Background.Mix(r.wallColor(Faint), 0.3)
	for _, side := range [4][2]canvas.Point{{{}, {X: end.X, Y: near.Y}}, {{Y: far.Y}, end}, {{}, {X: near.X, Y: end.Y}}, {{X: far.X}, end}} {
		if side[1].X-side[0].X > 1 && side[1].Y-side[0].Y > 1 { // less is only rounding
			r.solids.Rectangle(side[0], side[1], color)
		}
	}
}
