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

// contactInfo is what a contact needs less often.
type contactInfo struct {
	gap         float64 // plus the slack, at the start of the step
	slack, size float64
	pair        int32
	load        float32 // the pair's, in case the step is done again
}

func (s *Solver) contactsOf(g *group) ([]contact, []contactInfo) {
	return s.contacts[g.from : g.from+g.contacts], s.infos[g.from : g.from+g.contacts]
}

// sceneryContactsOf returns those of a run of members.
func (s *Solver) sceneryContactsOf(first, end int) ([]contact, []contactInfo) {
	from, count := s.sceneryRunOf(first, end)
	return s.contacts[from:][:count], s.infos[from:][:count]
}

func (s *Solver) sceneryRunOf(first, end int) (from, count int) {
	from, _ = slices.BinarySearch(s.sceneryMembers, int32(first))
	count, _ = slices.BinarySearch(s.sceneryMembers[from:], int32(end))
	return s.sceneryGroup().from + from, count
}

// memberContacts yields the contacts between members.
func (s *Solver) memberContacts(yield func(*contact, *contactInfo) bool) {
	s.eachContact(s.memberGroups(), yield)
}

func (s *Solver) allContacts(yield func(*contact, *contactInfo) bool) { s.eachContact(s.groups, yield) }

func (s *Solver) eachContact(groups []group, yield func(*contact, *contactInfo) bool) {
	for g := range groups {
		contacts, infos := s.contactsOf(&groups[g])
		for k := range contacts {
			if !yield(&contacts[k], &infos[k]) {
				return
			}
		}
	}
}

func (s *Solver) forceOf(c *contact) float64 {
	return c.impulse * c.shareA / (s.plan.substep * s.plan.inverseMassOf(&s.bodies[c.a]))
}

// findContacts takes all scenery to stand still, unless it is to give kinematic bodies.
func (s *Solver) findContacts(addsKinematics bool) {
	s.contacts, s.infos = sized(s.contacts, len(s.pairs)), sized(s.infos, len(s.pairs))
	s.candidates, s.unpushed = sized(s.candidates, len(s.pairs)), sized(s.unpushed, len(s.bodies))
	if s.hasSpin {
		s.sizeSideArrays()
	}
	s.startedAt = s.plan.substep
	s.run(findStage)
	s.findWithScenery(addsKinematics)
	s.startContacts(s.sceneryGroup())
}

// findAmongMembers turns a group's near pairs into contacts, warm-starts them, and lists
// those that may bounce. It is one loop so that a large pile's pairs are read from memory once.
func (s *Solver) findAmongMembers(g *group) {
	margin, length, bounceSpeed, compliance := g.margin, s.plan.length(), s.plan.bounceSpeed, 1/s.plan.stiffness()
	count, candidates, bouncing := g.from, g.from, false
	candidateSpeed2 := -1.0
	if len(s.pairs) > bounceBudget/leastSweeps {
		candidateSpeed2 = float64(candidateShare * candidateShare * s.plan.topSpeed * s.plan.topSpeed)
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
		s.infos[count] = contactInfo{gap: c.gap, size: size, pair: int32(k), load: float32(p.load)}
		closing := b.velocity.Sub(a.velocity).Dot(c.normal)
		bounces := closing > bounceSpeed && closing*length >= c.gap || s.HasHeat && s.isHot(c, &s.infos[count])
		if bounces || a.velocity.Dot(a.velocity)+b.velocity.Dot(b.velocity) > candidateSpeed2 {
			s.candidates[candidates], bouncing = int32(count), bouncing || bounces
			candidates++
		}
		s.startContact(c, &s.infos[count], p, compliance)
		count++
	}
	g.contacts, g.candidates, g.mayBounce = count-g.from, candidates-g.from, bouncing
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

func (s *Solver) findWithScenery(addsKinematics bool) {
	g := s.sceneryGroup()
	g.contacts, g.candidates, g.mayBounce, s.sceneryMembers = 0, 0, false, s.sceneryMembers[:0]
	for from, to := g.from, g.from; from < g.to; from = to {
		for to < g.to && s.pairs[to].a == s.pairs[from].a {
			to++
		}
		s.findForMember(g, from, to, addsKinematics)
	}
}

// findForMember adds the contacts for one member's run of pairs with scenery.
// A piece that lies wholly behind the plane of the nearest one gets none: it
// cannot be reached, and its corner would trip the member at a seam.
func (s *Solver) findForMember(g *group, from, to int, addsKinematics bool) {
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
		if addsKinematics && frame.IsMoving() {
			s.addKinematic(&c, f)
		}
		if p.load > 0 && s.IsCompound(f) {
			s.followBowl(&c, f)
		}
		s.contacts[g.from+g.contacts], s.infos[g.from+g.contacts] = c, contactInfo{gap: c.gap, size: size, pair: int32(from + k), load: float32(p.load)}
		s.candidates[g.from+g.candidates] = int32(g.from + g.contacts)
		g.contacts, g.candidates, s.sceneryMembers = g.contacts+1, g.candidates+1, append(s.sceneryMembers, i)
		if s.motions[c.b].velocity.Sub(b.velocity).Dot(c.normal) > s.plan.bounceSpeed || s.isHot(&c, &s.infos[g.from+g.contacts-1]) {
			g.mayBounce = true
		}
	}
}

// followBowl turns a contact inside a ring to where it will be half way through the step. Along the
// tangent at the start its member would sink in, and be lifted out for nothing.
func (s *Solver) followBowl(c *contact, f model.Fixture) {
	b, frame := &s.bodies[c.a], s.ShapeFrameOf(f)
	if feature := s.FeatureOf(s.shapeOf(c.a), b.position, b.velocity, f); feature.Side < 0 {
		c.normal, _ = geom.Direction(c.normal.Add(feature.Approach(b.position, b.velocity, &frame).NormalRate.Scale(s.plan.length() / 2)))
	}
}

func (s *Solver) fixtureOf(info *contactInfo) model.Fixture {
	return model.Fixture(^s.pairs[info.pair].b)
}
