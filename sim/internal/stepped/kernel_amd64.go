//go:build !purego

package stepped

import "golang.org/x/sys/cpu"

func solve(contacts []contact, motions []motion, soft *softness) {
	if cpu.X86.HasAVX2 {
		solveAVX(contacts, motions, soft)
	} else {
		solvePortable(contacts, motions, soft)
	}
}

func relax(contacts []contact, sources []source, motions []motion, release float64) {
	if cpu.X86.HasAVX2 {
		relaxAVX(contacts, sources, motions, release)
	} else {
		relaxPortable(contacts, sources, motions, release)
	}
}

//go:noescape
func solveAVX(contacts []contact, motions []motion, soft *softness)

//go:noescape
func relaxAVX(contacts []contact, sources []source, motions []motion, release float64)
