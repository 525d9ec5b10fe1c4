package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

const (
	// A contact that is deeper than this, in sizes, is eased out, and watched for getting too deep.
	hardOverlap = 0.05

	// Pushing members apart lifts them. So contacts give up their slack only as
	// fast as slackShare of the last step's loss pays for, and slackDecay at most.
	slackShare, slackDecay = 0.5, 0.05

	// A heavy body would rebound from the springs as from a trampoline. So they unload plastically: once they give
	// energy back, they shed load by shedRate times the share that this is of the motion's, and of a size's fall.
	mostShed, shedRate = 0.5, 2

	// nearGap, in sizes, is the gap within which members count as one island.
	nearGap = 0.04
)

// stepResult sums up a solved step, or one group's share of it.
type stepResult struct {
	excess       float64 // above 1 if a member has gone past its margin or its skin
	tooDeep      bool
	gain         float64 // the change in energy, less the work
	energy, lift float64 // the sums of m·v², and of m·g·size
	work         float64 // of the kinematic bodies
	wallImpulse  float64
	slackWork    float64 // the energy that pushing out all slack would take

	// A depth is an overlap, in sizes.
	depth, overlapping, worstDepth float64

	// Stress is a contact's load over its size.
	stress, loaded, worstStress float64 // sums and counts are of contacts between members
}

func (r *stepResult) add(other *stepResult) {
	r.excess, r.tooDeep = max(r.excess, other.excess), r.tooDeep || other.tooDeep
	r.gain, r.energy, r.wallImpulse = r.gain+other.gain, r.energy+other.energy, r.wallImpulse+other.wallImpulse
	r.slackWork, r.lift = r.slackWork+other.slackWork, r.lift+other.lift
	r.depth, r.overlapping, r.worstDepth = r.depth+other.depth, r.overlapping+other.overlapping, max(r.worstDepth, other.worstDepth)
	r.stress, r.loaded, r.worstStress = r.stress+other.stress, r.loaded+other.loaded, max(r.worstStress, other.worstStress)
}

// slackPaidFor is the share of their slack that the contacts may give up in the next step.
func (r *stepResult) slackPaidFor() float64 {
	if r.gain >= 0 {
		return 0
	}
	return min(slackDecay, -slackShare*r.gain/r.slackWork)
}

// loadToShed is the share of their load that they give up in it.
func (r *stepResult) loadToShed() float64 {
	if r.gain <= 0 {
		return 0
	}
	return min(mostShed, shedRate*r.gain/(r.energy+r.lift))
}

// pushOn is the change in a member's velocity that is not gravity's.
func (s *Solver) pushOn(i int) geom.Vec {
	push := s.motions[i].velocity.Sub(s.bodies[i].velocity)
	push.Y -= float64(s.Gravity * s.plan.length())
	return push
}

// gainOf is the energy that the step gives a member that falls so far, and ends with this velocity.
func (s *Solver) gainOf(i int, velocity geom.Vec, fall float64) float64 {
	before := s.bodies[i].velocity
	return (float64(velocity.Sub(before).Dot(velocity.Add(before))/2) - float64(s.Gravity*fall)) / s.bodies[i].inverseMass
}

func (s *Solver) sumMembers(g *group) {
	fall := float64(s.Gravity * s.plan.length())
	overshoot := float64(0.5 * fall * s.plan.substep) // of the substeps, past a parabola
	var travel2, drift2, gain, energy, mass float64
	for i := g.first; i < g.end; i++ {
		b, m, size := &s.bodies[i], &s.motions[i], s.members[i].size
		if push := s.pushOn(i); push.Dot(push) < 1e-18*fall*fall {
			m.shift.Y -= overshoot
		}
		if d2 := m.shift.Dot(m.shift); d2 > travel2*size*size {
			travel2 = d2 / (size * size)
		}
		if d := b.position.Add(m.shift).Sub(s.members[i].anchor); d.Dot(d) > drift2*size*size {
			drift2 = d.Dot(d) / (size * size)
		}
		gain += s.gainOf(i, m.velocity, m.shift.Y)
		energy, mass = energy+m.velocity.Dot(m.velocity)/b.inverseMass, mass+1/b.inverseMass
	}
	g.result.excess = max(math.Sqrt(travel2)/g.margin, 1+(math.Sqrt(drift2)-Skin)/(leastSkinLeft*g.margin))
	g.result.gain, g.result.energy, g.result.lift = gain, energy, float64(math.Abs(s.Gravity)*s.plan.typical*mass)
	if s.hasSpin {
		s.sumSpins(g)
	}
}

// sumContacts also stores them for the next step, and marks the members that are pressed.
func (s *Solver) sumContacts(g *group) {
	contacts, infos := s.contactsOf(g)
	perSubstep, stiffness, overlapShare := 1/s.plan.substep, s.plan.stiffness(), s.OverlapShare()
	opening, amongMembers := float64(s.plan.bounceSpeed*s.plan.length()), g != s.sceneryGroup()
	deep, deepest := deepOverlap, deepestOverlap
	if s.Gravity == 0 { // otherwise slack from a larger set would hold up a smaller one
		deep, deepest = float64(deep*overlapShare), float64(deepest*overlapShare)
	}
	var sum, loaded, worst, slackWork, depths, overlapping, worstDepth float64
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		p, deepening := &s.pairs[info.pair], info.gap-c.gap
		p.load, p.slack, p.stiffness = c.impulse*perSubstep, info.slack, stiffness
		perSize := 1 / info.size
		depth := float64(positive(info.slack-c.gap) * perSize)
		if depth > hardOverlap*overlapShare {
			room := positive(float64(s.stepControl.easingStress*info.size)/stiffness + c.gap)
			p.slack -= min(float64(slackDecay*p.slack), room)
			was := float64((info.slack - info.gap) * perSize)
			g.result.tooDeep = g.result.tooDeep || depth > deep && depth-was > max((deepest-was)/3, deepest/400)
		}
		depths, worstDepth, overlapping = depths+depth, geom.Greater(worstDepth, depth), overlapping+oneIfPositive(depth)
		// A load that ends in this step has still passed through them, so neither may leave alone.
		if amongMembers && (c.gap < nearGap*info.size && -deepening <= opening || info.load > 0) {
			s.members[c.a].pressed, s.members[c.b].pressed = true, true
		}
		stress := float64(p.load * perSize)
		sum, worst, loaded = sum+stress, geom.Greater(worst, stress), loaded+oneIfPositive(stress)
		slackWork += p.load * c.shareA * info.slack / s.bodies[c.a].inverseMass
	}
	g.result.stress, g.result.loaded, g.result.worstStress, g.result.slackWork = sum, loaded, worst, slackWork
	g.result.depth, g.result.overlapping, g.result.worstDepth = depths, overlapping, worstDepth
	if s.mayBeRough() {
		s.storeFriction(g, s.isFlat())
	}
}

// oneIfPositive has no branch, which would be mispredicted.
func oneIfPositive(x float64) float64 { return float64(int64(math.Float64bits(0-x) >> 63)) }
