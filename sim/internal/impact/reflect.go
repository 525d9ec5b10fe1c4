package impact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// A cluster gets this many hits in one instant, plus hitsEach for each contact.
	hitsAtOnce, hitsEach = 100_000, 50

	// With no bounce, the limit is all that the rounds lead to, so a few will do.
	plasticHitsEach = 4

	// Hits that lose energy have collapsed once they are this much slower than the first.
	collapsed = 1e-12
)

// Blow is what one round does at one contact.
type Blow struct {
	Contact       int
	Impulse       float64 // along the normal
	Supplied      model.Supply
	Before, After [2]Body
	IsHit         bool // the contact was closing, and has not just passed an impulse on
}

// Host is the world that a cluster is in.
type Host interface {
	// Thermalise gives a contact's bodies the velocities of a thermal hit, if it is to have one.
	Thermalise(contact int, a, b *Body) (impulse, heat float64, isHot bool)

	// Record takes the blows of a round. If it refuses them they are undone, and the rounds end.
	Record(blows []Blow) (isRefused bool)
}

// Outcome says how a cluster's hits have ended.
type Outcome struct {
	HasJammed  bool // elastic bodies had no room, and lost energy
	IsUnsolved bool // some contact may still be closing
	IsRefused  bool

	// IsLeftClosing is set for hits with friction that would not end. Their limit is for a solver of Coulomb's law to find.
	IsLeftClosing bool
}

// Reflect resolves the hits, by the generalised reflections of Smith et al.: solve together only the
// contacts that close faster than some noise, and repeat until none does. One round keeps a symmetric
// hit symmetric; the repeats carry an impulse along Newton's cradle.
func (c *Cluster) Reflect(noise float64, host Host) (outcome Outcome) {
	c.noise = noise
	c.PassThroughRods()
	if c.IsElastic() {
		outcome = c.lockWedged(max(wedgeNoise*c.speed, noise), host)
	}
	hasEnded, isSpent := false, false
	if !outcome.IsRefused {
		hasEnded, isSpent, outcome.IsRefused = c.reflectAll(host)
	}
	if isSpent && c.isRough {
		outcome.IsLeftClosing = true
		return outcome
	}
	// Endless hits are taken to their limit. Elastic bodies that no scenery holds will separate.
	if !hasEnded && !outcome.IsRefused && (c.isLossy() || c.MayLoop || c.Nodes[Ground].firstContact != none) {
		c.activateAll()
		outcome = c.stopClosing(host)
		outcome.HasJammed = !c.isLossy()
	}
	for i := 0; i < len(c.Nodes) && (!hasEnded || len(c.locked) > 0); i++ {
		if n := &c.Nodes[i]; n.HasMoved { // what rounding has left of a velocity that was stopped
			n.Velocity = geom.Denoise(n.Velocity, collapsed*c.speed)
		}
	}
	return outcome
}

// reflectAll runs rounds of reflections, and reports whether they came to an end, or to that of their budget.
func (c *Cluster) reflectAll(host Host) (hasEnded, isSpent, isRefused bool) {
	budget := hitsAtOnce + hitsEach*len(c.Contacts)
	switch {
	case !c.isLossy():
		budget *= 10 // there is no other way to keep the energy
	case c.restitution == 0:
		budget = plasticHitsEach * len(c.Contacts)
	}
	c.activateAll()
	firstClosing := c.findClosing()
	for fastest := firstClosing; len(c.active) > 0; fastest = c.findClosing() {
		if budget <= 0 || c.isLossy() && fastest < collapsed*firstClosing {
			return false, budget <= 0, false
		}
		if !c.IsElastic() {
			c.deferSlowerInLine()
		}
		c.activateLocked()
		c.activateRods()
		budget -= len(c.active)
		c.blows = c.blows[:0]
		if c.round <= model.MaxThermalHits {
			c.thermalise(host)
		}
		if len(c.blows) == 0 {
			c.solveInelastic(0)
			c.rebound()
			c.listBlows(true)
		} else {
			c.holdRods()
		}
		isRefused = c.record(host) || c.holdLocked(host)
		if isRefused {
			return false, false, true
		}
	}
	return true, false, false
}

// deferSlowerInLine puts off the slower of two hits that squeeze a body from
// opposite sides. Solved together they would both rebound, and a row that
// should collapse into one would part.
func (c *Cluster) deferSlowerInLine() {
	c.active = slices.DeleteFunc(c.active, func(k int32) bool {
		con := &c.Contacts[k]
		for _, n := range con.Ends {
			for other := c.Nodes[n].firstContact; n != Ground && other != none; other = c.contactAfter(other, n) {
				o := &c.Contacts[other]
				if o.round == c.round && o.closing > con.closing*(1+1e-9) && o.normalAt(n).Dot(con.normalAt(n)) < -sameNormal {
					return true
				}
			}
		}
		return false
	})
}

// thermalise is a round in which only the hot contacts act.
func (c *Cluster) thermalise(host Host) {
	for _, k := range c.active {
		con := &c.Contacts[k]
		a, b := c.BodiesOf(con)
		if con.IsRod || c.isLocked(k) || c.Closing(con) <= 0 {
			continue
		}
		before := [2]Body{*a, *b}
		impulse, heat, isHot := host.Thermalise(int(k), a, b)
		if isHot {
			work := SurfaceWork(con.Surface.Velocity, a, before[0].Velocity)
			c.blows = append(c.blows, Blow{int(k), impulse, model.Supply{Work: work, Heat: heat}, before, [2]Body{*a, *b}, true})
			c.Nodes[con.Ends[0]].HasMoved, c.Nodes[con.Ends[1]].HasMoved = true, true
		}
	}
}

// listBlows lists the impulses that the active contacts have been given.
func (c *Cluster) listBlows(areHits bool) {
	for _, k := range c.active {
		if con := &c.Contacts[k]; con.impulse > 0 && !con.IsRod {
			a, b := c.BodiesOf(con)
			supplied := model.Supply{Work: float64(con.impulse*con.advance()) + con.work}
			c.blows = append(c.blows, Blow{int(k), con.impulse, supplied, con.before, [2]Body{*a, *b}, areHits && c.isClosing(con)})
		}
	}
}

// advance is the speed at which a contact's scenery comes on.
func (con *Contact) advance() float64 { return con.Surface.Velocity.Dot(con.Normal) }

func (c *Cluster) record(host Host) (isRefused bool) {
	isRefused = host.Record(c.blows)
	for k := len(c.blows) - 1; k >= 0 && isRefused; k-- {
		a, b := c.BodiesOf(&c.Contacts[c.blows[k].Contact])
		*a, *b = c.blows[k].Before[0], c.blows[k].Before[1]
	}
	return isRefused
}

// stopClosing solves the active contacts with no bounce.
func (c *Cluster) stopClosing(host Host) Outcome {
	isSolved := c.solveInelastic(0)
	c.scaleImpulses(c.apply(1))
	c.blows = c.blows[:0]
	c.listBlows(false)
	return Outcome{IsUnsolved: !isSolved, IsRefused: c.record(host)}
}
