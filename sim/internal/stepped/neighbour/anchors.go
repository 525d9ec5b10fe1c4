package neighbour

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/timestep"
)

// The pairs are a Verlet list. They are listed by the members' anchors: where each was when it was last
// listed. Few members are displaced far from theirs in one step, so those are listed one by
// one, and everything is listed afresh only when the additions have piled up.
const (
	// Skin is the farthest that a member gets from its anchor, in sizes.
	Skin = 0.7

	// LeastSkinLeft is the share of the step's margin that must be left of a member's skin, or it is listed again.
	LeastSkinLeft = 0.8

	// Listing afresh is cheaper with fewer members than fewestKept, or once the
	// changes to members or to pairs pass one in mostChanged.
	fewestKept, mostChanged = 48, 10

	// A rebuild costs about as much as this many substeps. Added pairs are sorted
	// into the bands once they have cost as much.
	rebuildCost = 4
)

// Index is the caller's record of where the members are.
type Index interface {
	// Anchor notes a member's new anchor, which may have been brought back across a seam.
	Anchor(id int32, position geom.Vec)
	// Members appends the id of every member, of any pile, that may reach into a box.
	Members(ids []int32, low, high geom.Vec) []int32
}

// Update makes sure that no two members that are not a pair can meet in the planned step.
// The groups must have their stats. It returns its work, in the units of a [model.Log].
func (l *List) Update(plan *timestep.Plan, index Index) (work int) {
	displaced, listed := l.buffers.displaced[:0], l.upkeep.members
	l.SetMargins(plan)
	l.Run(l.stages.findDisplaced)
	for k := range l.MemberGroups() {
		displaced = append(displaced, l.Groups[k].displaced...)
	}
	for i := listed; i < len(l.store.Bodies); i++ {
		if !l.store.Members[i].Gone {
			displaced = append(displaced, int32(i))
		}
	}
	l.buffers.displaced, l.upkeep.stale = displaced, l.upkeep.stale || plan.DriveSpeed*plan.Length() > l.drives.leeway
	if l.Bands() > 1 {
		l.upkeep.addedPasses += l.upkeep.addedPairs * plan.Substeps
		l.upkeep.stale = l.upkeep.stale || l.upkeep.addedPasses > rebuildCost*len(l.Pairs)
	}
	if !l.upkeep.stale && len(displaced) == 0 {
		return 0
	}
	changed := len(displaced) + len(l.store.Bodies) - l.store.Len() + listed - l.upkeep.banded
	if l.upkeep.stale || l.store.Len() < fewestKept || mostChanged*changed > l.store.Len() || mostChanged*l.upkeep.addedPairs > len(l.Pairs) {
		for i := range l.store.Bodies {
			if l.isDisplaced(i, (Skin-float64(plan.Margin*LeastSkinLeft))/2) {
				l.anchor(int32(i), index)
			}
		}
		l.Rebuild(plan)
		l.Measure()
		l.SetMargins(plan)
		return len(l.store.Bodies) / 4
	}
	for _, i := range displaced {
		l.anchor(i, index)
	}
	l.listDisplaced(index)
	return len(displaced)
}

func (l *List) findDisplaced(g *Group) {
	g.displaced = g.displaced[:0]
	allowed := Skin - float64(LeastSkinLeft*g.Margin)
	for i := g.First; i < min(g.End, l.upkeep.members) && g.Drift > allowed; i++ {
		if l.isDisplaced(i, allowed) {
			g.displaced = append(g.displaced, int32(i))
		}
	}
}

// isDisplaced is false for a member that has gone.
func (l *List) isDisplaced(i int, sizes float64) bool {
	m := &l.store.Members[i]
	d, limit := l.store.Bodies[i].Position.Sub(m.Anchor), sizes*m.Size
	return d.Dot(d) > limit*limit
}

func (l *List) anchor(i int32, index Index) {
	if m := &l.store.Members[i]; m.Anchor != l.store.Bodies[i].Position {
		b := &l.store.Bodies[i]
		if l.scenery.Period.Wraps {
			b.Position, _ = l.scenery.Period.Wrap(b.Position)
			m.CheckedAt = l.scenery.Period.Beside(m.CheckedAt, b.Position)
		}
		m.Anchor = b.Position
		index.Anchor(m.ID, m.Anchor)
	}
}

