package render

import (
	"cmp"
	"image/color"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/measure"
)

// More lasting paths than this are a tangle, so a crowd shows one.
const mostPaths = 12

// hasPath reports whether the ball with a number has its whole run drawn.
func (r *Renderer) hasPath(number int) bool {
	return r.marks.Paths && (len(r.state.Balls) <= mostPaths || number == r.featured)
}

// featuredBall returns the number of the selected ball, or else of the largest that is followed, or 0.
func (r *Renderer) featuredBall() (number int) {
	if i := r.selectedBall(); i >= 0 {
		return measure.NumberOf(r.state, i)
	}
	radius := 0.0
	for k := 0; r.marks.Recording != nil && k < len(r.marks.Recording.Tracks); k++ {
		if i, found := measure.IndexOf(r.state, r.marks.Recording.Tracks[k].Number); found && r.state.Balls[i].Radius > radius {
			number, radius = measure.NumberOf(r.state, i), r.state.Balls[i].Radius
		}
	}
	return number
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
		if i, found := measure.IndexOf(r.state, track.Number); found && r.hasPath(track.Number) {
			r.drawBehind(draw, i, r.waypointsOf(track, math.Inf(-1)), r.pathColor(track))
		}
	}
}

// drawPathOnBall draws, in a crowd, the stretch of the one path that its ball would hide: for a large ball's random walk, most of it.
func (r *Renderer) drawPathOnBall() {
	i, found := measure.IndexOf(r.state, r.featured)
	if !found || !r.marks.Paths || r.marks.Recording == nil || len(r.state.Balls) <= mostPaths {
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
		if track := &r.marks.Earlier.Tracks[k]; r.hasPath(track.Number) {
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
	return r.palette.of(cmp.Or(track.Color, entity.Color(track.Number-1)), 0).thin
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
