//go:build !amd64 || purego

package stepped

import "example.com/carom/sim/internal/geom"

func solve(contacts []contact, motions []motion, soft *softness) {
	solvePortable(contacts, motions, soft)
}

func relax(contacts []contact, infos []contactInfo, motions []motion, release float64) {
	relaxPortable(contacts, infos, motions, release)
}

func relaxFlat(contacts []contact, frictions []flatFriction, motions []motion, rims []geom.Vec, release float64) {
	relaxFlatPortable(contacts, frictions, motions, rims, release)
}
