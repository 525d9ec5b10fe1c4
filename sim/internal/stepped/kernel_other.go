//go:build !amd64 || purego

package stepped

import "example.com/carom/sim/internal/geom"

func solve(contacts []contact, motions []motion, soft *softness) {
	solvePortable(contacts, motions, soft)
}

func relax(contacts []contact, sources []source, motions []motion, release float64) {
	relaxPortable(contacts, sources, motions, release)
}

func relaxFlat(contacts []contact, grips []flatGrip, motions []motion, rims []geom.Vec, release float64) {
	relaxFlatPortable(contacts, grips, motions, rims, release)
}
