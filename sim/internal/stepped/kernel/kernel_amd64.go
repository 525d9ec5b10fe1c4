//go:build !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"example.com/carom/sim/internal/geom"
)

// Solve makes one Gauss-Seidel pass of the springs.
func Solve(contacts []Contact, motions []Motion, soft *Softness) {
	if cpu.X86.HasAVX2 {
		solveAVX(contacts, motions, soft)
	} else {
		solvePortable(contacts, motions, soft)
	}
}

// Relax updates the gaps, and makes a rigid pass with no springs.
func Relax(contacts []Contact, infos []Info, motions []Motion, release float64) {
	if cpu.X86.HasAVX2 {
		relaxAVX(contacts, infos, motions, release)
	} else {
		relaxPortable(contacts, infos, motions, release)
	}
}

// RelaxFlat is [Relax] with sliding friction, in a flat world.
func RelaxFlat(contacts []Contact, frictions []FlatFriction, motions []Motion, rims []geom.Vec, release float64) {
	if cpu.X86.HasAVX2 {
		relaxFlatAVX(contacts, frictions, motions, rims, release)
	} else {
		relaxFlatPortable(contacts, frictions, motions, rims, release)
	}
}

//go:noescape
func relaxFlatAVX(contacts []Contact, frictions []FlatFriction, motions []Motion, rims []geom.Vec, release float64)

//go:noescape
func solveAVX(contacts []Contact, motions []Motion, soft *Softness)

//go:noescape
func relaxAVX(contacts []Contact, infos []Info, motions []Motion, release float64)
