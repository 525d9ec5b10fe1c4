package render

import (
	"image/color"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/canvas"
)

type ballDrawer struct{}

func (ballDrawer) layer() layer { return ballLayer }

func (ballDrawer) drawFlat(r *Renderer) {
	if r.hasCloth() && r.look.Medium == Pixels {
		r.drawShadows()
	}
	r.specks.reset(r.Canvas.Width*r.Canvas.Height, false)
	scale, corner, speckBelow := r.Viewport.scale, r.Viewport.Project(sim.Vec{}), r.sizes.speckBelow
	balls, specks, columns := r.state.Balls, r.specks.balls, r.Canvas.Width
	width, height := float64(r.Canvas.Width), float64(r.Canvas.Height)
	for i := range balls {
		b := &balls[i]
		at, radius := canvas.Point{X: corner.X + b.Position.X*scale, Y: corner.Y + b.Position.Y*scale}, b.Radius*scale
		switch {
		case radius >= speckBelow:
			if r.isVisible(at, radius) {
				r.drawBall(i, at, radius, 0)
			}
		case at.X >= 0 && at.Y >= 0 && at.X < width && at.Y < height:
			specks[int(at.Y)*columns+int(at.X)], r.specks.found = int32(i)+1, true
		}
	}
	r.images = appendImages(r.images[:0], &r.state.State, speckBelow/scale)
	for _, image := range r.images {
		r.drawUnlabelled(image.ball, r.Viewport.Project(image.position).Point, balls[image.ball].Radius*scale, 0)
	}
	r.drawSpecks()
}

func (ballDrawer) drawDeep(r *Renderer) {
	s, speckBelow := &r.specks, r.sizes.speckBelow
	s.reset(r.Canvas.Width*r.Canvas.Height, true)
	for i := range r.state.Balls {
		b := &r.state.Balls[i]
		at := r.Viewport.Project(b.Position)
		switch radius := b.Radius * at.Scale; {
		case radius >= speckBelow:
			if r.isVisible(at.Point, radius) {
				r.enqueue(r.distance(at), uint32(i))
			}
		case r.Canvas.Contains(at.Point):
			if dot, distance := int(at.Y)*r.Canvas.Width+int(at.X), r.distance(at); s.balls[dot] == 0 || distance < s.depths[dot] {
				s.balls[dot], s.depths[dot], s.found = int32(i)+1, distance, true
			}
		}
	}
	r.images = appendImages(r.images[:0], &r.state.State, speckBelow/r.Viewport.scale)
	for k, image := range r.images {
		r.enqueue(r.distance(r.Viewport.Project(image.position)), uint32(len(r.state.Balls)+k))
	}
}

func (ballDrawer) markSelected(r *Renderer, index int) {
	if b := &r.state.Balls[index]; r.marks.Cue == nil {
		low, high := boundsOf(b)
		r.Viewport.eachImage(&r.state.State, low, high, func() { r.ringAround(b.Radius, b.Position) })
	}
}

// pick takes the front one of those that are as near, and a ball before anything else that is.
func (ballDrawer) pick(p *picker) {
	front := math.Inf(1)
	offer := func(i int, position sim.Vec) {
		seen := p.Project(position)
		distance := max(0, math.Hypot(seen.X-p.at.X, seen.Y-p.at.Y)-p.state.Balls[i].Radius*seen.Scale)
		if distance < p.least || distance == p.least && seen.Depth < front {
			p.picked, p.least, front = p.state.ID(sim.KindBall, i), distance, seen.Depth
		}
	}
	for i := range p.state.Balls {
		offer(i, p.state.Balls[i].Position)
	}
	for _, image := range appendImages(nil, &p.state.State, 0) {
		offer(image.ball, image.position)
	}
}

