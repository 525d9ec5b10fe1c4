package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// sameNormal merges two contacts of one body with the scenery, as at a
	// corner that two sides share.
	sameNormal = 1 - 1e-8

	ground = 0 // the node that stands for all scenery
)

// cluster is the contact graph of the bodies that touch at the instant of a hit.
type cluster struct {
	nodes       []node
	constraints []constraint
	nodeOf      []int32 // for each body, its node, or ground if it has none
	active      []int32 // the constraints being solved
	earlier     []int32 // those of the round before
	locked      []int32 // those that can neither open nor close
	round       int
	noise       float64 // a closing speed that is only rounding
	restitution float64 // the least of the constraints', hops aside
	frictions   []frictionConstraint
	pair        [2]rigidBody // of a lone hit
}

// node is a body of a cluster.
type node struct {
	rigidBody
	body            int32
	firstConstraint int32
	weight          float64 // the inverse mass that the impulses are solved with
	change          geom.Vec
	trial           geom.Vec // the change for a search direction
	moved           bool
}

// constraint is a contact of a cluster, with what is solved for it.
type constraint struct {
	contact
	ends      [2]int32 // nodes
	next      [2]int32 // each end's next constraint
	closing   float64
	impulse   float64
	direction float64 // of the search for impulse
	before    [2]geom.Vec
	round     int // when it was last looked at

	// These are set only in a world that is not plain.
	model.Material
	spinBefore [2]geom.Vec
	kinematic  rigidBody // stands for scenery, which may be moving
}

// normalAt points into one of the constraint's ends.
func (con *constraint) normalAt(n int32) geom.Vec {
	if con.ends[0] == n {
		return con.normal
	}
	return con.normal.Scale(-1)
}

// gather collects every flying body that is joined to a contact by gaps under touch, in sizes.
func (s *Solver) gather(first contact, touch float64) {
	c := &s.cluster
	if len(c.nodeOf) < len(s.particles) {
		c.nodeOf = make([]int32, cap(s.particles))
	}
	c.nodes = append(c.nodes[:0], node{body: model.Fixed, firstConstraint: none})
	c.constraints, c.active, c.locked, c.round, c.noise = c.constraints[:0], c.active[:0], c.locked[:0], 0, 0
	s.join(first)
	for at := int32(1); int(at) < len(c.nodes); at++ {
		i := c.nodes[at].body
		shape := s.shapeOf(i)
		for _, j := range s.neighbours(i, s.grid.levels[s.records[i].level].around) {
			if n := c.nodeOf[j]; n != ground && n <= at || i == first.a && j == first.b || s.records[j].mode != flying {
				continue
			}
			if found, gap := s.contactOf(i, j, 0); gap <= touch*min(shape.Size(), s.shapeOf(j).Size()) {
				s.join(found)
			}
		}
		for found := range s.touchedFixtures(i, touch) {
			if kinematic, _ := s.kinematicOf(&found); !c.leansLike(at, found.normal, kinematic.velocity) && !s.isSeam(found) {
				s.join(found)
			}
		}
	}
	for _, n := range c.nodes[1:] {
		c.nodeOf[n.body] = ground
	}
	s.log.Spend(len(c.nodes))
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

// join adds a constraint for a contact, and nodes for its bodies if they have none.
func (s *Solver) join(found contact) {
	c := &s.cluster
	con := constraint{contact: found}
	con.kinematic, _ = s.kinematicOf(&con.contact)
	for end, i := range [2]int32{found.a, found.b} {
		if i != model.Fixed {
			if c.nodeOf[i] == ground {
				c.nodeOf[i] = int32(len(c.nodes))
				c.nodes = append(c.nodes, node{rigidBody: s.rigidBodyOf(i), body: i, firstConstraint: none, weight: s.records[i].inverseMass})
			}
			con.ends[end] = c.nodeOf[i]
		}
		n := &c.nodes[con.ends[end]]
		con.next[end], n.firstConstraint = n.firstConstraint, int32(len(c.constraints))
	}
	c.constraints = append(c.constraints, con)
}

func (c *cluster) constraintAfter(k, n int32) int32 {
	if c.constraints[k].ends[0] == n {
		return c.constraints[k].next[0]
	}
	return c.constraints[k].next[1]
}

// leansLike reports whether a node already touches scenery with this normal, that comes on at least as fast.
func (c *cluster) leansLike(n int32, normal, velocity geom.Vec) bool {
	for k := c.nodes[n].firstConstraint; k != none; k = c.constraintAfter(k, n) {
		if con := &c.constraints[k]; con.b == model.Fixed && con.normal.Dot(normal) > sameNormal && velocity.Sub(con.kinematic.velocity).Dot(normal) <= geom.Touch*velocity.Len() {
			return true
		}
	}
	return false
}

// bodies appends the nodes' bodies.
func (c *cluster) bodies(list []int32) []int32 {
	for _, n := range c.nodes[1:] {
		list = append(list, n.body)
	}
	return list
}

func (c *cluster) activateAll() {
	c.active = c.active[:0]
	for k := range c.constraints {
		c.measure(&c.constraints[k])
		c.active = append(c.active, int32(k))
	}
}

// findClosing makes active the closing constraints of the bodies in the last round,
// and returns the fastest closing speed.
func (c *cluster) findClosing() (fastest float64) {
	c.round++
	c.earlier, c.active = c.active, c.earlier[:0]
	for _, solved := range c.earlier {
		for _, n := range c.constraints[solved].ends {
			for k := c.nodes[n].firstConstraint; n != ground && k != none; k = c.constraintAfter(k, n) {
				if con := &c.constraints[k]; con.round != c.round {
					con.round = c.round
					c.measure(con)
					if c.isClosing(con) {
						c.active, fastest = append(c.active, k), max(fastest, con.closing)
					}
				}
			}
		}
	}
	return fastest
}

func (c *cluster) rigidBodiesOf(con *constraint) (a, b *rigidBody) {
	if con.ends[1] == ground {
		return &c.nodes[con.ends[0]].rigidBody, &con.kinematic
	}
	return &c.nodes[con.ends[0]].rigidBody, &c.nodes[con.ends[1]].rigidBody
}

// measure readies a constraint for solving.
func (c *cluster) measure(con *constraint) {
	a, b := c.rigidBodiesOf(con)
	con.before = [2]geom.Vec{a.velocity, b.velocity}
	con.closing, con.impulse = con.before[1].Sub(con.before[0]).Dot(con.normal), 0
}

func (c *cluster) isClosing(con *constraint) bool {
	return con.closing > c.noise && con.closing > geom.Noise(con.before[0], con.before[1])
}

func (c *cluster) topSpeed() (top float64) {
	for i := range c.nodes {
		top = max(top, c.nodes[i].velocity.Len())
	}
	for k := c.nodes[ground].firstConstraint; k != none; k = c.constraintAfter(k, ground) {
		top = max(top, c.constraints[k].kinematic.velocity.Len())
	}
	return top
}

// dropNoise zeroes what rounding has left of the velocities that were stopped.
func (c *cluster) dropNoise(noise float64) {
	for i := range c.nodes {
		if n := &c.nodes[i]; n.moved {
			n.velocity = geom.Denoise(n.velocity, noise)
		}
	}
}
