package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

const (
	// mostMarked is more balls than a screen can show spots on.
	mostMarked = 5000

	// hoopFrom is the inertia from which a flat ball is drawn hollow.
	hoopFrom = 0.9
)

// SpinMarks are marks that rotate with the balls. The physics keeps no orientation,
// so they add up the spins from frame to frame. The zero value is ready.
type SpinMarks struct {
	balls []orientation // in the order of the latest state; empty until something has spun
	spare []orientation
	time  float64
}

// orientation has a spot at each end of two axes.
type orientation struct {
	number int
	axes   [2]sim.Vec
	spin   sim.Vec
}

// Seen along z, a ball that spins only about z shows just the first spot.
var unrotated = orientation{axes: [2]sim.Vec{{Y: -0.58, Z: -math.Sqrt(1 - 0.58*0.58)}, {X: 1}}}

// Record rotates the spots to the time of a state. They show from when anything spins, or there is friction.
func (s *SpinMarks) Record(state *sim.Snapshot, spins bool) {
	maySpin := spins || state.Friction > 0 || state.Table != sim.Table{}
	elapsed, count := state.Time-s.time, min(len(state.Balls), mostMarked)
	s.time = state.Time
	if len(s.balls) == 0 && !maySpin {
		return
	}
	old, next := s.balls, s.spare[:0]
	for i := range count {
		b := orientation{state.ID(sim.KindBall, i).Number, unrotated.axes, state.Balls[i].Spin}
		for len(old) > 0 && old[0].number < b.number { // numbers rise along both lists
			old = old[1:]
		}
		if len(old) > 0 && old[0].number == b.number {
			rotation := old[0].spin.Add(b.spin).Scale(elapsed / 2)
			b.axes = [2]sim.Vec{rotated(old[0].axes[0], rotation), rotated(old[0].axes[1], rotation)}
		}
		next = append(next, b)
	}
	s.balls, s.spare = next, s.balls
}

// rotated is Rodrigues' rotation of v, by as many radians as rotation is long.
func rotated(v, rotation sim.Vec) sim.Vec {
	angle := rotation.Len()
	if angle == 0 {
		return v
	}
	k := rotation.Scale(1 / angle)
	sin, cos := math.Sincos(angle)
	return v.Scale(cos).Add(k.Cross(v).Scale(sin)).Add(k.Scale(k.Dot(v) * (1 - cos)))
}

// drawSpinMarks draws on a ball that has just been drawn on a canvas, in whose dots it is given.
func (r *Renderer) drawSpinMarks(on *canvas.Canvas, i int, at canvas.Point, radius float64, body canvas.Color) {
	const leastRadius, size, facingFrom = 2, 0.27, 0.15
	fineness := r.fineness
	if on != r.solids {
		fineness = 1
	}
	if r.marks.SpinMarks == nil || i >= len(r.marks.SpinMarks.balls) || radius < leastRadius*fineness*max(1, r.look.MarkScale/3) {
		return
	}
	hole, spot := canvas.Empty, body.Mix(canvas.RGB(255, 255, 255), 0.85)
	if red, green, blue := body.RGB(); min(red, green, blue) > 140 { // white would not show
		spot = canvas.RGB(0xc8, 0x28, 0x38)
	}
	if r.look.Medium == Pixels {
		hole = r.look.Background
	}
	if r.look.Medium == Dots || on != r.solids || r.look.Shading < Banded { // a cell has no colour to spare
		spot = hole
	}
	reach := radius
	if r.state.Balls[i].Inertia >= hoopFrom && r.state.Arena.Z == 0 && r.state.Table == (sim.Table{}) {
		on.Disc(at, 0.5*radius, hole)
		reach *= 1.3
	}
	for _, axis := range r.marks.SpinMarks.balls[i].axes {
		facing := -axis.Dot(r.Viewport.ahead)
		if out := math.Copysign(reach, facing); math.Abs(facing) > facingFrom {
			centre := canvas.Point{X: at.X + out*axis.Dot(r.Viewport.right), Y: at.Y + out*axis.Dot(r.Viewport.down)}
			dots := size * radius * min(1, math.Abs(facing)/0.8)
			dots = min(dots, radius-math.Hypot(centre.X-at.X, centre.Y-at.Y))
			if dots > 0 {
				on.Disc(centre, dots, spot)
			}
		}
	}
}
