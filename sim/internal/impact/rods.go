package impact

import "math"

// A rod takes part in every round, so a hit passes through it at once. Friction is solved by turns with the
// rods, until it moves none by more than this share of what it did at first, or for mostRodTurns.
const rodTolerance, mostRodTurns = 1e-10, 40

// activateRods adds them to the contacts being solved.
func (c *Cluster) activateRods() {
	for _, k := range c.rods {
		c.measure(&c.Contacts[k])
		c.active = append(c.active, k)
	}
}

// PassThroughRods stops all motion along them, and heeds no other contact. It also readies them for the rounds of hits.
func (c *Cluster) PassThroughRods() {
	c.speed = c.TopSpeed()
	c.factorRods()
	c.holdRods()
}

// factorRods readies solveRods.
func (c *Cluster) factorRods() {
	if len(c.rods) == 0 {
		return
	}
	d := &c.directRods
	d.list(c, c.rods)
	if !d.isWide {
		d.List()
		d.Factor()
	}
}

// solveRods adds to the nodes' changes what the rods then give. It returns the fastest that any was stretching before the changes.
func (c *Cluster) solveRods() (fastest float64) {
	if len(c.rods) == 0 {
		return 0
	}
	for _, k := range c.rods {
		con := &c.Contacts[k]
		con.closing, con.impulse = c.Closing(con), 0
		fastest = max(fastest, math.Abs(con.closing))
	}
	if d := &c.directRods; !d.isWide {
		d.read(c)
		d.Hold(d.changes, directShare*c.speed)
		d.write(c)
		c.Work += d.Work() + len(c.rods)/16
		return fastest
	}
	c.active, c.rods = c.rods, c.active
	c.solveInelastic(0)
	c.active, c.rods = c.rods, c.active
	return fastest
}

// holdRods stops all motion along them, and returns the fastest that there was.
func (c *Cluster) holdRods() (fastest float64) {
	fastest = c.solveRods()
	c.active, c.rods = c.rods, c.active
	c.addChanges(1)
	c.active, c.rods = c.rods, c.active
	return fastest
}

// rubWithRods goes on with a round's friction, which has been solved as if there were none.
func (c *Cluster) rubWithRods() {
	first, most := c.holdRods(), c.Work+mostUpdates/8
	for turn, left := 0, first; left > max(rodTolerance*first, directShare*c.speed) && turn < mostRodTurns && c.Work < most; turn++ {
		c.Work += c.space.solveFriction(c.frictions) / 4
		left = c.holdRods()
	}
}
