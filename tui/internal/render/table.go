package render

import (
	"image"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// felt is the colours of a table.
type felt struct{ cloth, cushion, rail canvas.Color }

var (
	trueFelt    = felt{canvas.RGB(0x15, 0x78, 0x4a), canvas.RGB(0x0c, 0x56, 0x35), canvas.RGB(0x6e, 0x3e, 0x22)}
	indexedFelt = felt{canvas.RGB(0, 135, 0), canvas.RGB(0, 95, 0), canvas.RGB(95, 0, 0)} // of a terminal's 256
	ivory       = canvas.RGB(0xf6, 0xf2, 0xe4)
)

// The widths of what lies round a table's arena, as shares of the side of a square of its area.
const cushionShare, railShare = 0.02, 0.06

// table is how a scene's table is drawn. The zero value is for a picture that has no cloth.
type table struct {
	felt
	near, far canvas.Point // where the cushions meet the rails. In characters that is between cells
	railWidth float64      // dots
}

func (r *Renderer) hasCloth() bool { return r.table.cloth != canvas.Empty }

// Cloth returns its colour in the latest frame, and the cells in which the canvases leave it Empty for their painter.
func (r *Renderer) Cloth() canvas.Ground {
	if r.look.Medium != Blocks {
		return canvas.Ground{}
	}
	cell := func(p canvas.Point) image.Point {
		return image.Pt(int(max(0, min(p.X, float64(r.Canvas.Width))))/canvas.CellWidth, int(max(0, min(p.Y, float64(r.Canvas.Height))))/canvas.CellHeight)
	}
	return canvas.Ground{Color: r.table.cloth, Cells: image.Rectangle{Min: cell(r.table.near), Max: cell(r.table.far)}}
}

// layTable makes room for the rails, and has the cloth stand for the background.
func (r *Renderer) layTable(camera Camera) {
	v, arena := &r.Viewport, r.state.Arena
	side := math.Sqrt(arena.X * arena.Y)
	margins := 2 * (cushionShare + railShare) * side
	height := float64(r.Canvas.Height)
	if rows := r.Canvas.Height / canvas.CellHeight; r.look.Medium == Blocks && rows > 0 && rows%2 == 0 {
		height -= canvas.CellHeight // with its middle in a row, a rack's labels are symmetric
		v.origin.Y = height / 2
	}
	v.scale = min(float64(r.Canvas.Width)/(arena.X+margins), height/(arena.Y+margins)) * math.Exp2(camera.Zoom)

	t := table{felt: trueFelt, railWidth: railShare * side * v.scale}
	if r.look.Shading != Smooth {
		t.felt = indexedFelt
	}
	if r.look.Medium == Blocks { // whole rows, since a font's blocks may leave seams
		t.railWidth = max(canvas.CellWidth, math.Round(t.railWidth/canvas.CellHeight)*canvas.CellHeight)
	}
	near, far, cushion := v.Project(sim.Vec{}), v.Project(arena), cushionShare*side*v.scale
	outward := func(wall float64, axis int) float64 { // to the right or down
		cell := [2]float64{canvas.CellWidth, canvas.CellHeight}[axis]
		switch {
		case r.look.Medium == Pixels:
			return math.Round(wall + cushion)
		case r.state.Periodic[axis]: // drawSeams cuts off its cushion and its rail
			return cell * math.Ceil(wall/cell)
		}
		return cell * max(math.Ceil(wall/cell), math.Round((wall+cushion)/cell))
	}
	t.near = canvas.Point{X: -outward(-near.X, 0), Y: -outward(-near.Y, 1)}
	t.far = canvas.Point{X: outward(far.X, 0), Y: outward(far.Y, 1)}
	r.table, r.look.Background, r.look.onCloth = t, t.cloth, true
}

// drawTable draws under everything else.
func (r *Renderer) drawTable() {
	t, on := &r.table, r.solids
	near, far, width := t.near.Scale(r.fineness), t.far.Scale(r.fineness), t.railWidth*r.fineness
	if r.look.Medium == Pixels {
		r.roundedFrame(near, far, width, t.rail.Mix(black, 0.45))
		r.roundedFrame(near, far, width*0.88, t.rail.Mix(ivory, 0.14))
		r.roundedFrame(near, far, width*0.76, t.rail)
	} else {
		r.roundedFrame(near, far, width, t.rail)
	}
	r.drawSights()
	on.Rectangle(near, far, r.wallColor(t.cushion).Recessive())
	bed := canvas.Empty
	if r.look.Medium == Pixels {
		bed = t.cloth
	}
	on.Rectangle(r.Viewport.Project(sim.Vec{}).Point.Scale(r.fineness), r.Viewport.Project(r.state.Arena).Point.Scale(r.fineness), bed)
}

// roundedFrame draws a band along the sides of a box, which reaches some dots out of it and as many in.
func (r *Renderer) roundedFrame(near, far canvas.Point, width float64, color canvas.Color) {
	corners := [4]canvas.Point{near, {X: far.X, Y: near.Y}, far, {X: near.X, Y: far.Y}}
	for k, from := range corners {
		r.solids.Capsule(from, corners[(k+1)%4], width, color)
	}
}

// drawSights draws the marks on the rails, which cut the long side in eight and the short one in four.
func (r *Renderer) drawSights() {
	t := &r.table
	out, across, down := 0.42*t.railWidth, 8.0, 4.0
	if r.state.Arena.Y > r.state.Arena.X {
		across, down = down, across
	}
	for k := 1.0; k < across; k++ {
		x := t.near.X + (t.far.X-t.near.X)*k/across
		r.drawSight(canvas.Point{X: x, Y: t.near.Y - out})
		r.drawSight(canvas.Point{X: x, Y: t.far.Y + out})
	}
	for k := 1.0; k < down; k++ {
		y := t.near.Y + (t.far.Y-t.near.Y)*k/down
		r.drawSight(canvas.Point{X: t.near.X - out, Y: y})
		r.drawSight(canvas.Point{X: t.far.X + out, Y: y})
	}
}

func (r *Renderer) drawSight(at canvas.Point) {
	p, _ := r.Viewport.OnPlane(at, 0)
	switch {
	case slices.ContainsFunc(r.state.Zones, func(z sim.Zone) bool { return z.Drain && z.Position.Sub(p).Len() < 1.5*z.Radius }):
	case r.look.Medium == Pixels:
		r.Canvas.Disc(at, 0.09*r.table.railWidth, ivory)
	case !r.look.Coarse && r.table.railWidth >= canvas.CellHeight:
		r.Canvas.Line(at, at, ivory) // as a line, it gives way to a block's edge
	}
}

// drawShadows sets the balls on the cloth, in pixels.
func (r *Renderer) drawShadows() {
	const most = 1000 // balls; more would hide them
	for i := 0; i < len(r.state.Balls) && len(r.state.Balls) <= most; i++ {
		b := &r.state.Balls[i]
		at, radius := r.Viewport.Project(b.Position.Add(sim.Vec{X: 0.14 * b.Radius, Y: 0.2 * b.Radius})), b.Radius*r.Viewport.scale
		r.solids.Disc(at.Point, radius, r.table.cloth.Mix(black, 0.4))
	}
}

// IsPocket reports whether a zone is one. A pocket shows no count.
func IsPocket(state *sim.Snapshot, zone *sim.Zone) bool {
	return zone.Drain && state.Table != sim.Table{}
}
