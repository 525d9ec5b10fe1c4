//go:build !amd64 || purego

package stepped

func solve(contacts []contact, motions []motion, soft *softness) {
	solvePortable(contacts, motions, soft)
}

func relax(contacts []contact, sources []source, motions []motion, release float64) {
	relaxPortable(contacts, sources, motions, release)
}
