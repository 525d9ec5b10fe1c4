package stepped

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/near"
)

const (
	// skin, in sizes, is how far around each body its links reach.
	skin = 0.5

	// listSlack is how far a body may stray before they are made again. It is
	// nearer to two skins than to one: two bodies seldom both use all of it, head on.
	listSlack = 0.85

	// The balls are sorted by place once in this many listings.
	sortEvery = 64

	// lanes is how many distant runs of pairs are dealt in turn into the list,
	// so the processor can solve one contact while it finishes the last.
	lanes = 8
)

// link joins a body to a neighbour that it may soon touch.
type link struct {
	a, b int32   // b is a body above a, or the complement of a fixture
	load float64 // the contact's force over its reduced mass, kept for the next step
}

type sortKey struct {
	row, x float64
	from   int32
}

// list makes the links afresh, those with scenery last, and carries the loads over.
func (s *Solver) list() {
	if s.listings%sortEvery == 0 {
		s.sortByPlace()
	}
	s.listings++
	s.drift = 0

	s.spheres = s.spheres[:0]
	for i := range s.bodies {
		b := &s.bodies[i]
		s.listedAt[i] = b.position
		if i < s.balls {
			s.spheres = append(s.spheres, near.Sphere{Centre: b.position, Radius: float64(b.radius * (1 + skin))})
		}
	}
	pairs, _ := s.finder.Pairs(s.spheres, s.Arena, 64*s.balls+1024)
	old, links := s.links, s.spareLinks[:0]
	run := (len(pairs) + lanes - 1) / lanes
	for start := range run {
		for k := start; k < len(pairs); k += run {
			links = append(links, link{a: min(pairs[k].A, pairs[k].B), b: max(pairs[k].A, pairs[k].B)})
		}
	}
	for j := s.balls; j < len(s.bodies); j++ {
		block, half := &s.bodies[j], s.halves[j-s.balls]
		for i := range int32(j) {
			b := &s.bodies[i]
			reach := s.shapeOf(i).Reach() + float64(skin*(b.size+block.size))
			if d := b.position.Sub(block.position); math.Abs(d.X) < half.X+reach && math.Abs(d.Y) < half.Y+reach {
				links = append(links, link{a: i, b: int32(j)})
			}
		}
	}
	for i := range int32(len(s.bodies)) {
		s.fixtures = s.Near(s.fixtures[:0], s.shapeOf(i), s.bodies[i].position, float64(2*skin*s.bodies[i].size))
		for _, f := range s.fixtures {
			links = append(links, link{a: i, b: ^int32(f)})
		}
	}
	s.links, s.spareLinks = links, old
	s.carryLoads(old)
}

func (s *Solver) carryLoads(old []link) {
	// Chains of each body's loaded links, counted from 1.
	s.head, s.chain = sized(s.head, len(s.bodies)), sized(s.chain, len(old)+1)
	clear(s.head)
	for k, l := range old {
		if l.load > 0 {
			s.chain[k+1], s.head[l.a] = s.head[l.a], int32(k+1)
		}
	}
	for i := range s.links {
		l := &s.links[i]
		for k := s.head[l.a]; k != 0; k = s.chain[k] {
			if old[k-1].b == l.b {
				l.load = old[k-1].load
				break
			}
		}
	}
}

// sortByPlace puts balls that are near in space near in memory.
func (s *Solver) sortByPlace() {
	rowHeight := 3 * s.unitSpeed * s.unitTime
	s.order = s.order[:0]
	for i := range s.balls {
		p := s.bodies[i].position
		s.order = append(s.order, sortKey{math.Floor(p.Y / rowHeight), p.X, int32(i)})
	}
	slices.SortFunc(s.order, func(a, b sortKey) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.x, b.x), cmp.Compare(a.from, b.from))
	})
	s.head = sized(s.head, s.balls)
	for to, key := range s.order {
		s.head[key.from] = int32(to)
	}
	for start := range s.order { // each cycle of the permutation, in place
		first, to := s.bodies[start], start
		for int(s.order[to].from) != start {
			from := int(s.order[to].from)
			s.bodies[to], s.order[to].from, to = s.bodies[from], int32(to), from
		}
		s.bodies[to], s.order[to].from = first, int32(to)
	}
	renamed := func(i int32) int32 {
		if i < 0 || int(i) >= s.balls {
			return i
		}
		return s.head[i]
	}
	for k := range s.links {
		l := &s.links[k]
		if l.a, l.b = renamed(l.a), renamed(l.b); l.b >= 0 && l.b < l.a {
			l.a, l.b = l.b, l.a
		}
	}
}

// loadFromOverlap gives each link the load that its spring has at rest, so a
// saved or edited pile does not sag and ring.
func (s *Solver) loadFromOverlap() {
	if s.gravity == 0 {
		return
	}
	spring := s.spring()
	for k := range s.links {
		l := &s.links[k]
		if _, gap := s.gapOf(l); gap < 0 && -gap < 1.5*worstOverlap*s.sizeOfPair(l.a, l.b) {
			l.load = -gap * spring * spring
		}
	}
}

// sizeOfPair is the smaller size of a and b, where b may be no body.
func (s *Solver) sizeOfPair(a, b int32) float64 {
	if b < 0 || int(b) >= len(s.bodies) {
		return s.bodies[a].size
	}
	return min(s.bodies[a].size, s.bodies[b].size)
}

// cornerSlack is the height, in sizes, of a step that a block rides over. A
// resting block has sunk a little, and would catch on every seam in its way.
const cornerSlack = 0.03

// gapOf measures a link. The normal points toward a.
func (s *Solver) gapOf(l *link) (normal geom.Vec, gap float64) {
	shape, p := s.shapeOf(l.a), s.bodies[l.a].position
	fixture := model.Fixture(^l.b)
	switch {
	case l.b >= 0 && !shape.IsBlock():
		return shape.Gap(s.shapeOf(l.b), p.Sub(s.bodies[l.b].position))
	case l.b >= 0:
		shape.AroundShape(&s.outline, s.shapeOf(l.b))
		p = p.Sub(s.bodies[l.b].position)
	case fixture.IsWall() || !shape.IsBlock():
		return s.Gap(shape, p, fixture)
	default:
		shape.AroundSegment(&s.outline, s.Segment(fixture))
	}
	if s.outline.OffSharpCorner(p, cornerSlack*s.sizeOfPair(l.a, l.b)) {
		return geom.Vec{X: 1}, geom.Never
	}
	return s.outline.Nearest(p)
}

func sized[T any](buffer []T, n int) []T { return slices.Grow(buffer[:0], n)[:n] }
