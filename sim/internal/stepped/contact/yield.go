package contact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/timestep"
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

// Yield relaxes such contacts for the next step. It leaves a drive's forces alone, since they tell when it must stall.
func (s *Set) Yield(result *timestep.Result) {
	if s.plan.Substep > yieldSubstep*s.plan.Longest || slices.ContainsFunc(s.kinematics.Bodies, kinematic.Body.DoesWork) {
		return
	}
	weight := float64(s.store.Len()+yieldMembers) * math.Abs(s.laws.Gravity) / s.plan.LeastInverseMass
	limit := float64(yieldWeights*weight) + result.Energy/(2*yieldTravel*s.plan.Smallest)
	for c, info := range s.Each {
		if p := &s.list.Pairs[info.Pair]; s.ForceOf(c) > limit && info.Slack-c.Gap < timestep.DeepOverlap*info.Size {
			p.Slack += float64(yieldShare * kernel.Positive(-info.Gap))
			p.Load *= 1 - yieldShare
		}
	}
}
