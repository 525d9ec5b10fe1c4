package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// A row that fits from wall to wall would pass a blow back and forth for ever.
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

// lockWedged lists the locked links, and stops any motion that they have no room for.
func (s *Solver) lockWedged(topSpeed float64) {
	c := &s.cluster
	if !c.isEnclosed() {
		return
	}
	c.activateAll()
	for k := range c.links {
		c.links[k].closing = 1
	}
	for i := 1; i < len(c.members); i++ {
		c.members[i].weight = 1
	}
	work, _ := c.solveInelastic(wedgeCompliance)
	s.log.Spend(work)
	escape := 0.0
	for i := range c.members {
		m := &c.members[i]
		escape = max(escape, m.change.Len())
		m.weight, m.change = m.inverseMass, geom.Vec{}
	}
	fastest := 0.0
	for k := range c.links {
		if l := &c.links[k]; l.impulse > wedgeImpulse {
			c.measure(l)
			c.locked, fastest = append(c.locked, int32(k)), max(fastest, l.closing)
		}
	}
	if len(c.locked) == 0 {
		return
	}
	if fastest > wedgeNoise*topSpeed && s.restitution == 1 {
		if escape*wedgeCompliance > leastBuckle { // the hits will throw a body out of line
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
	for k := c.members[ground].firstLink; k != none; k = c.linkAfter(k, ground) {
		normal := c.links[k].normal
		if slices.ContainsFunc(seen, func(other geom.Vec) bool { return other.Dot(normal) < -0.3 }) {
			return true
		}
		if !slices.Contains(seen, normal) {
			seen = append(seen, normal)
		}
	}
	return false
}

// activateLocked adds the locked links to the closing ones.
func (c *cluster) activateLocked() {
	for _, k := range c.locked {
		if l := &c.links[k]; l.round != c.round || !c.isClosing(l) {
			c.measure(l)
			c.active = append(c.active, k)
		}
	}
}
