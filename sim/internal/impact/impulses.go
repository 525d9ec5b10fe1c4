package impact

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

// taken is how much the impulses so far take off a contact's closing speed.
func (c *Cluster) taken(con *Contact) float64 {
	return c.Nodes[con.Ends[0]].change.Sub(c.Nodes[con.Ends[1]].change).Dot(con.Normal)
}

// solveInelastic finds the least impulses, none pulling, after which no active
// contact is closing, but for its impulse times a compliance. The change in
// velocity that they make is unique, so it does not depend on the contacts' order.
//
// Projected Gauss-Seidel finds which contacts push. It is slow along a chain, or
// under a heavy body, so conjugate gradients search among those contacts.
func (c *Cluster) solveInelastic(compliance float64) (isSolved bool) {
	fastest, hasRods := 0.0, false
	for _, k := range c.active {
		fastest, hasRods = max(fastest, math.Abs(c.residual(&c.Contacts[k], 0))), hasRods || c.Contacts[k].IsRod
	}
	tolerance, mostImpulse := converged*fastest, geom.Never
	if compliance > 0 { // that tells only on the impulses of a wedge
		tolerance, mostImpulse = tolerance/compliance, wedgeImpulse
	}
	if hasRods && fastest > 0 && c.solveDirectly(directShare*fastest, mostImpulse) {
		return true
	}
	updates := 0
	defer func() { c.Work += 1 + updates/8 }()
	for search := 0; search < leastSearches || search < mostSearches && updates < mostUpdates; search++ {
		for range sweepsEach {
			updates += len(c.active)
			largest := c.sweep(compliance)
			if largest <= tolerance {
				return true
			}
		}
		updates += 3 * len(c.active) * c.search(compliance, tolerance)
		tolerance *= loosening
	}
	return false
}

func (c *Cluster) residual(con *Contact, compliance float64) float64 {
	return con.closing - c.taken(con) - float64(compliance*con.impulse)
}

func (c *Cluster) diagonal(con *Contact) float64 {
	return c.Nodes[con.Ends[0]].weight + c.Nodes[con.Ends[1]].weight
}

// acts reports whether a contact's impulse is free to change either way.
func (con *Contact) acts() bool { return con.impulse > 0 || con.IsRod }

// bounded returns as much of a change as the impulse can take.
func (con *Contact) bounded(change float64) float64 {
	if con.IsRod {
		return change
	}
	return max(change, -con.impulse)
}

func (c *Cluster) push(con *Contact, impulse float64) {
	a, b := &c.Nodes[con.Ends[0]], &c.Nodes[con.Ends[1]]
	con.impulse += impulse
	a.change = a.change.Add(con.Normal.Scale(impulse * a.weight))
	b.change = b.change.Sub(con.Normal.Scale(impulse * b.weight))
}

// sweep makes one Gauss-Seidel pass, and returns its largest change of speed.
func (c *Cluster) sweep(compliance float64) (largest float64) {
	for _, k := range c.active {
		con := &c.Contacts[k]
		step := con.bounded(c.residual(con, compliance) / c.diagonal(con))
		c.push(con, step)
		largest = max(largest, math.Abs(step*c.diagonal(con)))
	}
	return largest
}

// search runs preconditioned conjugate gradients on the contacts that push. A contact
// whose impulse falls to 0 drops out, and the search starts afresh.
func (c *Cluster) search(compliance, tolerance float64) (iterations int) {
	previous := geom.Never
	for most := min(3*len(c.active)+8, 8+mostUpdates/8/len(c.active)); iterations < most; iterations++ {
		var squares, largest float64
		for _, k := range c.active {
			if con := &c.Contacts[k]; con.acts() {
				r := c.residual(con, compliance)
				squares, largest = squares+r*r/c.diagonal(con), max(largest, math.Abs(r))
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
			con := &c.Contacts[k]
			c.push(con, con.bounded(float64(step*con.direction)))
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
// returns how far to go along it and the contact, if any, that cuts that short.
func (c *Cluster) aim(kept, compliance float64) (step float64, blocked *Contact) {
	for _, k := range c.active {
		c.Nodes[c.Contacts[k].Ends[0]].trial, c.Nodes[c.Contacts[k].Ends[1]].trial = geom.Vec{}, geom.Vec{}
	}
	var slope, curvature, plain float64
	for _, k := range c.active {
		con := &c.Contacts[k]
		if !con.acts() {
			con.direction = 0
			continue
		}
		r := c.residual(con, compliance)
		con.direction = r/c.diagonal(con) + float64(kept*con.direction)
		a, b := &c.Nodes[con.Ends[0]], &c.Nodes[con.Ends[1]]
		a.trial, b.trial = a.trial.Add(con.Normal.Scale(con.direction*a.weight)), b.trial.Sub(con.Normal.Scale(con.direction*b.weight))
		slope, plain = slope+float64(r*con.direction), plain+float64(con.direction*con.direction*c.diagonal(con))
	}
	for _, k := range c.active {
		con := &c.Contacts[k]
		opening := c.Nodes[con.Ends[0]].trial.Sub(c.Nodes[con.Ends[1]].trial).Dot(con.Normal)
		curvature += float64(con.direction * (opening + float64(compliance*con.direction)))
	}
	if curvature <= 1e-14*plain { // the direction only squeezes a wedged row
		return 0, nil
	}
	step = slope / curvature
	for _, k := range c.active {
		if con := &c.Contacts[k]; !con.IsRod && con.direction < 0 && con.impulse < -step*con.direction {
			step, blocked = -con.impulse/con.direction, con
		}
	}
	return step, blocked
}

// apply adds the solved changes to the nodes' velocities, times a rebound
// of 1 + e, and returns the factor that it used.
//
// Changes k·Δv alter the energy by k·Σm·v·Δv + k²·Σm·Δv²/2. The solved ones have
// Σm·v·Δv = −Σm·Δv², so k = −(1 + e)·Σm·v·Δv / Σm·Δv² is 1 + e. Worked out, it keeps
// the energy right even where the iteration has not converged.
func (c *Cluster) apply(rebound float64) (scale float64) {
	var before, taken float64
	for _, k := range c.active {
		con := &c.Contacts[k]
		before += float64(con.impulse * con.closing)
		taken += float64(con.impulse * c.taken(con))
	}
	if taken > 0 && before > 0 {
		scale = rebound * before / taken
	}
	c.addChanges(scale)
	return scale
}

func (c *Cluster) addChanges(scale float64) {
	for _, k := range c.active {
		for _, end := range c.Contacts[k].Ends {
			n := &c.Nodes[end]
			n.Velocity, n.HasMoved = n.Velocity.Add(n.change.Scale(scale)), n.HasMoved || n.change != geom.Vec{}
			n.change = geom.Vec{}
		}
	}
}
