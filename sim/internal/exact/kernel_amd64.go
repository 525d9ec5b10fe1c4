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

func dueMask(times []float64, limit uint64) uint64 {
	if !cpu.X86.HasAVX2 || len(times) < 64 {
		return dueMaskPortable(times, limit)
	}
	return dueMaskAVX((*[64]float64)(times), limit)
}

//go:noescape
func dueMaskAVX(times *[64]float64, limit uint64) uint64

const canPrefetch = true

// prefetch asks for the cache lines at these indices of an array. A wrong index is harmless.
//
//go:noescape
func prefetch(array unsafe.Pointer, stride uintptr, indices []int32)
