package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Table is cloth on the +z side of a flat world. The zero value is none.
type Table struct {
	Gravity          float64 // length a second², pressing on the cloth
	Friction         float64 // slows a slip on the cloth by this share of Gravity
	RollingFriction  float64 // slows a ball that rolls, likewise
	SpinningFriction float64 // slows a spin about z by this × Gravity / (inertia × radius)
}

// ClothNormal is the normal of a table.
var ClothNormal = geom.Vec{Z: -1}

// Plane returns the cloth.
func (t *Table) Plane() Plane {
	return Plane{Normal: ClothNormal, Pressing: t.Gravity, Friction: t.Friction, RollingFriction: t.RollingFriction}
}

// Twist returns what is left of a ball's spin about z after some seconds.
func (t *Table) Twist(spin, radius, inertia, seconds float64) float64 {
	lost := float64(t.SpinningFriction * t.Gravity / (inertia * radius) * seconds)
	return spin - math.Copysign(min(lost, math.Abs(spin)), spin)
}

// After returns a body's motion once it has been left to the cloth for some seconds.
func (t *Table) After(b Slider, seconds float64) (velocity, spin geom.Vec) {
	const mostPhases = 3 // skidding, rolling and rest
	if b.Radius > 0 {
		b.Spin.Z = t.Twist(b.Spin.Z, b.Radius, b.Inertia, seconds)
	}
	cloth := t.Plane()
	for range mostPhases {
		p := cloth.PhaseOf(&b, 0)
		length := min(p.Length, seconds)
		b.Velocity, b.Spin, seconds = p.Velocity.Add(p.Acceleration.Scale(length)), p.Spin.Add(p.AngularAcceleration.Scale(length)), seconds-length
	}
	return b.Velocity, b.Spin
}
