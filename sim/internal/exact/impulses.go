package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

const (
	// An iteration ends when no speed changes by more than this share of the
	// fastest closing speed. Each search loosens it, as rounding builds up.
	converged, loosening = 1e-15, 2

	// Gauss-Seidel gets this many sweeps between searches.
	sweepsEach = 4

	// There are at most mostSearches, and after leastSearches only within mostUpdates.
	leastSearches, mostSearches, mostUpdates = 2, 16, 400_000
)

// taken is how much the impulses so far take off a link's closing speed.
func (c *cluster) taken(l *link) float64 {
	return c.members[l.ends[0]].change.Sub(c.members[l.ends[1]].change).Dot(l.normal)
}

// solveInelastic finds the least impulses, none pulling, after which no active
// link is closing, but for its impulse times a compliance. The change in
// velocity that they make is unique, so it does not depend on the links' order.
//
// Projected Gauss-Seidel finds which links push. It is slow along a chain, or
// under a heavy body, so conjugate gradients search among those links.
func (c *cluster) solveInelastic(compliance float64) (work int, done bool) {
	tolerance := 0.0
	for _, k := range c.active {
		tolerance = max(tolerance, converged*c.links[k].closing)
	}
	if compliance > 0 {
		tolerance /= compliance
	}
	updates := 0
	for search := 0; search < leastSearches || search < mostSearches && updates < mostUpdates; search++ {
		for range sweepsEach {
			updates += len(c.active)
			if c.sweep(compliance) <= tolerance {
				return 1 + updates/8, true
			}
		}
		updates += 3 * len(c.active) * c.search(compliance, tolerance)
		tolerance *= loosening
	}
	return 1 + updates/8, false
}

func (c *cluster) residual(l *link, compliance float64) float64 {
	return l.closing - c.taken(l) - float64(compliance*l.impulse)
}

func (c *cluster) diagonal(l *link) float64 {
	return c.members[l.ends[0]].weight + c.members[l.ends[1]].weight
}

func (c *cluster) push(l *link, impulse float64) {
	a, b := &c.members[l.ends[0]], &c.members[l.ends[1]]
	l.impulse += impulse
	a.change = a.change.Add(l.normal.Scale(impulse * a.weight))
	b.change = b.change.Sub(l.normal.Scale(impulse * b.weight))
}

// sweep makes one Gauss-Seidel pass, and returns its largest change of speed.
func (c *cluster) sweep(compliance float64) (largest float64) {
	for _, k := range c.active {
		l := &c.links[k]
		step := max(c.residual(l, compliance)/c.diagonal(l), -l.impulse)
		c.push(l, step)
		largest = max(largest, math.Abs(step*c.diagonal(l)))
	}
	return largest
}

// search runs preconditioned conjugate gradients on the links that push. A link
// whose impulse falls to 0 drops out, and the search starts afresh.
func (c *cluster) search(compliance, tolerance float64) (iterations int) {
	previous := geom.Never
	for most := min(3*len(c.active)+8, 8+mostUpdates/8/len(c.active)); iterations < most; iterations++ {
		var squares, largest float64
		for _, k := range c.active {
			if l := &c.links[k]; l.impulse > 0 {
				r := c.residual(l, compliance)
				squares, largest = squares+r*r/c.diagonal(l), max(largest, math.Abs(r))
			}
		}
		if largest <= tolerance {
			break
		}
		step, blocked := c.aim(squares/previous, compliance)
		if step <= 0 {
			break
		}
		for _, k := range c.active {
			l := &c.links[k]
			c.push(l, max(float64(step*l.direction), -l.impulse))
		}
		previous = squares
		if blocked != nil {
			c.push(blocked, -blocked.impulse)
			previous = geom.Never
		}
	}
	return iterations
}

// aim sets the next search direction, which keeps a share of the last, and
// returns how far to go along it and the link, if any, that cuts that short.
func (c *cluster) aim(kept, compliance float64) (step float64, blocked *link) {
	for _, k := range c.active {
		c.members[c.links[k].ends[0]].trial, c.members[c.links[k].ends[1]].trial = geom.Vec{}, geom.Vec{}
	}
	var slope, curvature, plain float64
	for _, k := range c.active {
		l := &c.links[k]
		if l.impulse <= 0 {
			l.direction = 0
			continue
		}
		r := c.residual(l, compliance)
		l.direction = r/c.diagonal(l) + float64(kept*l.direction)
		a, b := &c.members[l.ends[0]], &c.members[l.ends[1]]
		a.trial, b.trial = a.trial.Add(l.normal.Scale(l.direction*a.weight)), b.trial.Sub(l.normal.Scale(l.direction*b.weight))
		slope, plain = slope+float64(r*l.direction), plain+float64(l.direction*l.direction*c.diagonal(l))
	}
	for _, k := range c.active {
		l := &c.links[k]
		opening := c.members[l.ends[0]].trial.Sub(c.members[l.ends[1]].trial).Dot(l.normal)
		curvature += float64(l.direction * (opening + float64(compliance*l.direction)))
	}
	if curvature <= 1e-14*plain { // the direction only squeezes a wedged row
		return 0, nil
	}
	step = slope / curvature
	for _, k := range c.active {
		if l := &c.links[k]; l.direction < 0 && l.impulse < -step*l.direction {
			step, blocked = -l.impulse/l.direction, l
		}
	}
	return step, blocked
}

// apply adds the solved changes to the members' velocities, times a rebound
// of 1 + e, and returns the factor that it used.
//
// Changes k·Δv alter the energy by k·Σm·v·Δv + k²·Σm·Δv²/2. The solved ones have
// Σm·v·Δv = −Σm·Δv², so k = −(1 + e)·Σm·v·Δv / Σm·Δv² is 1 + e. Worked out, it keeps
// the energy right even where the iteration has not converged.
func (c *cluster) apply(rebound float64) (scale float64) {
	var before, taken float64
	for _, k := range c.active {
		l := &c.links[k]
		before += float64(l.impulse * l.closing)
		taken += float64(l.impulse * c.taken(l))
	}
	if taken > 0 && before > 0 {
		scale = rebound * before / taken
	}
	c.addChanges(scale)
	return scale
}

func (c *cluster) addChanges(scale float64) {
	for _, k := range c.active {
		for _, end := range c.links[k].ends {
			m := &c.members[end]
			m.velocity, m.moved = m.velocity.Add(m.change.Scale(scale)), m.moved || m.change != geom.Vec{}
			m.change = geom.Vec{}
		}
	}
}
