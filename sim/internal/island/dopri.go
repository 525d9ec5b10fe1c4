package island

import (
	"math"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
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

// The method is used in Nyström's form, in which shifts too are sums of the stages' accelerations. These are their weights.
var (
	shiftTableau = func() (rows [len(tableau)][]float64) {
		for stage, weights := range tableau {
			rows[stage] = throughTableau(weights)
		}
		return rows
	}()
	shiftErrorWeights = throughTableau(errorWeights[:])
)

// throughTableau turns weights of the stages' velocities into those of their accelerations.
func throughTableau(weights []float64) []float64 {
	through := make([]float64, len(weights))
	for stage, weight := range weights[1:] {
		for j, share := range tableau[stage] {
			through[j] += float64(weight * share)
		}
	}
	return through
}

// series is a rate at each stage.
type series [len(tableau) + 1]geom.Vec

// stages holds the rates of a step.
type stages struct {
	pulls, spins []series // each member's acceleration, and that of its rim if there is friction
	sums         series
}

// record keeps a state's rates as those of a stage.
func (st *stages) record(stage int, at *state) {
	for k := range st.pulls {
		st.pulls[k][stage] = at.accelerations[k].Linear
	}
	for k := range st.spins {
		st.spins[k][stage] = at.accelerations[k].Rim
	}
	st.sums[stage] = at.sumRates
}

func (rates *series) sum(weights []float64) (sum geom.Vec) {
	for j, weight := range weights {
		sum = sum.Add(rates[j].Scale(weight))
	}
	return sum
}

// sums is sum for two sets of weights at once.
func (rates *series) sums(weights, others []float64) (sum, other geom.Vec) {
	others = others[:len(weights)]
	for j, rate := range rates[:len(weights)] {
		sum, other = sum.Add(rate.Scale(weights[j])), other.Add(rate.Scale(others[j]))
	}
	return sum, other
}

// step works out the last state from the first, and returns the error as a share of what is allowed.
func (s *Stepper) step(seconds float64) (miss float64) {
	first, at, st, members := &s.first, &s.last, &s.stages, len(s.island.Members)
	st.pulls, st.spins = buffer.Sized(st.pulls, members), st.spins[:0]
	if s.island.isRough {
		st.spins = buffer.Sized(st.spins, members)
	}
	at.resize(members)
	copy(at.velocities, first.velocities)
	st.record(0, first)
	for stage, weights := range tableau {
		at.seconds, at.sums = float64(stageShares[stage]*seconds), st.sums.sum(weights).Scale(seconds)
		for k := range st.pulls {
			velocity := first.velocities[k].Linear
			change, shift := st.pulls[k].sums(weights, shiftTableau[stage])
			at.shifts[k], at.velocities[k].Linear = velocity.Scale(at.seconds).Add(shift.Scale(seconds*seconds)), velocity.Add(change.Scale(seconds))
		}
		for k := range st.spins {
			at.velocities[k].Rim = first.velocities[k].Rim.Add(st.spins[k].sum(weights).Scale(seconds))
		}
		s.accelerate(at)
		st.record(stage+1, at)
	}
	return s.miss(seconds)
}

// miss is the error of the step that has just been worked out.
func (s *Stepper) miss(seconds float64) float64 {
	st := &s.stages
	var shifts, changes float64 // the largest squares
	for k := range st.pulls {
		change, shift := st.pulls[k].sums(errorWeights[:], shiftErrorWeights)
		var spin geom.Vec
		if len(st.spins) > 0 {
			spin = st.spins[k].sum(errorWeights[:])
		}
		shifts, changes = max(shifts, shift.Dot(shift)), max(changes, change.Dot(change)+spin.Dot(spin))
	}
	shift := math.Sqrt(shifts) / s.scale.easing
	for _, c := range s.contacts { // one that opened by more than the tolerance would not be found again
		if !c.IsBilateral && s.scale.easing > 1 {
			gap := st.pulls[c.A].sum(shiftErrorWeights)
			if c.B != constraint.Ground {
				gap = gap.Sub(st.pulls[c.B].sum(shiftErrorWeights))
			}
			shift = max(shift, math.Abs(gap.Dot(c.Normal.Linear)))
		}
	}
	// A force may grow without bound while the motion stays smooth, as in a wedge. Then only the work shows it.
	work := math.Abs(st.sums.sum(errorWeights[:]).X) / (s.scale.work + float64(tolerance/solveShare*math.Abs(s.last.sums.X)))
	return seconds * max(seconds*shift/s.scale.length, math.Sqrt(changes)/(s.scale.speed*s.scale.easing), work)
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
