package render

import (
	"cmp"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// A nozzle narrows toward its mouth. These are in radii of its ball.
const nozzleLength, nozzleBack, nozzleMouth = 3.5, 2.2, 1

type sourceDrawer struct{}

func (sourceDrawer) layer() layer { return topLayer }

func (sourceDrawer) drawFlat(r *Renderer) {
	for i := range r.state.Sources {
		b := &r.state.Sources[i].Ball
		heading := headingOf(b)
		r.solids.Polygon(r.project(r.nozzleOf(b, sim.Vec{X: -heading.Y, Y: heading.X}), r.fineness), r.sourceColor(i))
	}
}

func (sourceDrawer) drawDeep(r *Renderer) {
	for i := range r.state.Sources {
		r.addSource(i)
	}
}

func (sourceDrawer) markSelected(r *Renderer, index int) {
	b := &r.state.Sources[index].Ball
	r.ringAround(b.Radius, b.Position)
}

func (sourceDrawer) pick(p *picker) {
	for i := range p.state.Sources {
		b := &p.state.Sources[i].Ball
		seen, back := p.Project(b.Position), p.Project(b.Position.Sub(headingOf(b).Scale(nozzleLength*b.Radius)))
		distance := max(0, distanceToSide(offset(seen.Point, p.at), offset(back.Point, p.at))-b.Radius*seen.Scale)
		if offset(seen.Point, p.at).Len() <= b.Radius*seen.Scale { // or the ball that it has just let go would hide it
			distance = -1
		}
		p.offer(sim.KindSource, i, distance)
	}
}

// headingOf returns the way that a source's ball leaves. One at rest is taken to fall.
func headingOf(b *sim.Ball) sim.Vec {
	if speed := b.Velocity.Len(); speed > 0 {
		return b.Velocity.Scale(1 / speed)
	}
	return sim.Vec{Y: 1}
}

func (r *Renderer) sourceColor(i int) canvas.Color {
	switch s := &r.state.Sources[i]; {
	case r.isSelected(sim.KindSource, i):
		return Marker
	case s.HasCount && s.Count == 0:
		return Faint
	default:
		return r.palette.of(cmp.Or(s.Ball.Color, brass), 0).flat
	}
}

// nozzleOf returns the corners of a source's nozzle, in the plane of its heading and another direction.
func (r *Renderer) nozzleOf(b *sim.Ball, across sim.Vec) []sim.Vec {
	size := max(b.Radius, 1.3*r.headScale()/r.Viewport.scale)
	back := b.Position.Sub(headingOf(b).Scale(nozzleLength * size))
	wide, narrow := across.Scale(nozzleBack*size), across.Scale(nozzleMouth*size)
	return []sim.Vec{back.Add(wide), b.Position.Add(narrow), b.Position.Sub(narrow), back.Sub(wide)}
}

// addSource makes a nozzle a wireframe with four sides.
func (r *Renderer) addSource(i int) {
	b, color := &r.state.Sources[i].Ball, r.sourceColor(i)
	heading := headingOf(b)
	across := unit(sim.Vec{X: -heading.Y, Y: heading.X})
	one, other := r.nozzleOf(b, across), r.nozzleOf(b, heading.Cross(across))
	for k := range one {
		r.addSegment(one[k], other[k], color)
		r.addSegment(one[k], other[3-k], color)
		if k%2 == 0 {
			r.addSegment(one[k], one[k+1], color)
			r.addSegment(other[k], other[k+1], color)
		}
	}
}
