package render

import (
	"math"
	"slices"

	"example.com/carom/tui/internal/canvas"
)

// speckBuffer holds the balls that are one dot each. In a great crowd most are hidden, so they are coloured last.
type speckBuffer struct {
	balls  []int32   // the one in each dot, counted from 1; all 0 between frames
	depths []float32 // of those, in 3D
	found  bool
}

func (s *speckBuffer) reset(dots int, isDeep bool) {
	s.balls, s.found = slices.Grow(s.balls[:0], dots)[:dots], false
	if isDeep {
		s.depths = slices.Grow(s.depths[:0], dots)[:dots]
	}
}

// hideSpecks drops those behind a sphere.
func (r *Renderer) hideSpecks(at canvas.Point, radius float64, depth float32) {
	s, width := &r.specks, r.Canvas.Width
	for y, end := canvas.Span(at.Y-radius, at.Y+radius, r.Canvas.Height); y < end && s.found; y++ {
		dy := float64(y) + 0.5 - at.Y
		half := math.Sqrt(math.Abs(radius*radius - dy*dy))
		for x, right := canvas.Span(at.X-half, at.X+half, width); x < right; x++ {
			if s.depths[y*width+x] > depth {
				s.balls[y*width+x] = 0
			}
		}
	}
}

func (r *Renderer) drawSpecks() {
	s, width, isDeep := &r.specks, r.Canvas.Width, r.state.Arena.Z > 0
	for y := 0; y < r.Canvas.Height && s.found; y++ {
		row := s.balls[y*width:][:width]
		for x, ball := range row {
			if ball == 0 {
				continue
			}
			fog := 0
			if isDeep {
				fog = fogAt(s.depths[y*width+x])
			}
			r.Canvas.Set(x, y, r.palette.of(r.ballColor(int(ball-1)), fog).thin)
		}
		clear(row)
	}
}
