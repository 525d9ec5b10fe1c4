package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Friction on a plane is a constant acceleration until a known time. With n the
// normal, N the pressing and k the share of inertia, the underside slips at
//
//	u = v − r·ω×n
//
// A ball skids under f = −μN·û, which turns it at −n×f / (k·r) and changes the
// slip at pull + (1 + 1/k)·f. Once u is 0 it rolls, with pull / (1 + k) − ρN·v̂.
// A block only skids.

const (
	// restSpeed, as a share of √(size·N), is a slip or a speed that has ended.
	restSpeed = 1e-9

	// creepSpeed, in the same unit, is a closing speed whose hit is put off. Ending a
	// slip changes a velocity, and must not be able to cause one in no time.
	creepSpeed = 100 * restSpeed

	// Across a slope in 3D the direction of friction turns, so a phase lasts only
	// until the motion has changed by this share, or is within straightEnough radians of the slope's.
	curvedShare, straightEnough = 0.02, 1e-7
)

// phase is how a body moves until friction next changes.
type phase struct {
	velocity, spin                    geom.Vec // at the start
	acceleration, angularAcceleration geom.Vec
	length                            float64 // seconds
}

// slider is a body that lies on a plane.
type slider struct {
	velocity, spin             geom.Vec
	radius, inertia            float64 // 0 for a block
	normal, pull               geom.Vec
	slidingLimit, rollingLimit float64 // μN and ρN
	rest                       float64 // a speed that is as good as none
	isPlanar                   bool    // only a spin about z takes part
}

func (b *slider) nextPhase() phase {
	if b.radius == 0 {
		p := phase{velocity: b.unlessEnded(b.velocity)}
		friction, length := resist(p.velocity, b.pull, b.slidingLimit)
		p.acceleration, p.length = b.pull.Add(friction), length
		return p
	}
	slip := model.Tangential(b.velocity.Sub(geom.Cross(b.spin, b.normal).Scale(b.radius)), b.normal)
	if b.isPlanar {
		slip.Z = 0
	}
	response := 1 + 1/b.inertia
	if b.unlessEnded(slip) == (geom.Vec{}) && b.pull.Len() <= b.slidingLimit*response {
		return b.rolling(b.velocity.Sub(slip.Scale(1 / response)))
	}
	change, length := resist(b.unlessEnded(slip), b.pull, float64(b.slidingLimit*response))
	friction := change.Scale(1 / response)
	return phase{b.velocity, b.spin, b.pull.Add(friction), geom.Cross(friction, b.normal).Scale(1 / (b.inertia * b.radius)), length}
}

func (b *slider) rolling(velocity geom.Vec) phase {
	drive, drag := b.pull.Scale(1/(1+b.inertia)), b.rollingLimit
	if b.pull != (geom.Vec{}) { // on a slope, no more than friction has to spare
		drag = max(0, min(drag, b.slidingLimit-float64(b.inertia*drive.Len())))
	}
	p := phase{velocity: b.unlessEnded(velocity), spin: geom.Flat(b.spin)}
	if !b.isPlanar { // what turns about the normal stays
		p.spin = geom.Denoise(b.normal.Scale(b.spin.Dot(b.normal)), b.rest/b.radius)
	}
	resistance, length := resist(p.velocity, drive, drag)
	p.acceleration, p.length = drive.Add(resistance), length
	p.spin = p.spin.Add(geom.Cross(b.normal, p.velocity).Scale(1 / b.radius))
	p.angularAcceleration = geom.Cross(b.normal, p.acceleration).Scale(1 / b.radius)
	return p
}

func (b *slider) unlessEnded(motion geom.Vec) geom.Vec {
	if motion.Len() <= b.rest {
		return geom.Vec{}
	}
	return motion
}

// resist returns the dry friction, of a limit, on a motion that has a steady
// drive, and how long it stays so.
func resist(motion, drive geom.Vec, limit float64) (friction geom.Vec, length float64) {
	along, speed := geom.Direction(motion)
	along = geom.Denoise(along, geom.SpeedNoise) // what has decayed toward nothing would underflow
	switch slope, strength := geom.Direction(drive); {
	case speed == 0 && strength <= limit:
		return drive.Scale(-1), geom.Never
	case speed == 0 || limit == 0:
		return slope.Scale(-limit), geom.Never
	case geom.Cross(along, drive).Len() > straightEnough*strength:
		net := drive.Sub(along.Scale(limit))
		length = curvedShare * speed / net.Len()
		midway, _ := geom.Direction(motion.Add(net.Scale(length / 2)))
		return midway.Scale(-limit), length
	}
	if slowing := limit - drive.Dot(along); slowing > 0 {
		return along.Scale(-limit), speed / slowing
	}
	return along.Scale(-limit), geom.Never
}

// slideOn returns the phase that a body begins on a plane. Its velocity must be along that.
func (s *Solver) slideOn(i int32, velocity, normal, pull geom.Vec, pressing, friction, rollingFriction float64) phase {
	own := &s.traits[s.records[i].id]
	if friction == 0 && rollingFriction == 0 {
		return phase{velocity: velocity, spin: own.Spin, acceleration: pull, length: geom.Never}
	}
	b := slider{
		velocity: velocity, spin: own.Spin, radius: s.particles[i].radius, inertia: own.InertiaShare(), normal: normal, pull: pull,
		slidingLimit: float64(friction * pressing), rollingLimit: float64(rollingFriction * pressing), isPlanar: s.isPlanar(),
	}
	// A phase can end only on a tick of the clock, which leaves that much of its change over.
	fastest := float64(b.slidingLimit*(1+1/b.inertia)) + b.rollingLimit + pull.Len()
	b.rest = float64(restSpeed*math.Sqrt(s.shapeOf(i).Size()*pressing)) + geom.Noise(velocity, geom.Vec{}) + float64(0x1p-46*s.now*fastest)
	return b.nextPhase()
}

// creep is geom.Flight's, for bodies of a size.
func (s *Solver) creep(size float64) float64 {
	if s.traits == nil {
		return 0
	}
	return float64(creepSpeed * math.Sqrt(size*s.TotalGravity()))
}

// cloth is the normal of a table.
var tableNormal = geom.Vec{Z: -1}

func (s *Solver) settleOnTable(i int32) {
	t := &s.Table
	p := s.slideOn(i, s.particles[i].velocity, tableNormal, geom.Vec{}, t.Gravity, t.Friction, t.RollingFriction)
	s.begin(i, &p)
	s.regimes[i] = regime{acceleration: p.acceleration, until: s.now + p.length}
}

// begin starts a phase, but for its regime.
func (s *Solver) begin(i int32, p *phase) {
	own := &s.traits[s.records[i].id]
	s.particles[i].velocity, own.Spin, own.angularAcceleration = p.velocity, p.spin, p.angularAcceleration
}
