package export

import (
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/render"
)

const (
	gifRate = 25 // frames a second

	// maxGIFSeconds, in seconds of play, bounds the memory: the encoder needs every frame at once.
	maxGIFSeconds = 30

	gifWidth, gifHeight = 640, 480 // at most

	// gifColors leaves one of a GIF's 256 for the walls.
	gifColors = 255
)

var gifLook = render.Look{
	Medium: render.Pixels, Shading: render.Smooth, Background: canvas.RGB(0xff, 0xff, 0xff), TrueToLife: true, MarkScale: 4,
}

// GIF is an animated GIF.
type GIF struct {
	Schedule
	to        io.Writer
	animation gif.GIF
	renderer  render.Renderer
	spots     render.SpinMarks
	quantizer canvas.Quantizer
}

// NewGIF readies an animation of a run, at the scene's playing speed.
func NewGIF(to io.Writer, start, length, timeScale float64) (*GIF, error) {
	if length > maxGIFSeconds*timeScale {
		return nil, fmt.Errorf("a GIF is limited to %d seconds of play, which for this scene is --time %.12g", maxGIFSeconds, maxGIFSeconds*timeScale)
	}
	times, err := NewSchedule(start, length, timeScale/gifRate)
	return &GIF{Schedule: times, to: to}, err
}

// Sample draws one frame.
func (g *GIF) Sample(state *sim.State) error {
	g.done++
	size := image.Pt(gifWidth, gifHeight)
	if state.Arena.Z == 0 {
		fit := min(gifWidth/state.Arena.X, gifHeight/state.Arena.Y)
		size = image.Pt(max(1, int(state.Arena.X*fit+0.5)), max(1, int(state.Arena.Y*fit+0.5)))
	}
	snapshot := &sim.Snapshot{State: *state}
	g.spots.Record(snapshot, state.Totals().Spin > 0)
	g.renderer.Draw(snapshot, render.Camera{}, gifLook, render.Marks{SpinMarks: &g.spots}, size.X, size.Y)
	frame := &image.Paletted{}
	g.quantizer.Quantize(frame, &g.renderer.Canvas, gifColors)
	if state.Arena.Z == 0 {
		outline(frame)
	}
	g.animation.Image, g.animation.Delay = append(g.animation.Image, frame), append(g.animation.Delay, 100/gifRate)
	return nil
}

// Finish writes the file.
func (g *GIF) Finish() error { return gif.EncodeAll(g.to, &g.animation) }

// outline draws the walls along the picture's edge, so that they show on a white slide.
func outline(frame *image.Paletted) {
	r, g, b := render.Faint.RGB()
	wall, size := uint8(len(frame.Palette)), frame.Rect.Max
	frame.Palette = append(frame.Palette, color.RGBA{r, g, b, 0xff})
	for x := range size.X {
		frame.SetColorIndex(x, 0, wall)
		frame.SetColorIndex(x, size.Y-1, wall)
	}
	for y := range size.Y {
		frame.SetColorIndex(0, y, wall)
		frame.SetColorIndex(size.X-1, y, wall)
	}
}
