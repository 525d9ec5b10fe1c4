package exact

import (
	"cmp"
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A bounce lower than this share of a body's size is its last: on a flat
// surface it then slides. An elastic one drops next to no energy by that.
const lastBounce, lastElasticBounce = 1e-6, 1e-13

// regime is how gravity and friction act on a body.
type regime struct {
	acceleration geom.Vec
	normal       [2]float64 // of the flat surface that it slides on; zero in flight
	until        float64    // when it reaches that surface's end, or friction changes
	rise, power  float64    // that surface's speed along its normal, and the work that it does in a second
	sunk         float32    // how far it is into the surface, in sizes
	onFloor      bool
}

func (c *regime) isSupported() bool { return c.normal[1] != 0 }

// settle sets the regime of a body whose velocity has just changed. One that
// lies on something flat would otherwise bounce without end in no time.
func (s *Solver) settle(i int32) {
	if s.HasTable() {
		s.settleOnTable(i)
	}
	if s.Gravity == 0 {
		return
	}
	m := &s.particles[i]
	launched := m.velocity
	best, slide := regime{acceleration: geom.Vec{Y: s.Gravity}, until: geom.Never}, &s.phases[0]
	var surfaceVelocity geom.Vec
	if a := &s.records[i]; s.FixtureCount() > 0 || !s.grid.levels[a.level].isInterior(a) {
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
		m.velocity = model.Tangential(m.velocity.Sub(surfaceVelocity), geom.Vec{X: best.normal[0], Y: best.normal[1]})
	}
	if s.traits != nil && best.isSupported() {
		s.begin(i, slide)
		best.until = min(best.until, s.now+slide.length)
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
func (s *Solver) regimeOn(f model.Fixture, frame *geom.Frame, i int32, touch float64, next *phase) (c regime, ok bool) {
	m, shape, on := &s.particles[i], s.shapeOf(i), contact{a: i, b: model.Fixed, fixture: f}
	if s.HasHeat && s.canLift(&on) || frame.Spin != 0 {
		return c, false
	}
	velocity := m.velocity.Sub(frame.Velocity)
	face, isFlat := s.FaceUnder(shape, m.position, velocity, f, touch)
	if !isFlat { // a curve carries only what stands still on its very top
		face = geom.Face{Behind: geom.Never, Ahead: geom.Never}
		face.Normal, face.Gap = s.Gap(shape, m.position, f)
		if face.Normal.X != 0 || velocity.X != 0 {
			return c, false
		}
	}
	pressing, rate, height := float64(-s.Gravity*face.Normal.Y), velocity.Dot(face.Normal), lastBounce
	if s.IsElastic() {
		height = lastElasticBounce
	}
	size := shape.Size()
	if pressing <= 0 || face.Gap > touch || math.Abs(rate) > math.Sqrt(2*pressing*height*size)+geom.Noise(m.velocity, frame.Velocity) {
		return c, false
	}
	if rate > geom.Noise(m.velocity, frame.Velocity) && s.isLiftedOff(&on, face.Normal.Scale(rate), touch) {
		return c, false
	}
	slide := model.Tangential(geom.Vec{Y: s.Gravity}, face.Normal)
	if s.traits != nil {
		material := s.materialOf(&on)
		*next = s.slideOn(i, model.Tangential(velocity, face.Normal), face.Normal, slide, pressing, material.Friction, material.RollingFriction)
		slide = next.acceleration
		if !isFlat && slide.X != 0 { // its spin drives it off
			return c, false
		}
	}
	wait := geom.Never
	if face.Ahead < geom.Never {
		speed, pull := velocity.Dot(face.Along), slide.Dot(face.Along)
		if s.traits != nil {
			speed = next.velocity.Dot(face.Along)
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

// isLiftedOff reports whether a body owes its slight rise from a surface to another of s.fixtures,
// as where an arc or a shallow ramp leaves the floor. Without the rise it would run into that one
// again and again. A body that is all but cornered gets no such allowance, so that it can come to rest.
func (s *Solver) isLiftedOff(from *contact, rise geom.Vec, touch float64) bool {
	velocity, size := s.particles[from.a].velocity, s.shapeOf(from.a).Size()
	for _, f := range s.fixtures {
		if f == from.fixture {
			continue
		}
		other, gap := s.contactOf(from.a, model.Fixed, f)
		if gap > touch {
			continue
		}
		kinematic, _ := s.kinematicOf(&other)
		relative, noise := velocity.Sub(kinematic.velocity), geom.Noise(velocity, kinematic.velocity)
		if !s.isCornerSlow(geom.Flat(relative), size) && relative.Dot(other.normal) >= -noise && relative.Sub(rise).Dot(other.normal) < -2*noise {
			return true
		}
	}
	return false
}

func (s *Solver) setRegime(i int32, c regime) {
	if s.Gravity == 0 {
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
}

func (s *Solver) isSupported(i int32) bool {
	return i == model.Fixed || s.Gravity != 0 && s.regimes[i].isSupported()
}

func (s *Solver) supportOf(i int32) model.Support {
	if !s.isSupported(i) {
		return model.Support{}
	}
	c := &s.regimes[i]
	return model.Support{Normal: geom.Vec{X: c.normal[0], Y: c.normal[1]}, Depth: (float64(c.sunk) + geom.Seam) * s.shapeOf(i).Size(), Rise: c.rise}
}
