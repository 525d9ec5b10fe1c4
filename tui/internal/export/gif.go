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
	filmRate = 25 // frames a second

	// longestFilm, in seconds of play, bounds the memory: the encoder needs every frame at once.
	longestFilm = 30

	filmWidth, filmHeight = 640, 480 // at most

	// filmColors leaves one of a GIF's 256 for the walls.
	filmColors = 255
)

var onPaper = render.Look{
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

// NewFilm readies a film of a run, at the scene's playing speed.
func NewFilm(to io.Writer, start, length, timeScale float64) (*GIF, error) {
	if length > longestFilm*timeScale {
		return nil, fmt.Errorf("a GIF is limited to %d seconds of play, which for this scene is --time %v", longestFilm, longestFilm*timeScale)
	}
	times, err := NewSchedule(start, length, timeScale/filmRate)
	return &GIF{Schedule: times, to: to}, err
}

// Sample draws one frame.
func (f *GIF) Sample(state *sim.State) error {
	f.done++
	size := image.Pt(filmWidth, filmHeight)
	if state.Arena.Z == 0 {
		fit := min(filmWidth/state.Arena.X, filmHeight/state.Arena.Y)
		size = image.Pt(max(1, int(state.Arena.X*fit+0.5)), max(1, int(state.Arena.Y*fit+0.5)))
	}
	f.spots.Record(state, state.Totals().Spin > 0)
	f.renderer.Draw(state, render.Camera{}, onPaper, render.Marks{Spots: &f.spots}, size.X, size.Y)
	frame := &image.Paletted{}
	f.quantizer.Quantize(frame, &f.renderer.Canvas, filmColors)
	if state.Arena.Z == 0 {
		outline(frame)
	}
	f.animation.Image, f.animation.Delay = append(f.animation.Image, frame), append(f.animation.Delay, 100/filmRate)
	return nil
}

// Finish writes the file.
func (f *GIF) Finish() error { return gif.EncodeAll(f.to, &f.animation) }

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
