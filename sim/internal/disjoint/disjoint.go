// Package disjoint is union-find.
//
// It imports nothing of carom.
package disjoint

// Sets holds the parent of each element. A set's root is its lowest element, so
// goroutines may work side by side on ranges that nothing joins yet.
type Sets []int32

// Separate puts each element of a range in a set of its own.
func (s Sets) Separate(first, end int) {
	for i := first; i < end; i++ {
		s[i] = int32(i)
	}
}

// Unite joins the sets of two elements.
func (s Sets) Unite(a, b int32) {
	a, b = s.rootOf(a), s.rootOf(b)
	s[max(a, b)] = min(a, b)
}

func (s Sets) rootOf(i int32) int32 {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

// Number replaces each parent with the number of its set, in the order of the sets' first elements.
func (s Sets) Number() (sets int) {
	for i, parent := range s { // a parent comes before its children, and has its number by now
		if int(parent) == i {
			s[i] = int32(sets)
			sets++
		} else {
			s[i] = s[parent]
		}
	}
	return sets
}
