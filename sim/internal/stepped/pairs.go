package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/model"
)

const (
	// The members are sorted by place once in this many rebuilds, or sooner
	// if many have joined or the bands have run into each other.
	sortEvery = 64

	// lanes is how many distant runs of pairs are interleaved in a group,
	// so the processor can solve one contact while it finishes the last.
	lanes = 8

	// A band has at least this many members, so that its work outweighs handing it over.
	leastBand, mostBands = 1000, 16
)

// pair joins a member to a neighbour that it may soon touch, and remembers their contact.
type pair struct {
	a, b int32   // b is a member above a, or the complement of a fixture
	load float64 // the contact's force over its reduced mass

	// A spring is compressed by the overlap less the slack. When the stiffness
	// changes, the slack takes up the difference, so that the force does not jump.
	slack     float64
	stiffness float64 // that the slack is for; with 0, all of any overlap is slack
}

// group is a run of pairs. The members are cut into bands, and each band's own
// pairs are a group, so bands can be solved side by side. The pairs between two
// bands are a separator, as are those between two such halves, and so on up a binary
// tree. Its root is the crossing group, which also has the newest members and
// pairs. The pairs with scenery come last. The cut depends only on the number
// of members, so results do not depend on the number of cores.
type group struct {
	first, end int // members
	from, to   int // pairs
	contacts   int // how many of them are contacts
	groupStats
	margin     float64 // how far its members may go, in sizes
	candidates int     // how many of its contacts are listed for bouncing
	mayBounce  bool
	isRough    bool // some contact has friction of either kind
	hasTorque  bool // some contact resists rolling or twisting
	groupOutput
	result stepResult
	_      [64]byte // keeps two cores off one cache line
}

// groupOutput is what a stage has found in a group, for one core to act on. Reading
// all the members from there would pull them out of the other cores' caches.
type groupOutput struct {
	hits    []hitRecord
	members []int32
}

// neighbourList says how far the pairs are out of date.
type neighbourList struct {
	stale    bool // everything must be listed afresh
	members  int  // how many have been listed; the rest have just been added
	banded   int  // how many of those are in bands
	unsorted int  // members added since the last sort
	age      int  // rebuilds since then

	leeway float64 // the distance that was allowed for the drives

	addedPairs       int // since everything was last listed
	addedPasses      int // the substeps that those pairs have had, which one core must do
	sortedSeparators int // pairs outside the bands, just after the last sort
}

// buffers is memory that a rebuild reuses.
type buffers struct {
	pairs       []pair
	found       []broadphase.Pair
	bodies      []body
	members     []member
	rotors      []rotor
	tractions   []traction
	head, chain []int32
}

func (s *Solver) bands() int            { return len(s.groups) / 2 }
func (s *Solver) memberGroups() []group { return s.groups[:len(s.groups)-1] }
func (s *Solver) parentOf(k int) int    { return s.bands() + k/2 }
func (s *Solver) crossingGroup() *group { return &s.groups[len(s.groups)-2] }
func (s *Solver) sceneryGroup() *group  { return &s.groups[len(s.groups)-1] }

// groupOf returns the index of the group that has a member.
func (s *Solver) groupOf(i int32) int {
	if int(i) >= s.neighbourList.banded {
		return len(s.groups) - 2
	}
	return int(i) / s.groups[0].end
}

// rebuildPairs makes the pairs afresh, and carries their contacts over.
func (s *Solver) rebuildPairs() {
	s.reorder()
	s.neighbourList.stale, s.neighbourList.members, s.neighbourList.banded = false, len(s.bodies), len(s.bodies)
	s.neighbourList.addedPairs, s.neighbourList.addedPasses = 0, 0
	s.chain = s.chain[:0]
	s.spheres = sized(s.spheres, len(s.bodies))
	for i := range s.bodies {
		s.spheres[i] = broadphase.Sphere{Centre: s.members[i].anchor, Radius: float64(s.bodies[i].radius * (1 + Skin))}
	}
	found, _ := s.finder.Pairs(s.spheres, s.Arena, math.MaxInt) // with no limit it cannot fail

	s.pairs, s.buffers.pairs = sized(s.buffers.pairs, len(found)), s.pairs
	if s.hasSpin {
		s.tractions, s.buffers.tractions = sized(s.buffers.tractions, len(found)), s.tractions
	}
	s.chainOldContacts()
	s.groupPairs(found)
	s.run(interleaveStage)
	s.listBlocks()
	s.crossingGroup().to = len(s.pairs)
	if s.neighbourList.age == 0 {
		s.neighbourList.sortedSeparators = s.separatorPairs()
	}
	s.listScenery()
	s.fitTractions()
	s.carryContacts(len(found), len(s.pairs))
}

func (s *Solver) separatorPairs() int { return s.crossingGroup().to - s.groups[s.bands()].from }

