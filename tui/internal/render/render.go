// Package render draws a state on a canvas, as a camera sees it: flat
// (flat.go) or in perspective (space.go), with marks on top (marks.go).
//
// Of carom it imports only sim, canvas and thing.
package render

import (
	"cmp"
	"image/color"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/thing"
)

// Finish is how a surface is coloured.
type Finish int

// The finishes.
const (
	Plain    Finish = iota // one colour a ball, in 2D; it costs the fewest bytes
	Print                  // for a picture on white: colours are as given, and lines are thicker
	Shaded                 // lit from the top left
	Stippled               // with few colours, spheres are shaded by leaving dots out
	Ink                    // as Stippled, and all in one colour
)

// Look says what to draw besides the bodies.
type Look struct {
	Finish   Finish
	Solid    bool // never stipple: the dots are too coarse for it
	BySpeed  bool
	Arrows   float64 // seconds of flight that a velocity arrow spans; 0 for none
	Trails   *Trails
	Selected thing.Ref
	Aim      *sim.Ball // the launcher's ball
	AimTime  float64   // seconds of flight that its path spans
}

// Renderer keeps buffers between frames. The zero value is ready.
type Renderer struct {
	canvas.Canvas
	Lens Lens // of the latest frame

	state    *sim.State
	look     Look
	cache    toneCache
	perSpeed float64   // steps of speedColors a unit of speed
	depths   []float32 // of each dot, in 3D
	specks   []int32   // the ball in each dot, counted from 1; all 0 between frames
	corners  []canvas.Point
}

// Draw replaces the canvas with a picture of this size.
func (r *Renderer) Draw(state *sim.State, camera Camera, look Look, width, height int) {
	r.Reset(width, height)
	r.state, r.look, r.Lens = state, look, camera.Lens(state.Arena, width, height)
	if asGiven := look.Finish == Print; asGiven != r.cache.asGiven {
		r.cache = toneCache{asGiven: asGiven}
	}
	if look.BySpeed {
		// Twice the root mean square speed is the top of the ramp.
		r.perSpeed = float64(len(speedColors)) / 2 / max(RMSSpeed(state.Balls), 1e-300)
	}
	if state.Arena.Z > 0 {
		r.drawSpace()
	} else {
		r.drawFlat()
	}
	r.drawMarks()
	if look.Finish == Ink {
		for i, dot := range r.Dots {
			if dot != canvas.Empty {
				r.Dots[i] = dot &^ 0xffffff
			}
		}
	}
}

// RMSSpeed is the root mean square speed, which scales the colours and the plot of speeds.
func RMSSpeed(balls []sim.Ball) float64 {
	sum := 0.0
	for i := range balls {
		sum += balls[i].Velocity.Dot(balls[i].Velocity)
	}
	return math.Sqrt(sum / float64(max(len(balls), 1)))
}

func (r *Renderer) ballTones(i int) *tones {
	b := &r.state.Balls[i]
	switch {
	case r.look.BySpeed:
		return r.cache.of(speedColors[int(min(b.Velocity.Len()*r.perSpeed, float64(len(speedColors)-1)))])
	case b.Color == color.RGBA{}:
		return r.cache.of(thing.Color(i))
	}
	return r.cache.of(b.Color)
}

func (r *Renderer) obstacleColor(i int) canvas.Color {
	if r.look.Selected == (thing.Ref{Kind: sim.KindObstacle, Index: i}) {
		return Marker
	}
	return r.cache.of(cmp.Or(r.state.Obstacles[i].Color, stone)).flat()
}

// sphere calls dot for each dot of a ball's disc, with the height of the
// surface there, from 0 to 1, and its shade.
func (r *Renderer) sphere(centre canvas.Point, radius float64, dot func(x, y int, height float64, shade int)) {
	top, bottom := canvas.Span(centre.Y-radius, centre.Y+radius, r.Height)
	for y := top; y < bottom; y++ {
		v := (float64(y) + 0.5 - centre.Y) / radius
		half := radius * math.Sqrt(max(0, 1-v*v))
		left, right := canvas.Span(centre.X-half, centre.X+half, r.Width)
		for x := left; x < right; x++ {
			u := (float64(x) + 0.5 - centre.X) / radius
			height := math.Sqrt(max(0, 1-u*u-v*v))
			away := 1 - (-0.42*u - 0.52*v + 0.744*height) // 0 where the surface faces the light
			dot(x, y, height, min(int(math.Sqrt(max(away, 0))*4.9), canvas.Shades-1))
		}
	}
}
