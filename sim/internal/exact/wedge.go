package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// A row that fits from wall to wall would pass an impulse back and forth for ever.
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

	// A wedged body with less than this share of the top speed has only rounding to lose.
	wedgeNoise = 1e-9
)

// A row with less than rattleGap to spare, in sizes, would collide millions of
// times a second. It counts as wedged once an end has hit its wall rattleStreak times.
const rattleGap, rattleStreak = 1e-5, 250

// countRattle counts an elastic hit on scenery, and reports whether its body is the end of such a row.
func (s *Solver) countRattle(h *hit) (isWedged bool) {
	a := &s.records[h.a]
	if h.isHop || s.gapClosed(h, h.a) > rattleGap*s.shapeOf(h.a).Size() {
		a.rattles = 0
		return false
	}
	a.rattles++
	if a.rattles < rattleStreak {
		return false
	}
	a.rattles = 0
	s.gather(h.contact, rattleGap)
	buckle := s.findLocked()
	return len(s.cluster.locked) > 0 && buckle <= leastBuckle
}

// findLocked lists the locked constraints. It returns the angle by which their row is out of line.
func (s *Solver) findLocked() (buckle float64) {
	if !s.cluster.isEnclosed() {
		return 0
	}
	return s.pushOpen(func(*constraint) float64 { return 1 })
}

// pushOpen is findLocked with a speed, of up to 1, for each constraint to open at.
func (s *Solver) pushOpen(speed func(*constraint) float64) (buckle float64) {
	c := &s.cluster
	c.activateAll()
	for k := range c.constraints {
		c.constraints[k].closing = speed(&c.constraints[k])
	}
	for i := 1; i < len(c.nodes); i++ {
		c.nodes[i].weight = 1
	}
	work, _ := c.solveInelastic(wedgeCompliance)
	s.log.Spend(work)
	for i := range c.nodes {
		n := &c.nodes[i]
		buckle = max(buckle, wedgeCompliance*n.change.Len())
		n.weight, n.change = n.inverseMass, geom.Vec{}
	}
	for k := range c.constraints {
		if c.constraints[k].impulse > wedgeImpulse {
			c.locked = append(c.locked, int32(k))
		}
	}
	return buckle
}

// lockWedged finds the locked constraints, and stops any motion that they have no room for.
func (s *Solver) lockWedged(topSpeed float64) {
	buckle := s.findLocked()
	c, fastest := &s.cluster, 0.0
	if len(c.locked) == 0 {
		return
	}
	for _, k := range c.locked {
		c.measure(&c.constraints[k])
		fastest = max(fastest, c.constraints[k].closing)
	}
	if fastest > wedgeNoise*topSpeed && c.restitution == 1 {
		if buckle > leastBuckle { // the hits will throw a body out of line
			c.locked = c.locked[:0]
			return
		}
		s.log.Jams++
	}
	c.active = append(c.active[:0], c.locked...)
	s.stopClosing()
}

// isEnclosed reports whether the scenery may press on the cluster from opposite
// sides. Normals that balance each other include two at least 109° apart.
func (c *cluster) isEnclosed() bool {
	var sides [8]geom.Vec
	seen := sides[:0]
	for k := c.nodes[ground].firstConstraint; k != none; k = c.constraintAfter(k, ground) {
		normal := c.constraints[k].normal
		if slices.ContainsFunc(seen, func(other geom.Vec) bool { return other.Dot(normal) < -0.3 }) {
			return true
		}
		if !slices.Contains(seen, normal) {
			seen = append(seen, normal)
		}
	}
	return false
}

func (c *cluster) isLocked(k int32) bool {
	_, found := slices.BinarySearch(c.locked, k)
	return found
}

// activateLocked adds the locked constraints to the closing ones.
func (c *cluster) activateLocked() {
	for _, k := range c.locked {
		if con := &c.constraints[k]; con.round != c.round || !c.isClosing(con) {
			c.measure(con)
			c.active = append(c.active, k)
		}
	}
}
