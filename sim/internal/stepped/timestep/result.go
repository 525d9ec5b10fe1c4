package timestep

const (
	// SlackDecay is the largest share of its slack that a contact gives up in a step. Pushing members apart
	// lifts them, so it gives up only as much as slackShare of the last step's loss pays for.
	SlackDecay, slackShare = 0.05, 0.5

	// YieldShare of its compression turns into slack in a step, if a spring yields. That is too slow to make it ring.
	YieldShare = 0.05

	// A heavy body would rebound from the springs as from a trampoline. So they unload plastically: once they give
	// energy back, they shed load by shedRate times the share that this is of the motion's, and of a size's fall.
	mostShed, shedRate = 0.5, 2
)

// Result sums up a solved step, or one group's share of it.
type Result struct {
	Excess       float64 // above 1 if a member has gone past its margin or its skin
	TooDeep      bool
	Gain         float64 // the change in energy, less the work
	Stored       float64 // and in that of the springs that stand for contacts
	Energy, Lift float64 // the sums of m·v², and of m·g·size
	Work         float64 // of the kinematic bodies
	WallImpulse  float64
	SlackWork    float64 // the energy that pushing out all slack would take

	// A depth is an overlap, in sizes.
	Depth, Overlapping, WorstDepth float64

	// Stress is a contact's load over its size.
	Stress, Loaded, WorstStress float64 // sums and counts are of contacts between members
}

// Add takes in a group's share, which has no work.
func (r *Result) Add(other *Result) {
	r.Excess, r.TooDeep = max(r.Excess, other.Excess), r.TooDeep || other.TooDeep
	r.Gain, r.Energy, r.WallImpulse = r.Gain+other.Gain, r.Energy+other.Energy, r.WallImpulse+other.WallImpulse
	r.SlackWork, r.Lift, r.Stored = r.SlackWork+other.SlackWork, r.Lift+other.Lift, r.Stored+other.Stored
	r.Depth, r.Overlapping, r.WorstDepth = r.Depth+other.Depth, r.Overlapping+other.Overlapping, max(r.WorstDepth, other.WorstDepth)
	r.Stress, r.Loaded, r.WorstStress = r.Stress+other.Stress, r.Loaded+other.Loaded, max(r.WorstStress, other.WorstStress)
}

// slackPaidFor is the share of their slack that the contacts may give up in the next step.
func (r *Result) slackPaidFor() float64 {
	loss := -r.Gain - r.Stored
	if loss <= 0 {
		return 0
	}
	return min(SlackDecay, slackShare*loss/r.SlackWork)
}

// loadToShed is the share of their load that they give up in it.
func (r *Result) loadToShed() float64 {
	if r.Gain <= 0 {
		return 0
	}
	return min(mostShed, shedRate*r.Gain/(r.Energy+r.Lift))
}
