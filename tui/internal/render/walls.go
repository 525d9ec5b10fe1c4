package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// drawWalls draws outside a flat arena, so a wall shows only where the edge of the canvas is not the wall.
func (r *Renderer) drawWalls() {
	near, far := r.Viewport.Project(sim.Vec{}).Point, r.Viewport.Project(r.state.Arena).Point
	if r.state.HasSeams() {
		r.drawSeams(near, far)
	}
	switch {
	case r.hasCloth(): // its cushions are the walls
		return
	case r.marks.Grid:
		r.drawAxes(near, far)
	case r.state.HasSeams():
	case r.look.Medium == Dots || r.look.Background == canvas.Empty:
		if !r.hasBands() {
			r.outlineArena(&r.Canvas, near, far, 1.2)
		}
	default:
		r.shadeOutside(near.Scale(r.fineness), far.Scale(r.fineness))
	}
	if r.hasBands() {
		r.drawBands()
	}
}

// wallColor is that of their temperature, if they have one.
func (r *Renderer) wallColor(otherwise canvas.Color) canvas.Color {
	if t := r.state.WallTemperature; t.IsStated() {
		return r.palette.of(r.heat.colorOf(t), 0).flat
	}
	return otherwise
}

// hasBands reports whether the edges of a flat arena must all show: they are heated, or some are seams.
func (r *Renderer) hasBands() bool {
	return r.state.Arena.Z == 0 && (r.state.WallTemperature.IsStated() || r.state.HasSeams())
}

// bandWidth is in dots. In block elements it is a column, or half a row.
func (r *Renderer) bandWidth() float64 {
	if r.look.Medium == Pixels {
		return max(1, r.look.MarkScale)
	}
	return canvas.CellWidth
}

// makeRoomForWalls shrinks the view until all four are in it. In characters the arena
// gets whole rows, since a cell cannot hold both a wall's edge and a ball's dot.
func (r *Renderer) makeRoomForWalls() {
	across, down := float64(canvas.CellWidth), float64(canvas.CellHeight)
	if r.look.Medium == Pixels {
		across, down = r.bandWidth(), r.bandWidth()
	}
	v, arena, width, height := &r.Viewport, r.state.Arena, float64(r.Canvas.Width), float64(r.Canvas.Height)
	rows := math.Floor(min((width-2*across)/arena.X*arena.Y, height-2*down)/down + 1e-9)
	if rows < 2 {
		return
	}
	v.scale = rows * down / arena.Y
	corner := v.Project(sim.Vec{})
	v.origin.X += math.Round((width-arena.X*v.scale)/2/across)*across - corner.X
	v.origin.Y += math.Floor((height/down-rows)/2)*down - corner.Y
}

// drawBands draws each wall as a band outside the arena, all as thick.
func (r *Renderer) drawBands() {
	near, far := r.Viewport.Project(sim.Vec{}).Point, r.Viewport.Project(r.state.Arena).Point
	if r.look.Medium != Pixels {
		far.X = near.X + math.Round((far.X-near.X)/canvas.CellWidth)*canvas.CellWidth
	}
	width, color := r.bandWidth(), r.wallColor(Faint).Recessive()
	left, top, right, bottom := near.X-width, near.Y-width, far.X+width, far.Y+width
	for k, side := range [4][2]canvas.Point{
		{{X: left, Y: top}, {X: right, Y: near.Y}}, {{X: left, Y: far.Y}, {X: right, Y: bottom}},
		{{X: left, Y: top}, {X: near.X, Y: bottom}}, {{X: far.X, Y: top}, {X: right, Y: bottom}},
	} {
		if !r.state.Periodic[1-k/2] {
			r.solids.Rectangle(side[0].Scale(r.fineness), side[1].Scale(r.fineness), color)
		}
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
	if r.hasBrailleBalls() { // leave whole cells to the braille
		const across, down, slack = canvas.CellWidth * canvas.Fineness, canvas.CellHeight * canvas.Fineness, 0.01
		near = canvas.Point{X: math.Floor(near.X/across+slack) * across, Y: math.Floor(near.Y/down+slack) * down}
		far = canvas.Point{X: math.Ceil(far.X/across-slack) * across, Y: math.Ceil(far.Y/down-slack) * down}
	}
	end, color := canvas.Point{X: float64(r.solids.Width), Y: float64(r.solids.Height)}, r.look.Background.Mix(Faint, 0.3)
	for _, side := range [4][2]canvas.Point{{{}, {X: end.X, Y: near.Y}}, {{Y: far.Y}, end}, {{}, {X: near.X, Y: end.Y}}, {{X: far.X}, end}} {
		if side[1].X-side[0].X > 1 && side[1].Y-side[0].Y > 1 { // less is only rounding
			r.solids.Rectangle(side[0], side[1], color)
		}
	}
}
