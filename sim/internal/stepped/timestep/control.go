package timestep

import (
	"cmp"
	"math"

	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
)

// Control carries the choice of substep from one step to the next. The zero value is ready.
type Control struct {
	// The longest that the mean load and the worst allow, and that may follow the
	// last, in seconds; 0 is no limit.
	byLoad, byWorst, byLast float64

	relief Relief
}

// Propose plans a step for a number of members.
func (c *Control) Propose(stats member.Stats, members int, driveSpeed float64, laws *model.Laws) Plan {
	p := Plan{
		Stats: stats, Relief: c.relief, Substep: longestStill, DriveSpeed: driveSpeed,
		OverlapShare: OverlapShare(laws.Gravity, members), members: members, Gravity: laws.Gravity,
	}
	p.Fastest = max(p.Fastest, driveSpeed/p.Smallest)
	p.Typical, p.BounceSpeed = float64(members)/p.InverseSizes, 1e-3*max(p.TopSpeed, driveSpeed)
	g := laws.TotalGravity()
	if g != 0 {
		p.Substep = math.Sqrt(p.Typical/g) * max(finestSubstep, coarsestSubstep*coarseness(members))
		p.BounceSpeed = float64(bounceSubsteps * g * p.Substep)
	}
	p.Longest, p.fall = p.Substep, g/p.Smallest
	p.useSubstep(min(p.Longest, cmp.Or(c.byLoad, longestStill)))
	p.UsualSubstep = p.Substep
	p.useSubstep(min(p.Longest, cmp.Or(c.byLoad, longestStill), cmp.Or(c.byWorst, longestStill), cmp.Or(c.byLast, longestStill)))
	p.Margin = p.marginFor(p.Fastest)
	return p
}

// Shorten reports whether a step must be done again, and if so changes its plan. No member may go farther
// than its contacts allowed for, so that nothing can pass through anything, and none may sink too deep.
func (c *Control) Shorten(plan *Plan, result *Result, retries int) (isShortened bool) {
	switch excess := result.Excess; {
	case excess > 1 && plan.Substeps > 1:
		plan.Substeps = int(max(1, 0.8*float64(plan.Substeps)/excess))
	case excess > 1 && retries < 4*mostRetries:
		plan.Substep *= 0.7 / excess
	case result.TooDeep && retries < mostRetries:
		plan.Substep /= 2
		c.byWorst = plan.Substep // or the next step would have to be done twice as well
	default:
		return false
	}
	return true
}

// Adapt sets the next substep from this one's loads. A spring is compressed by
// its load over its stiffness, so the loads say at once what the overlaps would
// show only after a lag. Small changes are ignored, so that a still pile keeps still.
//
// It lengthens slowly, and more so in a deep pile: loads that ease as the pile
// swells come back as it sinks, and overlap once made costs energy to undo.
func (c *Control) Adapt(plan *Plan, result *Result) {
	members, overlapShare := plan.members, plan.OverlapShare
	mean, depth := result.Stress/max(result.Loaded, 1), result.Depth/max(result.Overlapping, 1)
	compression := func(usual, limit, depth float64) float64 {
		return max(usual*overlapShare/mostStiffening, min(usual*overlapShare, 3*(limit-depth)))
	}
	settle := func(substep, allowed, growth float64) float64 {
		switch {
		case substep == 0 || substep > 1.08*allowed:
			return min(allowed, plan.Longest)
		case substep < allowed/2: // a shock has passed
			return min(plan.Longest, float64(substep*max(growth, quickGrowth)))
		case substep < 0.94*allowed:
			return min(allowed, plan.Longest, float64(substep*growth))
		}
		return substep
	}
	c.byLoad = settle(c.byLoad, kernel.SpringPhase*math.Sqrt(compression(meanOverlap, meanLimit, depth)/mean), 1+slowGrowth/math.Sqrt(float64(members)))
	c.byWorst = settle(c.byWorst, kernel.SpringPhase*math.Sqrt(compression(WorstOverlap, worstLimit, result.WorstDepth)/result.WorstStress), quickGrowth)
	c.byLast, c.relief = float64(2*plan.Substep), Relief{SlackFreed: result.slackPaidFor(), LoadShed: result.loadToShed()}
	if members >= LargePile && depth < meanLimit {
		c.relief.EasingStress = float64(easingLoads * mean)
	}
}

// Expect sets the substep that loads call for which no step has yet met.
func (c *Control) Expect(substep float64) { c.byLoad = substep }
