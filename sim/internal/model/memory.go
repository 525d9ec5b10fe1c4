package model

// CloneWithSpare returns a copy of a list of bodies' data, with room to spare, so that
// adding a few to a million does not copy them all again.
func CloneWithSpare[T any](list []T) []T { return CopyInto(nil, list) }

// CopyInto is CloneWithSpare, in the memory of another list if that is large enough.
func CopyInto[T any](old, list []T) []T {
	if list == nil {
		return nil
	}
	if cap(old) <= len(list) {
		old = make([]T, 0, Capacity(len(list)))
	}
	return append(old[:0], list...)
}

// Capacity is the room that CloneWithSpare leaves for so many.
func Capacity(count int) int { return count + count/64 + 1 }
