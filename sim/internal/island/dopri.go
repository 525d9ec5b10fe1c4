package island

import (
	"math"

	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// tableau is Dormand and Prince's, of order 5. Its last stage is the result, and errorWeights
// give how far that is from their estimate of order 4.
var (
	tableau = [...][]float64{
		{1.0 / 5},
		{3.0 / 40, 9.0 / 40},
		{44.0 / 45, -56.0 / 15, 32.0 / 9},
		{19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
		{9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
		{35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
	}
	stageShares  = [len(tableau)]float64{1.0 / 5, 3.0 / 10, 4.0 / 5, 8.0 / 9, 1, 1}
	errorWeights = [len(tableau) + 1]float64{71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40}
)

// An island of more than a few bodies may make a larger error in its velocities, up to this many times. That keeps
// a rope that whips about in real time. The error in its places stays as small, so that its contacts hold.
const mostEasing = 100

// step works out the stages from the first, and returns the error as a share of what is allowed.
func (s *Stepper) step(seconds float64) (miss float64) {
	members := len(s.island.Members)
	for stage, weights := range tableau {
		at := &s.stages[stage+1]
		at.resize(members)
		at.seconds, at.sums = float64(stageShares[stage]*seconds), geom.Vec{}
		for k := range members {
			at.shifts[k], at.velocities[k] = s.combine(k, weights, seconds)
			at.velocities[k].Add(1, &s.stages[0].velocities[k])
		}
		for j, weight := range weights {
			at.sums = at.sums.Add(s.stages[j].sumRates.Scale(weight * seconds))
		}
		s.accelerate(at)
	}
	crowding := max(1, float64(members)/model.FewBodies)
	speed := s.scale.speed * min(crowding*crowding, mostEasing)
	for k := range members {
		shift, change := s.combine(k, errorWeights[:], seconds)
		miss = max(miss, shift.Len()/s.scale.length, math.Sqrt(change.Dot(&change))/speed)
	}
	// A force may grow without bound while the motion stays smooth, as in a wedge. Then only the work shows it.
	var work float64
	for j, weight := range errorWeights {
		work += float64(s.stages[j].sumRates.X * weight * seconds)
	}
	return max(miss, math.Abs(work)/(s.scale.work+float64(tolerance/solveShare*math.Abs(s.stages[len(tableau)].sums.X))))
}

// combine adds up a member's velocities and accelerations over the stages.
func (s *Stepper) combine(member int, weights []float64, seconds float64) (shift geom.Vec, change constraint.Motion) {
	for j, weight := range weights {
		shift = shift.Add(s.stages[j].velocities[member].Linear.Scale(weight * seconds))
		change.Add(weight*seconds, &s.stages[j].accelerations[member])
	}
	return shift, change
}

// stepGrowth is how much longer the next step can be. The error goes as the fifth power of the
// length. Its fourth root is near enough, and unlike a power has the same bits on every processor.
func stepGrowth(miss float64) float64 {
	const least, most, caution = 0.1, 5, 0.85
	if math.IsNaN(miss) {
		return least
	}
	return max(least, min(caution/math.Sqrt(math.Sqrt(miss)), most))
}
