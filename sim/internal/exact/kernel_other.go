//go:build !amd64 || purego

package exact

import "unsafe"

func (b *probe) search(particles []particle, chains []chain, first []int32, cell int32, offsets []int32) bool {
	return b.searchPortable(particles, chains, first, cell, offsets)
}

const canPrefetch = false

func prefetch(unsafe.Pointer, uintptr, []int32) {}

func dueMask(times []float64, limit uint64) uint64 { return dueMaskPortable(times, limit) }
