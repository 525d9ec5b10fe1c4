package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// gatherer collects the bodies that touch into a cluster, and knows which bodies and contacts of the world that stands for.
// It holds nothing between events.
type gatherer struct {
	*system
	impact.Cluster
	bodies   []int32   // of each node; the ground has none
	contacts []contact // of each of the cluster's
	nodeBy   []int32   // for each body, its node while it is being gathered, or else the ground

	size, pressing float64 // the least, and the most, of any contact
	hasIsland      bool
	linked         []island.Link // whose ends count from the first body
	bracer         island.Bracer
	isLinkedToPile bool
	tautLinks      int
}

// gatherFrom collects a contact, and all that is joined to it by gaps under touch, in sizes.
func (s *gatherer) gatherFrom(first contact, touch float64) {
	s.beginGathering()
	s.join(s.ordered(first))
	s.gather(first, touch)
}

func (s *gatherer) beginGathering() {
	if len(s.nodeBy) < len(s.particles) {
		s.nodeBy = make([]int32, cap(s.particles))
	}
	s.Reset(s.space())
	s.MayLoop = s.Period.Wraps
	s.linked, s.isLinkedToPile, s.tautLinks = s.linked[:0], false, 0
	s.bodies, s.contacts, s.size, s.pressing, s.hasIsland = append(s.bodies[:0], model.Fixed), s.contacts[:0], geom.Never, 0, false
}

// gather adds all that the nodes touch, and so on, but for one contact that it has already. All that is linked comes too.
func (s *gatherer) gather(first contact, touch float64) {
	for at := int32(1); int(at) < len(s.bodies); at++ {
		i := s.bodies[at]
		size := s.shapeOf(i).Size()
		for _, j := range s.byID(s.unlessFarInIsland(i, s.neighbours(i), float64(touch*size)+s.Rounding())) {
			if n := s.nodeBy[j]; n != impact.Ground && n <= at || i == first.a && j == first.b || i == first.b && j == first.a || s.records[j].mode == asleep || s.hasRod(i, j) {
				continue
			}
			if found, gap := s.contactOf(i, j, 0); gap <= float64(touch*min(size, s.shapeOf(j).Size()))+s.Rounding() {
				s.join(found)
			}
		}
		for found := range s.touchedFixtures(i, touch) {
			if surface, _ := s.surfaceOf(&found); !s.LeansLike(at, found.normal, surface.Velocity) && !s.isSeam(found) {
				s.join(found)
			}
		}
		s.gatherLinks(i, touch)
	}
	if len(s.linked) > 0 {
		s.joinLinks()
	}
	for _, i := range s.bodies[1:] {
		s.nodeBy[i] = impact.Ground
	}
	s.log.Spend(len(s.bodies))
}

// isSeam reports whether a contact is with a hidden edge of the surface that its body slides on.
func (s *gatherer) isSeam(c contact) bool {
	if c.fixture.IsWall() {
		return false
	}
	p, v := s.stateOf(c.a)
	shape := s.shapeOf(c.a)
	if s.isSupported(c.a) {
		support := s.supportOf(c.a)
		offset, ok := s.OutlineOf(&s.outline, shape, c.fixture)
		return ok && c.normal != support.Normal && support.Hides(&s.outline, p.Sub(offset), s.FrameOf(c.fixture).Velocity)
	}
	approach := s.ApproachAfter(shape, p, v, c.fixture, 0)
	return -approach.Rate > s.leastBounce(shape.Size(), s.TotalGravity()) && isGraze(approach.Rate, approach.Bend, geom.Seam*shape.Size())
}

// isGraze reports whether a gap, with a rate and an acceleration, turns round within a depth.
func isGraze(rate, acceleration, depth float64) bool { return rate*rate < 2*acceleration*depth }

