package measure

import (
	"math"

	"example.com/carom/sim"
)

const (
	leastSamplesASwing = 16   // keep the error of a period under 0.05%
	leastSwing         = 1e-6 // that is not rounding, in radians or in a spring's lengths
)

// turningPoint is where a swing comes to rest, and goes back.
type turningPoint struct {
	time      float64
	sample    int // the index of the next
	isFalling bool
}

// Period returns the seconds that a link's last whole swing took, from one turning point to the next on the same side.
// It is NaN until there has been one since the last edit, and if the samples are too far apart to follow it.
func (r *Recording) Period(link sim.ID) float64 {
	first, fastest := r.firstSinceEdit(), 0.0
	for k := first; k < len(r.Samples); k++ {
		if l := r.Samples[k].link(link); l != nil {
			fastest = max(fastest, math.Abs(l.rate))
		}
	}
	var last turningPoint
	for k := len(r.Samples) - 1; k > first; k-- {
		from, to, step := r.Samples[k-1].link(link), r.Samples[k].link(link), r.Samples[k].Time-r.Samples[k-1].Time
		if from == nil || to == nil {
			break
		}
		// A ball of a cradle is set going by a hit, and in between has a rate that is only rounding.
		rest, change := fastest/1e4, math.Abs(to.rate-from.rate)
		isSudden, reverses := change > fastest/2, min(math.Abs(from.rate), math.Abs(to.rate)) > rest
		if to.rate == 0 || from.rate*to.rate > 0 || step == 0 || change < rest || isSudden && !reverses {
			continue
		}
		if isSudden || !isFollowed(from, to, step) {
			break
		}
		turn := turningPoint{r.Samples[k-1].Time + step*math.Abs(from.rate)/change, k, to.rate < 0}
		switch period := last.time - turn.time; {
		case last.sample == 0:
			last = turn
		case turn.isFalling != last.isFalling:
		case last.sample-turn.sample >= leastSamplesASwing && fastest*period > leastSwing*to.scale():
			return period
		default:
			return math.NaN()
		}
	}
	return math.NaN()
}

func (l *LinkSample) scale() float64 {
	if l.isSpring {
		return l.length
	}
	return 1
}

// isFollowed reports whether the rates of two samples account for the move between them, which they do not if whole swings were missed.
func isFollowed(from, to *LinkSample, step float64) bool {
	moved := math.Remainder(to.angle-from.angle, 360) * math.Pi / 180
	if to.isSpring {
		moved = to.length - from.length
	}
	change := (to.rate - from.rate) * step
	return math.Abs(moved-(from.rate+to.rate)/2*step) < math.Abs(change)/20
}

// firstSinceEdit is the index of a sample.
func (r *Recording) firstSinceEdit() int {
	k := len(r.Samples) - 1
	for k > 0 && !r.Samples[k].isAfterEdit && !r.Now.isAfterEdit {
		k--
	}
	return max(k, 0)
}
