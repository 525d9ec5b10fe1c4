package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// contact is a pair that may touch during this step. Its normal is fixed for
// the step. Impulses are divided by the reduced mass, which makes them speeds
// and keeps masses out of the inner loops.
type contact struct {
	normal         geom.Vec // from b toward a
	gap            float64  // plus the slack, as of the latest substep
	impulse        float64  // of one substep
	shareA, shareB float64  // of a change in closing speed, that each end takes
	a, b           int32    // scenery is a motion past the last member's
}

func (c *contact) push(impulse float64, motions []motion) {
	a, b := &motions[c.a], &motions[c.b]
	a.velocity = a.velocity.Add(c.normal.Scale(impulse * c.shareA))
	b.velocity = b.velocity.Sub(c.normal.Scale(impulse * c.shareB))
}

// source is what a contact needs less often.
type source struct {
	gap         float64 // plus the slack, at the start of the step
	slack, size float64
	pair        int32
	load        float32 // the pair's, in case the step is done again
}

func (s *Solver) contactsOf(g *group) ([]contact, []source) {
	return s.contacts[g.from : g.from+g.contacts], s.sources[g.from : g.from+g.contacts]
}

// sceneryContactsOf returns those of a run of members.
func (s *Solver) sceneryContactsOf(first, end int) ([]contact, []source) {
	from, count := s.sceneryRunOf(first, end)
	return s.contacts[from:][:count], s.sources[from:][:count]
}

func (s *Solver) sceneryRunOf(first, end int) (from, count int) {
	from, _ = slices.BinarySearch(s.touchers, int32(first))
	count, _ = slices.BinarySearch(s.touchers[from:], int32(end))
	return s.sceneryGroup().from + from, count
}

// memberContacts yields the contacts between members.
func (s *Solver) memberContacts(yield func(*contact, *source) bool) {
	s.eachContact(s.memberGroups(), yield)
}

func (s *Solver) allContacts(yield func(*contact, *source) bool) { s.eachContact(s.groups, yield) }

func (s *Solver) eachContact(groups []group, yield func(*contact, *source) bool) {
	for g := range groups {
		contacts, sources := s.contactsOf(&groups[g])
		for k := range contacts {
			if !yield(&contacts[k], &sources[k]) {
				return
			}
		}
	}
}

func (s *Solver) forceOf(c *contact) float64 {
	return c.impulse * c.shareA / (s.plan.substep * s.plan.inverseMassOf(&s.bodies[c.a]))
}

// findContacts takes all scenery to stand still, unless it is to give carriers.
func (s *Solver) findContacts(givesCarriers bool) {
	s.contacts, s.sources = sized(s.contacts, len(s.pairs)), sized(s.sources, len(s.pairs))
	s.lively, s.unpushed = sized(s.lively, len(s.pairs)), sized(s.unpushed, len(s.bodies))
	if s.hasSpin {
		s.sizeSideArrays()
	}
	s.startedAt = s.plan.substep
	s.run(findPhase)
	s.findWithScenery(givesCarriers)
	s.startContacts(s.sceneryGroup())
}

func (s *Solver) findAmongMembers(g *group) {
	margin, length, bounceSpeed, softness := g.margin, s.plan.length(), s.plan.bounceSpeed, 1/s.plan.stiffness()
	count, lively, bouncing := g.from, g.from, false
	livelySpeed2 := -1.0
	if len(s.pairs) > bounceBudget/leastSweeps {
		livelySpeed2 = float64(livelyShare * livelyShare * s.plan.topSpeed * s.plan.topSpeed)
	}
	for k := g.from; k < g.to; k++ {
		p := &s.pairs[k]
		a, b, c := &s.bodies[p.a], &s.bodies[p.b], &s.contacts[count]
		var isNear bool
		size := min(a.radius, b.radius)
		if size > 0 {
			d, touch := a.position.Sub(b.position), a.radius+b.radius
			distance2, reach := d.Dot(d), float64(touch*(1+margin))
			isNear = distance2 <= reach*reach
			if isNear {
				distance := math.Sqrt(distance2)
				c.normal, c.gap = d.Scale(1/distance), distance-touch
				if distance == 0 {
					c.normal = geom.Vec{X: 1}
				}
			}
		} else {
			size = s.sizeOfPair(p.a, p.b)
			c.normal, c.gap = s.gapWithBlock(p)
			isNear = c.gap <= margin*(s.members[p.a].size+s.members[p.b].size)
		}
		if !isNear {
			p.load, p.stiffness = 0, 0
			continue
		}
		inverseA, inverseB := s.plan.inverseMassOf(a), s.plan.inverseMassOf(b)
		reduced := 1 / (inverseA + inverseB)
		c.a, c.b, c.shareA, c.shareB = p.a, p.b, inverseA*reduced, inverseB*reduced
		s.sources[count] = source{gap: c.gap, size: size, pair: int32(k), load: float32(p.load)}
		closing := b.velocity.Sub(a.velocity).Dot(c.normal)
		bounces := closing > bounceSpeed && closing*length >= c.gap || s.HasHeat && s.isHot(c, &s.sources[count])
		if bounces || a.velocity.Dot(a.velocity)+b.velocity.Dot(b.velocity) > livelySpeed2 {
			s.lively[lively], bouncing = int32(count), bouncing || bounces
			lively++
		}
		s.startContact(c, &s.sources[count], p, softness)
		count++
	}
	g.contacts, g.lively, g.mayBounce = count-g.from, lively-g.from, bouncing
}

