// Package neighbour lists the pairs that may soon touch, and cuts them into groups that cores can share.
//
//	neighbour.go   pairs and groups
//	anchors.go     keeping the list up to date as members move
//	rebuild.go     making it afresh
//	reorder.go     sorting the members by place
//	drives.go      allowing for scenery that moves
//
// It imports only geom, model, broadphase, buffer, disjoint, workers, member and timestep.
package neighbour

import (
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/disjoint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/stepped/workers"
)

// Pair joins a member to a neighbour that it may soon touch, and remembers their contact.
type Pair struct {
	A, B int32   // b is a member above a, or the complement of a fixture
	Load float64 // the contact's force over its reduced mass

	// A spring is compressed by the overlap less the slack. When the stiffness
	// changes, the slack takes up the difference, so that the force does not jump.
	Slack     float64
	Stiffness float64 // that the slack is for; with 0, all of any overlap is slack
}

// Traction is what a pair remembers of its friction, for each second. It means nothing without a load.
type Traction struct{ Moment, Couple geom.Vec }

// Swapped is the traction of the same pair with its ends exchanged.
func (t Traction) Swapped() Traction { return Traction{t.Moment, t.Couple.Scale(-1)} }

// Group is a run of pairs. The members are cut into bands, and each band's own
// pairs are a group, so bands can be solved side by side. The pairs between two
// bands are a separator, as are those between two such halves, and so on up a binary
// tree. Its root is the crossing group, which also has the newest members and
// pairs. The pairs with scenery come last, in the order of their members. The cut depends only on the number
// of members, so results do not depend on the number of cores.
type Group struct {
	Index      int // in [List.Groups]
	First, End int // members
	From, To   int // pairs
	member.Stats
	Margin float64 // how far its members may go, in sizes

	// What a stage finds in a group is kept with it, for one core to act on. Reading
	// all the members from there would pull them out of the other cores' caches.
	displaced []int32
	_         [64]byte // keeps two cores off one cache line
}

// List is the pairs of a store's members.
type List struct {
	Pairs     []Pair
	Tractions []Traction // of each pair; empty in a plain world
	Groups    []Group

	store   *member.Store
	scenery *model.Scenery
	upkeep  upkeep
	drives  drives
	buffers buffers

	pool  workers.Pool
	stage func(*Group) // that the pool is running

	// These are bound once, since a method value allocates.
	runStage func(int)
	stages   struct{ measure, findDisplaced, interleave, connect func(*Group) }
}

