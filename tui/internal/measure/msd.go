package measure

import (
	"math"
	"sort"
)

// A ball's mean squared displacement is taken between points that the clock chose, and no others. Between
// two of them it may have had many hits, so a straight line would be too short; and the times of hits are no fair sample.
const (
	fairLag    = 0.25 // the longest lag, as a share of the track, for which one path gives a fair mean
	lagSlack   = 0.02 // the share of a lag by which a stretch may be longer or shorter
	msdOrigins = 200  // the most stretches in a mean
)

// nextClocked returns the index of the first point from k on that is not at a hit. There may be none.
func (t *Track) nextClocked(k int) int {
	for k < len(t.Points) && t.Points[k].isAtHit {
		k++
	}
	return k
}

func (t *Track) firstFrom(time float64) int {
	return sort.Search(len(t.Points), func(k int) bool { return t.Points[k].Time >= time })
}

// msdAt is the mean squared displacement for the lag from the track's start to a point.
func (t *Track) msdAt(p *TrackPoint) float64 {
	first := t.nextClocked(0)
	if first >= len(t.Points)-1 {
		return math.NaN()
	}
	start, end := t.Points[first].Time, t.Points[len(t.Points)-1].Time
	lag := p.Time - start
	if lag > fairLag*(end-start) {
		return math.NaN()
	}
	origins := t.firstFrom(end-lag) + 1
	sum, count := 0.0, 0.0
	for k := first; k < min(origins, len(t.Points)); k = t.nextClocked(k + 1 + origins/msdOrigins) {
		if to := t.clockedNear(t.Points[k].Time+lag, lagSlack*lag); to != nil {
			d := to.Unwrapped().Sub(t.Points[k].Unwrapped())
			sum, count = sum+d.Dot(d), count+1
		}
	}
	return sum / count
}

// clockedNear returns the nearest point within some slack of a time that is not at a hit, or nil.
func (t *Track) clockedNear(time, slack float64) (nearest *TrackPoint) {
	from := t.firstFrom(time)
	before := from - 1
	for before >= 0 && t.Points[before].isAtHit {
		before--
	}
	for _, k := range [2]int{before, t.nextClocked(from)} {
		if k >= 0 && k < len(t.Points) && math.Abs(t.Points[k].Time-time) <= slack {
			nearest, slack = &t.Points[k], math.Abs(t.Points[k].Time-time)
		}
	}
	return nearest
}