// cornerSlack is the height, in sizes, of a step that a block rides over on
// other blocks. They have sunk a little, and it would catch on every seam.
const cornerSlack = 0.03

func (s *Solver) gapWithBlock(p *pair) (normal geom.Vec, gap float64) {
	offset := s.bodies[p.a].position.Sub(s.bodies[p.b].position)
	s.shapeOf(p.a).AroundShape(&s.outline, s.shapeOf(p.b))
	normal, gap = s.outline.Nearest(offset)
	if s.outline.OffSharpCorner(offset, cornerSlack*s.sizeOfPair(p.a, p.b)) {
		return geom.Vec{}, max(gap, 0) // it pushes nothing, but keeps both in this solver
	}
	return normal, gap
}

func (s *Solver) findWithScenery(givesCarriers bool) {
	g := s.sceneryGroup()
	g.contacts, g.lively, g.mayBounce, s.touchers = 0, 0, false, s.touchers[:0]
	for from, to := g.from, g.from; from < g.to; from = to {
		for to < g.to && s.pairs[to].a == s.pairs[from].a {
			to++
		}
		s.findForMember(g, from, to, givesCarriers)
	}
}

// findForMember adds the contacts for one member's run of pairs with scenery.
// A piece that lies wholly behind the plane of the nearest one gets none: it
// cannot be reached, and its corner would trip the member at a seam.
func (s *Solver) findForMember(g *group, from, to int, givesCarriers bool) {
	i := s.pairs[from].a
	b, shape, size := &s.bodies[i], s.shapeOf(i), s.members[i].size
	found, nearest := s.contacts[from:to], 0 // written at or past where they are kept
	for k := range found {
		normal, gap := s.Gap(shape, b.position, model.Fixture(^s.pairs[from+k].b))
		found[k] = contact{normal: normal, gap: gap, shareA: 1, a: i, b: int32(len(s.bodies) + min(s.groupOf(i), mostBands-1))}
		if gap < found[nearest].gap {
			nearest = k
		}
	}
	plane, planeFrame := found[nearest], s.FrameOf(model.Fixture(^s.pairs[from+nearest].b))
	for k, c := range found {
		p := &s.pairs[from+k]
		f := model.Fixture(^p.b)
		frame, reach := s.FrameOf(f), float64(s.plan.margin*size)
		if frame.IsMoving() {
			reach += float64(s.drives.speed * s.plan.length())
		}
		counts := c.gap <= reach
		if counts && k != nearest && !f.IsWall() && plane.normal.Z == 0 && planeFrame.Spin == 0 && frame.Velocity.Sub(planeFrame.Velocity).Dot(plane.normal) <= 0 {
			if offset, ok := s.OutlineOf(&s.outline, shape, f); ok {
				counts = s.outline.Extent(b.position.Sub(offset), plane.normal)+plane.gap > geom.Seam*size
			}
		}
		if !counts {
			p.load, p.stiffness = 0, 0
			continue
		}
		if givesCarriers && frame.IsMoving() {
			s.addCarrier(&c, f)
		}
		s.contacts[g.from+g.contacts], s.sources[g.from+g.contacts] = c, source{gap: c.gap, size: size, pair: int32(from + k), load: float32(p.load)}
		s.lively[g.from+g.lively] = int32(g.from + g.contacts)
		g.contacts, g.lively, s.touchers = g.contacts+1, g.lively+1, append(s.touchers, i)
		if s.motions[c.b].velocity.Sub(b.velocity).Dot(c.normal) > s.plan.bounceSpeed || s.isHot(&c, &s.sources[g.from+g.contacts-1]) {
			g.mayBounce = true
		}
	}
}

func (s *Solver) fixtureOf(from *source) model.Fixture { return model.Fixture(^s.pairs[from.pair].b) }
