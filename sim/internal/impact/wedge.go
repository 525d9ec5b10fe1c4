package impact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// A row that fits from wall to wall, or all the way round a periodic box, would pass an impulse back and forth for ever.
// Its contacts can neither open nor close, so they are held rigid while the
// rest are reflected, and that keeps the energy.
//
// They are found by asking every contact to open at unit speed, through springs
// of a tiny compliance. Those that cannot must be pushed ever harder.
const (
	wedgeCompliance = 1e-10
	wedgeImpulse    = 1e7

	// A row that is out of line by less than this angle, in radians, is straight.
	leastBuckle = 1e-7

	// A body's way out is the sum of its normals. It is clear if each of them has this much of it.
	clearEscape = 0.1

	// A wedged body with less than this share of the top speed has only rounding to lose.
	wedgeNoise = 1e-9
)

// IsWedged reports whether some contacts form a straight row that has no room to open.
func (c *Cluster) IsWedged() bool {
	buckle := c.findLocked(func(*Contact) float64 { return 1 })
	defer func() { c.locked = c.locked[:0] }()
	return len(c.locked) > 0 && buckle <= leastBuckle
}

// Crushers returns the contacts with advancing surfaces that no motion of the bodies could keep clear of.
func (c *Cluster) Crushers() []int32 {
	fastest := 0.0
	for k := range c.Contacts {
		if con := &c.Contacts[k]; con.advance() > geom.Touch*con.Surface.Velocity.Len() {
			fastest = max(fastest, con.advance())
		}
	}
	if fastest == 0 {
		return nil
	}
	c.findLocked(func(con *Contact) float64 { return con.advance() / fastest })
	crushers := slices.DeleteFunc(c.locked, func(k int32) bool { return c.Contacts[k].advance() <= 0 })
	c.locked = c.locked[:0]
	return crushers
}

// findLocked lists the contacts that cannot each open at a speed, of up to 1. It returns the angle
// by which their row is out of line.
func (c *Cluster) findLocked(speed func(*Contact) float64) (buckle float64) {
	if !c.MayLoop && !c.isEnclosed() {
		return 0
	}
	c.activateAll()
	c.dropEscapable()
	for _, k := range c.active {
		if con := &c.Contacts[k]; con.IsRod {
			con.closing = 0
		} else {
			con.closing = speed(con)
		}
	}
	for i := 1; i < len(c.Nodes); i++ {
		c.Nodes[i].weight = 1
	}
	c.solveInelastic(wedgeCompliance)
	for i := range c.Nodes {
		n := &c.Nodes[i]
		buckle = max(buckle, wedgeCompliance*n.change.Len())
		n.weight, n.change = n.InverseMass, geom.Vec{}
	}
	for k := range c.Contacts {
		if c.Contacts[k].impulse > wedgeImpulse && !c.Contacts[k].IsRod {
			c.locked = append(c.locked, int32(k))
		}
	}
	return buckle
}

// dropEscapable leaves active only the contacts that may be locked. A body that is pressed from one side alone can
// get away from all of its own, and then so may its neighbours. In a pile that leaves little to solve.
func (c *Cluster) dropEscapable() {
	isDropped := make([]bool, len(c.Contacts))
	var pending, own []int32
	for n := len(c.Nodes) - 1; n > Ground; n-- {
		pending = append(pending, int32(n))
	}
	for len(pending) > 0 {
		n, away := pending[len(pending)-1], geom.Vec{}
		pending, own = pending[:len(pending)-1], own[:0]
		for k := c.Nodes[n].firstContact; n != Ground && k != none; k = c.contactAfter(k, n) {
			if !isDropped[k] {
				own, away = append(own, k), away.Add(c.Contacts[k].normalAt(n))
			}
		}
		if !slices.ContainsFunc(own, func(k int32) bool { return c.Contacts[k].IsRod || c.Contacts[k].normalAt(n).Dot(away) < clearEscape }) {
			for _, k := range own {
				isDropped[k], pending = true, append(pending, c.Contacts[k].Ends[0]+c.Contacts[k].Ends[1]-n)
			}
		}
	}
	c.active = slices.DeleteFunc(c.active, func(k int32) bool { return isDropped[k] })
}

// lockWedged finds the locked contacts, and stops any motion that they have no room for. Above a speed, that is a jam.
func (c *Cluster) lockWedged(negligible float64, host Host) (outcome Outcome) {
	if !slices.ContainsFunc(c.Contacts, func(con Contact) bool { return c.Closing(&con) > c.noise }) {
		return outcome
	}
	buckle, fastest := c.findLocked(func(*Contact) float64 { return 1 }), 0.0
	for _, k := range c.locked {
		c.measure(&c.Contacts[k])
		fastest = max(fastest, c.Contacts[k].closing)
	}
	if fastest > negligible && buckle > leastBuckle { // the hits will throw a body out of line
		c.locked = c.locked[:0]
	}
	if len(c.locked) == 0 {
		return outcome
	}
	c.active = append(c.active[:0], c.locked...)
	c.activateRods()
	return Outcome{HasJammed: fastest > negligible, IsRefused: c.stopClosing(host).IsRefused}
}

// holdLocked follows a round in which friction may have pushed a body against its locked contacts. They take that push with no bounce.
func (c *Cluster) holdLocked(host Host) (isRefused bool) {
	if !c.isRough || len(c.locked) == 0 {
		return false
	}
	c.earlier = append(c.earlier[:0], c.locked...)
	c.earlier, c.active = c.active, c.earlier
	for _, k := range c.active {
		c.measure(&c.Contacts[k])
	}
	c.activateRods()
	c.solveInelastic(0)
	c.scaleImpulses(c.apply(1))
	c.rub()
	c.blows = c.blows[:0]
	c.listBlows(false)
	c.earlier, c.active = c.active, c.earlier
	return c.record(host)
}

// isEnclosed reports whether the scenery may press on the cluster from opposite
// sides. Normals that balance each other include two at least 109° apart, unless a rod pulls.
func (c *Cluster) isEnclosed() bool {
	var sides [8]geom.Vec
	seen := sides[:0]
	for k := c.Nodes[Ground].firstContact; k != none; k = c.contactAfter(k, Ground) {
		normal := c.Contacts[k].Normal
		if len(c.rods) > 0 && len(seen) > 0 || slices.ContainsFunc(seen, func(other geom.Vec) bool { return other.Dot(normal) < -0.3 }) {
			return true
		}
		if !slices.Contains(seen, normal) {
			seen = append(seen, normal)
		}
	}
	return false
}

func (c *Cluster) isLocked(k int32) bool {
	_, found := slices.BinarySearch(c.locked, k)
	return found
}

// activateLocked adds the locked contacts to the closing ones.
func (c *Cluster) activateLocked() {
	for _, k := range c.locked {
		if con := &c.Contacts[k]; con.round != c.round || !c.isClosing(con) {
			c.measure(con)
			c.active = append(c.active, k)
		}
	}
}
