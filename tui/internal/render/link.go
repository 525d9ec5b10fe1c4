package render

import "example.com/carom/sim"

type linkDrawer struct{}

func (linkDrawer) layer() layer { return solidLayer }

func (linkDrawer) drawFlat(r *Renderer) {
	for i := range r.state.Links {
		a, b := r.state.Ends(&r.state.Links[i])
		r.line(a.Position, b.Position, Faint)
	}
}

func (d linkDrawer) drawDeep(r *Renderer) { d.drawFlat(r) }

func (linkDrawer) markSelected(r *Renderer, index int) {
	a, b := r.state.Ends(&r.state.Links[index])
	r.ringAround(0, a.Position.Add(b.Position).Scale(0.5))
}

func (linkDrawer) pick(p *picker) {
	for i := range p.state.Links {
		a, b := p.state.Ends(&p.state.Links[i])
		p.offer(sim.KindLink, i, distanceToSide(offset(p.Project(a.Position).Point, p.at), offset(p.Project(b.Position).Point, p.at)))
	}
}
