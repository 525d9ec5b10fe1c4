package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// A cluster that is still colliding after this many hits in one instant,
	// plus hitsEach for each contact, is wedged if it touches the scenery.
	hitsAtOnce, hitsEach = 400_000, 500

	// sameNormal merges two contacts of one body with the scenery, as at a
	// corner that two sides share.
	sameNormal = 1 - 1e-8

	ground = 0 // the member that stands for all scenery
)

// cluster is a group of touching bodies at the instant of a hit.
type cluster struct {
	members  []member
	links    []link
	memberOf []int32 // for each body, its member, or ground if it has none
	active   []int32 // the links being solved
	earlier  []int32 // those of the round before
	round    int
}

type member struct {
	body             int32
	firstLink        int32
	inverseMass      float64
	velocity, change geom.Vec
	moved            bool
}

type link struct {
	contact
	ends    [2]int32 // members
	next    [2]int32 // each end's next link
	closing float64
	impulse float64
	before  [2]geom.Vec
	round   int // when it was last looked at
}

// collideCluster resolves a hit among bodies that touch, by the generalised
// reflections of Smith et al.: solve together only the contacts that are
// closing, and repeat until none is. One round keeps a symmetric hit symmetric;
// the repeats carry a blow along Newton's cradle.
func (s *Solver) collideCluster(first contact) {
	c := &s.cluster
	anchored := s.gather(first)
	for k := range c.links {
		c.active = append(c.active, int32(k))
	}
	budget := hitsAtOnce + hitsEach*len(c.links)
	for c.findClosing(); len(c.active) > 0 && budget > 0; c.findClosing() {
		budget -= len(c.active)
		s.reflect()
	}
	if len(c.active) > 0 && anchored {
		s.log.Jams++
		s.log.Spend(c.stopWedged())
	}
	for _, m := range c.members[1:] {
		c.memberOf[m.body] = ground
		if m.moved {
			s.launch(m.body, m.velocity)
		}
	}
	for _, m := range c.members[1:] {
		if m.moved || m.body == first.a || m.body == first.b {
			s.predict(m.body, none)
		}
	}
	s.log.Spend(len(c.members))
}

// gather collects everything joined to a contact by touching, and reports
// whether that includes scenery.
func (s *Solver) gather(first contact) (anchored bool) {
	c := &s.cluster
	if c.memberOf == nil {
		c.memberOf = make([]int32, len(s.movers))
	}
	c.members = append(c.members[:0], member{body: model.Fixed, firstLink: none})
	c.links, c.active, c.round = c.links[:0], c.active[:0], 0
	s.join(first)
	for at := int32(1); int(at) < len(c.members); at++ {
		i := c.members[at].body
		shape := s.shapeOf(i)
		for _, j := range s.neighbours(i, s.grid.levels[s.agendas[i].level].around) {
			if m := c.memberOf[j]; m != ground && m <= at || i == first.a && j == first.b {
				continue
			}
			if found, gap := s.contactOf(i, j, 0); gap <= geom.Touch*min(shape.Size(), s.shapeOf(j).Size()) {
				s.join(found)
			}
		}
		p, _ := s.stateOf(i)
		touch := float64(geom.Touch * shape.Size())
		s.fixtures = s.Near(s.fixtures[:0], shape, p, 2*touch)
		for _, f := range s.fixtures {
			if found, gap := s.contactOf(i, model.Fixed, f); gap <= touch && !c.leansLike(at, found.normal) {
				s.join(found)
			}
		}
	}
	return c.members[ground].firstLink != none
}

func (s *Solver) join(found contact) {
	c := &s.cluster
	l := link{contact: found}
	for end, i := range [2]int32{found.a, found.b} {
		if i != model.Fixed {
			if c.memberOf[i] == ground {
				c.memberOf[i] = int32(len(c.members))
				c.members = append(c.members, member{
					body: i, firstLink: none, inverseMass: s.agendas[i].inverseMass, velocity: s.velocityOf(i),
				})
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

// leansLike reports whether a member already touches scenery with this normal.
func (c *cluster) leansLike(m int32, normal geom.Vec) bool {
	for k := c.members[m].firstLink; k != none; k = c.linkAfter(k, m) {
		if l := &c.links[k]; l.b == model.Fixed && l.normal.Dot(normal) > sameNormal {
			return true
		}
	}
	return false
}

// findClosing makes active the closing links of the bodies in the last round.
func (c *cluster) findClosing() {
	c.round++
	c.earlier, c.active = c.active, c.earlier[:0]
	for _, solved := range c.earlier {
		for _, m := range c.links[solved].ends {
			for k := c.members[m].firstLink; m != ground && k != none; k = c.linkAfter(k, m) {
				if l := &c.links[k]; l.round != c.round {
					l.round = c.round
					if c.measure(l) {
						c.active = append(c.active, k)
					}
				}
			}
		}
	}
}

// measure readies a link for solving, and reports whether it is closing.
func (c *cluster) measure(l *link) bool {
	l.before = [2]geom.Vec{c.members[l.ends[0]].velocity, c.members[l.ends[1]].velocity}
	l.closing, l.impulse = l.before[1].Sub(l.before[0]).Dot(l.normal), 0
	return l.closing > geom.Noise(l.before[0], l.before[1])
}

// reflect applies one round of impulses to the active links.
func (s *Solver) reflect() {
	c := &s.cluster
	work, _ := c.solveInelastic()
	s.log.Spend(work)

	// Impulses k·λ change the energy by −k·Σλu + k²·Σλw/2, where u is the
	// closing speed and w what λ takes off it. So k = (1 + e)·Σλu/Σλw is exact
	// in energy even where the iteration has not converged.
	var before, taken, restitution float64
	for _, k := range c.active {
		l := &c.links[k]
		before += float64(l.impulse * l.closing)
		taken += float64(l.impulse * c.taken(l))
		restitution = max(restitution, s.restitutionAt(l.contact, l.closing))
	}
	scale := 1 + restitution
	if taken > 0 {
		scale = scale * before / taken
	}
	c.apply(scale)
	for _, k := range c.active {
		l := &c.links[k]
		s.chatter.hear(s.now, l.closing)
		for _, i := range [2]int32{l.a, l.b} {
			if i != model.Fixed && s.movers[i].since != s.now {
				s.launch(i, s.velocityOf(i)) // so that a later round counts as no flight
			}
		}
		if l.impulse > 0 {
			after := [2]geom.Vec{c.members[l.ends[0]].velocity, c.members[l.ends[1]].velocity}
			s.report(&l.contact, l.closing, float64(l.impulse*scale), &l.before, &after)
		}
	}
}

// stopWedged takes from a wedged cluster the motion that it has no room for.
func (c *cluster) stopWedged() (work int) {
	c.active = slices.Grow(c.active[:0], len(c.links))
	fastest := 0.0
	for k := range c.links {
		c.measure(&c.links[k])
		c.active = append(c.active, int32(k))
		fastest = max(fastest, c.links[k].before[0].Len(), c.links[k].before[1].Len())
	}
	work, done := c.solveInelastic()
	c.apply(1)
	clean := func(speed float64) float64 {
		if !done || max(speed, -speed) < 1e-9*fastest {
			return 0
		}
		return speed
	}
	for i := range c.members {
		v := &c.members[i].velocity
		*v = geom.Vec{X: clean(v.X), Y: clean(v.Y), Z: clean(v.Z)}
	}
	return work
}
