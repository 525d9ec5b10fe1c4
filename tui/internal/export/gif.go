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
	// GIFRate is in frames a second.
	GIFRate = 25

	// MaxGIFSeconds is in seconds of play. It bounds the memory: the encoder needs every frame at once.
	MaxGIFSeconds = 30

	gifWidth, gifHeight = 640, 480 // at most

	// gifColors leaves two of a GIF's 256 for the walls and for text.
	gifColors = 254
)

var gifLook = render.Look{
	Medium: render.Pixels, Shading: render.Smooth, Background: canvas.RGB(0xff, 0xff, 0xff), TrueToLife: true, MarkScale: 4,
}

// Animation is the frames of a GIF, all of the first one's size. The zero value has none.
type Animation struct {
	gif       gif.GIF
	renderer  render.Renderer
	quantizer canvas.Quantizer
}

// Add draws a frame, which lasts for one tick of GIFRate.
func (a *Animation) Add(snapshot *sim.Snapshot, camera render.Camera, marks render.Marks) {
	size := frameSize(snapshot.Arena)
	showsWalls := snapshot.Arena.Z == 0 && camera.Zoom == 0 && snapshot.Table == sim.Table{} && !snapshot.HasSeams()
	if len(a.gif.Image) > 0 && a.gif.Image[0].Rect.Max != size {
		size, showsWalls = a.gif.Image[0].Rect.Max, false
	}
	a.renderer.Draw(snapshot, camera, gifLook, marks, size.X, size.Y)
	frame := &image.Paletted{}
	a.quantizer.Quantize(frame, &a.renderer.Canvas, gifColors)
	if showsWalls {
		outline(frame)
	}
	label(frame, a.renderer.Tags, a.renderer.Ticks)
	a.gif.Image, a.gif.Delay = append(a.gif.Image, frame), append(a.gif.Delay, 100/GIFRate)
}

// Hold lets the last frame last for some more ticks.
func (a *Animation) Hold(ticks int) { a.gif.Delay[len(a.gif.Delay)-1] += ticks * 100 / GIFRate }

// Write encodes the frames.
func (a *Animation) Write(to io.Writer) error { return gif.EncodeAll(to, &a.gif) }

func frameSize(arena sim.Vec) image.Point {
	if arena.Z > 0 {
		return image.Pt(gifWidth, gifHeight)
	}
	fit := min(gifWidth/arena.X, gifHeight/arena.Y)
	return image.Pt(max(1, int(arena.X*fit+0.5)), max(1, int(arena.Y*fit+0.5)))
}

// GIF is an animation of a run.
type GIF struct {
	Schedule
	to        io.Writer
	animation Animation
	spots     render.SpinMarks
}

// NewGIF readies one, at the scene's playing speed.
func NewGIF(to io.Writer, start, length, timeScale float64) (*GIF, error) {
	if length > MaxGIFSeconds*timeScale {
		return nil, fmt.Errorf("a GIF is limited to %d seconds of play, which for this scene is --time %.12g", MaxGIFSeconds, MaxGIFSeconds*timeScale)
	}
	times, err := NewSchedule(start, length, timeScale/GIFRate)
	return &GIF{Schedule: times, to: to}, err
}

// Sample draws one frame.
func (g *GIF) Sample(state *sim.State) error {
	g.done++
	snapshot := &sim.Snapshot{State: *state}
	g.spots.Record(snapshot, state.Totals().Spin > 0)
	g.animation.Add(snapshot, render.Camera{}, render.Marks{SpinMarks: &g.spots})
	return nil
}

// Finish writes the file.
func (g *GIF) Finish() error { return g.animation.Write(g.to) }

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
