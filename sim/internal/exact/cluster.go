package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// sameNormal merges two contacts of one body with the scenery, as at a
	// corner that two sides share.
	sameNormal = 1 - 1e-8

	ground = 0 // the member that stands for all scenery
)

// cluster is a group of touching bodies at the instant of a hit.
type cluster struct {
	members     []member
	links       []link
	memberOf    []int32 // for each body, its member, or ground if it has none
	active      []int32 // the links being solved
	earlier     []int32 // those of the round before
	locked      []int32 // those that can neither open nor close
	round       int
	noise       float64 // a closing speed that is only rounding
	restitution float64 // the least of the links', hops aside
	grips       []grip
	pair        [2]party // of a lone hit
}

type member struct {
	party
	body      int32
	firstLink int32
	weight    float64 // the inverse mass that the impulses are solved with
	change    geom.Vec
	trial     geom.Vec // the change for a search direction
	moved     bool
}

type link struct {
	contact
	ends      [2]int32 // members
	next      [2]int32 // each end's next link
	closing   float64
	impulse   float64
	direction float64 // of the search for impulse
	before    [2]geom.Vec
	round     int // when it was last looked at

	// These are set only in a world that is not plain.
	model.Material
	spinBefore [2]geom.Vec
	carrier    party // stands for scenery, which may be moving
}

// normalAt points into one of the link's ends.
func (l *link) normalAt(m int32) geom.Vec {
	if l.ends[0] == m {
		return l.normal
	}
	return l.normal.Scale(-1)
}

// gather collects every flying body that is joined to a contact by gaps under touch, in sizes.
func (s *Solver) gather(first contact, touch float64) {
	c := &s.cluster
	if len(c.memberOf) < len(s.movers) {
		c.memberOf = make([]int32, cap(s.movers))
	}
	c.members = append(c.members[:0], member{body: model.Fixed, firstLink: none})
	c.links, c.active, c.locked, c.round, c.noise = c.links[:0], c.active[:0], c.locked[:0], 0, 0
	s.join(first)
	for at := int32(1); int(at) < len(c.members); at++ {
		i := c.members[at].body
		shape := s.shapeOf(i)
		for _, j := range s.neighbours(i, s.grid.levels[s.records[i].level].around) {
			if m := c.memberOf[j]; m != ground && m <= at || i == first.a && j == first.b || s.records[j].mode != flying {
				continue
			}
			if found, gap := s.contactOf(i, j, 0); gap <= touch*min(shape.Size(), s.shapeOf(j).Size()) {
				s.join(found)
			}
		}
		for found := range s.touchedFixtures(i, touch) {
			if carrier, _ := s.carrierOf(&found); !c.leansLike(at, found.normal, carrier.velocity) && !s.isSeam(found) {
				s.join(found)
			}
		}
	}
	for _, m := range c.members[1:] {
		c.memberOf[m.body] = ground
	}
	s.log.Spend(len(c.members))
}

// isSeam reports whether a contact is with a hidden edge of the surface that its body slides on.
func (s *Solver) isSeam(c contact) bool {
	if c.fixture.IsWall() || !s.isSupported(c.a) {
		return false
	}
	support := s.supportOf(c.a)
	p, _ := s.stateOf(c.a)
	offset, ok := s.OutlineOf(&s.outline, s.shapeOf(c.a), c.fixture)
	return ok && c.normal != support.Normal && support.Hides(&s.outline, p.Sub(offset), s.FrameOf(c.fixture).Velocity)
}

func (s *Solver) join(found contact) {
	c := &s.cluster
	l := link{contact: found}
	l.carrier, _ = s.carrierOf(&l.contact)
	for end, i := range [2]int32{found.a, found.b} {
		if i != model.Fixed {
			if c.memberOf[i] == ground {
				c.memberOf[i] = int32(len(c.members))
				c.members = append(c.members, member{party: s.partyOf(i), body: i, firstLink: none, weight: s.records[i].inverseMass})
			}
			l.ends[end] = c.memberOf[i]
		}
		m := &c.members[l.ends[end]]
		l.next[end], m.firstLink = m.firstLink, int32(len(c.links))
	}
	c.links = append(c.links, l)
}

func (c *cluster) linkAfter(k, m int32) int32 {
	if c.links[k].ends[0] == m {
		return c.links[k].next[0]
	}
	return c.links[k].next[1]
}

// leansLike reports whether a member already touches scenery with this normal, that comes on at least as fast.
func (c *cluster) leansLike(m int32, normal, velocity geom.Vec) bool {
	for k := c.members[m].firstLink; k != none; k = c.linkAfter(k, m) {
		if l := &c.links[k]; l.b == model.Fixed && l.normal.Dot(normal) > sameNormal && velocity.Sub(l.carrier.velocity).Dot(normal) <= geom.Touch*velocity.Len() {
			return true
		}
	}
	return false
}

// bodies appends the members' bodies.
func (c *cluster) bodies(list []int32) []int32 {
	for _, m := range c.members[1:] {
		list = append(list, m.body)
	}
	return list
}

func (c *cluster) activateAll() {
	c.active = c.active[:0]
	for k := range c.links {
		c.measure(&c.links[k])
		c.active = append(c.active, int32(k))
	}
}

// findClosing makes active the closing links of the bodies in the last round,
// and returns the fastest closing speed.
func (c *cluster) findClosing() (fastest float64) {
	c.round++
	c.earlier, c.active = c.active, c.earlier[:0]
	for _, solved := range c.earlier {
		for _, m := range c.links[solved].ends {
			for k := c.members[m].firstLink; m != ground && k != none; k = c.linkAfter(k, m) {
				if l := &c.links[k]; l.round != c.round {
					l.round = c.round
					if c.measure(l) {
						c.active, fastest = append(c.active, k), max(fastest, l.closing)
					}
				}
			}
		}
	}
	return fastest
}

func (c *cluster) partiesOf(l *link) (a, b *party) {
	if l.ends[1] == ground {
		return &c.members[l.ends[0]].party, &l.carrier
	}
	return &c.members[l.ends[0]].party, &c.members[l.ends[1]].party
}

// measure readies a link for solving, and reports whether it is closing.
func (c *cluster) measure(l *link) bool {
	a, b := c.partiesOf(l)
	l.before = [2]geom.Vec{a.velocity, b.velocity}
	l.closing, l.impulse = l.before[1].Sub(l.before[0]).Dot(l.normal), 0
	return c.isClosing(l)
}

func (c *cluster) isClosing(l *link) bool {
	return l.closing > c.noise && l.closing > geom.Noise(l.before[0], l.before[1])
}

func (c *cluster) topSpeed() (top float64) {
	for i := range c.members {
		top = max(top, c.members[i].velocity.Len())
	}
	for k := c.members[ground].firstLink; k != none; k = c.linkAfter(k, ground) {
		top = max(top, c.links[k].carrier.velocity.Len())
	}
	return top
}

// dropNoise zeroes what rounding has left of the velocities that were stopped.
func (c *cluster) dropNoise(noise float64) {
	for i := range c.members {
		if m := &c.members[i]; m.moved {
			m.velocity = geom.Denoise(m.velocity, noise)
		}
	}
}
