package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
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

	// A motion within this many radians of a slope's own direction goes straight.
	straightEnough = 1e-7
)

// Phase is how a body moves until friction next changes.
type Phase struct {
	Velocity, Spin                    geom.Vec // at the start
	Acceleration, AngularAcceleration geom.Vec
	Length                            float64 // seconds; 0 if friction turns, as across a slope in 3D, and there is no closed form
}

// Slider is a body that moves along a plane.
type Slider struct {
	Velocity, Spin  geom.Vec
	Radius, Inertia float64 // the first is 0 for a block
	Size            float64
}

// Plane is what it lies on.
type Plane struct {
	Normal, Pull              geom.Vec // the second is gravity along it
	Pressing                  float64  // and this is gravity into it
	Friction, RollingFriction float64
	IsPlanar                  bool // only a spin about z takes part
}

// slide is a slider on a plane.
type slide struct {
	*Slider
	*Plane
	slidingLimit, rollingLimit float64 // μN and ρN
	rest                       float64 // a speed that is as good as none
}

// PhaseOf returns the phase that a body begins, when the clock that will end it reads some seconds.
func (p *Plane) PhaseOf(body *Slider, clock float64) Phase {
	if p.Friction == 0 && p.RollingFriction == 0 {
		return Phase{Velocity: body.Velocity, Spin: body.Spin, Acceleration: p.Pull, Length: geom.Never}
	}
	b := slide{Slider: body, Plane: p, slidingLimit: float64(p.Friction * p.Pressing), rollingLimit: float64(p.RollingFriction * p.Pressing)}
	// A phase can end only on a tick of the clock, which leaves that much of its change over.
	fastest := float64(b.slidingLimit*(1+1/b.Inertia)) + b.rollingLimit + p.Pull.Len()
	b.rest = float64(restSpeed*math.Sqrt(b.Size*p.Pressing)) + geom.Noise(b.Velocity, geom.Vec{}) + float64(0x1p-46*clock*fastest)
	return b.nextPhase()
}

func (b *slide) nextPhase() Phase {
	if b.Radius == 0 {
		p := Phase{Velocity: b.unlessEnded(b.Velocity)}
		friction, length := resist(p.Velocity, b.Pull, b.slidingLimit)
		p.Acceleration, p.Length = b.Pull.Add(friction), length
		return p
	}
	slip := geom.Tangential(b.Velocity.Sub(geom.Cross(b.Spin, b.Normal).Scale(b.Radius)), b.Normal)
	if b.IsPlanar {
		slip.Z = 0
	}
	response := 1 + 1/b.Inertia
	if b.unlessEnded(slip) == (geom.Vec{}) && b.Pull.Len() <= b.slidingLimit*response {
		return b.rolling(b.Velocity.Sub(slip.Scale(1 / response)))
	}
	change, length := resist(b.unlessEnded(slip), b.Pull, float64(b.slidingLimit*response))
	friction := change.Scale(1 / response)
	return Phase{b.Velocity, b.Spin, b.Pull.Add(friction), geom.Cross(friction, b.Normal).Scale(1 / (b.Inertia * b.Radius)), length}
}

func (b *slide) rolling(velocity geom.Vec) Phase {
	drive, drag := b.Pull.Scale(1/(1+b.Inertia)), b.rollingLimit
	if b.Pull != (geom.Vec{}) { // on a slope, no more than friction has to spare
		drag = max(0, min(drag, b.slidingLimit-float64(b.Inertia*drive.Len())))
	}
	p := Phase{Velocity: b.unlessEnded(velocity), Spin: geom.Flat(b.Spin)}
	if !b.IsPlanar { // what turns about the normal stays
		p.Spin = geom.Denoise(b.Normal.Scale(b.Spin.Dot(b.Normal)), b.rest/b.Radius)
	}
	resistance, length := resist(p.Velocity, drive, drag)
	p.Acceleration, p.Length = drive.Add(resistance), length
	p.Spin = p.Spin.Add(geom.Cross(b.Normal, p.Velocity).Scale(1 / b.Radius))
	p.AngularAcceleration = geom.Cross(b.Normal, p.Acceleration).Scale(1 / b.Radius)
	return p
}

func (b *slide) unlessEnded(motion geom.Vec) geom.Vec {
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
		return friction, 0
	}
	if slowing := limit - drive.Dot(along); slowing > 0 {
		return along.Scale(-limit), speed / slowing
	}
	return along.Scale(-limit), geom.Never
}
