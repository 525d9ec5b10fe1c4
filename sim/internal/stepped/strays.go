package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Pairs are listed by the members' anchors: where each was when it was last
// listed. Few members stray from theirs in one step, so those are listed one by
// one, and everything is listed afresh only when the additions have piled up.
const (
	// Skin, in sizes, is the farthest that a member gets from its anchor.
	Skin = 0.7

	// A member is listed again if what is left of its skin is under this share of the step's margin.
	leastSkinLeft = 0.8

	// Listing afresh is cheaper with fewer members than fewestKept, or once the
	// changes to members or to pairs pass one in mostChanged.
	fewestKept, mostChanged = 48, 10

	// A listing costs about as much as this many substeps. Added pairs are dealt
	// into the bands once they have cost as much.
	listingCost = 4
)

// Index is the caller's record of where the members are.
type Index interface {
	// Anchor notes a member's new anchor.
	Anchor(id int32, position geom.Vec)
	// Members appends the id of every member that may reach into a box.
	Members(ids []int32, low, high geom.Vec) []int32
}

// updatePairs makes sure that no two members that are not a pair can meet in the planned step.
func (s *Solver) updatePairs(index Index) (work int) {
	strays, listed := s.strays[:0], s.listing.members
	s.run(strayPhase)
	for k := range s.memberGroups() {
		strays = append(strays, s.groups[k].members...)
	}
	for i := listed; i < len(s.bodies); i++ {
		if !s.members[i].gone {
			strays = append(strays, int32(i))
		}
	}
	s.strays, s.listing.stale = strays, s.listing.stale || s.drives.speed*s.plan.length() > s.drives.leeway
	if s.bands() > 1 {
		s.listing.addedPasses += s.listing.addedPairs * s.plan.substeps
		s.listing.stale = s.listing.stale || s.listing.addedPasses > listingCost*len(s.pairs)
	}
	if !s.listing.stale && len(strays) == 0 {
		return 0
	}
	changed := len(strays) + len(s.bodies) - s.count + listed - s.listing.banded
	if s.listing.stale || s.count < fewestKept || mostChanged*changed > s.count || mostChanged*s.listing.addedPairs > len(s.pairs) {
		for i := range s.bodies {
			if s.hasStrayed(i, (Skin-float64(s.plan.margin*leastSkinLeft))/2) {
				s.anchor(int32(i), index)
			}
		}
		s.list()
		s.run(measurePhase)
		s.setMargins()
		return len(s.bodies) / 4
	}
	for _, i := range strays {
		s.anchor(i, index)
	}
	s.listStrays(index)
	return len(strays)
}

func (s *Solver) findStrays(g *group) {
	g.members = g.members[:0]
	allowed := Skin - float64(leastSkinLeft*g.margin)
	for i := g.first; i < min(g.end, s.listing.members) && g.drift > allowed; i++ {
		if s.hasStrayed(i, allowed) {
			g.members = append(g.members, int32(i))
		}
	}
}

// hasStrayed is false for a member that has gone.
func (s *Solver) hasStrayed(i int, sizes float64) bool {
	m := &s.members[i]
	d, limit := s.bodies[i].position.Sub(m.anchor), sizes*m.size
	return d.Dot(d) > limit*limit
}

func (s *Solver) anchor(i int32, index Index) {
	if m := &s.members[i]; m.anchor != s.bodies[i].position {
		m.anchor = s.bodies[i].position
		index.Anchor(m.id, m.anchor)
	}
}

// listStrays adds the strays' new pairs to the crossing group.
func (s *Solver) listStrays(index Index) {
	crossing, scenery := s.crossingGroup(), s.sceneryGroup()
	s.spare.pairs = append(s.spare.pairs[:0], s.pairs[scenery.from:]...)
	if s.hasSpin {
		s.spare.tractions = append(s.spare.tractions[:0], s.tractions[scenery.from:]...)
	}
	s.pairs = s.pairs[:scenery.from]
	s.chainPairs()
	for _, i := range s.strays {
		m := &s.members[i]
		reach := s.reachOf(i)
		s.near = index.Members(s.near[:0], m.anchor.Sub(reach), m.anchor.Add(reach))
		for _, id := range s.near {
			j := s.indexOf[id]
			if a, b := min(i, j), max(i, j); a != b && s.areNeighbours(a, b) && !s.isPaired(a, b) {
				s.pairs, s.chain = append(s.pairs, pair{a: a, b: b}), append(s.chain, s.head[a])
				s.head[a] = int32(len(s.pairs))
			}
		}
	}
	s.listing.addedPairs += len(s.pairs) - crossing.to
	s.listing.members = len(s.bodies)
	crossing.to, scenery.from = len(s.pairs), len(s.pairs)
	s.relistScenery()
	s.fitTractions()
	scenery.to = len(s.pairs)
}

// relistScenery puts back the pairs with scenery from the spares, with the strays' made afresh.
func (s *Solver) relistScenery() {
	old, next := s.spare.pairs, 0
	carry := func(to int) {
		s.pairs[to] = old[next]
		if s.hasSpin {
			s.fitTractions()
			s.tractions[to] = s.spare.tractions[next]
		}
	}
	keepUpTo := func(member int32) {
		for ; next < len(old) && old[next].a < member; next++ {
			s.pairs = append(s.pairs, pair{})
			carry(len(s.pairs) - 1)
		}
	}
	for _, i := range s.strays {
		keepUpTo(i)
		from := len(s.pairs)
		s.listSceneryOf(i)
		for ; next < len(old) && old[next].a == i; next++ {
			if k := slices.IndexFunc(s.pairs[from:], func(p pair) bool { return p.b == old[next].b }); k >= 0 {
				carry(from + k)
			}
		}
	}
	keepUpTo(math.MaxInt32)
}

// chainPairs brings up to date the chains of each member's pairs, which count from 1.
func (s *Solver) chainPairs() {
	if len(s.chain) == 0 {
		s.head, s.chain = s.head[:0], append(s.chain, 0)
	}
	s.head = append(s.head, make([]int32, len(s.bodies)-len(s.head))...)
	for k := len(s.chain) - 1; k < len(s.pairs); k++ {
		a := s.pairs[k].a
		s.chain, s.head[a] = append(s.chain, s.head[a]), int32(k+1)
	}
}

func (s *Solver) isPaired(a, b int32) bool {
	k := s.head[a]
	for k != 0 && s.pairs[k-1].b != b {
		k = s.chain[k]
	}
	return k != 0
}

// reachOf is half the box round a member's anchor that it stays within.
func (s *Solver) reachOf(i int32) geom.Vec {
	m, radius := &s.members[i], s.bodies[i].radius
	reach := radius + float64(Skin*m.size)
	if radius == 0 {
		return geom.Vec{X: m.half[0] + reach, Y: m.half[1] + reach, Z: s.Arena.Z}
	}
	return geom.Vec{X: reach, Y: reach, Z: reach}
}

func (s *Solver) areNeighbours(a, b int32) bool {
	d := s.members[a].anchor.Sub(s.members[b].anchor)
	if ra, rb := s.bodies[a].radius, s.bodies[b].radius; ra > 0 && rb > 0 {
		reach := float64((ra + rb) * (1 + Skin))
		return d.Dot(d) < reach*reach
	}
	reach := s.reachOf(a).Add(s.reachOf(b))
	return math.Abs(d.X) < reach.X && math.Abs(d.Y) < reach.Y
}
