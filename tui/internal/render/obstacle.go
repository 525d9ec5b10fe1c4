package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

type obstacleDrawer struct{}

func (obstacleDrawer) layer() layer { return solidLayer }

func (obstacleDrawer) drawFlat(r *Renderer) {
	for i := range r.state.Obstacles {
		r.Viewport.eachImageOfShape(&r.state.State, &r.state.Obstacles[i], func() { r.drawObstacle(i) })
	}
}

func (obstacleDrawer) drawDeep(r *Renderer) {
	for i := range r.state.Obstacles {
		r.Viewport.eachImageOfShape(&r.state.State, &r.state.Obstacles[i], func() { r.addPrism(i) })
	}
}

func (obstacleDrawer) markSelected(r *Renderer, index int) {
	if !r.look.Monochrome {
		return
	}
	o := r.state.Obstacles[index].At(r.state.Time)
	points, radius := o.Outline()
	if o.Shape == sim.Ring {
		points = []sim.Vec{points[0], points[len(points)/2], points[len(points)-1]}
	}
	r.ringAround(radius, points...)
}

func (obstacleDrawer) pick(p *picker) {
	for i := range slices.Backward(p.state.Obstacles) {
		o := p.state.Obstacles[i].At(p.state.Time)
		for _, z := range p.ends {
			p.eachImageOfShape(&p.state.State, &o, func() { p.offer(sim.KindObstacle, i, p.distanceToObstacle(&o, z, p.at, p.slack)) })
		}
	}
}

func (r *Renderer) obstacleColor(i int) canvas.Color {
	if r.isSelected(sim.KindObstacle, i) {
		return Marker
	}
	o := &r.state.Obstacles[i]
	own := r.heat.tinted(o.Color, o.Temperature)
	if r.hasCloth() && own == (color.RGBA{}) {
		return r.table.cushion.Recessive()
	}
	return r.palette.of(cmp.Or(own, stone), 0).flat.Recessive() // a ball beside it keeps its colour
}

// drawObstacle draws one in a flat world, where it is now.
func (r *Renderer) drawObstacle(i int) {
	o, color := r.state.Obstacles[i].At(r.state.Time), r.obstacleColor(i)
	switch o.Shape {
	case sim.Bitmap:
		r.drawBitmap(i, &o, color)
	case sim.Ring:
		on, fineness := r.canvasFor(o.Shape, o.Thickness)
		scale, sweep := r.Viewport.scale*fineness, o.Sweep()
		on.Arc(r.Viewport.Project(o.Position).Point.Scale(fineness), o.Radius*scale, o.Thickness/2*scale, o.From, sweep, color)
	case sim.Line:
		on, fineness := r.canvasFor(o.Shape, o.Thickness)
		points, radius := o.Outline()
		for k, path := 1, r.project(points, fineness); k < len(path); k++ {
			on.Capsule(path[k-1], path[k], radius*r.Viewport.scale*fineness, color)
		}
	default:
		r.drawSolid(&o, color)
	}
	if angle, isHidden := r.hiddenTurn(i); isHidden {
		r.drawRivets(&o, angle)
	}
}

// canvasFor chooses between the solids and the lines, by a thickness in the world.
// Among solid balls a band is solid from one dot, since each ball that touched its braille would make a lump of it.
func (r *Renderer) canvasFor(shape sim.Shape, thickness float64) (on *canvas.Canvas, fineness float64) {
	least := 2 * r.sizes.solidFrom
	if (r.sizes == inBlocks || r.sizes == inMosaics || r.sizes == onCloth) && (shape == sim.Ring || shape == sim.Line) {
		least = 1
	}
	if thickness*r.Viewport.scale < least {
		return &r.Canvas, 1
	}
	return r.solids, r.fineness
}

// canvasForBoldLines is for a line that must show all along. It goes with whatever most balls are drawn in,
// since a cell cannot hold both braille and a block's edge.
func (r *Renderer) canvasForBoldLines() (on *canvas.Canvas, fineness float64) {
	if r.hasBrailleBalls() {
		return &r.Canvas, 1
	}
	return r.solids, r.fineness
}

// project returns where some points are seen, until the next call.
func (r *Renderer) project(points []sim.Vec, fineness float64) []canvas.Point {
	r.corners = r.corners[:0]
	for _, p := range points {
		r.corners = append(r.corners, r.Viewport.Project(p).Point.Scale(fineness))
	}
	return r.corners
}

func (r *Renderer) drawSolid(o *sim.Obstacle, color canvas.Color) {
	points, radius := o.Outline()
	thickness := 2 * radius
	if len(points) > 2 {
		thickness = thicknessOf(points)
	}
	on, fineness := r.canvasFor(o.Shape, thickness)
	corners := r.project(points, fineness)
	switch a, b := corners[0], corners[len(points)/2]; {
	case len(points) <= 2:
		on.Capsule(a, b, radius*r.Viewport.scale*fineness, color)
	case o.Shape != sim.Box || r.look.Medium == Pixels:
		// The outline keeps spikes, and closes the seam between anti-aliased neighbours.
		on.Polygon(corners, color)
		for k, from := range corners {
			on.Capsule(from, corners[(k+1)%len(corners)], 0, color)
		}
	case b.X-a.X >= 1 && b.Y-a.Y >= 1:
		on.Rectangle(a, b, color)
	case o.Width < o.Height: // a box thinner than a dot falls between their centres
		on.Line(a, canvas.Point{X: a.X, Y: b.Y}, color)
	default:
		on.Line(a, canvas.Point{X: b.X, Y: a.Y}, color)
	}
}

// thicknessOf is a polygon's area over half its perimeter, which for a long strip is its width.
func thicknessOf(corners []sim.Vec) float64 {
	twiceArea, perimeter := 0.0, 0.0
	for k, a := range corners {
		b := corners[(k+1)%len(corners)]
		twiceArea, perimeter = twiceArea+a.X*b.Y-a.Y*b.X, perimeter+b.Sub(a).Len()
	}
	return math.Abs(twiceArea) / perimeter
}

// hiddenTurn returns the degrees that an obstacle has turned by, if it is too round for that to show.
func (r *Renderer) hiddenTurn(i int) (angle float64, isHidden bool) {
	o := &r.state.Obstacles[i]
	if o.Turn.Rate == 0 || o.Shape != sim.Peg && o.Shape != sim.Ring || o.IsArc() {
		return 0, false
	}
	return math.Mod(o.Turn.Rate*r.state.Time, 360), true
}

// drawRivets marks a peg or a ring with three holes, or with beads if it is too thin for holes.
func (r *Renderer) drawRivets(o *sim.Obstacle, angle float64) {
	out, size, thickness := 0.55*o.Radius, 0.24*o.Radius, 2*o.Radius
	if o.Shape == sim.Ring {
		out, size, thickness = o.Radius, 0.33*o.Thickness, o.Thickness
	}
	on, fineness := r.canvasFor(o.Shape, thickness)
	dots, color := size*r.Viewport.scale, on.Matte
	if least := r.headScale(); dots < least {
		dots, color = min(1.8*least, o.Radius*r.Viewport.scale/3), Accent
	}
	for k := range 3 {
		at := r.Viewport.Project(o.Position.Add(sim.Heading(angle + float64(120*k-90)).Scale(out)))
		on.Disc(at.Point.Scale(fineness), dots*fineness, color)
	}
}