// listDisplaced adds the displaced members' new pairs to the crossing group.
func (l *List) listDisplaced(index Index) {
	crossing, scenery := l.Crossing(), l.Scenery()
	l.buffers.pairs = append(l.buffers.pairs[:0], l.Pairs[scenery.From:]...)
	if l.store.HasSpin {
		l.buffers.tractions = append(l.buffers.tractions[:0], l.Tractions[scenery.From:]...)
	}
	l.Pairs = l.Pairs[:scenery.From]
	l.chainPairs()
	for _, i := range l.buffers.displaced {
		m := &l.store.Members[i]
		reach := Reach(l.store.ShapeOf(i), l.scenery.Arena.Z)
		l.buffers.near = index.Members(l.buffers.near[:0], m.Anchor.Sub(reach), m.Anchor.Add(reach))
		for _, id := range l.buffers.near {
			j := l.store.IndexOf(id)
			if a, b := min(i, j), max(i, j); a != b && l.store.Has(id) && l.areNeighbours(a, b) && !l.isPaired(a, b) {
				l.Pairs, l.buffers.chain = append(l.Pairs, Pair{A: a, B: b}), append(l.buffers.chain, l.buffers.head[a])
				l.buffers.head[a] = int32(len(l.Pairs))
			}
		}
	}
	l.upkeep.addedPairs += len(l.Pairs) - crossing.To
	l.upkeep.members = len(l.store.Bodies)
	crossing.To, scenery.From = len(l.Pairs), len(l.Pairs)
	l.relistScenery()
	l.fitTractions()
	scenery.To = len(l.Pairs)
}

// relistScenery puts back the pairs with scenery from the buffers, with the displaced members' made afresh.
func (l *List) relistScenery() {
	old, next := l.buffers.pairs, 0
	carry := func(to int) {
		l.Pairs[to] = old[next]
		if l.store.HasSpin {
			l.fitTractions()
			l.Tractions[to] = l.buffers.tractions[next]
		}
	}
	keepUpTo := func(i int32) {
		for ; next < len(old) && old[next].A < i; next++ {
			l.Pairs = append(l.Pairs, Pair{})
			carry(len(l.Pairs) - 1)
		}
	}
	for _, i := range l.buffers.displaced {
		keepUpTo(i)
		from := len(l.Pairs)
		l.markDrives(i)
		l.listSceneryOf(i)
		for ; next < len(old) && old[next].A == i; next++ {
			if k := slices.IndexFunc(l.Pairs[from:], func(p Pair) bool { return p.B == old[next].B }); k >= 0 {
				carry(from + k)
			}
		}
	}
	keepUpTo(math.MaxInt32)
}

// chainPairs brings up to date the chains of each member's pairs, which count from 1.
func (l *List) chainPairs() {
	if len(l.buffers.chain) == 0 {
		l.buffers.head, l.buffers.chain = l.buffers.head[:0], append(l.buffers.chain, 0)
	}
	l.buffers.head = append(l.buffers.head, make([]int32, len(l.store.Bodies)-len(l.buffers.head))...)
	for k := len(l.buffers.chain) - 1; k < len(l.Pairs); k++ {
		a := l.Pairs[k].A
		l.buffers.chain, l.buffers.head[a] = append(l.buffers.chain, l.buffers.head[a]), int32(k+1)
	}
}

func (l *List) isPaired(a, b int32) bool {
	k := l.buffers.head[a]
	for k != 0 && l.Pairs[k-1].B != b {
		k = l.buffers.chain[k]
	}
	return k != 0
}

// Reach is half the box round its anchor that a member stays within, in an arena of some depth.
func Reach(shape model.Shape, depth float64) geom.Vec {
	reach := shape.Radius + float64(Skin*shape.Size())
	if shape.IsBlock() {
		return geom.Vec{X: shape.Half.X + reach, Y: shape.Half.Y + reach, Z: depth}
	}
	return geom.Vec{X: reach, Y: reach, Z: reach}
}

// InReach reports whether two members may touch, while their anchors are an offset apart.
func InReach(a, b model.Shape, offset geom.Vec) bool {
	if !a.IsBlock() && !b.IsBlock() {
		reach := float64((a.Radius + b.Radius) * (1 + Skin))
		return offset.Dot(offset) < reach*reach
	}
	reach := Reach(a, 0).Add(Reach(b, 0))
	return math.Abs(offset.X) < reach.X && math.Abs(offset.Y) < reach.Y
}

func (l *List) areNeighbours(a, b int32) bool {
	return InReach(l.store.ShapeOf(a), l.store.ShapeOf(b), l.scenery.Period.Nearest(l.store.Members[a].Anchor.Sub(l.store.Members[b].Anchor)))
}
