package render

import (
	"math"
	"slices"

	"example.com/carom/tui/internal/canvas"
)

// sizes says how a medium draws a ball of some radius. All are in dots.
type sizes struct {
	speckBelow float64 // it is one dot
	solidFrom  float64 // it goes with the solids, not the lines
	litFrom    float64 // shading shows as roundness and not as noise
	inset      float64 // is taken off, to keep a seam between balls that touch
}

var sizesFor = [...]sizes{
	Dots:   {speckBelow: 0.95, litFrom: 3.75, inset: 0.25},
	Blocks: {speckBelow: 0.8, solidFrom: 1.1, litFrom: 1.1, inset: 0.1},
	Pixels: {speckBelow: 0.6, litFrom: 2, inset: 0.1},
}

// sees reports whether any of a ball may be on the canvas.
func (r *Renderer) sees(at canvas.Point, radius float64) bool {
	reach := radius + 1
	return at.X > -reach && at.Y > -reach && at.X < float64(r.Canvas.Width)+reach && at.Y < float64(r.Canvas.Height)+reach
}

// drawBall draws one that is larger than a speck.
func (r *Renderer) drawBall(at canvas.Point, radius float64, t *tones) {
	sizes := &sizesFor[r.look.Medium]
	if radius < sizes.solidFrom {
		r.Canvas.Disc(at, radius, t.thin)
		return
	}
	if r.look.Medium == Blocks && r.hasLinesBehind() {
		r.Canvas.Disc(at, radius, canvas.Empty)
	}
	isDeep := r.state.Arena.Z > 0
	isLit := r.look.Shading >= Banded && radius >= sizes.litFrom || isDeep && radius >= 1.5
	if at, radius = at.Scale(r.fineness), (radius-sizes.inset)*r.fineness; isLit {
		r.solids.Sphere(at, radius, r.palette.ramp(t))
	} else if r.look.Medium == Dots {
		r.solids.Disc(at, radius, t.thin)
	} else {
		r.solids.Disc(at, radius, t.flat)
	}
}

func (r *Renderer) hasLinesBehind() bool { return r.state.Arena.Z > 0 || r.marks.Trails != nil }

// specks holds the balls that are one dot each. In a great crowd most are hidden, so they are coloured last.
type specks struct {
	balls  []int32   // the one in each dot, counted from 1; all 0 between frames
	depths []float32 // of those, in 3D
	found  bool
}

func (s *specks) reset(dots int, isDeep bool) {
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
			haze := 0
			if isDeep {
				haze = hazeAt(s.depths[y*width+x])
			}
			r.Canvas.Set(x, y, r.palette.of(r.ballColor(int(ball-1)), haze).thin)
		}
		clear(row)
	}
}
