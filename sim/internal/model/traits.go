package model

import (
	"cmp"

	"example.com/carom/sim/internal/geom"
)

// SolidSphere is the default moment of inertia, in mass × radius².
const SolidSphere = 0.4

// Traits is what only some worlds need to know of a body. Solvers keep it in
// side arrays, so that a plain gas keeps its speed. The zero value is a plain body's.
type Traits struct {
	IsSticky bool     // a hit on another ball leaves a rod between them
	Spin     geom.Vec // radians a second; a block has none
	Inertia  float64  // in mass × radius²; 0 stands for SolidSphere
	Boundary          // only a block has a temperature
}

// RollingArm is the couple of rolling friction, for a unit of its coefficient and of the load. It is (1 + k)·r for a
// ball on what cannot turn, which has a radius of 0 here. Two balls' arms add by their inverses, as their radii do in Hertz's contact.
func RollingArm(radiusA, inertiaA, radiusB, inertiaB float64) float64 {
	inverse := func(radius, inertia float64) float64 {
		if radius == 0 {
			return 0
		}
		return 1 / ((1 + inertia) * radius)
	}
	return 1 / (inverse(radiusA, inertiaA) + inverse(radiusB, inertiaB))
}

// InertiaShare is the moment of inertia over mass × radius².
func (t *Traits) InertiaShare() float64 { return cmp.Or(t.Inertia, SolidSphere) }
