package exact

import (
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/island"
)

// islandList holds the islands by a number that does not change.
type islandList struct {
	all           []*island.Island // with gaps
	unused        []int32
	count, moving int
	ended         island.Sums // of the steps that have
	byID          []membership
}

// membership is what is known of a body's latest island.
type membership struct {
	index           int     // in its members
	beganAt, moment float64 // the world's time as it began, and the length of its implicit step
}

func (l *islandList) clone() islandList {
	c := *l
	c.all, c.unused, c.byID = slices.Clone(l.all), slices.Clone(l.unused), slices.Clone(l.byID)
	for at, is := range l.each {
		c.all[at] = is.Clone()
	}
	return c
}

func (l *islandList) each(yield func(int32, *island.Island) bool) {
	for at, is := range l.all {
		if is != nil && !yield(int32(at), is) {
			return
		}
	}
}

func (l *islandList) add(is *island.Island) (at int32) {
	at = int32(len(l.all))
	if last := len(l.unused) - 1; last >= 0 {
		at, l.unused = l.unused[last], l.unused[:last]
	} else {
		l.all = append(l.all, nil)
	}
	l.all[at] = is
	l.tally(is, 1)
	return at
}

func (l *islandList) remove(at int32) *island.Island {
	is := l.all[at]
	l.all[at], l.unused = nil, append(l.unused, at)
	l.tally(is, -1)
	return is
}

func (l *islandList) tally(is *island.Island, change int) {
	l.count += change
	if !is.IsAtRest {
		l.moving += change
	}
}

// sumsAt returns those of all steps, up to a time.
func (l *islandList) sumsAt(t float64) island.Sums {
	sums := l.ended
	for _, is := range l.each {
		sums.Add(is.SumsAt(t))
	}
	return sums
}

func (l *islandList) footprint() (bytes int) {
	for _, is := range l.each {
		bytes += is.Footprint()
	}
	return bytes + 12*len(l.all) + int(unsafe.Sizeof(membership{}))*len(l.byID)
}

func (s *system) isInIsland(i int32) bool {
	return s.records[i].mode == constrained || s.records[i].mode == resting
}

// isBound reports whether a hit on a body may reach others that it does not touch.
func (s *system) isBound(i int32) bool { return s.isInIsland(i) || s.links.Holds(s.records[i].id) }

// isConstrained spares a world with no moving island the record.
func (s *system) isConstrained(i int32) bool {
	return s.islands.moving > 0 && s.records[i].mode == constrained
}

func (s *system) islandOf(i int32) *island.Island { return s.islands.all[s.records[i].island] }

// memberOf is a body's index in its island.
func (s *system) memberOf(i int32) int { return s.islands.byID[s.records[i].id].index }
