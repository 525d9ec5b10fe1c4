package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// core is the inner share of a body that nothing solid may enter, whatever its
// speed and whatever presses on it. The contacts deal with all lesser overlap.
const core = 0.5

// wallCore is the same for the walls, which need no margin for curvature.
const wallCore = 0.88

// move applies the step's shifts. Blocks go first, as balls are swept against them.
func (s *Solver) move(p stepPlan) {
	// Substeps overshoot a parabola by this much; it is taken back in free flight.
	overshoot := float64(0.5 * s.gravity * p.substep * p.length)
	drift2 := 0.0
	for i := int32(len(s.bodies)) - 1; i >= 0; i-- {
		b, m := &s.bodies[i], &s.motions[i]
		if m.velocity == s.unpushed[i] && math.Abs(m.velocity.Y-b.velocity.Y-float64(s.gravity*p.length)) < 1e-6*math.Abs(s.gravity)*p.length {
			m.shift.Y -= overshoot
		}
		shift := m.shift
		if len(s.Segments)+len(s.halves) > 0 {
			shift = s.stopShort(i, shift)
		}
		b.position, b.velocity = b.position.Add(shift), m.velocity
		if q, r := b.position, b.radius; r == 0 || q.X < r || q.Y < r || q.X > s.Arena.X-r || q.Y > s.Arena.Y-r ||
			s.Arena.Z > 0 && (q.Z < r || q.Z > s.Arena.Z-r) {
			b.position = s.Confine(s.shapeOf(i).Scaled(wallCore), q)
		}
		if d := b.position.Sub(s.listedAt[i]); d.Dot(d) > drift2*b.size*b.size {
			drift2 = d.Dot(d) / (b.size * b.size)
		}
	}
	s.drift = math.Sqrt(drift2)
}

// stopShort cuts a shift where it would take a body's core into an obstacle or
// a block. The contact that the next step finds there then turns it.
func (s *Solver) stopShort(i int32, shift geom.Vec) geom.Vec {
	b := &s.bodies[i]
	safe := float64(0.8*(1-core)*b.size) + s.clearance[i]
	if safe > 0 && shift.Dot(shift) < safe*safe {
		return shift
	}
	shape := s.shapeOf(i)
	if shape.IsBlock() {
		inset := float64((1 - core) * b.size)
		shape.Half = shape.Half.Sub(geom.Vec{X: inset, Y: inset})
	} else {
		shape = shape.Scaled(core)
	}
	// A path that ends at a wall is shorter than the shift.
	shift = s.Confine(model.Shape{}, b.position.Add(shift)).Sub(b.position)
	f := geom.Flight{Position: b.position, Velocity: shift, Size: b.size, Noise: geom.Noise(shift, geom.Vec{})}
	share := 1.0
	for k := range s.Index.Meeting(geom.Bound(b.position, b.position.Add(shift)).Grow(shape.Reach())) {
		shape.AroundSegment(&s.outline, &s.Segments[k])
		share = min(share, s.outline.ImpactTime(f, share))
	}
	for j := int32(s.balls); int(j) < len(s.bodies); j++ {
		if j != i {
			shape.AroundShape(&s.outline, s.shapeOf(j))
			f.Position = b.position.Sub(s.bodies[j].position)
			share = min(share, s.outline.ImpactTime(f, share))
		}
	}
	return shift.Scale(share)
}
