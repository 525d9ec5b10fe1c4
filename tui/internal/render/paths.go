package render

import (
	"cmp"
	"image/color"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// More lasting paths than this are a tangle, so a crowd shows one.
const mostPaths = 12

// hasPath reports whether a ball has its whole run drawn.
func (r *Renderer) hasPath(ball sim.ID) bool {
	return r.marks.Paths && (len(r.state.Balls) <= mostPaths || ball == r.featured)
}

// featuredBall returns the selected ball, or else the largest that is followed, or nothing.
func (r *Renderer) featuredBall() (ball sim.ID) {
	if r.selectedBall() >= 0 {
		return r.marks.Selected
	}
	radius := 0.0
	for k := 0; r.marks.Recording != nil && k < len(r.marks.Recording.Tracks); k++ {
		id := r.marks.Recording.Tracks[k].ID
		if i := r.state.Index(id); i >= 0 && r.state.Balls[i].Radius > radius {
			ball, radius = id, r.state.Balls[i].Radius
		}
	}
	return ball
}

// drawTracks draws where things have been: the lasting paths, and the trails of the balls that have none.
func (r *Renderer) drawTracks(draw lineDrawer) {
	r.drawTrails(draw)
	if !r.marks.Paths || r.marks.Recording == nil {
		return
	}
	if r.marks.Centre {
		ink := r.neutralInk()
		r.eachSegment(r.waypointsOfCentre(r.marks.Recording), func(from, to sim.Vec) { draw(from, to, ink) })
	}
	for k := range r.marks.Recording.Tracks {
		track := &r.marks.Recording.Tracks[k]
		if i := r.state.Index(track.ID); i >= 0 && r.hasPath(track.ID) {
			r.drawBehind(draw, i, r.waypointsOf(track, math.Inf(-1)), r.pathColor(track))
		}
	}
}

// drawPathOnBall draws, in a crowd, the stretch of the one path that its ball would hide: for a large ball's random walk, most of it.
func (r *Renderer) drawPathOnBall() {
	i := r.state.Index(r.featured)
	if i < 0 || !r.marks.Paths || r.marks.Recording == nil || len(r.state.Balls) <= mostPaths {
		return
	}
	b, track := &r.state.Balls[i], r.marks.Recording.Track(r.featured)
	if track == nil || b.Radius*r.Viewport.scale < r.look.MarkScale*canvas.CellHeight {
		return
	}
	ink := r.pathColor(track).Mix(drainFill, 0.8)
	r.eachSegment(r.waypointsOf(track, math.Inf(-1)), func(from, to sim.Vec) {
		if isInside(b, to) {
			from, to = to, from
		}
		if !isInside(b, from) {
			return
		}
		if _, rim, leaves := clipToOutside(b, from, to); leaves {
			to = rim
		}
		r.line(from, to, ink)
	})
}

// drawEarlierPaths draws those of the run before, dimly, and dotted where the picture is of dots.
func (r *Renderer) drawEarlierPaths() {
	if !r.marks.Paths || r.marks.Earlier == nil {
		return
	}
	for k := range r.marks.Earlier.Tracks {
		if track := &r.marks.Earlier.Tracks[k]; r.hasPath(track.ID) {
			ink := r.pathColor(track)
			if r.look.Medium != Pixels {
				ink = r.dimmed(ink, 0.7)
			}
			r.eachSegment(r.waypointsOf(track, math.Inf(-1)), func(from, to sim.Vec) { r.drawFaintly(from, to, ink) })
		}
	}
}

// pathColor is the ball's own, even with heat on: its speed now says nothing of the whole path.
func (r *Renderer) pathColor(track *measure.Track) canvas.Color {
	return r.palette.of(cmp.Or(track.Color, ballcolor.Nth(track.Number-1)), 0).thin
}

// neutralInk is for what belongs to no one ball.
func (r *Renderer) neutralInk() canvas.Color {
	if r.palette.theme == lightTheme {
		return r.palette.of(color.RGBA{A: 0xff}, 0).thin
	}
	return r.palette.of(color.RGBA{0xff, 0xff, 0xff, 0xff}, 0).thin
}

// dimmed keeps a share of a colour's contrast, if the background is known.
func (r *Renderer) dimmed(ink canvas.Color, share float64) canvas.Color {
	if r.look.Background == canvas.Empty {
		return ink
	}
	return r.look.Background.Mix(ink, share)
}