// groupPairs cuts the members into bands, and sorts pairs of balls by group.
func (s *Solver) groupPairs(found []broadphase.Pair) {
	n, bands := len(s.bodies), 1
	for 2*bands*leastBand <= n && bands < mostBands && (bands < 2 || 4*bands*leastBand <= n) {
		bands *= 2
	}
	s.groups = sized(s.groups, max(2*bands, 3))
	for k := range s.groups {
		s.groups[k] = group{groupOutput: s.groups[k].groupOutput}
	}
	width := int32((n + bands - 1) / bands)
	holderOf := func(p broadphase.Pair) *group {
		a := int(p.A / width)
		if p.B >= int32(a+1)*width {
			for b := int(p.B / width); a != b; {
				a, b = s.parentOf(a), s.parentOf(b)
			}
		}
		return &s.groups[a]
	}
	for k, p := range found {
		found[k] = broadphase.Pair{A: min(p.A, p.B), B: max(p.A, p.B)}
		holderOf(found[k]).to++
	}
	from := 0
	for k := range s.memberGroups() {
		g := &s.groups[k]
		g.first, g.end = min(k*int(width), n), min((k+1)*int(width), n)
		g.from, g.to, from = from, from, from+g.to
	}
	grouped := sized(s.buffers.found, len(found))
	for _, p := range found {
		g := holderOf(p)
		grouped[g.to] = p
		g.to++
	}
	s.buffers.found = grouped
}

func (s *Solver) interleavePairs(g *group) {
	grouped, pairs := s.buffers.found[g.from:g.to], s.pairs[g.from:g.from]
	run := (len(grouped) + lanes - 1) / lanes
	for start := range run {
		for at := start; at < len(grouped); at += run {
			pairs = append(pairs, pair{a: grouped[at].A, b: grouped[at].B})
		}
	}
	s.carryContacts(g.from, g.to)
}

func (s *Solver) listBlocks() {
	for j := range int32(len(s.bodies)) {
		if s.bodies[j].radius > 0 {
			continue
		}
		for i := range int32(len(s.bodies)) {
			if (s.bodies[i].radius > 0 || i < j) && s.areNeighbours(i, j) {
				s.pairs = append(s.pairs, pair{a: min(i, j), b: max(i, j)})
			}
		}
	}
}

func (s *Solver) listScenery() {
	g := s.sceneryGroup()
	g.from = len(s.pairs)
	s.neighbourList.leeway = 0
	if s.HasDrives() {
		s.neighbourList.leeway = float64(Skin * s.plan.smallest)
	}
	s.drives.near, s.drives.leeway = model.DriveSet{}, s.neighbourList.leeway
	for i := range int32(len(s.bodies)) {
		s.listSceneryOf(i)
	}
	g.to = len(s.pairs)
}

func (s *Solver) listSceneryOf(i int32) {
	m := &s.members[i]
	if p, reach := m.anchor, float64(s.bodies[i].radius*(1+Skin)); s.FixtureCount() == 0 && reach > 0 && s.Arena.Z == 0 &&
		p.X > reach && p.Y > reach && p.X < s.Arena.X-reach && p.Y < s.Arena.Y-reach {
		return // most of a plain pile, and ten times as quick
	}
	s.markDrives(i)
	s.fixtures = s.Near(s.fixtures[:0], s.shapeOf(i), m.anchor, s.sceneryMargin(i))
	for _, f := range s.fixtures {
		s.pairs = append(s.pairs, pair{a: i, b: ^int32(f)})
	}
}

// chainOldContacts makes a chain of each member's, counted from 1.
func (s *Solver) chainOldContacts() {
	old := s.buffers.pairs
	head, chain := sized(s.buffers.head, len(s.bodies)), sized(s.buffers.chain, len(old)+1)
	s.buffers.head, s.buffers.chain = head, chain
	clear(head)
	for k := range old {
		if p := &old[k]; p.stiffness > 0 {
			chain[k+1], head[p.a] = head[p.a], int32(k+1)
		}
	}
}

// fitTractions makes room for those of new pairs, which have no load yet.
func (s *Solver) fitTractions() {
	if s.hasSpin {
		s.tractions = slices.Grow(s.tractions, max(0, len(s.pairs)-len(s.tractions)))[:len(s.pairs)]
	}
}

func (s *Solver) carryContacts(from, to int) {
	old, head, chain := s.buffers.pairs, s.buffers.head, s.buffers.chain
	for i := from; i < to; i++ {
		p := &s.pairs[i]
		for k := head[p.a]; k != 0; k = chain[k] {
			if old[k-1].b == p.b {
				*p = old[k-1]
				if s.hasSpin && p.load > 0 {
					s.tractions[i] = s.buffers.tractions[k-1]
				}
				break
			}
		}
	}
}
