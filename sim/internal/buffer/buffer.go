// Package buffer reuses the memory of slices, so that a step or a clone allocates little.
//
// It imports nothing of carom.
package buffer

import "slices"

// Sized returns a slice of a length, in the memory of another if there is room. What it holds is undefined.
func Sized[T any](old []T, n int) []T { return slices.Grow(old[:0], n)[:n] }

// Copy returns a copy of a list, in the memory of another if there is room. It leaves room
// to spare, so that adding a few bodies to a million does not copy them all again.
func Copy[T any](old, list []T) []T {
	if list == nil {
		return nil
	}
	if cap(old) <= len(list) {
		old = make([]T, 0, Capacity(len(list)))
	}
	return append(old[:0], list...)
}

// Capacity is the room that [Copy] makes for so many.
func Capacity(count int) int { return count + count/64 + 1 }