func (r *Renderer) ballColor(i int) color.RGBA {
	b := &r.state.Balls[i]
	switch {
	case r.marks.BySpeed:
		return speedColors[int(min(b.Velocity.Len()*r.perSpeed, float64(len(speedColors)-1)))]
	case r.marks.ByOrder:
		const inFluid, inCrystal = 0.45, 0.9 // what chance gives, and what heat leaves
		share := (r.hexagons.Of(i) - inFluid) / (inCrystal - inFluid)
		return orderColors[max(0, min(int(share*float64(len(orderColors))), len(orderColors)-1))]
	case b.Color == color.RGBA{}:
		return ballcolor.Nth(r.state.BallNumber(i) - 1)
	}
	return b.Color
}

// drawSphere takes the index of a ball or, past those, of an image.
func (r *Renderer) drawSphere(i int) {
	var at Projection
	draw := r.drawBall
	if k := i - len(r.state.Balls); k >= 0 {
		i, at, draw = r.images[k].ball, r.Viewport.Project(r.images[k].position), r.drawUnlabelled
	} else {
		at = r.Viewport.Project(r.state.Balls[i].Position)
	}
	radius := r.state.Balls[i].Radius * at.Scale
	if radius >= 2.5 && (r.look.Medium == Dots || r.look.Shading < Banded) {
		r.solids.Disc(at.Point.Scale(r.fineness), radius*r.fineness+halo, canvas.Empty)
	}
	r.hideSpecks(at.Point, radius, r.distance(at))
	r.hideLabels(at, radius)
	draw(i, at.Point, radius, fogAt(r.distance(at)))
}

// isVisible reports whether any of a ball may be on the canvas.
func (r *Renderer) isVisible(at canvas.Point, radius float64) bool {
	reach := radius + 1
	return at.X > -reach && at.Y > -reach && at.X < float64(r.Canvas.Width)+reach && at.Y < float64(r.Canvas.Height)+reach
}

// hideLines clears those behind a solid ball.
func (r *Renderer) hideLines(at canvas.Point, radius float64) {
	if r.look.Medium == Blocks && (r.state.Arena.Z > 0 || r.marks.Trails != Trails{} || r.marks.Paths) {
		r.Canvas.Disc(at, radius, canvas.Empty)
	}
}

// drawBall draws one that is larger than a speck.
func (r *Renderer) drawBall(i int, at canvas.Point, radius float64, fog int) {
	if l := r.labelOf(i); l == nil || !r.drawLabelled(l, fog) {
		r.drawUnlabelled(i, at, radius, fog)
	}
}

func (r *Renderer) drawUnlabelled(i int, at canvas.Point, radius float64, fog int) {
	isDeep, color := r.state.Arena.Z > 0, r.ballColor(i)
	if radius < r.sizes.solidFrom {
		drawn, ink := radius-r.sizes.inset, r.palette.of(color, fog).thin
		r.drawSpinMarks(&r.Canvas, i, r.Canvas.Sprite(at, drawn, canvas.DotGrid, ink.Plain), drawn, ink)
		return
	}
	r.hideLines(at, radius)
	centre, drawn := at.Scale(r.fineness), max(radius-r.sizes.inset, r.sizes.least)*r.fineness
	isSprite, isLit := radius < r.sizes.spriteBelow, r.look.Shading >= Banded && radius >= r.sizes.litFrom
	switch {
	case isSprite && isLit:
		centre = r.solids.Sprite(centre, drawn, r.look.Mosaic.Grid(), r.palette.ramp(r.palette.of(color, fog)).Soft)
	case isSprite:
		if !isDeep && r.look.Shading >= Banded { // with no room for light or a seam, a tone parts neighbours of one colour
			fog = (r.state.BallNumber(i) - 1) % 2 * 4
		}
		centre = r.solids.Sprite(centre, drawn, r.look.Mosaic.Grid(), r.palette.of(color, fog).flat.Plain)
	case isLit, isDeep && radius >= 1.5:
		r.solids.Sphere(centre, drawn, r.palette.ramp(r.palette.of(color, fog)))
	case r.look.Medium != Blocks:
		r.solids.Disc(centre, drawn, r.palette.of(color, fog).thin)
	default:
		r.solids.Disc(centre, drawn, r.palette.of(color, fog).flat)
	}
	r.drawSpinMarks(r.solids, i, centre, drawn, r.palette.of(color, fog).flat)
}
