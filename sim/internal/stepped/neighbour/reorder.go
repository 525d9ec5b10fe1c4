package neighbour

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/stepped/timestep"
)

// sortKey packs a member's row, its place along the row and its index, which
// sorts three times as fast as a struct.
type sortKey uint64

const keyBits = 21 // for each

func (k sortKey) index() int32 { return int32(k & (1<<keyBits - 1)) }

func (l *List) sortKeyOf(i int, plan *timestep.Plan) sortKey {
	const most = 1<<keyBits - 1
	p := l.store.Bodies[i].Position
	if plan.Gravity >= 0 {
		p.Y = l.scenery.Arena.Y - p.Y
	}
	row, along := max(0, min(p.Y/(3*plan.Typical), most)), max(0, min(p.X/l.scenery.Arena.X, 1))*most
	return sortKey(row)<<(2*keyBits) | sortKey(along)<<keyBits | sortKey(i)
}

// reorder drops the members that have left. Now and then it also puts those
// that are near in space near in memory, from the floor up, as newcomers arrive.
func (l *List) reorder(plan *timestep.Plan) {
	u, count := &l.upkeep, l.store.Len()
	u.age++
	sorts := count > 64 && (u.age >= sortEvery || 8*u.unsorted > count || l.Bands() > 1 && l.separatorPairs()-u.addedPairs > 3*u.sortedSeparators/2)
	if !sorts && count == len(l.store.Bodies) {
		return
	}
	keys, order := l.buffers.keys[:0], l.buffers.order[:0]
	for i := range l.store.Members {
		if !l.store.Members[i].Gone {
			keys = append(keys, l.sortKeyOf(i, plan))
		}
	}
	if sorts {
		u.age, u.unsorted = 0, 0
		slices.Sort(keys)
	}
	for _, key := range keys {
		order = append(order, key.index())
	}
	l.buffers.keys, l.buffers.order = keys, order
	l.renamePairs(order)
	l.store.Reorder(order)
}

// renamePairs forgets the contacts of members that are not in the new order.
func (l *List) renamePairs(order []int32) {
	placeOf := buffer.Sized(l.buffers.placeOf, len(l.store.Bodies))
	l.buffers.placeOf = placeOf
	for i := range placeOf {
		placeOf[i] = -1
	}
	for to, from := range order {
		placeOf[from] = int32(to)
	}
	for k := range l.Pairs {
		p := &l.Pairs[k]
		p.A = placeOf[p.A]
		if p.B >= 0 {
			if l.store.HasSpin && placeOf[p.B] < p.A {
				l.Tractions[k] = l.Tractions[k].Swapped()
			}
			p.A, p.B = min(p.A, placeOf[p.B]), max(p.A, placeOf[p.B])
		}
		if p.A < 0 {
			p.Stiffness = 0
		}
	}
}
