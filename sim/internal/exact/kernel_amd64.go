//go:build !purego

package exact

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func (b *probe) search(particles []particle, chains []chain, first []int32, cell int32, offsets []int32) bool {
	if !cpu.X86.HasAVX2 {
		return b.searchPortable(particles, chains, first, cell, offsets)
	}
	return searchAVX(b, &particles[0], &chains[0], &first[cell], offsets)
}

//go:noescape
func searchAVX(b *probe, particles *particle, chains *chain, cell *int32, offsets []int32) bool

const canPrefetch = true

// prefetch asks for the cache lines at these indices of an array. A wrong index is harmless.
//
//go:noescape
func prefetch(array unsafe.Pointer, stride uintptr, indices []int32)
