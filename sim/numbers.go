package sim

import "slices"

// ID names one thing of a world for as long as it is there, and no other after it. The zero value is nothing.
type ID struct {
	Kind   Kind
	Number int
}

// numberList is the lasting numbers of a world's things of one kind. They rise along the list.
type numberList interface {
	len() int
	numberAt(index int) int
	indexOf(number int) int // −1 if nothing has it
	appendTo(numbers []int) []int
}

// numbering is a numberList that is replaced and never written to, so clones share it.
type numbering struct {
	numbers []int
	issued  int // the highest so far
}

func (n *numbering) len() int                     { return len(n.numbers) }
func (n *numbering) numberAt(index int) int       { return n.numbers[index] }
func (n *numbering) appendTo(numbers []int) []int { return append(numbers, n.numbers...) }

func (n *numbering) indexOf(number int) int {
	if index, found := slices.BinarySearch(n.numbers, number); found {
		return index
	}
	return -1
}

// resized leaves the numbers with their places, and gives each further place a new one.
func (n *numbering) resized(count int) numbering {
	next := numbering{slices.Clip(n.numbers[:min(count, n.len())]), n.issued}
	for next.len() < count {
		next.issued++
		next.numbers = append(next.numbers, next.issued)
	}
	return next
}

// without returns a copy of a list that lacks one item.
func without[T any](list []T, index int) []T { return slices.Concat(list[:index], list[index+1:]) }

func (w *World) numbersOf(kind Kind) numberList {
	if row := rowOf(kind); row >= 0 {
		return kinds[row].numbers(w)
	}
	return &numbering{}
}

// Count returns how many things of a kind there are.
func (w *World) Count(kind Kind) int { return w.numbersOf(kind).len() }

// Number returns the number of the thing at an index in the world's State, or 0 if there is none.
func (w *World) Number(kind Kind, index int) int { return w.ID(kind, index).Number }

// Index is the inverse of [World.Number]. It returns −1 if nothing has the number.
func (w *World) Index(kind Kind, number int) int { return w.numbersOf(kind).indexOf(number) }

// ID names the thing at an index in the world's State, or nothing if there is none.
func (w *World) ID(kind Kind, index int) ID {
	if list := w.numbersOf(kind); index >= 0 && index < list.len() {
		return ID{kind, list.numberAt(index)}
	}
	return ID{}
}

// Has reports whether a thing is there.
func (w *World) Has(id ID) bool { return w.Index(id.Kind, id.Number) >= 0 }

// Remove takes a thing out. The others keep their numbers and their order.
func (w *World) Remove(id ID) error {
	index := w.Index(id.Kind, id.Number)
	if index < 0 {
		return errNotFound(id.Kind, id.Number)
	}
	return kinds[rowOf(id.Kind)].remove(w, index)
}
