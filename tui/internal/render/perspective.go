package render

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

const (
	// halo, in dots, is cleared round a sphere that its shading does not part from those behind.
	halo = 1.0

	floorLines = 4

	// An obstacle's edge is sorted among the spheres in pieces, none longer than this share of the arena's diagonal.
	longestSegment = 1.0 / 16
)

// segment is a piece of a line in space, as it is seen.
type segment struct {
	from, to canvas.Point
	color    canvas.Color
	isThick  bool
}

// isSegment marks an entry of the drawing order as an index of segments, not of balls.
const isSegment = 1 << 31

// drawPerspective paints from back to front, which anti-aliased edges need. Specks are
// too many to sort, so the nearest in each dot is found by its depth.
func (r *Renderer) drawPerspective() {
	r.segments, r.order = r.segments[:0], r.order[:0]
	r.drawBitmapFaces(false)
	r.drawFloor()
	r.drawBox(false, r.wallColor(Faint))
	r.drawKinds(drawer.drawDeep, r.addEdge)
	slices.Sort(r.order)
	for _, entry := range slices.Backward(r.order) {
		if i := int(uint32(entry) &^ isSegment); entry&isSegment == 0 {
			r.drawSphere(i)
		} else if s := &r.segments[i]; s.isThick {
			r.thickLine(s.from, s.to, s.color)
		} else {
			r.Canvas.Line(s.from, s.to, s.color)
		}
	}
	if r.look.Shading == Stippled {
		r.Canvas.Stipple()
	}
	r.drawSpecks()
	r.drawBitmapFaces(true)
	r.drawBox(true, r.wallColor(Accent))
}

// distance is how far ahead of the eye a point is, where the centre of the view is at 1.
func (r *Renderer) distance(at Projection) float32 { return float32(1 + at.Depth/r.Viewport.eye) }

// enqueue relies on positive floats sorting as their bits do.
func (r *Renderer) enqueue(distance float32, entry uint32) {
	r.order = append(r.order, uint64(math.Float32bits(max(distance, 0)))<<32|uint64(entry))
}

func (r *Renderer) addSegment(from, to sim.Vec, color canvas.Color) {
	a, b := r.Viewport.Project(from), r.Viewport.Project(to)
	r.enqueue((r.distance(a)+r.distance(b))/2, isSegment|uint32(len(r.segments)))
	r.segments = append(r.segments, segment{from: a.Point, to: b.Point, color: color})
}

func (r *Renderer) addEdge(from, to sim.Vec, color canvas.Color) {
	const mostSegments = 50_000 // past this, edges are sorted whole
	pieces := 1.0
	if len(r.segments) < mostSegments {
		pieces = max(1, math.Ceil(min(to.Sub(from).Len()/r.state.Arena.Len(), 1)/longestSegment))
	}
	step := to.Sub(from).Scale(1 / pieces)
	for k := 0.0; k < pieces; k++ {
		r.addSegment(from.Add(step.Scale(k)), from.Add(step.Scale(k+1)), color)
	}
}

func (r *Renderer) line(from, to sim.Vec, color canvas.Color) {
	r.Canvas.Line(r.Viewport.Project(from).Point, r.Viewport.Project(to).Point, color)
}

// drawBox draws the edges that are in front of everything in the arena, or those that are behind it. Those of a seam are dashed.
func (r *Renderer) drawBox(inFront bool, color canvas.Color) {
	arena := r.state.Arena
	eye := r.Viewport.eyePosition()
	facing := [3][2]bool{{eye.X < 0, eye.X > arena.X}, {eye.Y < 0, eye.Y > arena.Y}, {eye.Z < 0, eye.Z > arena.Z}}
	for corner := range 8 {
		for axis := range 3 {
			second, third := (axis+1)%3, (axis+2)%3
			switch from, to := cornerOf(arena, corner), cornerOf(arena, corner|1<<axis); {
			case corner>>axis&1 != 0 || inFront != (facing[second][corner>>second&1] || facing[third][corner>>third&1]):
			case !r.state.Periodic[second] && !r.state.Periodic[third]:
				r.line(from, to, color)
			case inFront:
				r.dashed(r.Viewport.Project(from).Point, r.Viewport.Project(to).Point, r.palette.of(seamColor, 0).flat)
			default:
				r.dashed(r.Viewport.Project(from).Point, r.Viewport.Project(to).Point, Faint)
			}
		}
	}
}

// drawFloor draws a grid, which shows the perspective.
func (r *Renderer) drawFloor() {
	arena := r.state.Arena
	for line := 1.0; line < floorLines && !r.look.Coarse && !r.marks.Grid && !r.state.Periodic[1]; line++ {
		x, z := arena.X*line/floorLines, arena.Z*line/floorLines
		r.drawFaintly(sim.Vec{X: x, Y: arena.Y}, sim.Vec{X: x, Y: arena.Y, Z: arena.Z}, Faint)
		r.drawFaintly(sim.Vec{Y: arena.Y, Z: z}, sim.Vec{X: arena.X, Y: arena.Y, Z: z}, Faint)
	}
}

// drawFaintly draws a pale line, or a dotted one where there are no pale colours.
func (r *Renderer) drawFaintly(from, to sim.Vec, color canvas.Color) {
	if r.look.Medium == Pixels {
		r.line(from, to, r.look.Background.Mix(color, 0.4))
	} else {
		r.Canvas.Dotted(r.Viewport.Project(from).Point, r.Viewport.Project(to).Point, color)
	}
}

// fogAt says how many steps a ball at a distance is dimmed by: near ones by less than none.
func fogAt(distance float32) int {
	return max(-mostFog, min(int(math.Floor(float64(distance-1)*eyeDistance*fogSteps+0.5)), mostFog))
}
