package stepped

import "slices"

// sortKey packs a member's row, its place along the row and its index, which
// sorts three times as fast as a struct.
type sortKey uint64

const keyBits = 21 // for each

func (k sortKey) index() int32 { return int32(k & (1<<keyBits - 1)) }

func (s *Solver) sortKeyOf(i int) sortKey {
	const most = 1<<keyBits - 1
	p := s.bodies[i].position
	if s.Gravity >= 0 {
		p.Y = s.Arena.Y - p.Y
	}
	row, along := max(0, min(p.Y/(3*s.plan.typical), most)), max(0, min(p.X/s.Arena.X, 1))*most
	return sortKey(row)<<(2*keyBits) | sortKey(along)<<keyBits | sortKey(i)
}

// reorder drops the members that have left. Now and then it also puts those
// that are near in space near in memory, from the floor up, as newcomers arrive.
func (s *Solver) reorder() {
	s.neighbourList.age++
	sorts := s.count > 64 && (s.neighbourList.age >= sortEvery || 8*s.neighbourList.unsorted > s.count ||
		s.bands() > 1 && s.separatorPairs()-s.neighbourList.addedPairs > 3*s.neighbourList.sortedSeparators/2)
	if !sorts && s.count == len(s.bodies) {
		return
	}
	order := s.sortOrder[:0]
	for i := range s.bodies {
		if !s.members[i].gone {
			order = append(order, s.sortKeyOf(i))
		}
	}
	s.sortOrder = order
	bodies, members := s.bodies, s.members // in their own order they can close up in place
	if sorts {
		s.neighbourList.age, s.neighbourList.unsorted = 0, 0
		slices.Sort(order)
		bodies, members = sized(s.buffers.bodies, s.count), sized(s.buffers.members, s.count)
		s.buffers.bodies, s.buffers.members = s.bodies, s.members
	}
	s.renamePairs(order)
	if s.hasSpin {
		s.reorderRotors(order)
	}
	for to, key := range order {
		if sorts || int(key.index()) != to {
			bodies[to], members[to] = s.bodies[key.index()], s.members[key.index()]
			s.indexOf[members[to].id] = int32(to)
		}
	}
	s.bodies, s.members, s.motions = bodies[:s.count], members[:s.count], s.motions[:s.count+mostBands]
	clear(s.motions[s.count:])
}

func (s *Solver) reorderRotors(order []sortKey) {
	rotors := sized(s.buffers.rotors, len(order))
	for to, key := range order {
		rotors[to] = s.rotors[key.index()]
	}
	s.rotors, s.buffers.rotors, s.rims = rotors, s.rotors, s.rims[:len(order)+mostBands]
	clear(s.rims[len(order):])
}

// renamePairs forgets the contacts of members that are not in the new order.
func (s *Solver) renamePairs(order []sortKey) {
	placeOf := sized(s.buffers.head, len(s.bodies))
	s.buffers.head = placeOf
	for i := range placeOf {
		placeOf[i] = -1
	}
	for to, key := range order {
		placeOf[key.index()] = int32(to)
	}
	for k := range s.pairs {
		p := &s.pairs[k]
		p.a = placeOf[p.a]
		if p.b >= 0 {
			if s.hasSpin && placeOf[p.b] < p.a {
				s.tractions[k] = s.tractions[k].swapped()
			}
			p.a, p.b = min(p.a, placeOf[p.b]), max(p.a, placeOf[p.b])
		}
		if p.a < 0 {
			p.stiffness = 0
		}
	}
}
