package render

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

const (
	// halo, in dots, is cleared round a sphere, to part it from those behind.
	halo = 1.0

	floorLines = 4
)

// stipple holds, for a 4 × 4 tile of dots, the shade from which each is left out.
var stipple = [4][4]int{{9, 4, 9, 3}, {5, 9, 4, 9}, {9, 3, 9, 4}, {4, 9, 5, 9}}

func (r *Renderer) drawSpace() {
	r.depths = slices.Grow(r.depths[:0], len(r.Dots))[:len(r.Dots)]
	for i := range r.depths {
		r.depths[i] = math.MaxFloat32
	}
	r.drawBox()
	r.drawTrails()
	for i := range r.state.Obstacles {
		r.drawPrism(i)
	}
	for i := range r.state.Balls {
		r.drawSphere(i)
	}
}

// plot sets a dot unless something nearer is there.
func (r *Renderer) plot(i int, depth float64, color canvas.Color) {
	if d := float32(depth / r.Lens.eye); d < r.depths[i] {
		r.depths[i], r.Dots[i] = d, color
	}
}

// edge draws every nth dot of a line in space.
func (r *Renderer) edge(from, to sim.Vec, color canvas.Color, nth int) {
	a, b, count := r.Lens.Project(from), r.Lens.Project(to), 0
	color = color.Along(a.Point, b.Point)
	r.Trace(a.Point, b.Point, func(i int, along float64) {
		if count++; count%nth == 0 {
			along = along * b.Scale / (a.Scale + along*(b.Scale-a.Scale)) // evenly spaced on screen is not so in depth
			depth := a.Depth + along*(b.Depth-a.Depth)
			r.plot(i, depth, color)
			if r.look.Finish == Print && i%r.Width+2 < r.Width && i+2*r.Width < len(r.Dots) {
				for _, beside := range [4]int{1, 2, r.Width, 2 * r.Width} {
					r.plot(i+beside, depth, color)
				}
			}
		}
	})
}

func (r *Renderer) drawBox() {
	arena := r.state.Arena
	eye := r.Lens.Centre.Sub(r.Lens.ahead.Scale(r.Lens.eye))
	facing := [3][2]bool{{eye.X < 0, eye.X > arena.X}, {eye.Y < 0, eye.Y > arena.Y}, {eye.Z < 0, eye.Z > arena.Z}}
	for corner := range 8 {
		for axis := range 3 {
			if corner>>axis&1 == 1 {
				continue
			}
			second, third := (axis+1)%3, (axis+2)%3
			color := Faint
			if facing[second][corner>>second&1] || facing[third][corner>>third&1] {
				color = Accent
			}
			r.edge(cornerOf(arena, corner), cornerOf(arena, corner|1<<axis), color, 1)
		}
	}
	for line := 1.0; line < floorLines && !r.look.Solid; line++ {
		x, z := arena.X*line/floorLines, arena.Z*line/floorLines
		r.edge(sim.Vec{X: x, Y: arena.Y}, sim.Vec{X: x, Y: arena.Y, Z: arena.Z}, Faint, 3)
		r.edge(sim.Vec{Y: arena.Y, Z: z}, sim.Vec{X: arena.X, Y: arena.Y, Z: z}, Faint, 3)
	}
}

// drawPrism draws an obstacle as a wireframe through the whole depth.
func (r *Renderer) drawPrism(i int) {
	ring, radius := r.state.Obstacles[i].Outline()
	postEvery := max(1, len(ring)/12)
	if len(ring) <= 2 {
		ends, angle := [2]sim.Vec{ring[len(ring)-1], ring[0]}, r.state.Obstacles[i].Angle
		ring, postEvery = make([]sim.Vec, 0, 14), 3
		for k := range 14 {
			ring = append(ring, ends[k/7].Add(sim.Heading(angle-90+float64(k/7*180+k%7*30)).Scale(radius)))
		}
	}
	color, through := r.obstacleColor(i), sim.Vec{Z: r.state.Arena.Z}
	for k, from := range ring {
		to := ring[(k+1)%len(ring)]
		r.edge(from, to, color, 1)
		r.edge(from.Add(through), to.Add(through), color, 1)
		if k%postEvery == 0 {
			r.edge(from, from.Add(through), color, 1)
		}
	}
}

func (r *Renderer) drawSphere(i int) {
	b := &r.state.Balls[i]
	at, tones := r.Lens.Project(b.Position), r.ballTones(i)
	radius := b.Radius * at.Scale
	// Far spheres are a shade darker, and near ones a shade lighter.
	haze := int(math.Round(at.Depth / r.state.Arena.Len() * 3))
	if radius < 1.5 {
		if dot, ok := r.Index(at.Point); ok {
			r.plot(dot, at.Depth, tones[max(0, min(flatTone+2*haze, canvas.Shades-1))])
		}
		if radius < 0.7 {
			return
		}
	}
	stipples := r.look.Finish >= Stippled && !r.look.Solid
	if radius >= 2.5 && (!r.look.Solid || r.look.Finish != Shaded) {
		r.sphere(at.Point, radius+halo, func(x, y int, _ float64, _ int) { r.plot(y*r.Width+x, at.Depth, canvas.Empty) })
	}
	r.sphere(at.Point, radius, func(x, y int, height float64, shade int) {
		color := tones[max(0, min(shade+haze, canvas.Shades-1))]
		if r.look.Finish >= Stippled {
			color = tones.flat().InShade(shade)
		}
		if stipples && shade >= stipple[y%4][x%4] {
			color = canvas.Empty
		}
		r.plot(y*r.Width+x, at.Depth-b.Radius*(height+1e-3), color)
	})
}
