package render

import (
	"cmp"
	"image/color"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

var (
	twine = color.RGBA{0xa8, 0x98, 0x78, 0xff}
	steel = color.RGBA{0x78, 0x98, 0xb4, 0xff}

	linkColors = map[sim.LinkType]color.RGBA{sim.Rod: stone, sim.String: twine, sim.Spring: steel}
)

type linkDrawer struct{}

func (linkDrawer) layer() layer { return solidLayer }

func (linkDrawer) drawFlat(r *Renderer) {
	for i := range r.state.Links {
		line := r.line
		if r.isThick(i) {
			line = r.drawRod
		}
		r.drawLink(i, line)
	}
}

func (linkDrawer) drawDeep(r *Renderer) {
	for i := range r.state.Links {
		first := len(r.segments)
		r.drawLink(i, r.addEdge)
		for k := first; k < len(r.segments); k++ {
			r.segments[k].isThick = r.isThick(i)
		}
	}
}

func (r *Renderer) isThick(link int) bool {
	return r.state.Links[link].Type == sim.Rod && !r.look.Coarse
}

func (linkDrawer) markSelected(r *Renderer, index int) {
	if a, b := r.state.Ends(&r.state.Links[index]); r.look.Monochrome {
		r.ringAround(0, r.state.Wrap(a.Position.Add(b.Position).Scale(0.5)))
	}
}

// pick leaves a ball all the room round it that it would have with no link.
func (linkDrawer) pick(p *picker) {
	if p.picked.Kind == sim.KindBall {
		return
	}
	var path []sim.Vec
	for i := range p.state.Links {
		path = courseOf(path[:0], &p.state.State, &p.state.Links[i])
		for k := 1; k < len(path); k++ {
			eachPiece(&p.state.State, path[k-1], path[k], func(from, to sim.Vec) {
				p.offer(sim.KindLink, i, distanceToSide(offset(p.Project(from).Point, p.at), offset(p.Project(to).Point, p.at)))
			})
		}
	}
}

func (r *Renderer) drawLink(i int, line lineDrawer) {
	l, ink := &r.state.Links[i], Marker
	if !r.isSelected(sim.KindLink, i) {
		ink = r.palette.of(cmp.Or(l.Color, linkColors[l.Type]), 0).flat
	}
	a, b := r.state.Ends(l)
	if l.Type == sim.Spring {
		r.course = r.coil(r.course[:0], &a, &b, l.Length)
	} else {
		r.course = courseOf(r.course[:0], &r.state.State, l)
	}
	for k := 1; k < len(r.course); k++ { // a line would show through a ball that is drawn with the solids
		if from, to, isSeen := clipToOutside(&a, r.course[k-1], r.course[k]); isSeen {
			if from, to, isSeen = clipToOutside(&b, from, to); isSeen {
				eachPiece(&r.state.State, from, to, func(from, to sim.Vec) { line(from, to, ink) })
			}
		}
	}
	if l.B == 0 {
		r.drawPivot(r.Viewport.Project(r.state.Wrap(l.Anchor)).Point, ink)
	}
}

// drawPivot fills a cell that holds part of a beam. That cell cannot show a line too, so the link would stop short.
func (r *Renderer) drawPivot(at canvas.Point, ink canvas.Color) {
	const width, height = canvas.CellWidth * canvas.Fineness, canvas.CellHeight * canvas.Fineness
	left, top := math.Floor(at.X/canvas.CellWidth)*width, math.Floor(at.Y/canvas.CellHeight)*height
	isSolid := func(y float64) bool {
		p := canvas.Point{X: at.X * canvas.Fineness, Y: y}
		return r.solids.Contains(p) && r.solids.At(int(p.X), int(p.Y)) != canvas.Empty
	}
	switch {
	case r.look.Medium == Pixels:
		r.Canvas.Disc(at, 0.8*r.look.MarkScale, ink)
	case r.look.Medium == Blocks && (isSolid(top) || isSolid(top+height/2) || isSolid(top+height-1)):
		r.solids.Rectangle(canvas.Point{X: left, Y: top}, canvas.Point{X: left + width, Y: top + height}, ink)
	default:
		r.Canvas.Line(canvas.Point{X: at.X - 1, Y: at.Y}, canvas.Point{X: at.X + 1, Y: at.Y}, ink)
	}
}

func (r *Renderer) drawRod(from, to sim.Vec, ink canvas.Color) {
	r.thickLine(r.Viewport.Project(from).Point, r.Viewport.Project(to).Point, ink)
}

func (r *Renderer) thickLine(a, b canvas.Point, ink canvas.Color) {
	if r.look.Medium == Pixels {
		r.Canvas.Capsule(a, b, max(1, 1.2*r.Canvas.LineWidth), ink)
		return
	}
	across := canvas.Point{X: 0.5} // two lines side by side, since a line gives way to a ball's edge and a shape does not
	if math.Abs(b.X-a.X) > math.Abs(b.Y-a.Y) {
		across = canvas.Point{Y: 0.5}
	}
	for _, side := range []float64{-1, 1} {
		x, y := side*across.X, side*across.Y
		r.Canvas.Line(canvas.Point{X: a.X + x, Y: a.Y + y}, canvas.Point{X: b.X + x, Y: b.Y + y}, ink)
	}
}

// courseOf appends the points that a link runs through: its ends, and between them the sag of a slack string.
// That is a parabola about as long as the string, which lies on the floor where it would reach it.
func courseOf(path []sim.Vec, state *sim.State, l *sim.Link) []sim.Vec {
	const pieces, taut = 16, 1e-4
	a, b := state.Ends(l)
	chord := b.Position.Sub(a.Position)
	if l.Type != sim.String || chord.Len() > l.Length*(1-taut) {
		return append(path, a.Position, b.Position)
	}
	// It also bows to the side, or one that hangs straight down would only fold back on itself.
	across := unit(sim.Vec{X: -chord.Y, Y: chord.X})
	if across.Y*cmp.Or(state.Gravity, 1) < 0 {
		across = across.Scale(-1)
	}
	down := across
	if state.Gravity != 0 {
		down = unit(across.Scale(0.8).Add(sim.Vec{Y: math.Copysign(1, state.Gravity)}))
	}
	at := func(k int, sag float64) sim.Vec {
		t := float64(k) / pieces
		return a.Position.Add(chord.Scale(t)).Add(down.Scale(4 * sag * t * (1 - t)))
	}
	sag := 0.0
	for step := l.Length / 2; step > l.Length/1000; step /= 2 {
		length := 0.0
		for k := range pieces {
			length += at(k+1, sag+step).Sub(at(k, sag+step)).Len()
		}
		if length < l.Length {
			sag += step
		}
	}
	for k := range pieces + 1 {
		p := at(k, sag)
		if !state.Periodic[1] {
			p.Y = min(p.Y, max(state.Arena.Y, b.Position.Y))
		}
		path = append(path, p)
	}
	return path
}

// unit points right for no vector.
func unit(v sim.Vec) sim.Vec {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return sim.Vec{X: 1}
}

// coil appends the points of a helix between two balls. Its turns go by the length at rest, so they open and close as it stretches.
func (r *Renderer) coil(path []sim.Vec, a, b *sim.Ball, length float64) []sim.Vec {
	const mostTurns, lead = 24, 0.08
	chord, dot := b.Position.Sub(a.Position), r.look.MarkScale/r.Viewport.scale
	along, rims := unit(chord), a.Radius+b.Radius
	free, rest := chord.Len()-rims, max(cmp.Or(length, chord.Len())-rims, rims/2)
	thinnest, pitch, pieces := 2*dot, 6*dot, 4 // a zigzag
	switch {
	case r.look.Medium == Pixels:
		thinnest, pitch, pieces = dot/2, dot, 12
	case r.look.Coarse:
		thinnest, pitch = 3*dot, 10*dot
	}
	radius := max(0.45*min(a.Radius, cmp.Or(b.Radius, a.Radius)), thinnest)
	turns := min(int(rest*(1-2*lead)/max(pitch, 0.7*radius)), mostTurns)
	path = append(path, a.Position)
	if turns < 1 || free <= 0 {
		return append(path, b.Position)
	}
	across := unit(sim.Vec{X: -along.Y, Y: along.X})
	deep := along.Cross(across)
	if r.state.Arena.Z == 0 { // it is seen a little from one end, so that its turns show as loops
		deep = sim.Vec{}
		if r.look.Medium == Pixels {
			deep = along.Scale(0.3)
		}
	}
	start := a.Position.Add(along.Scale(a.Radius + lead*free))
	for k := range turns*pieces + 1 {
		round := sim.Heading(360 * float64(k) / float64(pieces))
		centre := start.Add(along.Scale((1 - 2*lead) * free * float64(k) / float64(turns*pieces)))
		path = append(path, centre.Add(across.Scale(radius*round.Y)).Add(deep.Scale(radius*round.X)))
	}
	return append(path, b.Position)
}
