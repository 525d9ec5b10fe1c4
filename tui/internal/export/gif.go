package export

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/render"
)

const (
	filmRate = 25 // frames a second

	// longestFilm, in seconds of play, bounds the memory: the encoder needs every frame at once.
	longestFilm = 30

	filmWidth, filmHeight = 640, 480 // at most

	// Each pixel is the mean of this many dots each way, which smooths the edges.
	supersample = 3
)

var paper = canvas.RGB(0xff, 0xff, 0xff)

// Film is an animated GIF.
type Film struct {
	Schedule
	to        io.Writer
	animation gif.GIF
	renderer  render.Renderer
	pixels    []color.RGBA
}

// NewFilm readies a film of a run, at the scene's playing speed.
func NewFilm(to io.Writer, start, length, timeScale float64) (*Film, error) {
	if length > longestFilm*timeScale {
		return nil, fmt.Errorf("a GIF is limited to %d seconds of play, which for this scene is --time %v", longestFilm, longestFilm*timeScale)
	}
	times, err := NewSchedule(start, length, timeScale/filmRate)
	return &Film{Schedule: times, to: to}, err
}

// Sample draws one frame.
func (f *Film) Sample(state *sim.State) error {
	f.done++
	size := image.Pt(filmWidth, filmHeight)
	if state.Arena.Z == 0 {
		fit := min(filmWidth/state.Arena.X, filmHeight/state.Arena.Y)
		size = image.Pt(max(1, int(state.Arena.X*fit+0.5)), max(1, int(state.Arena.Y*fit+0.5)))
	}
	f.renderer.Draw(state, render.Camera{}, render.Look{Finish: render.Print}, size.X*supersample, size.Y*supersample)
	f.shrink(size)
	frame := image.NewPaletted(image.Rectangle{Max: size}, nil)
	frame.Palette = quantize(f.pixels, frame.Pix)
	if state.Arena.Z == 0 {
		outline(frame)
	}
	f.animation.Image, f.animation.Delay = append(f.animation.Image, frame), append(f.animation.Delay, 100/filmRate)
	return nil
}

// Finish writes the file.
func (f *Film) Finish() error { return gif.EncodeAll(f.to, &f.animation) }

func (f *Film) shrink(size image.Point) {
	f.pixels = f.pixels[:0]
	dots := &f.renderer.Canvas
	for y := range size.Y {
		for x := range size.X {
			var red, green, blue int
			for dy := range supersample {
				for _, dot := range dots.Dots[(y*supersample+dy)*dots.Width+x*supersample:][:supersample] {
					r, g, b := cmp.Or(dot, paper).RGB()
					red, green, blue = red+int(r), green+int(g), blue+int(b)
				}
			}
			const n = supersample * supersample
			f.pixels = append(f.pixels, color.RGBA{uint8(red / n), uint8(green / n), uint8(blue / n), 0xff})
		}
	}
}

// quantize keeps the commonest colours exactly, and maps the rest, which lie
// along edges, to the nearest of those. It leaves room for one more.
func quantize(pixels []color.RGBA, indices []uint8) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for start, end := 0, 0; start < len(pixels); start = end {
		for end < len(pixels) && pixels[end] == pixels[start] {
			end++
		}
		counts[pixels[start]] += end - start
	}
	colors := make([]color.RGBA, 0, len(counts))
	for c := range counts {
		colors = append(colors, c)
	}
	slices.SortFunc(colors, func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B))
	})
	indexOf := make(map[color.RGBA]uint8, len(colors))
	for _, c := range colors {
		if len(palette) < 255 {
			palette = append(palette, c)
		}
		indexOf[c] = uint8(palette.Index(c))
	}
	for i, c := range pixels {
		if i > 0 && c == pixels[i-1] {
			indices[i] = indices[i-1]
		} else {
			indices[i] = indexOf[c]
		}
	}
	return palette
}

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
