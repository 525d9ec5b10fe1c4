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
	Spin     geom.Vec // radians a second; a block has none
	Inertia  float64  // in mass × radius²; 0 stands for SolidSphere
	Boundary          // only a block has a temperature
}

// InertiaShare is the moment of inertia over mass × radius².
func (t *Traits) InertiaShare() float64 { return cmp.Or(t.Inertia, SolidSphere) }
