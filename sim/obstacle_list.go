package sim

import "slices"

// obstacleList is the obstacles in order of number. Its slices are replaced and
// never written to, so clones share them.
type obstacleList struct {
	all     []Obstacle
	numbers []int
	ids     []int32
	issued  int
}

// rebuilt is like ballList's, and takes over the slice.
func (l *obstacleList) rebuilt(all []Obstacle) obstacleList {
	kept := min(len(all), len(l.numbers))
	next := obstacleList{all, l.numbers[:kept:kept], slices.Repeat([]int32{noID}, len(all)), l.issued}
	for range all[kept:] {
		next.issued++
		next.numbers = append(next.numbers, next.issued)
	}
	return next
}

func (l *obstacleList) find(number int) (index int, ok bool) {
	return slices.BinarySearch(l.numbers, number)
}
