//go:build !amd64 || purego

package exact

import "unsafe"

func (b *probe) search(movers []mover, chains []chain, first []int32, cell int32, offsets []int32) bool {
	return b.searchPortable(movers, chains, first, cell, offsets)
}

const canPrefetch = false

func prefetch(unsafe.Pointer, uintptr, []int32) {}
