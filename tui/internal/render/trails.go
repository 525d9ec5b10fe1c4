package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// Only a few balls' trails can be told apart. In a larger crowd, the selected ball's is the only one.
const mostTrails = 40

// Trails is how far back they reach, in simulated seconds. The zero value is none.
type Trails struct{ Length, SelectedLength float64 }

// lineDrawer draws a line of the world, or queues it among the spheres.
type lineDrawer func(from, to sim.Vec, color canvas.Color)

// selectedBall returns its index, or −1.
func (r *Renderer) selectedBall() int {
	if r.marks.Selected.Kind == sim.KindBall {
		return r.selected
	}
	return -1
}

func (r *Renderer) drawTrails(draw lineDrawer) {
	if r.marks.Trails == (Trails{}) || r.marks.Recording == nil {
		return
	}
	chosen := r.selectedBall()
	for k := range r.marks.Recording.Tracks {
		track := &r.marks.Recording.Tracks[k]
		switch i := r.state.Index(track.ID); {
		case i < 0, r.hasPath(track.ID):
		case i == chosen:
			r.drawTrail(draw, i, track, r.marks.Trails.SelectedLength)
		case chosen < 0 || len(r.state.Balls) <= mostTrails:
			r.drawTrail(draw, i, track, r.marks.Trails.Length)
		}
	}
}

// drawTrail starts at the old end, which fades if there are colours for it.
func (r *Renderer) drawTrail(draw lineDrawer, i int, track *measure.Track, length float64) {
	const shades, faintest = 6, 3.0 / 8
	path, fresh := r.waypointsOf(track, r.state.Time-length), r.palette.of(r.ballColor(i), 0).thin
	if r.look.Shading != Smooth || r.look.Background == canvas.Empty {
		r.drawBehind(draw, i, path, fresh)
		return
	}
	for shade, last := 0, len(path)-1; shade < shades; shade++ {
		color := r.look.Background.Mix(fresh, faintest+(1-faintest)*float64(shade)/(shades-1))
		r.drawBehind(draw, i, path[last*shade/shades:last*(shade+1)/shades+1], color)
	}
}

// drawBehind draws as much of a path as its ball does not hide.
func (r *Renderer) drawBehind(draw lineDrawer, i int, path []waypoint, color canvas.Color) {
	r.eachSegment(path, func(from, to sim.Vec) {
		if from, to, isSeen := r.clipToBall(&r.state.Balls[i], from, to); isSeen {
			draw(from, to, color)
		}
	})
}
