package stepped

import (
	"math"
	"slices"
)

// A chain of members that is locked between scenery, as a stalled press leaves one, can
// bear any force at all. Nothing drives that force, but the substep would have to be
// short enough for it. So its contacts yield under more than weight and motion can explain.
const (
	// That is so many times the weight of all the members, and of this many more for
	// the sake of a few in a narrow wedge, plus what stops them all within yieldTravel, in sizes.
	yieldWeights, yieldMembers, yieldTravel = 10, 100, 1e-3

	// A contact turns this share of its compression into slack in a step, which is too slow to make it ring.
	yieldShare = 0.05

	// No force is so great until the substep is this share of the longest.
	yieldSubstep = 0.1
)

// yield leaves a drive's forces alone, since they tell when it must stall.
func (s *Solver) yield(result *stepResult) {
	if s.plan.substep > yieldSubstep*s.plan.longest || slices.ContainsFunc(s.kinematics, kinematicBody.doesWork) {
		return
	}
	weight := float64(s.count+yieldMembers) * math.Abs(s.Gravity) / s.plan.leastInverseMass
	limit := float64(yieldWeights*weight) + result.energy/(2*yieldTravel*s.plan.smallest)
	for c, info := range s.allContacts {
		if p := &s.pairs[info.pair]; s.forceOf(c) > limit && info.slack-c.gap < deepOverlap*info.size {
			p.slack += float64(yieldShare * positive(-info.gap))
			p.load *= 1 - yieldShare
		}
	}
}
