//go:build !purego

package exact

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func (b *probe) search(movers []mover, chains []chain, first []int32, cell int32, offsets []int32) bool {
	if !cpu.X86.HasAVX2 {
		return b.searchPortable(movers, chains, first, cell, offsets)
	}
	return searchAVX(b, &movers[0], &chains[0], &first[cell], offsets)
}

//go:noescape
func searchAVX(b *probe, movers *mover, chains *chain, cell *int32, offsets []int32) bool

const canPrefetch = true

// prefetch asks for the cache lines at these indices of an array. A wrong index is harmless.
//
//go:noescape
func prefetch(array unsafe.Pointer, stride uintptr, indices []int32)
