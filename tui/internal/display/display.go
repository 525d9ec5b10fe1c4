// Package display shows the arena on a screen. It makes every choice of how: the
// glyphs (mode.go), and the shading that a terminal and its link can afford.
// On the slowest links some balls lag (lag.go).
// It writes the zones' counts on top (labels.go), with the balls' labels and numbers (tags.go) and the grid's scale (scale.go).
//
// Of carom it imports only sim, render, canvas, printable and term.
package display

import (
	"cmp"
	"image"
	"math"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// imageScreen is a screen that can show an image, as term.Screen can.
type imageScreen interface {
	FitImage(within image.Rectangle) term.ImageFormat
	SetImage(cells image.Rectangle, picture *image.Paletted)
}

// Display is one viewer's way of seeing the arena.
type Display struct {
	mode           mode
	profile        term.Profile
	depth          term.Depth // in use
	isLowBandwidth bool

	renderer  render.Renderer
	quantizer canvas.Quantizer
	image     image.Paletted
	cells     image.Rectangle // that the latest frame covered
}

// New takes a value of --glyphs. An empty one means auto.
func New(glyphs string) (*Display, error) {
	if err := Check(glyphs); err != nil {
		return nil, err
	}
	return &Display{mode: cmp.Or(mode(glyphs), auto)}, nil
}

// Adapt suits the display and the screen to what is known of the terminal. Call it
// before each frame. degradation is 0 on a fast link, 1 for flat balls in 256 colours,
// and 2 for 16 colours. An image ignores it, since it was asked for by name.
func (d *Display) Adapt(screen *term.Screen, degradation int) {
	d.profile = screen.Profile()
	if d.IsImage() {
		degradation = 0
	}
	screen.Use(term.TrueColor-term.Depth(degradation), d.mode.glyphs(d.profile) != canvas.ASCII)
	d.depth, d.isLowBandwidth = screen.Depth(), degradation > 0
}

// IsImage reports whether the arena is drawn in pixels.
func (d *Display) IsImage() bool { return d.mode.isImage(d.profile) }

// Glyphs returns the characters in use, for plots.
func (d *Display) Glyphs() canvas.Glyphs { return d.mode.glyphs(d.profile) }

// mosaic is none on a slow link, unless it was asked for by name: a finer edge changes more cells as it moves.
func (d *Display) mosaic() canvas.Mosaic {
	if d.isLowBandwidth && !d.mode.isMosaic() {
		return canvas.NoMosaic
	}
	return d.mode.mosaic(d.profile)
}

// Draw shows a state in some blank cells. What is drawn over them afterwards shows above it.
func (d *Display) Draw(screen tcell.Screen, x, y, width, height int, state *sim.Snapshot, camera render.Camera, marks render.Marks) {
	pane := image.Rect(x, y, x+max(width, 0), y+max(height, 0))
	d.cells = pane
	if marks.Grid {
		d.cells = withinScale(pane, state.Arena, camera)
	}
	d.drawBodies(screen, state, camera, marks)
	d.drawScale(screen, pane)
	d.drawLabels(screen, state)
	d.drawTags(screen)
}

func (d *Display) drawBodies(screen tcell.Screen, state *sim.Snapshot, camera render.Camera, marks render.Marks) {
	if images, ok := screen.(imageScreen); ok && d.IsImage() {
		if format := images.FitImage(d.cells); !format.Cells.Empty() {
			d.drawImage(images, format, state, camera, marks)
			return
		}
	}
	look := d.look(state.Arena.Z > 0)
	d.renderer.Draw(state, camera, look, marks, d.cells.Dx()*canvas.CellWidth, d.cells.Dy()*canvas.CellHeight)
	painter := canvas.Painter{Glyphs: d.Glyphs(), Mosaic: d.mosaic(), Monochrome: look.Monochrome, LowBandwidth: d.isLowBandwidth, Speckled: d.renderer.IsSpeckled()}
	painter.Ground = d.renderer.Cloth()
	painter.Ground.Fill(screen, d.cells.Min.X, d.cells.Min.Y)
	if look.Shading == render.Smooth {
		painter.Background = look.Background
	}
	gridGlyphs := canvas.Braille
	if look.Coarse { // in block elements it would be as bold as the balls
		gridGlyphs = canvas.ASCII
	}
	canvas.Painter{Glyphs: gridGlyphs, Ground: painter.Ground}.Paint(screen, d.cells.Min.X, d.cells.Min.Y, &d.renderer.Backdrop, nil)
	painter.Paint(screen, d.cells.Min.X, d.cells.Min.Y, &d.renderer.Canvas, d.renderer.Solids())
}

func (d *Display) background() canvas.Color {
	if !d.profile.Background.Valid() {
		return canvas.Empty
	}
	r, g, b := d.profile.Background.RGB()
	return canvas.RGB(uint8(r), uint8(g), uint8(b))
}

func (d *Display) drawImage(screen imageScreen, format term.ImageFormat, state *sim.Snapshot, camera render.Camera, marks render.Marks) {
	// So many balls are noise at any resolution, and noise is slow to send. Zooming in brings the detail back.
	const multitude, coarseness = 100_000, 3
	size := format.Size
	if float64(len(state.Balls)) > multitude*math.Exp2(camera.Zoom) && min(size.X, size.Y) >= 100*coarseness {
		size = size.Div(coarseness)
	}
	look := render.Look{
		Medium: render.Pixels, Shading: render.Smooth,
		Background: cmp.Or(d.background(), canvas.RGB(0, 0, 0)),
		MarkScale:  float64(size.Y) / float64(format.Cells.Dy()*canvas.CellHeight),
	}
	d.cells = format.Cells
	d.renderer.Draw(state, camera, look, marks, size.X, size.Y)
	d.quantizer.Quantize(&d.image, &d.renderer.Canvas, format.Colors)
	screen.SetImage(d.cells, &d.image)
}

func (d *Display) look(isDeep bool) render.Look {
	glyphs := d.Glyphs()
	look := render.Look{Monochrome: d.depth == term.NoColor, FewColors: d.depth < term.Colors256, Coarse: glyphs != canvas.Braille && glyphs != canvas.Mixed}
	if glyphs != canvas.Braille && glyphs != canvas.ASCII {
		look.Medium, look.Mosaic = render.Blocks, d.mosaic()
	}
	if !look.FewColors { // the 16 colours are the theme's own, and go by hue alone
		look.Background = d.background()
	}
	switch {
	case d.depth < term.Colors256 && glyphs == canvas.Braille:
		look.Shading = render.Stippled
	case d.depth < term.Colors256, d.isLowBandwidth, glyphs == canvas.ASCII:
		look.Shading = render.Flat
	case d.depth == term.TrueColor:
		look.Shading = render.Smooth
	case look.Medium == render.Blocks || isDeep:
		look.Shading = render.Banded
	}
	return look
}

// Viewport returns the viewport of the latest frame. It works in the points of PointAt.
func (d *Display) Viewport() *render.Viewport {
	viewport := d.renderer.Viewport
	return &viewport
}

// cellSize is in dots of the latest frame.
func (d *Display) cellSize() (width, height float64) {
	dots := &d.renderer.Canvas
	return float64(dots.Width) / float64(max(d.cells.Dx(), 1)), float64(dots.Height) / float64(max(d.cells.Dy(), 1))
}

// PointAt returns the middle of a cell of the screen, on the latest frame.
func (d *Display) PointAt(x, y int) canvas.Point {
	width, height := d.cellSize()
	return canvas.Point{X: (float64(x-d.cells.Min.X) + 0.5) * width, Y: (float64(y-d.cells.Min.Y) + 0.5) * height}
}

// Pick returns what is seen at a point, or within about a cell of it.
func (d *Display) Pick(state *sim.Snapshot, at canvas.Point) sim.ID {
	width, _ := d.cellSize()
	return d.renderer.Viewport.Pick(state, at, 1.2*width)
}
