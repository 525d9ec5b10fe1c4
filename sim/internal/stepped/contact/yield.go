package contact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Members that are locked between scenery, as a stalled press leaves them, or in a cage of rods, can
// bear any force at all. Nothing drives that force, but the substep would have to be short
// enough for it. So contacts and links yield under more than weight and inertia can explain.
const (
	// That is this many times the net forces on all the members, and the weight of this many more for the sake of a few in a narrow wedge.
	yieldFactor, yieldMembers = 10, 100

	// No force is so great until the substep is this share of the longest.
	yieldSubstep = 0.1
)

// YieldForce returns that force for a step that has been solved. It is Never while a drive does work, since the forces tell when that must stall.
func (s *Set) YieldForce() float64 {
	if s.plan.Substep > yieldSubstep*s.plan.Longest || slices.ContainsFunc(s.kinematics.Bodies, kinematic.Body.DoesWork) {
		return geom.Never
	}
	force := float64(s.store.Len()+yieldMembers) * math.Abs(s.laws.Gravity) / s.plan.LeastInverseMass
	for i := range s.store.Bodies {
		force += s.store.PushOn(i, 0).Len() / (s.store.Bodies[i].InverseMass * s.plan.Length())
	}
	return yieldFactor * force
}

// Yield relaxes, for the next step, the contacts that bear more than a force.
func (s *Set) Yield(force float64) {
	for c, info := range s.Each {
		if p := &s.list.Pairs[info.Pair]; s.ForceOf(c) > force && info.Slack-c.Gap < timestep.DeepOverlap*info.Size {
			p.Slack += float64(timestep.YieldShare * kernel.Positive(-info.Gap))
			p.Load *= 1 - timestep.YieldShare
		}
	}
}
