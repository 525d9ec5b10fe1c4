package stepped

import (
	"cmp"
	"math"

	"example.com/carom/sim/internal/geom"
)

// Lengths here are in sizes, times in units of √(size/g) and speeds of
// √(size·g), so a pile behaves alike at any scale.
const (
	// springPhase is the contact springs' angular frequency times the substep. One pass a substep lags behind a
	// deep pile's slowest swing, and damps that in proportion to 2 − springPhase². Above √2 the swing would grow.
	springPhase = 1.3

	mostSubsteps = 32

	// The substep is as long as it can be while the loads compress the springs
	// by no more than this.
	meanOverlap, worstOverlap = 0.007, 0.075

	// Overlap that has become slack comes out only as losses pay for it. So the
	// springs are stiffened further, by up to mostStiffening, as it nears these.
	meanLimit, worstLimit, mostStiffening = 0.0092, 0.12, 16

	leastOverlapShare = 0.15

	// easingLoads is the push, in mean loads, with which a deep contact is eased out.
	easingLoads = 6

	// The substep falls with the root of the ratio of masses. So the springs take
	// no member to be lighter than the heaviest by more than this. Hits use true masses.
	mostMassRatio = 4000

	// Short substeps and steps are more exact, and few members can afford them.
	// The limits loosen with their number, up to this many.
	largePile = 1500

	finestSubstep, coarsestSubstep = 0.003, 0.03
	finestTravel, coarsestTravel   = 0.02, 0.5 // of one member in one step

	// In a step the substep lengthens by slowGrowth over the root of the number of
	// members, or by the factor quickGrowth after one contact's hit.
	slowGrowth, quickGrowth = 1.5, 1.25

	// contactMargin is the gap within which even still members get a contact.
	contactMargin = 0.03

	// A margin is this many times the travel that is foreseen. A calm band
	// allows for this share of the fastest speed anywhere.
	headroom, calmShare = 1.25, 0.1

	// bounceSubsteps sets the speed below which a contact does not bounce: what
	// gravity gives in this many of the longest substeps.
	bounceSubsteps = 10
)

// OverlapShare is the share of the usual overlaps that is allowed. With no weight to
// carry, or few members, stiffer contacts cost little.
func (s *Solver) OverlapShare() float64 {
	if s.Gravity == 0 {
		return leastOverlapShare
	}
	return max(leastOverlapShare, min(float64(s.count)/largePile, 1))
}

// groupStats is what decides how long a step can be, for one group or for all.
type groupStats struct {
	fastest                           float64 // the highest speed, in its member's sizes a second
	topSpeed                          float64
	smallest                          float64 // size
	inverseSizes                      float64 // their sum
	leastInverseMass, mostInverseMass float64
	drift                             float64 // the farthest from an anchor, in sizes
}

func (s *Solver) measure(g *group) {
	var fastest2, top2, drift2, inverseSizes, mostInverse float64
	leastInverseMass, mostInverseMass := geom.Never, 0.0
	for i := g.first; i < g.end; i++ {
		m, b := &s.members[i], &s.bodies[i]
		if m.gone {
			continue
		}
		d := b.position.Sub(m.anchor)
		speed2, inverse := b.velocity.Dot(b.velocity), 1/m.size
		inverseSizes, leastInverseMass = inverseSizes+inverse, geom.Lesser(leastInverseMass, b.inverseMass)
		mostInverseMass = geom.Greater(mostInverseMass, b.inverseMass)
		top2, mostInverse = geom.Greater(top2, speed2), geom.Greater(mostInverse, inverse)
		fastest2, drift2 = geom.Greater(fastest2, speed2*inverse*inverse), geom.Greater(drift2, d.Dot(d)*inverse*inverse)
	}
	g.groupStats = groupStats{math.Sqrt(fastest2), math.Sqrt(top2), 1 / mostInverse, inverseSizes, leastInverseMass, mostInverseMass, math.Sqrt(drift2)}
}

// stepControl carries the choice of substep from one step to the next.
type stepControl struct {
	// The longest that the mean load and the worst allow, and that may follow the
	// last, in seconds; 0 is no limit.
	byLoad, byWorst, byLast float64

	// In a large pile, the few deep contacts give up slack until they push with this
	// stress. That costs the pile nothing, and spares it short substeps.
	easingStress float64
}

// stepPlan describes one step.
type stepPlan struct {
	groupStats
	typical     float64 // size
	substeps    int
	substep     float64 // seconds
	margin      float64 // how far a member may go, in its sizes
	longest     float64 // substep, whatever the loads
	bounceSpeed float64
	freeUntil   float64 // the compression, in sizes, at which a contact stops giving up slack
	fall        float64 // gravity, in the smallest size
}

func (p *stepPlan) length() float64 { return float64(p.substep * float64(p.substeps)) }

// inverseMassOf is what the springs take a member's to be.
func (p *stepPlan) inverseMassOf(b *body) float64 {
	return geom.Lesser(b.inverseMass, mostMassRatio*p.leastInverseMass)
}

