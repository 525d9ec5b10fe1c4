package measure

import (
	"math"
	"slices"

	"example.com/carom/sim"
)

const (
	leastSamplesASwing = 16   // keep the error of a period under 0.05%
	leastSwing         = 1e-6 // that is not rounding, in radians or in a spring's lengths

	// A motion has a period if so many of its last cycles agree with the latest, to this share.
	cyclesCompared, cycleSpread = 3, 0.01
)

// phase is a moment that comes once in a cycle: a swing's turning point on one side, or a pass over the top in one direction.
type phase struct {
	isOverTheTop, isFalling bool
}

// moment is when a phase came.
type moment struct {
	phase
	time   float64
	sample int // the index of the next
}

// Period returns the seconds that a link's last whole swing or turn took, and whether those before it took as long.
// It is NaN until there has been one since the last edit, and if the samples are too far apart to follow it.
func (r *Recording) Period(link sim.ID) (seconds float64, repeats bool) {
	cycles := r.lastCycles(link)
	if len(cycles) == 0 {
		return math.NaN(), true
	}
	return cycles[0], slices.Max(cycles)-slices.Min(cycles) < cycleSpread*cycles[0]
}

// lastCycles returns their durations, the latest first.
func (r *Recording) lastCycles(link sim.ID) (cycles []float64) {
	first, fastest := r.firstSinceEdit(), 0.0
	for k := first; k < len(r.Samples); k++ {
		if l := r.Samples[k].link(link); l != nil {
			fastest = max(fastest, math.Abs(l.rate))
		}
	}
	var last moment
	for k := len(r.Samples) - 1; k > first && len(cycles) < cyclesCompared; k-- {
		from, to, step := r.Samples[k-1].link(link), r.Samples[k].link(link), r.Samples[k].Time-r.Samples[k-1].Time
		if from == nil || to == nil {
			break
		}
		// A ball of a cradle is set going by a hit, and in between has a rate that is only rounding.
		rest, change := fastest/1e4, math.Abs(to.rate-from.rate)
		isSudden, reverses := change > fastest/2, min(math.Abs(from.rate), math.Abs(to.rate)) > rest
		now, share, size := moment{phase: phase{isFalling: to.rate < 0}, sample: k}, math.Abs(from.rate)/change, change
		switch jump := math.Abs(to.angle - from.angle); {
		case step == 0:
			continue
		case from.rate*to.rate > 0 && jump > 180 && !to.isSpring:
			now.isOverTheTop, share, size = true, (180-math.Abs(from.angle))/(360-jump), math.Abs(to.rate)
		case to.rate == 0 || from.rate*to.rate > 0 || change < rest || isSudden && !reverses:
			continue
		}
		if isSudden || !isFollowed(from, to, step, size) {
			break
		}
		now.time = r.Samples[k-1].Time + step*share
		switch period := last.time - now.time; {
		case last.sample == 0:
			last = now
		case now.phase != last.phase:
		case last.sample-now.sample >= leastSamplesASwing && fastest*period > leastSwing*to.scale():
			cycles, last = append(cycles, period), now
		default:
			return cycles
		}
	}
	return cycles
}

func (l *LinkSample) scale() float64 {
	if l.isSpring {
		return l.length
	}
	return 1
}

// isFollowed reports whether the rates of two samples account for the move between them, which they do not if whole swings were missed.
// The error is measured against a rate.
func isFollowed(from, to *LinkSample, step, rate float64) bool {
	moved := math.Remainder(to.angle-from.angle, 360) * math.Pi / 180
	if to.isSpring {
		moved = to.length - from.length
	}
	return math.Abs(moved-(from.rate+to.rate)/2*step) < rate*step/20
}

// firstSinceEdit is the index of a sample.
func (r *Recording) firstSinceEdit() int {
	k := len(r.Samples) - 1
	for k > 0 && !r.Samples[k].isAfterEdit && !r.Now.isAfterEdit {
		k--
	}
	return max(k, 0)
}