// upkeep says how far the pairs are out of date.
type upkeep struct {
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

// buffers holds nothing between updates, but for the chains.
type buffers struct {
	pairs             []Pair // the old ones, during a rebuild
	tractions         []Traction
	oldHead, oldChain []int32 // see chainOldContacts
	head, chain       []int32 // see chainPairs; made again if empty

	finder  broadphase.Finder
	spheres []broadphase.Sphere
	found   []broadphase.Pair

	near, displaced []int32
	fixtures        []model.Fixture
	keys            []sortKey
	order, placeOf  []int32
	roots           disjoint.Sets
}

// New returns an empty list.
func New(store *member.Store, scenery *model.Scenery) *List {
	l := &List{store: store, scenery: scenery, upkeep: upkeep{stale: true}}
	l.runStage = func(k int) { l.stage(&l.Groups[k]) }
	l.stages.measure, l.stages.findDisplaced, l.stages.interleave, l.stages.connect = l.measure, l.findDisplaced, l.interleavePairs, l.connect
	l.clearGroups(1)
	return l
}

func (l *List) clearGroups(bands int) {
	l.Groups = buffer.Sized(l.Groups, workers.Root(bands)+2)
	for k := range l.Groups {
		l.Groups[k] = Group{Index: k, displaced: l.Groups[k].displaced}
	}
}

// Clone returns a copy, for copies of the store and the scenery.
func (l *List) Clone(store *member.Store, scenery *model.Scenery) *List {
	c := New(store, scenery)
	c.Pairs, c.Tractions, c.Groups, c.upkeep, c.drives = slices.Clone(l.Pairs), slices.Clone(l.Tractions), slices.Clone(l.Groups), l.upkeep, l.drives
	for k := range c.Groups {
		c.Groups[k].displaced = nil
	}
	return c
}

// Footprint is the size of a clone in bytes.
func (l *List) Footprint() int {
	return int(unsafe.Sizeof(Pair{}))*len(l.Pairs) + int(unsafe.Sizeof(Traction{}))*len(l.Tractions)
}

// AdmitSpin makes the tractions, once the store has spin.
func (l *List) AdmitSpin() { l.Tractions = make([]Traction, len(l.Pairs)) }

// Join notes a member that has just been added to the store.
func (l *List) Join(i int32) {
	l.Crossing().End = len(l.store.Bodies)
	l.upkeep.unsorted++
	l.markDrives(i)
}

// Restore gives back a pair that has slept, or was in another list, with its members in either order.
func (l *List) Restore(p Pair, held Traction) {
	if p.B >= 0 && p.B < p.A {
		p.A, p.B, held = p.B, p.A, held.Swapped()
	}
	l.Pairs = append(l.Pairs, p)
	if l.store.HasSpin {
		l.Tractions = append(l.Tractions, held)
	}
	l.upkeep.stale = true
}

// Bands returns how many of the groups, which are the first, are bands.
func (l *List) Bands() int { return len(l.Groups) / 2 }

// MemberGroups returns all but the scenery's.
func (l *List) MemberGroups() []Group { return l.Groups[:len(l.Groups)-1] }

// Crossing returns the root of the tree.
func (l *List) Crossing() *Group { return &l.Groups[len(l.Groups)-2] }

// Scenery returns the group of pairs with scenery.
func (l *List) Scenery() *Group { return &l.Groups[len(l.Groups)-1] }

// GroupOf returns the index of the group that has a member.
func (l *List) GroupOf(i int32) int {
	if int(i) >= l.upkeep.banded {
		return len(l.Groups) - 2
	}
	return int(i) / l.Groups[0].End
}

// Wake readies the other cores for some calls of [List.Run].
func (l *List) Wake() { l.pool.Wake(l.Bands()) }

// EndStep tells the cores how much work a step has been.
func (l *List) EndStep(work int) { l.pool.EndStep(work) }

// Run does a stage for each group but the scenery's. Groups that run at the same time share no member.
// The caller's core takes the top of the pile, which the exact solver reads between steps.
func (l *List) Run(stage func(*Group)) {
	l.stage = stage
	l.pool.Run(l.Bands(), l.runStage)
}

// Measure sets every group's stats.
func (l *List) Measure() { l.Run(l.stages.measure) }

func (l *List) measure(g *Group) { g.Stats = l.store.Measure(g.First, g.End) }

// Stats returns the sum of the groups'.
func (l *List) Stats() member.Stats {
	sum := member.NoStats()
	for k := range l.MemberGroups() {
		sum.Add(&l.Groups[k].Stats)
	}
	return sum
}

// SetMargins gives the groups theirs.
func (l *List) SetMargins(plan *timestep.Plan) {
	for k := range l.Groups {
		g := &l.Groups[k]
		g.Margin = plan.Margin
		if k < l.Bands() {
			g.Margin = plan.BandMargin(g.Fastest)
		}
	}
}

// Connected returns the sets of members that pairs join, which are valid until the next call. The list must be up to date.
func (l *List) Connected() disjoint.Sets {
	l.buffers.roots = buffer.Sized(l.buffers.roots, len(l.store.Bodies))
	l.Run(l.stages.connect)
	return l.buffers.roots
}

func (l *List) connect(g *Group) {
	roots, members := l.buffers.roots, l.store.Members
	roots.Separate(g.First, g.End)
	for k := g.From; k < g.To; k++ {
		if p := &l.Pairs[k]; roots[p.A] != roots[p.B] && !members[p.A].Gone && !members[p.B].Gone {
			roots.Unite(p.A, p.B)
		}
	}
}