// stiffness is the square of the springs' angular frequency.
func (p *stepPlan) stiffness() float64 { return springPhase * springPhase / (p.substep * p.substep) }

// longestStill stands for the length of a step in which nothing can move.
const longestStill = 1e30

// propose plans a step from the groups' stats.
func (s *Solver) propose() {
	p, g := stepPlan{groupStats: groupStats{smallest: geom.Never, leastInverseMass: geom.Never}, substeps: mostSubsteps, substep: longestStill}, s.TotalGravity()
	for k := range s.memberGroups() {
		other := &s.groups[k].groupStats
		p.fastest, p.topSpeed = max(p.fastest, other.fastest), max(p.topSpeed, other.topSpeed)
		p.leastInverseMass, p.mostInverseMass = min(p.leastInverseMass, other.leastInverseMass), max(p.mostInverseMass, other.mostInverseMass)
		p.smallest, p.inverseSizes = min(p.smallest, other.smallest), p.inverseSizes+other.inverseSizes
	}
	p.fastest = max(p.fastest, s.drives.speed/p.smallest)
	p.typical, p.bounceSpeed = float64(s.count)/p.inverseSizes, 1e-3*max(p.topSpeed, s.drives.speed)
	crowding := min(float64(s.count)/largePile, 1)
	if g != 0 {
		p.substep = math.Sqrt(p.typical/g) * max(finestSubstep, coarsestSubstep*math.Sqrt(crowding))
		p.bounceSpeed = float64(bounceSubsteps * g * p.substep)
	}
	p.longest = p.substep
	p.substep = min(p.substep, cmp.Or(s.stepControl.byLoad, longestStill), cmp.Or(s.stepControl.byWorst, longestStill), cmp.Or(s.stepControl.byLast, longestStill))
	if g != 0 { // as many as keep what gravity gives in one step below a bounce
		p.substeps = int(min(bounceSubsteps*p.longest/p.substep, mostSubsteps))
	}
	p.freeUntil = meanOverlap * s.OverlapShare() / 2
	p.fall = g / p.smallest
	p.limitTravel(max(finestTravel, coarsestTravel*crowding), p.fastest)
	p.margin = p.marginFor(p.fastest)
	s.plan = p
	s.setMargins()
}

// setMargins gives a calm band a narrow margin, and so fewer contacts.
func (s *Solver) setMargins() {
	for k := range s.groups {
		g := &s.groups[k]
		g.margin = s.plan.margin
		if k < s.bands() {
			g.margin = s.plan.marginFor(min(s.plan.fastest, float64(1.5*g.fastest)+float64(calmShare*s.plan.fastest)))
		}
	}
}

// marginFor allows a little more than free flight at a speed, in sizes a second, would cover.
func (p *stepPlan) marginFor(speed float64) float64 {
	t := p.length()
	return contactMargin + float64(headroom*(float64(t*speed)+float64(t*t*p.fall/2)))
}

// limitTravel shortens the step, if free flight at a speed would go past a limit.
func (p *stepPlan) limitTravel(limit, speed float64) {
	allowed := 2 * limit / (speed + math.Sqrt(float64(speed*speed)+float64(2*limit*p.fall)))
	if allowed < p.length() {
		p.substeps = int(max(1, allowed/p.substep+0.3))
		p.substep = min(p.substep, allowed/float64(p.substeps))
	}
}

// adapt sets the next substep from this one's loads. A spring is compressed by
// its load over its stiffness, so the loads say at once what the overlaps would
// show only after a lag. Small changes are ignored, so that a still pile keeps still.
//
// It lengthens slowly, and more so in a deep pile: loads that ease as the pile
// swells come back as it sinks, and overlap once made costs energy to undo.
func (p *stepControl) adapt(plan *stepPlan, result *stepResult, members int, overlapShare float64) {
	mean, depth := result.stress/max(result.loaded, 1), result.depth/max(result.overlapping, 1)
	compression := func(usual, limit, depth float64) float64 {
		return max(usual*overlapShare/mostStiffening, min(usual*overlapShare, 3*(limit-depth)))
	}
	settle := func(substep, allowed, growth float64) float64 {
		switch {
		case substep == 0 || substep > 1.08*allowed:
			return min(allowed, plan.longest)
		case substep < 0.94*allowed:
			return min(allowed, plan.longest, float64(substep*growth))
		}
		return substep
	}
	p.byLoad = settle(p.byLoad, springPhase*math.Sqrt(compression(meanOverlap, meanLimit, depth)/mean), 1+slowGrowth/math.Sqrt(float64(members)))
	p.byWorst = settle(p.byWorst, springPhase*math.Sqrt(compression(worstOverlap, worstLimit, result.worstDepth)/result.worstStress), quickGrowth)
	p.byLast, p.easingStress = float64(2*plan.substep), 0
	if members >= largePile && depth < meanLimit {
		p.easingStress = float64(easingLoads * mean)
	}
}
