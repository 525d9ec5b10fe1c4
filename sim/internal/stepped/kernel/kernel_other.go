//go:build !amd64 || purego

package kernel

import "example.com/carom/sim/internal/geom"

// Solve makes one Gauss-Seidel pass of the springs.
func Solve(contacts []Contact, motions []Motion, soft *Softness) {
	solvePortable(contacts, motions, soft)
}

// Relax updates the gaps, and makes a rigid pass with no springs.
func Relax(contacts []Contact, infos []Info, motions []Motion, release float64) {
	relaxPortable(contacts, infos, motions, release)
}

// RelaxFlat is [Relax] with sliding friction, in a flat world.
func RelaxFlat(contacts []Contact, frictions []FlatFriction, motions []Motion, rims []geom.Vec, release float64) {
	relaxFlatPortable(contacts, frictions, motions, rims, release)
}
