package render

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// addPrism makes an obstacle a wireframe through the whole depth.
func (r *Renderer) addPrism(i int) {
	o, color := r.state.Obstacles[i].At(r.state.Time), r.obstacleColor(i)
	angle, turnIsHidden := r.hiddenTurn(i)
	if turnIsHidden { // its posts go round
		o.Angle, o.From, o.To = angle, angle, angle
	}
	points, radius := o.Outline()
	switch {
	case o.Shape == sim.Bitmap:
		r.addBitmapPosts(&o, color)
	case o.Shape == sim.Ring:
		points = decimated(points, o.Radius*r.Viewport.scale)
		r.addBand(points, radius, max(1, (len(points)-1)/6), color)
	case o.Shape == sim.Line:
		r.addBand(points, radius, max(1, len(points)/12), color)
	case len(points) <= 2:
		ends, loop := [2]sim.Vec{points[len(points)-1], points[0]}, make([]sim.Vec, 0, 15)
		for k := range 14 {
			loop = append(loop, ends[k/7].Add(sim.Heading(o.Angle-90+float64(k/7*180+k%7*30)).Scale(radius)))
		}
		r.addExtrusion(append(loop, loop[0]), 3, color)
		if turnIsHidden {
			r.addExtrusion([]sim.Vec{o.Position, loop[0]}, 0, color)
		}
	default:
		r.addExtrusion(append(slices.Clip(points), points[0]), max(1, len(points)/12), color)
	}
}

// decimated drops points of an arc while its sides stay within a quarter of a dot of the circle. radius is in dots.
func decimated(arc []sim.Vec, radius float64) []sim.Vec {
	stride := 1
	switch {
	case radius < 7:
		stride = 10
	case radius < 29:
		stride = 5
	}
	kept := arc[:0]
	for k, p := range arc {
		if k%stride == 0 || k == len(arc)-1 {
			kept = append(kept, p)
		}
	}
	return kept
}

// addExtrusion draws a path at both ends of the arena, and joins them at every so many of its points, or at none.
func (r *Renderer) addExtrusion(path []sim.Vec, postEvery int, color canvas.Color) {
	through, last := sim.Vec{Z: r.state.Arena.Z}, len(path)-1
	for k, from := range path {
		if k < last {
			r.addEdge(from, path[k+1], color)
			r.addEdge(from.Add(through), path[k+1].Add(through), color)
		}
		if postEvery > 0 && (k < last && k%postEvery == 0 || k == last && from != path[0]) {
			r.addEdge(from, from.Add(through), color)
		}
	}
}

// addBand draws both sides of a thickened path, or only its middle if they would run together.
func (r *Renderer) addBand(path []sim.Vec, radius float64, postEvery int, color canvas.Color) {
	if radius*r.Viewport.scale < 1.5*r.headScale() {
		r.addExtrusion(path, postEvery, color)
		return
	}
	last := len(path) - 1
	isClosed := path[0].Sub(path[last]).Len() < 1e-6*radius
	normal := func(k int) sim.Vec { // of the side from point k
		if isClosed {
			k = (k + last) % last
		}
		k = max(0, min(k, last-1))
		side := path[k+1].Sub(path[k])
		return sim.Vec{X: side.Y, Y: -side.X}.Scale(1 / max(side.Len(), 1e-300))
	}
	left, right := make([]sim.Vec, len(path)), make([]sim.Vec, len(path))
	for k, p := range path {
		before, after := normal(k-1), normal(k)
		mitre := before.Add(after).Scale(radius / max(1+before.Dot(after), 0.5))
		left[k], right[k] = p.Add(mitre), p.Sub(mitre)
	}
	r.addExtrusion(left, postEvery, color)
	r.addExtrusion(right, 0, color)
	if !isClosed {
		r.addExtrusion([]sim.Vec{left[0], right[0]}, 0, color)
		r.addExtrusion([]sim.Vec{left[last], right[last]}, 0, color)
	}
}
