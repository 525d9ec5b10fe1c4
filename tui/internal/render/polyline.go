package render

import (
	"math"
	"sort"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// waypoint is a place on a recorded path, unwrapped.
type waypoint struct {
	time     float64
	position sim.Vec
}

// waypointsOf returns a track from a time on. They are valid until the next call.
func (r *Renderer) waypointsOf(t *measure.Track, since float64) []waypoint {
	path := r.waypoints[:0]
	first := sort.Search(len(t.Points), func(k int) bool { return t.Points[k].Time >= since })
	for k := first; k < len(t.Points); k++ {
		path = append(path, waypoint{t.Points[k].Time, t.Points[k].Unwrapped()})
	}
	path = append(path, waypoint{t.Now.Time, t.Now.Unwrapped()})
	r.waypoints = path
	return path
}

const (
	// pathTolerance is how far, in dots, a waypoint may lie from the line that stands for it.
	pathTolerance = 0.2

	// A path of more lines than this is a tangle, and is drawn more loosely: an anti-aliased line takes a few microseconds.
	mostPathSegments = 1000
)

// eachSegment visits a path as a few straight lines that look the same, and stop at the seams.
func (r *Renderer) eachSegment(path []waypoint, visit func(from, to sim.Vec)) {
	tolerance := pathTolerance
	for ; len(path) > mostPathSegments && tolerance < r.look.MarkScale; tolerance *= 2 {
		count := 0
		simplify(path, tolerance/r.Viewport.scale, func(_, _ sim.Vec) { count++ })
		if count <= mostPathSegments {
			break
		}
	}
	simplify(path, tolerance/r.Viewport.scale, func(from, to sim.Vec) { eachPiece(&r.state.State, from, to, visit) })
}

// isJump reports whether an edit moved the ball between two waypoints.
func isJump(from, to *waypoint) bool { return from.time == to.time && from.position != to.position }

// simplify is Reumann and Witkam's method: a line goes on for as long as the points advance along its first direction.
// No line crosses a jump.
func simplify(path []waypoint, tolerance float64, visit func(from, to sim.Vec)) {
	for start := 0; start+1 < len(path); {
		from, end := path[start].position, start
		var direction sim.Vec // none until the path is clear of its start
		var reached float64
		for end+1 < len(path) && !isJump(&path[end], &path[end+1]) {
			offset := path[end+1].position.Sub(from)
			square, along := offset.Dot(offset), offset.Dot(direction)
			if reached > 0 && (along < reached || square-along*along > tolerance*tolerance) {
				break
			}
			if reached == 0 && square > tolerance*tolerance {
				along = math.Sqrt(square)
				direction = offset.Scale(1 / along)
			}
			end, reached = end+1, along
		}
		if to := path[end].position; to != from {
			visit(from, to)
		}
		start = max(end, start+1)
	}
}

// outside moves a point that is inside a ball to its surface, unless it is the centre.
func outside(b *sim.Ball, p sim.Vec) (moved sim.Vec, wasInside bool) {
	offset := p.Sub(b.Position)
	distance := offset.Len()
	if distance > 0 && distance < b.Radius {
		p = b.Position.Add(offset.Scale(b.Radius / distance))
	}
	return p, distance < b.Radius
}

func isInside(b *sim.Ball, p sim.Vec) bool { return p.Sub(b.Position).Len() < b.Radius }

// clipToOutside shortens a line that has an end inside a ball, where it would be sorted in front of the ball.
func clipToOutside(b *sim.Ball, from, to sim.Vec) (outer, rim sim.Vec, isSeen bool) {
	if isInside(b, from) {
		from, to = to, from
	}
	if isInside(b, from) || !isInside(b, to) {
		return from, to, !isInside(b, from)
	}
	// |offset + share × step| = radius, at the lesser root.
	offset, step := from.Sub(b.Position), to.Sub(from)
	square, half := step.Dot(step), offset.Dot(step)
	share := (-half - math.Sqrt(max(0, half*half-square*(offset.Dot(offset)-b.Radius*b.Radius)))) / square
	return from, from.Add(step.Scale(share)), true
}
