//go:build !purego

package stepped

import (
	"golang.org/x/sys/cpu"

	"example.com/carom/sim/internal/geom"
)

func solve(contacts []contact, motions []motion, soft *softness) {
	if cpu.X86.HasAVX2 {
		solveAVX(contacts, motions, soft)
	} else {
		solvePortable(contacts, motions, soft)
	}
}

func relax(contacts []contact, infos []contactInfo, motions []motion, release float64) {
	if cpu.X86.HasAVX2 {
		relaxAVX(contacts, infos, motions, release)
	} else {
		relaxPortable(contacts, infos, motions, release)
	}
}

func relaxFlat(contacts []contact, frictions []flatFriction, motions []motion, rims []geom.Vec, release float64) {
	if cpu.X86.HasAVX2 {
		relaxFlatAVX(contacts, frictions, motions, rims, release)
	} else {
		relaxFlatPortable(contacts, frictions, motions, rims, release)
	}
}

//go:noescape
func relaxFlatAVX(contacts []contact, frictions []flatFriction, motions []motion, rims []geom.Vec, release float64)

//go:noescape
func solveAVX(contacts []contact, motions []motion, soft *softness)

//go:noescape
func relaxAVX(contacts []contact, infos []contactInfo, motions []motion, release float64)
