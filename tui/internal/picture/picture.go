// Package picture shows the arena on a screen. It makes every choice of how: the
// glyphs (mode.go), and the shading that a terminal and its link can afford.
// It writes the zones' counts on top (labels.go), with the balls' numbers (tags.go) and the grid's scale (scale.go).
//
// Of carom it imports only sim, render, canvas, printable, term and entity.
package picture

import (
	"cmp"
	"image"
	"math"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// imageScreen is a screen that can show an image, as term.Screen can.
type imageScreen interface {
	FitImage(within image.Rectangle) term.ImageFormat
	SetImage(cells image.Rectangle, picture *image.Paletted)
}

// Picture is one viewer's way of seeing the arena.
type Picture struct {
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
func New(glyphs string) (*Picture, error) {
	if err := Check(glyphs); err != nil {
		return nil, err
	}
	return &Picture{mode: cmp.Or(mode(glyphs), auto)}, nil
}

// Adapt suits the picture and the screen to what is known of the terminal. Call it
// before each frame. degradation is 0 on a fast link, 1 for flat balls in 256 colours,
// and 2 for 16 colours. An image ignores it, since it was asked for by name.
func (p *Picture) Adapt(screen *term.Screen, degradation int) {
	p.profile = screen.Profile()
	if p.IsImage() {
		degradation = 0
	}
	screen.Use(term.TrueColor-term.Depth(degradation), p.mode.glyphs(p.profile) != canvas.ASCII)
	p.depth, p.isLowBandwidth = screen.Depth(), degradation > 0
}

// IsImage reports whether the arena is drawn in pixels.
func (p *Picture) IsImage() bool { return p.mode.isImage(p.profile) }

// Glyphs returns the characters in use, for plots.
func (p *Picture) Glyphs() canvas.Glyphs { return p.mode.glyphs(p.profile) }

// Draw shows a state in some blank cells. What is drawn over them afterwards shows above it.
func (p *Picture) Draw(screen tcell.Screen, x, y, width, height int, state *sim.State, camera render.Camera, marks render.Marks) {
	pane := image.Rect(x, y, x+max(width, 0), y+max(height, 0))
	p.cells = pane
	if marks.Grid {
		p.cells = withinScale(pane, state.Arena, camera)
	}
	p.drawBodies(screen, state, camera, marks)
	p.drawScale(screen, pane)
	p.drawLabels(screen, state, marks.Counts)
	p.drawTags(screen)
}

func (p *Picture) drawBodies(screen tcell.Screen, state *sim.State, camera render.Camera, marks render.Marks) {
	if images, ok := screen.(imageScreen); ok && p.IsImage() {
		if format := images.FitImage(p.cells); !format.Cells.Empty() {
			p.drawImage(images, format, state, camera, marks)
			return
		}
	}
	look := p.look(state.Arena.Z > 0)
	p.renderer.Draw(state, camera, look, marks, p.cells.Dx()*canvas.CellWidth, p.cells.Dy()*canvas.CellHeight)
	painter := canvas.Painter{Glyphs: p.Glyphs(), Monochrome: look.Monochrome, LowBandwidth: p.isLowBandwidth, Speckled: p.renderer.IsSpeckled()}
	if look.Shading == render.Smooth {
		painter.Background = look.Background
	}
	gridGlyphs := canvas.Braille
	if look.Coarse { // in block elements it would be as bold as the balls
		gridGlyphs = canvas.ASCII
	}
	p.renderer.Backdrop.Paint(screen, p.cells.Min.X, p.cells.Min.Y, gridGlyphs)
	painter.Paint(screen, p.cells.Min.X, p.cells.Min.Y, &p.renderer.Canvas, p.renderer.Solids())
}

func (p *Picture) background() canvas.Color {
	if !p.profile.Background.Valid() {
		return canvas.Empty
	}
	r, g, b := p.profile.Background.RGB()
	return canvas.RGB(uint8(r), uint8(g), uint8(b))
}

func (p *Picture) drawImage(screen imageScreen, format term.ImageFormat, state *sim.State, camera render.Camera, marks render.Marks) {
	// So many balls are noise at any resolution, and noise is slow to send. Zooming in brings the detail back.
	const multitude, coarseness = 100_000, 3
	size := format.Size
	if float64(len(state.Balls)) > multitude*math.Exp2(camera.Zoom) && min(size.X, size.Y) >= 100*coarseness {
		size = size.Div(coarseness)
	}
	look := render.Look{
		Medium: render.Pixels, Shading: render.Smooth,
		Background: cmp.Or(p.background(), canvas.RGB(0, 0, 0)),
		MarkScale:  float64(size.Y) / float64(format.Cells.Dy()*canvas.CellHeight),
	}
	p.cells = format.Cells
	p.renderer.Draw(state, camera, look, marks, size.X, size.Y)
	p.quantizer.Quantize(&p.image, &p.renderer.Canvas, format.Colors)
	screen.SetImage(p.cells, &p.image)
}

func (p *Picture) look(isDeep bool) render.Look {
	glyphs := p.Glyphs()
	look := render.Look{Monochrome: p.depth == term.NoColor, Coarse: glyphs != canvas.Braille && glyphs != canvas.Mixed}
	if glyphs != canvas.Braille && glyphs != canvas.ASCII {
		look.Medium = render.Blocks
	}
	if p.depth >= term.Colors256 { // the 16 colours are the theme's own, and go by hue alone
		look.Background = p.background()
	}
	switch {
	case p.depth < term.Colors256 && glyphs == canvas.Braille:
		look.Shading = render.Stippled
	case p.depth < term.Colors256, p.isLowBandwidth, glyphs == canvas.ASCII:
		look.Shading = render.Flat
	case p.depth == term.TrueColor:
		look.Shading = render.Smooth
	case look.Medium == render.Blocks || isDeep:
		look.Shading = render.Banded
	}
	return look
}

// Viewport returns the viewport of the latest frame. It works in the points of PointAt.
func (p *Picture) Viewport() *render.Viewport {
	viewport := p.renderer.Viewport
	return &viewport
}

// cellSize is in dots of the latest frame.
func (p *Picture) cellSize() (width, height float64) {
	dots := &p.renderer.Canvas
	return float64(dots.Width) / float64(max(p.cells.Dx(), 1)), float64(dots.Height) / float64(max(p.cells.Dy(), 1))
}

// PointAt returns the middle of a cell of the screen, on the latest frame.
func (p *Picture) PointAt(x, y int) canvas.Point {
	width, height := p.cellSize()
	return canvas.Point{X: (float64(x-p.cells.Min.X) + 0.5) * width, Y: (float64(y-p.cells.Min.Y) + 0.5) * height}
}

// Pick returns what is seen at a point, or within about a cell of it.
func (p *Picture) Pick(state *sim.State, at canvas.Point) entity.Ref {
	width, _ := p.cellSize()
	return p.renderer.Viewport.Pick(state, at, 1.2*width)
}
