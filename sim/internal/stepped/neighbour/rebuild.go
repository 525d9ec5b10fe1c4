package neighbour

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/stepped/workers"
)

const (
	// The members are sorted by place once in this many rebuilds, or sooner
	// if many have joined or the bands have run into each other.
	sortEvery = 64

	// lanes is how many distant runs of pairs are interleaved in a group,
	// so the processor can solve one contact while it finishes the last.
	lanes = 8

	// A band has at least this many members, so that its work outweighs handing it over.
	leastBand, mostBands = 1000, min(workers.MostLeaves, member.Grounds)
)

// Rebuild makes the pairs afresh, and carries their contacts over. The groups lose their stats and margins.
func (l *List) Rebuild(plan *timestep.Plan) {
	l.reorder(plan)
	l.upkeep.stale, l.upkeep.members, l.upkeep.banded = false, len(l.store.Bodies), len(l.store.Bodies)
	l.upkeep.addedPairs, l.upkeep.addedPasses = 0, 0
	l.buffers.chain = l.buffers.chain[:0]
	l.buffers.spheres = buffer.Sized(l.buffers.spheres, len(l.store.Bodies))
	for i := range l.store.Bodies {
		l.buffers.spheres[i] = broadphase.Sphere{Centre: l.store.Members[i].Anchor, Radius: float64(l.store.Bodies[i].Radius * (1 + Skin))}
	}
	found, _ := l.buffers.finder.Pairs(l.buffers.spheres, l.scenery.Arena, &l.scenery.Period, math.MaxInt) // with no limit it cannot fail

	l.Pairs, l.buffers.pairs = buffer.Sized(l.buffers.pairs, len(found)), l.Pairs
	if l.store.HasSpin {
		l.Tractions, l.buffers.tractions = buffer.Sized(l.buffers.tractions, len(found)), l.Tractions
	}
	l.chainOldContacts()
	l.groupPairs(found)
	l.Run(l.stages.interleave)
	l.listBlocks()
	l.Crossing().To = len(l.Pairs)
	if l.upkeep.age == 0 {
		l.upkeep.sortedSeparators = l.separatorPairs()
	}
	l.listScenery(plan.Smallest)
	l.fitTractions()
	l.carryContacts(len(found), len(l.Pairs))
}

func (l *List) separatorPairs() int { return l.Crossing().To - l.Groups[l.Bands()].From }

// groupPairs cuts the members into bands, and sorts pairs of balls by group.
func (l *List) groupPairs(found []broadphase.Pair) {
	n, bands := len(l.store.Bodies), 1
	for 2*bands*leastBand <= n && bands < mostBands && (bands < 2 || 4*bands*leastBand <= n) {
		bands *= 2
	}
	l.clearGroups(bands)
	width := int32((n + bands - 1) / bands)
	holderOf := func(p broadphase.Pair) *Group {
		a := int(p.A / width)
		if p.B >= int32(a+1)*width {
			for b := int(p.B / width); a != b; {
				a, b = workers.Parent(a, bands), workers.Parent(b, bands)
			}
		}
		return &l.Groups[a]
	}
	for k, p := range found {
		found[k] = broadphase.Pair{A: min(p.A, p.B), B: max(p.A, p.B)}
		holderOf(found[k]).To++
	}
	from := 0
	for k := range l.MemberGroups() {
		g := &l.Groups[k]
		g.First, g.End = min(k*int(width), n), min((k+1)*int(width), n)
		g.From, g.To, from = from, from, from+g.To
	}
	grouped := buffer.Sized(l.buffers.found, len(found))
	for _, p := range found {
		g := holderOf(p)
		grouped[g.To] = p
		g.To++
	}
	l.buffers.found = grouped
}

func (l *List) interleavePairs(g *Group) {
	grouped, pairs := l.buffers.found[g.From:g.To], l.Pairs[g.From:g.From]
	run := (len(grouped) + lanes - 1) / lanes
	for start := range run {
		for at := start; at < len(grouped); at += run {
			pairs = append(pairs, Pair{A: grouped[at].A, B: grouped[at].B})
		}
	}
	l.carryContacts(g.From, g.To)
}

func (l *List) listBlocks() {
	for j := range int32(len(l.store.Bodies)) {
		if l.store.Bodies[j].Radius > 0 {
			continue
		}
		for i := range int32(len(l.store.Bodies)) {
			if (l.store.Bodies[i].Radius > 0 || i < j) && l.areNeighbours(i, j) {
				l.Pairs = append(l.Pairs, Pair{A: min(i, j), B: max(i, j)})
			}
		}
	}
}

func (l *List) listScenery(smallest float64) {
	g := l.Scenery()
	g.From = len(l.Pairs)
	l.upkeep.leeway = 0
	l.findDrives()
	if l.drives.near != (model.DriveSet{}) {
		l.upkeep.leeway = float64(Skin * smallest)
	}
	l.drives.leeway = l.upkeep.leeway
	for i := range int32(len(l.store.Bodies)) {
		l.listSceneryOf(i)
	}
	g.To = len(l.Pairs)
}

func (l *List) listSceneryOf(i int32) {
	m := &l.store.Members[i]
	if p, reach := m.Anchor, float64(l.store.Bodies[i].Radius*(1+Skin)); l.scenery.FixtureCount() == 0 && reach > 0 && l.scenery.Arena.Z == 0 &&
		p.X > reach && p.Y > reach && p.X < l.scenery.Arena.X-reach && p.Y < l.scenery.Arena.Y-reach {
		return // most of a plain pile, and ten times as quick
	}
	l.buffers.fixtures = l.scenery.Near(l.buffers.fixtures[:0], l.store.ShapeOf(i), m.Anchor, l.sceneryMargin(i))
	for _, f := range l.buffers.fixtures {
		l.Pairs = append(l.Pairs, Pair{A: i, B: ^int32(f)})
	}
}

// chainOldContacts makes a chain of each member's, counted from 1.
func (l *List) chainOldContacts() {
	old := l.buffers.pairs
	head, chain := buffer.Sized(l.buffers.oldHead, len(l.store.Bodies)), buffer.Sized(l.buffers.oldChain, len(old)+1)
	l.buffers.oldHead, l.buffers.oldChain = head, chain
	clear(head)
	for k := range old {
		if p := &old[k]; p.Stiffness > 0 {
			chain[k+1], head[p.A] = head[p.A], int32(k+1)
		}
	}
}

// fitTractions makes room for those of new pairs, which have no load yet.
func (l *List) fitTractions() {
	if l.store.HasSpin {
		l.Tractions = slices.Grow(l.Tractions, max(0, len(l.Pairs)-len(l.Tractions)))[:len(l.Pairs)]
	}
}

func (l *List) carryContacts(from, to int) {
	old, head, chain := l.buffers.pairs, l.buffers.oldHead, l.buffers.oldChain
	for i := from; i < to; i++ {
		p := &l.Pairs[i]
		for k := head[p.A]; k != 0; k = chain[k] {
			if old[k-1].B == p.B {
				*p = old[k-1]
				if l.store.HasSpin && p.Load > 0 {
					l.Tractions[i] = l.buffers.tractions[k-1]
				}
				break
			}
		}
	}
}
