package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
)

// Tick is where a line of the grid meets the edge of the arena, or of the view. The caller writes its value.
type Tick struct {
	At       canvas.Point
	Value    float64
	IsHeight bool // above the floor; otherwise it is x
}

// GridStep returns the length between lines of the grid: 1, 2 or 5 times a power of ten.
func (v *Viewport) GridStep(markScale float64) float64 {
	const closest = 8 // dots of braille, which is room for a label
	return printable.RoundUp(closest*markScale/v.scale, 1, 2, 5)
}

// multiplesNear returns the multiples of a step from 0 to a side that lie within some reach of a middle.
func multiplesNear(step, side, middle, reach float64) (values []float64) {
	const slack = 1e-9 // of a step, so that rounding does not lose the last line
	for k := math.Ceil(max(0, middle-reach) / step); k <= min(side, middle+reach)/step+slack; k++ {
		values = append(values, k*step)
	}
	return values
}

// drawGrid rules a flat arena, or in 3D the floor and the two far walls.
func (r *Renderer) drawGrid() {
	if !r.marks.Grid {
		return
	}
	arena, centre, step := r.state.Arena, r.Viewport.Centre, r.Viewport.GridStep(r.look.MarkScale)
	reach := float64(max(r.Canvas.Width, r.Canvas.Height)) / r.Viewport.scale
	xs, heights := multiplesNear(step, arena.X, centre.X, reach), multiplesNear(step, arena.Y, arena.Y-centre.Y, reach)
	if arena.Z > 0 {
		r.drawGridInBox(xs, heights, multiplesNear(step, arena.Z, centre.Z, reach))
		return
	}
	isWithin := func(at, side float64) bool { return at > 0 && (side-at)*r.Viewport.scale > 1 } // and so no wall
	corner := r.Viewport.Project(sim.Vec{Y: arena.Y}).Point
	for _, x := range xs {
		foot := sim.Vec{X: x, Y: arena.Y}
		if isWithin(x, arena.X) {
			r.drawGridLine(sim.Vec{X: x}, foot)
		}
		r.addTick(canvas.Point{X: r.Viewport.Project(foot).X, Y: min(corner.Y, float64(r.Canvas.Height))}, x, false)
	}
	for _, height := range heights {
		end := sim.Vec{Y: arena.Y - height}
		if isWithin(height, arena.Y) {
			r.drawGridLine(end, end.Add(sim.Vec{X: arena.X}))
		}
		r.addTick(canvas.Point{X: max(corner.X, 0), Y: r.Viewport.Project(end).Y}, height, true)
	}
}

func (r *Renderer) drawGridInBox(xs, heights, zs []float64) {
	arena, eye := r.state.Arena, r.Viewport.eyePosition()
	var far sim.Vec // the upright edge where the far walls meet
	if eye.X < arena.X/2 {
		far.X = arena.X
	}
	if eye.Z < arena.Z/2 {
		far.Z = arena.Z
	}
	near := arena.Sub(far)
	for _, x := range xs {
		foot, front := sim.Vec{X: x, Y: arena.Y, Z: far.Z}, sim.Vec{X: x, Y: arena.Y, Z: near.Z}
		r.drawGridLine(sim.Vec{X: x, Z: far.Z}, foot)
		r.drawGridLine(foot, front)
		r.addTick(r.Viewport.Project(front).Point, x, false)
	}
	for _, z := range zs {
		foot := sim.Vec{X: far.X, Y: arena.Y, Z: z}
		r.drawGridLine(sim.Vec{X: far.X, Z: z}, foot)
		r.drawGridLine(foot, sim.Vec{X: near.X, Y: arena.Y, Z: z})
	}
	for _, height := range heights {
		y := arena.Y - height
		left, right := sim.Vec{X: near.X, Y: y, Z: far.Z}, sim.Vec{X: far.X, Y: y, Z: near.Z}
		if r.Viewport.Project(left).X > r.Viewport.Project(right).X {
			left, right = right, left
		}
		r.drawGridLine(left, sim.Vec{X: far.X, Y: y, Z: far.Z})
		r.drawGridLine(right, sim.Vec{X: far.X, Y: y, Z: far.Z})
		r.addTick(r.Viewport.Project(left).Point, height, true)
	}
}

func (r *Renderer) drawGridLine(from, to sim.Vec) {
	a, b := r.Viewport.Project(from).Point, r.Viewport.Project(to).Point
	switch {
	case r.look.Medium == Pixels && r.state.Arena.Z == 0: // it is level or upright, and needs no anti-aliasing
		half := max(1, math.Round(r.look.MarkScale/4)) / 2
		r.Canvas.Rectangle(canvas.Point{X: a.X - half, Y: a.Y - half}, canvas.Point{X: b.X + half, Y: b.Y + half}, r.dimmed(Faint, 0.4))
	case r.look.Medium == Pixels:
		r.Canvas.Capsule(a, b, r.look.MarkScale/8, r.dimmed(Faint, 0.4))
	case r.look.Background != canvas.Empty:
		r.Backdrop.Line(a, b, r.dimmed(Faint, 0.45))
	default:
		r.Backdrop.Dotted(a, b, Faint)
	}
}

// drawAxes frames a flat arena that has a grid. It takes the place of the shading outside, where the labels go.
func (r *Renderer) drawAxes(near, far canvas.Point) {
	on := &r.Backdrop
	if r.look.Medium == Pixels {
		on = &r.Canvas
	}
	r.outlineArena(on, near, far, -0.5)
}

func (r *Renderer) addTick(at canvas.Point, value float64, isHeight bool) {
	const slack = 0.5 // dots; a line on the very edge counts
	if at.X > -slack && at.Y > -r.look.MarkScale*canvas.CellHeight/2 && at.X < float64(r.Canvas.Width)+slack && at.Y < float64(r.Canvas.Height)+slack {
		r.Ticks = append(r.Ticks, Tick{at, value, isHeight})
	}
}
