package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// The pairs are a Verlet list. They are listed by the members' anchors: where each was when it was last
// listed. Few members are displaced far from theirs in one step, so those are listed one by
// one, and everything is listed afresh only when the additions have piled up.
const (
	// Skin, in sizes, is the farthest that a member gets from its anchor.
	Skin = 0.7

	// A member is listed again if what is left of its skin is under this share of the step's margin.
	leastSkinLeft = 0.8

	// Listing afresh is cheaper with fewer members than fewestKept, or once the
	// changes to members or to pairs pass one in mostChanged.
	fewestKept, mostChanged = 48, 10

	// A rebuild costs about as much as this many substeps. Added pairs are sorted
	// into the bands once they have cost as much.
	rebuildCost = 4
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
	displaced, listed := s.displaced[:0], s.neighbourList.members
	s.run(displacedStage)
	for k := range s.memberGroups() {
		displaced = append(displaced, s.groups[k].members...)
	}
	for i := listed; i < len(s.bodies); i++ {
		if !s.members[i].gone {
			displaced = append(displaced, int32(i))
		}
	}
	s.displaced, s.neighbourList.stale = displaced, s.neighbourList.stale || s.drives.speed*s.plan.length() > s.drives.leeway
	if s.bands() > 1 {
		s.neighbourList.addedPasses += s.neighbourList.addedPairs * s.plan.substeps
		s.neighbourList.stale = s.neighbourList.stale || s.neighbourList.addedPasses > rebuildCost*len(s.pairs)
	}
	if !s.neighbourList.stale && len(displaced) == 0 {
		return 0
	}
	changed := len(displaced) + len(s.bodies) - s.count + listed - s.neighbourList.banded
	if s.neighbourList.stale || s.count < fewestKept || mostChanged*changed > s.count || mostChanged*s.neighbourList.addedPairs > len(s.pairs) {
		for i := range s.bodies {
			if s.isDisplaced(i, (Skin-float64(s.plan.margin*leastSkinLeft))/2) {
				s.anchor(int32(i), index)
			}
		}
		s.rebuildPairs()
		s.run(measureStage)
		s.setMargins()
		return len(s.bodies) / 4
	}
	for _, i := range displaced {
		s.anchor(i, index)
	}
	s.listDisplaced(index)
	return len(displaced)
}

func (s *Solver) findDisplaced(g *group) {
	g.members = g.members[:0]
	allowed := Skin - float64(leastSkinLeft*g.margin)
	for i := g.first; i < min(g.end, s.neighbourList.members) && g.drift > allowed; i++ {
		if s.isDisplaced(i, allowed) {
			g.members = append(g.members, int32(i))
		}
	}
}

// isDisplaced is false for a member that has gone.
func (s *Solver) isDisplaced(i int, sizes float64) bool {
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

// listDisplaced adds the displaced members' new pairs to the crossing group.
func (s *Solver) listDisplaced(index Index) {
	crossing, scenery := s.crossingGroup(), s.sceneryGroup()
	s.buffers.pairs = append(s.buffers.pairs[:0], s.pairs[scenery.from:]...)
	if s.hasSpin {
		s.buffers.tractions = append(s.buffers.tractions[:0], s.tractions[scenery.from:]...)
	}
	s.pairs = s.pairs[:scenery.from]
	s.chainPairs()
	for _, i := range s.displaced {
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
	s.neighbourList.addedPairs += len(s.pairs) - crossing.to
	s.neighbourList.members = len(s.bodies)
	crossing.to, scenery.from = len(s.pairs), len(s.pairs)
	s.relistScenery()
	s.fitTractions()
	scenery.to = len(s.pairs)
}

// relistScenery puts back the pairs with scenery from the buffers, with the displaced members' made afresh.
func (s *Solver) relistScenery() {
	old, next := s.buffers.pairs, 0
	carry := func(to int) {
		s.pairs[to] = old[next]
		if s.hasSpin {
			s.fitTractions()
			s.tractions[to] = s.buffers.tractions[next]
		}
	}
	keepUpTo := func(member int32) {
		for ; next < len(old) && old[next].a < member; next++ {
			s.pairs = append(s.pairs, pair{})
			carry(len(s.pairs) - 1)
		}
	}
	for _, i := range s.displaced {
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
