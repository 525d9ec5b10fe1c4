// Package buffer reuses the memory of slices, so that a step allocates nothing.
//
// It imports nothing of carom.
package buffer

import "slices"

// Sized returns a slice of a length, in the memory of another if there is room. What it holds is undefined.
func Sized[T any](old []T, n int) []T { return slices.Grow(old[:0], n)[:n] }