// nodeOf returns a body's, and adds one if it has none. An island comes whole, and in its
// own order, so that neighbours along a rope stay next to each other wherever it is hit.
func (s *gatherer) nodeOf(i int32) int32 {
	switch {
	case i == model.Fixed:
		return impact.Ground
	case s.nodeBy[i] != impact.Ground:
	case s.isInIsland(i):
		members := s.islandOf(i).Members
		for k := range members {
			s.addNode(s.slotOf[members[k].ID])
		}
		s.hasIsland = true
	default:
		s.addNode(i)
	}
	return s.nodeBy[i]
}

func (s *gatherer) addNode(i int32) {
	s.nodeBy[i], s.bodies = s.AddNode(s.rigidBodyOf(i)), append(s.bodies, i)
}

// join adds a contact, and its bodies.
func (s *gatherer) join(found contact) {
	surface, centripetal := s.surfaceOf(&found)
	s.AddContact(impact.Contact{Ends: [2]int32{s.nodeOf(found.a), s.nodeOf(found.b)}, Normal: found.normal, Material: s.materialOf(&found), Surface: surface})
	s.contacts = append(s.contacts, found)
	s.size, s.pressing = min(s.size, s.sizeOf(&found)), max(s.pressing, s.pressingOf(&found, centripetal))
}

// gatherLinks adds the other ends of a body's links, and those links that it is the first end of. A string is taut within touch, in sizes.
func (s *gatherer) gatherLinks(i int32, touch float64) {
	id := s.records[i].id
	for handle := range s.links.Of(id) {
		l, c := s.links.At(handle), contact{a: i, b: model.Fixed, fixture: model.NoFixture, link: handle + 1}
		inverseMass := s.records[i].inverseMass
		if other := l.Other(id); other != model.Fixed {
			c.b = s.slotOf[other]
			inverseMass += s.records[c.b].inverseMass
		}
		if c.b != model.Fixed && s.isInPile(c.b) {
			s.isLinkedToPile = true
			continue
		}
		ends := [2]int32{s.nodeOf(i), s.nodeOf(c.b)}
		if l.A != id {
			continue
		}
		offset, velocity := s.spanAt(l, s.now)
		along, distance := geom.Direction(offset)
		size := s.sizeOf(&c)
		isTaut := l.Type == model.Rod || l.Type == model.String && l.Length-distance <= float64(touch*size)+s.Rounding()
		s.linked = append(s.linked, island.Link{Link: *l, Handle: handle, Ends: [2]int{int(ends[0]) - 1, int(ends[1]) - 1}, IsTaut: isTaut, Along: along})
		s.size, s.pressing, s.hasIsland = min(s.size, size), max(s.pressing, s.TotalGravity(), l.Pressing(offset, velocity, inverseMass)), true
	}
}

// joinLinks adds the taut ones as contacts, once all have been gathered.
func (s *gatherer) joinLinks() {
	s.linked = s.bracer.Brace(s.linked, len(s.bodies)-1, func(k int) (geom.Vec, float64) {
		position, _ := s.poseAt(s.bodies[k+1], s.now)
		return position, s.shapeOf(s.bodies[k+1]).Size()
	}, &s.Scenery)
	for k := range s.linked {
		if l := &s.linked[k]; l.IsTaut {
			ends := [2]int32{int32(l.Ends[0]) + 1, int32(l.Ends[1]) + 1}
			c := contact{a: s.bodies[ends[0]], b: s.bodies[ends[1]], fixture: model.NoFixture, link: l.Handle + 1, normal: l.Along.Scale(-1)}
			s.AddContact(impact.Contact{Ends: ends, Normal: c.normal, Material: model.Material{Restitution: l.Restitution}, IsRod: l.Type == model.Rod})
			s.contacts, s.tautLinks = append(s.contacts, c), s.tautLinks+1
		}
	}
}

// areAllParting reports whether every contact but the links opens faster than a speed.
func (s *gatherer) areAllParting(speed float64) bool {
	for k := range s.Contacts {
		if s.contacts[k].link == 0 && !(s.Closing(&s.Contacts[k]) < -speed) {
			return false
		}
	}
	return true
}
