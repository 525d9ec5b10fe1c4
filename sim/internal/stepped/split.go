package stepped

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/neighbour"
)

// This file moves members from one pile to another, with their contacts.

// Absorb takes all the members of another pile, whose step it ends at a share and a time. They wait until the next plan.
func (s *Solver) Absorb(other *Solver, share float64, time geom.Clock) {
	if other.length > 0 {
		other.finish(share, time)
	}
	other.deal(func(int32) *Solver { return s })
}

// Split may follow [Solver.Begin]. Now and then it looks for groups of members that are out of each other's reach,
// and that no link joins. It keeps the largest, and returns a pile for each of the others. All must then begin again.
func (s *Solver) Split(links *model.Links) (others []*Solver) {
	if s.unchecked.Steps > 0 {
		return nil
	}
	groupOf := s.list.Connected()
	s.parts.links.List(links, &s.scenery.Period)
	s.parts.links.Unite(groupOf)
	counts := buffer.Sized(s.parts.counts, groupOf.Number())
	s.parts.counts = counts
	clear(counts)
	for i, group := range groupOf {
		if !s.store.Members[i].Gone {
			counts[group]++
		}
	}
	largest := slices.Index(counts, slices.Max(counts))
	if counts[largest] == s.Len() {
		return nil
	}
	piles := make([]*Solver, len(counts))
	for group, count := range counts {
		if count > 0 && group != largest {
			piles[group] = New(&s.scenery, s.laws, s.store.Indices)
			piles[group].control, others = s.control, append(others, piles[group])
		}
	}
	s.deal(func(i int32) *Solver { return piles[groupOf[i]] })
	return others
}

// deal moves each member to the pile, if any, that a function gives for its index. Members that touch must go together.
func (s *Solver) deal(pileOf func(member int32) *Solver) {
	members := s.store.Members
	goes := func(i int32) bool { return pileOf(i) != nil && !members[i].Gone }
	for i := range int32(len(members)) {
		if goes(i) {
			pileOf(i).list.Join(pileOf(i).store.Adopt(s.store, i))
		}
	}
	for k, p := range s.list.Pairs {
		if p.Stiffness == 0 || !goes(p.A) || p.B >= 0 && !goes(p.B) {
			continue
		}
		var held neighbour.Traction
		if s.store.HasSpin {
			held = s.list.Tractions[k]
		}
		to := pileOf(p.A)
		p.A = to.store.IndexOf(members[p.A].ID)
		if p.B >= 0 {
			p.B = to.store.IndexOf(members[p.B].ID)
		}
		to.list.Restore(p, held)
	}
	for i := range int32(len(members)) {
		if goes(i) {
			s.store.Drop(i)
		}
	}
}
