package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// gathering is a cluster, and which bodies and contacts of the world it stands for.
type gathering struct {
	impact.Cluster
	bodies   []int32   // of each node; the ground has none
	contacts []contact // of each of the cluster's
	nodeOf   []int32   // for each body, its node while it is being gathered, or else the ground

	size, pressing float64 // the least, and the most, of any contact
	hasIsland      bool
	links          []island.Link // whose ends count from the first body
	isLinkedToPile bool
	rods           int
}

// gatherFrom collects a contact, and all that is joined to it by gaps under touch, in sizes.
func (s *Solver) gatherFrom(first contact, touch float64) {
	s.beginGathering()
	s.join(first)
	s.gather(first, touch)
}

func (s *Solver) beginGathering() {
	g := &s.gathering
	if len(g.nodeOf) < len(s.particles) {
		g.nodeOf = make([]int32, cap(s.particles))
	}
	g.Reset(s.space())
	g.links, g.isLinkedToPile, g.rods = g.links[:0], false, 0
	g.bodies, g.contacts, g.size, g.pressing, g.hasIsland = append(g.bodies[:0], model.Fixed), g.contacts[:0], geom.Never, 0, false
}

// gather adds all that the nodes touch, and so on, but for one contact that it has already. An island comes whole, as does all that is linked.
func (s *Solver) gather(first contact, touch float64) {
	g := &s.gathering
	for at := int32(1); int(at) < len(g.bodies); at++ {
		i := g.bodies[at]
		size := s.shapeOf(i).Size()
		for _, j := range s.neighbours(i, s.grid.levels[s.records[i].level].around) {
			if n := g.nodeOf[j]; n != impact.Ground && n <= at || i == first.a && j == first.b || s.records[j].mode == asleep || s.hasRod(i, j) {
				continue
			}
			if found, gap := s.contactOf(i, j, 0); gap <= float64(touch*min(size, s.shapeOf(j).Size()))+s.Rounding() {
				s.join(found)
			}
		}
		for found := range s.touchedFixtures(i, touch) {
			if surface, _ := s.surfaceOf(&found); !g.LeansLike(at, found.normal, surface.Velocity) && !s.isSeam(found) {
				s.join(found)
			}
		}
		s.gatherLinks(i, touch)
		if s.isInIsland(i) {
			members := s.islandOf(i).Members
			s.nodeOf(s.slotOf[members[(s.memberOf(i)+1)%len(members)].ID])
			g.hasIsland = true
		}
	}
	for _, i := range g.bodies[1:] {
		g.nodeOf[i] = impact.Ground
	}
	s.log.Spend(len(g.bodies))
}

// isSeam reports whether a contact is with a hidden edge of the surface that its body slides on.
func (s *Solver) isSeam(c contact) bool {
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

// nodeOf returns a body's, and adds one if it has none.
func (s *Solver) nodeOf(i int32) int32 {
	g := &s.gathering
	if i == model.Fixed {
		return impact.Ground
	}
	if g.nodeOf[i] == impact.Ground {
		g.nodeOf[i], g.bodies = g.AddNode(s.rigidBodyOf(i)), append(g.bodies, i)
	}
	return g.nodeOf[i]
}

// join adds a contact, and its bodies.
func (s *Solver) join(found contact) {
	g := &s.gathering
	surface, centripetal := s.surfaceOf(&found)
	g.AddContact(impact.Contact{Ends: [2]int32{s.nodeOf(found.a), s.nodeOf(found.b)}, Normal: found.normal, Material: s.materialOf(&found), Surface: surface})
	g.contacts = append(g.contacts, found)
	g.size, g.pressing = min(g.size, s.sizeOf(&found)), max(g.pressing, s.pressingOf(&found, centripetal))
}
