package exact

import (
	"cmp"
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// settle sets the regime of a body whose velocity has just changed. One that
// lies on something flat would otherwise bounce without end in no time.
func (s *launcher) settle(i int32) {
	if s.HasTable() {
		s.settleOnTable(i)
	}
	if s.Gravity == 0 {
		return
	}
	isNearScenery := s.mayTouchScenery(i)
	if !isNearScenery && !s.isStray[i] {
		return
	}
	m := &s.particles[i]
	launched := m.velocity
	best, slide := s.freeFall(), &s.phases[0]
	var surfaceVelocity geom.Vec
	if isNearScenery {
		shape := s.shapeOf(i)
		touch := float64(geom.Touch*shape.Size()) + s.Rounding()
		s.fixtures = s.Near(s.fixtures[:0], shape, m.position, 2*touch)
		for _, f := range s.fixtures {
			// The most level surface carries it, and of pieces in line the longest.
			frame := s.FrameOf(f)
			c, ok := s.regimeOn(f, &frame, i, touch, &s.phases[1])
			if ok && (math.Abs(c.normal[1]) > math.Abs(best.normal[1]) || c.normal == best.normal && cmp.Or(c.rise-best.rise, c.until-best.until) > 0) {
				best, *slide, surfaceVelocity = c, s.phases[1], frame.Velocity
			}
		}
		m.velocity = geom.Tangential(m.velocity.Sub(surfaceVelocity), geom.Vec{X: best.normal[0], Y: best.normal[1]})
	}
	if s.traits != nil && best.isSupported() {
		s.begin(i, slide)
		best.until = min(best.until, s.now+slide.Length)
	} else if s.traits != nil {
		s.traits[s.records[i].id].angularAcceleration = geom.Vec{}
	}
	if surfaceVelocity != (geom.Vec{}) {
		mass := 1 / s.records[i].inverseMass
		m.velocity, best.power = m.velocity.Add(surfaceVelocity), mass*best.acceleration.Sub(geom.Vec{Y: s.Gravity}).Dot(surfaceVelocity)
		s.supplied.Work += float64(mass * m.velocity.Sub(launched).Dot(surfaceVelocity))
	}
	s.setRegime(i, best)
}

// regimeOn reports whether a fixture carries a body, and how. In a world that
// is not plain it sets the phase that would begin, which the regime's end leaves out.
func (s *launcher) regimeOn(f model.Fixture, frame *geom.Frame, i int32, touch float64, next *model.Phase) (c regime, ok bool) {
	m, shape, on := &s.particles[i], s.shapeOf(i), contact{a: i, b: model.Fixed, fixture: f}
	if s.HasHeat && s.canLift(&on) || frame.Spin != 0 {
		return c, false
	}
	velocity := m.velocity.Sub(frame.Velocity)
	face, isFlat := s.FaceUnder(shape, m.position, velocity, f, touch)
	pressing, size := float64(-s.Gravity*face.Normal.Y), shape.Size()
	if !isFlat || pressing <= 0 || face.Gap > touch || math.Abs(velocity.Dot(face.Normal)) > s.leastBounce(size, pressing)+geom.Noise(m.velocity, frame.Velocity) {
		return c, false
	}
	slide := geom.Tangential(geom.Vec{Y: s.Gravity}, face.Normal)
	if s.traits != nil {
		material := s.materialOf(&on)
		*next = s.phaseOn(i, geom.Tangential(velocity, face.Normal), &model.Plane{
			Normal: face.Normal, Pull: slide, Pressing: pressing,
			Friction: material.Friction, RollingFriction: material.RollingFriction, IsPlanar: s.space() == impact.Planar,
		})
		slide = next.Acceleration
		if next.Length == 0 {
			return c, false
		}
	}
	wait := geom.Never
	if face.Ahead < geom.Never {
		speed, pull := velocity.Dot(face.Along), slide.Dot(face.Along)
		if s.traits != nil {
			speed = next.Velocity.Dot(face.Along)
		}
		wait = min(geom.CrossTime(face.Ahead, -speed, -pull), geom.CrossTime(face.Behind, speed, pull))
		if wait < geom.Never && float64(math.Abs(speed)*wait)+float64(math.Abs(pull)*wait*wait/2) <= 2*touch {
			return c, false // it is leaving
		}
	}
	return regime{
		acceleration: slide, normal: [2]float64{face.Normal.X, face.Normal.Y},
		until: min(s.now+wait, frame.Until), rise: frame.Velocity.Dot(face.Normal), sunk: float32(max(0, -face.Gap/size)), onFloor: f.IsWall(),
	}, true
}

// phaseOn returns the phase that a body begins on a plane. Its velocity must be along that.
func (s *launcher) phaseOn(i int32, velocity geom.Vec, plane *model.Plane) model.Phase {
	own := &s.traits[s.records[i].id]
	return plane.PhaseOf(&model.Slider{Velocity: velocity, Spin: own.Spin, Radius: s.particles[i].radius, Inertia: own.InertiaShare(), Size: s.shapeOf(i).Size()}, s.now)
}

func (s *launcher) settleOnTable(i int32) {
	cloth := s.Table.Plane()
	p := s.phaseOn(i, s.particles[i].velocity, &cloth)
	s.begin(i, &p)
	s.setRegime(i, regime{acceleration: p.Acceleration, until: s.now + p.Length})
}

// begin starts a phase, but for its regime.
func (s *launcher) begin(i int32, p *model.Phase) {
	own := &s.traits[s.records[i].id]
	s.particles[i].velocity, own.Spin, own.angularAcceleration = p.Velocity, p.Spin, p.AngularAcceleration
}

func (s *launcher) setRegime(i int32, c regime) {
	if s.regimes == nil {
		return
	}
	if c.onFloor != s.regimes[i].onFloor {
		weight := math.Abs(s.Gravity) / s.records[i].inverseMass
		if !c.onFloor {
			weight = -weight
		}
		s.restingImpulse.set(s.now, max(0, s.restingImpulse.rate+weight))
	}
	if change := c.power - s.regimes[i].power; change != 0 {
		s.surfaceWork.set(s.now, s.surfaceWork.rate+change)
	}
	s.regimes[i] = c
	s.noteStray(i)
}
