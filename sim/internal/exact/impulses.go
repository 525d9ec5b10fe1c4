package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

const (
	// An iteration ends when no speed changes by more than this share of the
	// fastest closing speed.
	converged = 1e-15

	// It is given at most this many updates, or leastSweeps over a large set.
	mostUpdates, leastSweeps = 200_000, 40
)

// taken is how much the impulses so far take off a link's closing speed.
func (c *cluster) taken(l *link) float64 {
	return c.members[l.ends[0]].change.Sub(c.members[l.ends[1]].change).Dot(l.normal)
}

// solveInelastic finds the least impulses, none pulling, after which no active
// link is closing, by projected Gauss-Seidel. The change in velocity that they
// make is unique, so it does not depend on the order of the links.
func (c *cluster) solveInelastic() (work int, done bool) {
	fastest := 0.0
	for _, k := range c.active {
		fastest = max(fastest, c.links[k].closing)
	}
	sweeps := leastSweeps
	if len(c.active) <= 64 {
		sweeps = mostUpdates / len(c.active)
	}
	for ; sweeps > 0 && !done; sweeps-- {
		largest := 0.0
		for _, k := range c.active {
			l := &c.links[k]
			a, b := &c.members[l.ends[0]], &c.members[l.ends[1]]
			inverse := a.inverseMass + b.inverseMass
			step := max((l.closing-c.taken(l))/inverse, -l.impulse)
			l.impulse += step
			a.change = a.change.Add(l.normal.Scale(step * a.inverseMass))
			b.change = b.change.Sub(l.normal.Scale(step * b.inverseMass))
			largest = max(largest, math.Abs(step*inverse))
		}
		work += len(c.active)
		done = largest <= converged*fastest
	}
	return 1 + work/8, done
}

// apply adds the solved changes, scaled, to the members' velocities.
func (c *cluster) apply(scale float64) {
	for _, k := range c.active {
		for _, end := range c.links[k].ends {
			m := &c.members[end]
			m.velocity, m.change, m.moved = m.velocity.Add(m.change.Scale(scale)), geom.Vec{}, true
		}
	}
}
