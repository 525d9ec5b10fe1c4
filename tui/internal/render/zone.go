package render

import (
	"image/color"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

type zoneDrawer struct{}

func (zoneDrawer) layer() layer { return groundLayer }

func (zoneDrawer) drawFlat(r *Renderer) {
	for i := range r.state.Zones {
		shape := shapeOf(&r.state.Zones[i])
		r.Viewport.eachImageOfShape(&r.state.State, &shape, func() { r.drawZone(i) })
	}
}

func (d zoneDrawer) drawDeep(r *Renderer) { d.drawFlat(r) }

func (zoneDrawer) markSelected(r *Renderer, index int) {
	if shape := shapeOf(&r.state.Zones[index]); r.look.Monochrome {
		points, radius := shape.Outline()
		r.ringAround(radius, points...)
	}
}

func (zoneDrawer) pick(p *picker) {
	for i, zone := range slices.Backward(p.state.Zones) {
		shape := shapeOf(&zone)
		p.eachImageOfShape(&p.state.State, &shape, func() {
			for _, z := range p.ends {
				distance := p.distanceToOutline(&shape, z, p.at)
				if zone.Drain { // it is drawn filled
					distance = max(distance, 0)
				}
				p.offer(sim.KindZone, i, math.Abs(distance))
			}
		})
	}
}

// drainFill is the inside of a drain.
var drainFill = canvas.RGB(4, 4, 6)

// shapeOf returns the peg or the box that fills a zone.
func shapeOf(z *sim.Zone) sim.Obstacle {
	if z.Radius > 0 {
		return sim.Obstacle{Shape: sim.Peg, Position: z.Position, Radius: z.Radius}
	}
	return sim.Obstacle{Shape: sim.Box, Position: z.Position, Width: z.Width, Height: z.Height}
}

// edgeOf returns the corners of a zone, or points round it, given its width in dots.
func edgeOf(z *sim.Zone, width float64) []sim.Vec {
	if z.Radius == 0 {
		shape := shapeOf(z)
		points, _ := shape.Outline()
		return points
	}
	// With n sides a chord is width·π²/4n² from its arc. This keeps that under a quarter of a dot, and n a multiple of 8.
	points := make([]sim.Vec, 8*max(1, int(min(math.Ceil(math.Pi*math.Sqrt(width)/8), 16))))
	for k := range points {
		points[k] = z.Position.Add(sim.Heading(360 * float64(k) / float64(len(points))).Scale(z.Radius))
	}
	return points
}

// DrawnZone is how a zone was drawn.
type DrawnZone struct {
	TopLeft, BottomRight canvas.Point // in 3D, of its near end
	Fill                 canvas.Color // Empty if it has none
	Ink                  canvas.Color // for text on it; Empty for the terminal's own
}

// DrawnZone returns how a zone of the latest frame was drawn.
func (r *Renderer) DrawnZone(state *sim.Snapshot, i int) (view DrawnZone) {
	zone := &state.Zones[i]
	shape, z := shapeOf(zone), 0.0
	if r.Viewport.eyePosition().Z > state.Arena.Z/2 {
		z = state.Arena.Z
	}
	points, radius := shape.Outline()
	view.TopLeft, view.BottomRight = r.Viewport.bounds(points, radius, z)
	if zone.Drain && r.canFill() && state.Arena.Z == 0 {
		view.Fill, view.Ink = drainFill, canvas.RGB(0xb4, 0xba, 0xc6)
	}
	if r.isSelected(sim.KindZone, i) {
		view.Ink = Marker
	}
	return view
}

// canFill reports whether an area can be given a dim colour, without hiding what is drawn on it.
func (r *Renderer) canFill() bool {
	return r.look.Medium != Dots && r.look.Background != canvas.Empty
}

// drawZone draws under everything else.
func (r *Renderer) drawZone(i int) {
	zone, ink := &r.state.Zones[i], Faint
	drawn := r.DrawnZone(r.state, i)
	if r.state.Arena.Z == 0 && !r.overlaps(drawn.TopLeft, drawn.BottomRight) {
		return
	}
	isSelected := r.isSelected(sim.KindZone, i)
	switch {
	case isSelected:
		ink = Marker
	case zone.Color != color.RGBA{}:
		ink = r.palette.of(zone.Color, 0).flat
	case r.hasCloth() && zone.Drain && r.look.Medium == Pixels:
		ink = r.table.rail.Mix(drainFill, 0.5)
	case r.hasCloth() && zone.Drain: // in characters a rim would only blur a pocket
		ink = drainFill
	}
	if drawn.Fill != canvas.Empty {
		r.drawHole(zone, ink)
		return
	}
	edge, through, line := edgeOf(zone, max(drawn.BottomRight.X-drawn.TopLeft.X, drawn.BottomRight.Y-drawn.TopLeft.Y)), sim.Vec{Z: r.state.Arena.Z}, r.drawFaintly
	if isSelected || zone.Drain {
		line = r.line
	}
	for k, from := range edge {
		to := edge[(k+1)%len(edge)]
		line(from, to, ink)
		if through.Z > 0 {
			line(from.Add(through), to.Add(through), ink)
		}
		if k%(len(edge)/4) == 0 && through.Z > 0 {
			r.drawFaintly(from, from.Add(through), ink)
		}
	}
	if zone.Drain { // it is crossed out, as a plan shows a shaft
		at := func(eighth int) sim.Vec { return edge[len(edge)*eighth/8] }
		r.drawFaintly(at(1), at(5), ink)
		r.drawFaintly(at(3), at(7), ink)
	}
}

func (r *Renderer) overlaps(topLeft, bottomRight canvas.Point) bool {
	return bottomRight.X >= 0 && bottomRight.Y >= 0 && topLeft.X <= float64(r.Canvas.Width) && topLeft.Y <= float64(r.Canvas.Height)
}

// drawHole draws a rim that darkens inward.
func (r *Renderer) drawHole(zone *sim.Zone, rim canvas.Color) {
	steps, width := 1, 1.0 // dots
	if r.look.Medium == Pixels {
		steps, width = 5, 1.5*r.look.MarkScale
	}
	at, scale := r.Viewport.Project(zone.Position).Point.Scale(r.fineness), r.Viewport.scale*r.fineness
	width = min(width*r.fineness, max(zone.Radius, min(zone.Width, zone.Height)/2)*scale/3)
	for step := range steps + 1 {
		depth := float64(step) / float64(steps)
		inset, color := depth*width, rim.Mix(drainFill, depth*(2-depth))
		if zone.Radius > 0 {
			r.solids.Disc(at, zone.Radius*scale-inset, color)
		} else {
			r.solids.Rectangle(canvas.Point{X: at.X + inset, Y: at.Y + inset}, canvas.Point{X: at.X + zone.Width*scale - inset, Y: at.Y + zone.Height*scale - inset}, color)
		}
	}
}
