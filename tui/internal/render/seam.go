package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// What lies on a seam of a periodic arena is drawn once for each of its images. A flat picture is then cut off at the seams.

func axesOf(v sim.Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

// eachImage calls a function with the viewport moved so that it shows each image of a box in turn. Where there is no seam, that is the box itself.
func (v *Viewport) eachImage(state *sim.State, low, high sim.Vec, do func()) {
	if !state.HasSeams() {
		do()
		return
	}
	centre := v.Centre
	for shift := range state.Shifts(low, high) {
		v.Centre = centre.Sub(shift)
		do()
	}
	v.Centre = centre
}

// boundsOf is the box round a ball.
func boundsOf(b *sim.Ball) (low, high sim.Vec) {
	reach := sim.Vec{X: b.Radius, Y: b.Radius, Z: b.Radius}
	return b.Position.Sub(reach), b.Position.Add(reach)
}

// eachImageOfShape is eachImage for a block or a zone. Any other obstacle is clear of the seams.
func (v *Viewport) eachImageOfShape(state *sim.State, o *sim.Obstacle, do func()) {
	if o.Shape != sim.Box && o.Shape != sim.Peg || o.IsDriven() {
		do()
		return
	}
	corner := o.Position.Add(sim.Vec{Z: state.Arena.Z / 2})
	reach := sim.Vec{X: o.Radius, Y: o.Radius}
	v.eachImage(state, corner.Sub(reach), corner.Add(reach).Add(sim.Vec{X: o.Width, Y: o.Height}), do)
}

// ballImage is a ball as it is seen beyond a seam, away from its centre.
type ballImage struct {
	ball     int // its index
	position sim.Vec
}

// appendImages leaves out the balls under some radius.
func appendImages(images []ballImage, state *sim.State, leastRadius float64) []ballImage {
	if !state.HasSeams() {
		return images
	}
	for i := range state.Balls {
		b := &state.Balls[i]
		p, rest := b.Position, state.Arena.Sub(b.Position)
		if b.Radius < leastRadius || min(p.X, p.Y, rest.X, rest.Y) >= b.Radius && (!state.Periodic[2] || min(p.Z, rest.Z) >= b.Radius) {
			continue
		}
		for shift := range state.Shifts(boundsOf(b)) {
			if shift != (sim.Vec{}) {
				images = append(images, ballImage{i, p.Add(shift)})
			}
		}
	}
	return images
}

// eachPiece cuts a line at the seams, and brings each piece into the arena. Of one that goes round very often, it visits the end.
func eachPiece(state *sim.State, from, to sim.Vec, visit func(from, to sim.Vec)) {
	const mostPieces = 64
	if !state.HasSeams() {
		visit(from, to)
		return
	}
	sides, way, end := axesOf(state.Arena), from.Sub(to), axesOf(state.Wrap(to))
	for left, pieces := 1.0, 0; left > 0 && pieces < mostPieces; pieces++ {
		share, crossed := left, -1
		for axis, step := range axesOf(way) {
			if reach := max(-end[axis]/step, (sides[axis]-end[axis])/step); state.Periodic[axis] && step != 0 && reach < share {
				share, crossed = reach, axis
			}
		}
		last := sim.Vec{X: end[0], Y: end[1], Z: end[2]}
		first := last.Add(way.Scale(share))
		if share > 0 {
			visit(first, last)
		}
		if end, left = axesOf(first), left-share; crossed >= 0 {
			end[crossed] -= math.Copysign(sides[crossed], axesOf(way)[crossed])
		}
	}
}

// clipToBall is clipToOutside for whichever image of a ball holds an end of the line.
func (r *Renderer) clipToBall(b *sim.Ball, from, to sim.Vec) (outer, rim sim.Vec, isSeen bool) {
	near := sim.Ball{Position: r.state.Beside(b.Position, to), Radius: b.Radius}
	if !isInside(&near, to) {
		near.Position = r.state.Beside(b.Position, from)
	}
	return clipToOutside(&near, from, to)
}

// drawSeams cuts a flat picture off at them, and draws each as a dashed line just outside the arena.
func (r *Renderer) drawSeams(near, far canvas.Point) {
	const endless = 1e18
	from, to := canvas.Point{X: -endless, Y: -endless}, canvas.Point{X: endless, Y: endless}
	out, ink := r.bandWidth()/2, r.palette.of(seamColor, 0).flat
	left, top, right, bottom := near.X-out, near.Y-out, far.X+out, far.Y+out
	if r.look.Medium != Pixels { // a cell cannot hold both a dash and a ball's edge
		right = math.Ceil(far.X/canvas.CellWidth)*canvas.CellWidth + 0.5
	}
	var seams [][2]canvas.Point
	if r.state.Periodic[0] {
		from.X, to.X = near.X, far.X
		seams = append(seams, [2]canvas.Point{{X: left, Y: near.Y}, {X: left, Y: far.Y}}, [2]canvas.Point{{X: right, Y: near.Y}, {X: right, Y: far.Y}})
	}
	if r.state.Periodic[1] {
		from.Y, to.Y = near.Y, far.Y
		seams = append(seams, [2]canvas.Point{{X: near.X, Y: top}, {X: far.X, Y: top}}, [2]canvas.Point{{X: near.X, Y: bottom}, {X: far.X, Y: bottom}})
	}
	r.Canvas.Crop(from, to)
	r.solids.Crop(from.Scale(r.fineness), to.Scale(r.fineness))
	for _, seam := range seams {
		r.dashed(seam[0], seam[1], ink)
	}
}

// dashed draws a line that starts and ends with a dash.
func (r *Renderer) dashed(from, to canvas.Point, ink canvas.Color) {
	const mostParts = 2001 // dashes and gaps, in a close view
	dash := float64(canvas.CellHeight)
	if r.look.Coarse { // a gap must span a whole cell to show
		dash *= 2
	}
	parts := min(2*math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/(2*dash*r.look.MarkScale))+1, mostParts)
	at := func(part float64) canvas.Point {
		return canvas.Point{X: from.X + (to.X-from.X)*part/parts, Y: from.Y + (to.Y-from.Y)*part/parts}
	}
	for part := 0.0; part < parts; part += 2 {
		r.Canvas.Line(at(part), at(part+1), ink)
	}
}
