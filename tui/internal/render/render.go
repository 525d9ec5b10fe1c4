// Package render draws a state on canvases, as a camera sees it. The same code draws for braille, for block
// elements and for images. Draw, in render.go, has the order of a frame.
//
//	The view         camera.go, perspective.go; seam.go for what lies on a periodic wall; pick.go for a click
//	The things       drawer.go, and a file for each kind; a ball's sizes.go, specks.go, spin.go and label.go
//	Around them      walls.go, table.go
//	Marks on top     marks.go, and a file for each overlay; polyline.go for trails and paths; tags.go for text
//	Colours          color.go, ramp.go for light, indexed.go for a terminal's 256, heat.go
//
// Of carom it imports only sim, canvas, measure, theory, kind, ballcolor and printable.
package render

import (
	"cmp"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// Medium is what a picture will be shown in.
type Medium int

// The media.
const (
	Dots   Medium = iota // braille or ASCII
	Blocks               // solids go on a finer canvas of their own
	Pixels               // anti-aliased, which needs a Background
)

// Shading is how light is shown on a ball.
type Shading int

// The shadings, from the one that costs the fewest bytes.
const (
	Flat     Shading = iota // one colour; in 3D its dots still carry shades
	Stippled                // as Flat, but in 3D dark dots are left out
	Banded                  // a few of a terminal's 256 colours
	Smooth
)

// Look suits a picture to where it is shown.
type Look struct {
	Medium     Medium
	Shading    Shading
	Background canvas.Color // Empty if it is not known
	TrueToLife bool         // colours are as the scene gives them, not adjusted to stand out
	Monochrome bool
	FewColors  bool          // 16 at most, of the terminal's own choosing
	Coarse     bool          // lines come out thick, so those that only decorate are left out
	Mosaic     canvas.Mosaic // that Blocks may use
	MarkScale  float64       // dots of the canvas to one of braille, which marks are measured in; 1 if 0

	onCloth bool
}

// Renderer keeps buffers between frames. The zero value is ready.
type Renderer struct {
	Canvas   canvas.Canvas // everything, or for Blocks the lines and specks
	Viewport Viewport      // of the latest frame

	// Backdrop has the grid, unless the medium is Pixels. A cell has one colour of dots, so it should show only where nothing else does.
	Backdrop canvas.Canvas
	Ticks    []Tick
	Tags     []Tag

	fine     canvas.Canvas
	solids   *canvas.Canvas // fine for Blocks, or else Canvas
	fineness float64        // dots of solids to one of Canvas

	state    *sim.Snapshot
	look     Look
	marks    Marks
	sizes    sizes
	palette  palette
	perSpeed float64 // steps of speedColors a unit of speed
	heat     heatScale
	hexagons measure.Order
	images   []ballImage
	table    table
	labels   []label // in the order of their balls
	specks   speckBuffer
	mipmaps  mipmaps
	stencil  canvas.Stencil
	corners  []canvas.Point
	segments []segment
	order    []uint64

	course    []sim.Vec // of a link
	waypoints []waypoint
	selected  int    // the index of marks.Selected, or −1
	featured  sim.ID // the ball that has a path in a crowd
}

// Draw replaces the canvases with a picture of this size.
func (r *Renderer) Draw(state *sim.Snapshot, camera Camera, look Look, marks Marks, width, height int) {
	look.MarkScale = cmp.Or(look.MarkScale, 1)
	r.state, r.look, r.marks, r.Viewport = state, look, marks, camera.Viewport(state.Arena, width, height)
	r.resetCanvases(width, height)
	r.table = table{}
	switch {
	case state.Table != sim.Table{} && look.Medium != Dots && !look.FewColors:
		r.layTable(camera)
	case camera.Zoom != 0:
	case r.hasBands():
		r.makeRoomForWalls()
	case look.Medium == Blocks && look.Background != canvas.Empty: // the outside is shaded
		r.Viewport.alignFloor(state.Arena)
	}
	r.sizes = r.chooseSizes()
	r.palette.adaptTo(r.look)
	r.heat = heatScaleOf(&state.State)
	if marks.BySpeed {
		// Twice the root mean square speed is the top of the ramp.
		r.perSpeed = float64(len(speedColors)) / 2 / max(rmsSpeed(state.Balls), 1e-300)
	}
	if r.marks.ByOrder = marks.ByOrder && !marks.BySpeed && state.Arena.Z == 0; r.marks.ByOrder {
		r.hexagons.Index(&state.State)
	}
	r.selected = state.Index(marks.Selected)
	r.Ticks, r.Tags, r.featured = r.Ticks[:0], r.Tags[:0], r.featuredBall()
	r.findLabels()
	if r.hasCloth() {
		r.drawTable()
	}
	r.drawGrid()
	r.drawEarlierPaths()
	if state.Arena.Z > 0 {
		r.drawPerspective()
	} else {
		r.drawKinds(drawer.drawFlat, r.line)
		r.drawWalls()
	}
	r.drawMarks()
	r.mipmaps.dropUnused()
	r.state = nil
}

func (r *Renderer) resetCanvases(width, height int) {
	r.Canvas.Reset(width, height)
	if r.marks.Grid && r.look.Medium != Pixels {
		r.Backdrop.Reset(width, height)
	} else {
		r.Backdrop.Reset(0, 0)
	}
	r.Canvas.Matte, r.solids, r.fineness = canvas.Empty, &r.Canvas, 1
	switch r.look.Medium {
	case Blocks:
		r.fine.Reset(width*canvas.Fineness, height*canvas.Fineness)
		r.solids, r.fineness = &r.fine, canvas.Fineness
	case Pixels:
		r.Canvas.Matte, r.Canvas.LineWidth = r.look.Background, r.look.MarkScale/3
	}
}

// Solids returns the finer canvas of the latest frame, or nil if its medium has none.
func (r *Renderer) Solids() *canvas.Canvas {
	if r.look.Medium != Blocks {
		return nil
	}
	return &r.fine
}

// rmsSpeed is the root mean square speed.
func rmsSpeed(balls []sim.Ball) float64 {
	sum := 0.0
	for i := range balls {
		sum += balls[i].Velocity.Dot(balls[i].Velocity)
	}
	return math.Sqrt(sum / float64(max(len(balls), 1)))
}
