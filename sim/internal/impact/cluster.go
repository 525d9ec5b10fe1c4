package impact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// Ground is the node that stands for all scenery.
	Ground = 0

	// sameNormal merges two contacts of one body with the scenery, as at a corner that two sides share.
	sameNormal = 1 - 1e-8

	none = -1
)

// Cluster is the contact graph of the bodies that touch at an instant. It must be reset before use.
type Cluster struct {
	Nodes    []Node
	Contacts []Contact
	MayLoop  bool // the world is periodic, so a straight row can close on itself
	Work     int  // that has been done since the reset, in the units of a [model.Log]

	space       Space
	active      []int32 // the contacts being solved
	earlier     []int32 // those of the round before
	locked      []int32 // those that can neither open nor close
	rods        []int32 // and those that are rods
	round       int
	noise       float64 // a closing speed that is no hit
	speed       float64 // the top one, before the hits
	restitution float64 // the least of the contacts'
	isRough     bool    // some contact has friction
	frictions   []friction
	blows       []Blow
	direct      directSolver // of the active contacts
	directRods  directSolver // of the rods alone, which are factored once for all the rounds
}

// Node is a body of a cluster.
type Node struct {
	Body
	HasMoved bool // a hit has changed its motion

	firstContact int32
	weight       float64 // the inverse mass that the impulses are solved with
	change       geom.Vec
	trial        geom.Vec // the change for a search direction
}

// Contact is two nodes that touch.
type Contact struct {
	Ends   [2]int32 // the second may be Ground
	Normal geom.Vec // from the second toward the first
	model.Material
	IsRod   bool // it pulls as well, and has no material
	Surface Body // stands for the ground, which may be moving

	next      [2]int32 // each end's next contact
	closing   float64
	impulse   float64
	direction float64 // of the search for impulse
	before    [2]Body
	work      float64 // of the surface's friction, in this round
	round     int     // when it was last looked at
}

// Reset leaves only the ground.
func (c *Cluster) Reset(space Space) {
	c.Nodes, c.Contacts = append(c.Nodes[:0], Node{firstContact: none}), c.Contacts[:0]
	c.rods, c.isRough = c.rods[:0], false
	c.space, c.active, c.locked, c.round, c.noise, c.restitution, c.Work = space, c.active[:0], c.locked[:0], 0, 0, 1, 0
}

// AddNode returns the new node.
func (c *Cluster) AddNode(b Body) int32 {
	c.Nodes = append(c.Nodes, Node{Body: b, firstContact: none, weight: b.InverseMass})
	return int32(len(c.Nodes) - 1)
}

// AddContact appends one, of which only the exported fields count.
func (c *Cluster) AddContact(con Contact) {
	for end, at := range con.Ends {
		n := &c.Nodes[at]
		con.next[end], n.firstContact = n.firstContact, int32(len(c.Contacts))
	}
	if con.IsRod {
		c.rods, con.Material = append(c.rods, int32(len(c.Contacts))), model.Material{Restitution: 1}
	}
	c.isRough = c.isRough || con.Friction > 0
	c.Contacts, c.restitution = append(c.Contacts, con), min(c.restitution, con.Restitution)
}

// IsElastic reports whether every contact has a restitution of 1.
func (c *Cluster) IsElastic() bool { return c.restitution == 1 }

func (c *Cluster) isLossy() bool { return !c.IsElastic() || c.isRough }

// normalAt points into one of the contact's ends.
func (con *Contact) normalAt(n int32) geom.Vec {
	if con.Ends[0] == n {
		return con.Normal
	}
	return con.Normal.Scale(-1)
}

func (c *Cluster) contactAfter(k, n int32) int32 {
	if c.Contacts[k].Ends[0] == n {
		return c.Contacts[k].next[0]
	}
	return c.Contacts[k].next[1]
}

// LeansLike reports whether a node already touches scenery with this normal, that comes on at least as fast.
func (c *Cluster) LeansLike(n int32, normal, velocity geom.Vec) bool {
	for k := c.Nodes[n].firstContact; k != none; k = c.contactAfter(k, n) {
		if con := &c.Contacts[k]; con.Ends[1] == Ground && con.Normal.Dot(normal) > sameNormal && velocity.Sub(con.Surface.Velocity).Dot(normal) <= geom.Touch*velocity.Len() {
			return true
		}
	}
	return false
}

// BodiesOf returns a contact's two sides.
func (c *Cluster) BodiesOf(con *Contact) (a, b *Body) {
	if con.Ends[1] == Ground {
		return &c.Nodes[con.Ends[0]].Body, &con.Surface
	}
	return &c.Nodes[con.Ends[0]].Body, &c.Nodes[con.Ends[1]].Body
}

// Closing is the speed at which a contact's sides now approach each other.
func (c *Cluster) Closing(con *Contact) float64 {
	a, b := c.BodiesOf(con)
	return b.Velocity.Sub(a.Velocity).Dot(con.Normal)
}

func (c *Cluster) activateAll() {
	c.active = c.active[:0]
	for k := range c.Contacts {
		c.measure(&c.Contacts[k])
		c.active = append(c.active, int32(k))
	}
}

// findClosing makes active the closing contacts of the bodies in the last round,
// and returns the fastest closing speed.
func (c *Cluster) findClosing() (fastest float64) {
	c.round++
	c.earlier, c.active = c.active, c.earlier[:0]
	for _, solved := range c.earlier {
		for _, n := range c.Contacts[solved].Ends {
			for k := c.Nodes[n].firstContact; n != Ground && k != none; k = c.contactAfter(k, n) {
				if con := &c.Contacts[k]; con.round != c.round {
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

// measure readies a contact for solving.
func (c *Cluster) measure(con *Contact) {
	a, b := c.BodiesOf(con)
	con.before, con.closing, con.impulse, con.work = [2]Body{*a, *b}, c.Closing(con), 0, 0
}

func (c *Cluster) isClosing(con *Contact) bool {
	return !con.IsRod && con.closing > c.noise && con.closing > geom.Noise(con.before[0].Velocity, con.before[1].Velocity)
}

// TopSpeed is that of the bodies and of the surfaces.
func (c *Cluster) TopSpeed() (top float64) {
	for i := range c.Nodes {
		top = max(top, c.Nodes[i].Velocity.Len())
	}
	for k := c.Nodes[Ground].firstContact; k != none; k = c.contactAfter(k, Ground) {
		top = max(top, c.Contacts[k].Surface.Velocity.Len())
	}
	return top
}
