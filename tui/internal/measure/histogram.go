package measure

import (
	"math"
	"slices"

	"example.com/carom/sim"
)

const (
	// Nearly all of a gas lies within so many root mean squares of 0: the first is for a quantity that is never negative, such as speed.
	unsignedReach, signedReach = 2.4, 3.2

	// A sum over time has counts enough for this many bins, and a moment has at most as many.
	mostBins = 45

	// Bins are widened before a stray value can need more of them than this.
	mostStrayBins = 20_000
)

// Histogram counts the balls by one of their quantities, at a moment or as a mean over time.
// Its bins have one width, and leave out no ball that has a value.
type Histogram struct {
	Quantity *Quantity
	Duration float64 // of the scene's time that it is a mean over; 0 for a moment

	origin, width float64   // bin k runs from origin + k·width
	first         int       // the k of sums[0]
	sums          []float64 // of each bin's count, times the weight of its moment
	weight        float64   // of all moments
	count         float64   // of the values, weighted
	squares       float64   // their sum, likewise
	values        []float64 // scratch
}

// Bin is one bar of a histogram.
type Bin struct{ From, To, Count float64 }

// HistogramOf counts the balls of a state, which is the latest of a run.
func HistogramOf(q *Quantity, state *sim.Snapshot, run *Recording) *Histogram {
	h := &Histogram{Quantity: q}
	h.add(state, run, 1, int(max(9, min(0.7*math.Sqrt(float64(len(state.Balls))), mostBins))))
	return h
}

// Add takes a state into a mean over time, in which it stands for a duration.
func (h *Histogram) Add(state *sim.Snapshot, run *Recording, duration float64) {
	h.add(state, run, duration, mostBins)
	h.Duration += duration
}

func (h *Histogram) add(state *sim.Snapshot, run *Recording, weight float64, bins int) {
	wasAllZero, farthest := h.squares == 0, 0.0
	h.values, h.weight = run.meter.appendValues(h.values[:0], h.Quantity, state), h.weight+weight
	for _, value := range h.values {
		h.count, h.squares, farthest = h.count+weight, h.squares+weight*value*value, max(farthest, math.Abs(value))
	}
	least, most := math.MinInt, math.MaxInt
	if h.Quantity.span != nil {
		bins |= 1 // so that one is in the middle
		from, to := h.Quantity.span(&state.State)
		if h.sums == nil {
			h.origin, h.width, h.sums = from, (to-from)/float64(bins), make([]float64, bins)
		}
		least, most = 0, bins-1
	} else {
		from, to := h.reach(slices.ContainsFunc(h.values, func(v float64) bool { return v < 0 }) || h.first < 0)
		wanted := max((to-from)/float64(bins), farthest/mostStrayBins)
		if wasAllZero { // so any width suits what has been counted
			h.width = wanted
		}
		for h.width < wanted/2 {
			h.widen()
		}
	}
	for _, value := range h.values {
		*h.bin(max(least, min(int(math.Floor((value-h.origin)/h.width)), most))) += weight
	}
}

// bin makes room for bin k.
func (h *Histogram) bin(k int) *float64 {
	if k < h.first {
		h.sums, h.first = slices.Concat(make([]float64, h.first-k), h.sums), k
	}
	if missing := k - h.first + 1 - len(h.sums); missing > 0 {
		h.sums = append(h.sums, make([]float64, missing)...)
	}
	return &h.sums[k-h.first]
}

// widen joins the bins in pairs.
func (h *Histogram) widen() {
	narrow, first := h.sums, h.first
	h.sums, h.first, h.width = nil, first>>1, 2*h.width
	for i, sum := range narrow {
		*h.bin((first + i) >> 1) += sum
	}
}

// reach goes by the root mean square, which holds still in a gas, where the extremes do not.
func (h *Histogram) reach(isSigned bool) (from, to float64) {
	rms := math.Sqrt(h.squares / h.count)
	switch {
	case !(rms > 0):
		return 0, 1
	case isSigned:
		return -signedReach * rms, signedReach * rms
	}
	return 0, unsignedReach * rms
}

// Range is what an axis should show: all that the quantity can be, or else nearly all that it is.
func (h *Histogram) Range() (from, to float64, isWhole bool) {
	if h.Quantity.span != nil {
		return h.origin, h.origin + float64(len(h.sums))*h.width, true
	}
	from, to = h.reach(h.first < 0)
	return from, to, false
}

// Bins returns them in order, with the balls in each.
func (h *Histogram) Bins() []Bin {
	bins := make([]Bin, len(h.sums))
	for i, sum := range h.sums {
		k := float64(h.first + i)
		bins[i] = Bin{h.origin + k*h.width, h.origin + (k+1)*h.width, sum / h.weight}
	}
	return bins
}

// appendValues gives a quantity of each ball that has it.
func (m *Meter) appendValues(values []float64, q *Quantity, state *sim.Snapshot) []float64 {
	var t Track
	known := 0
	for i := range state.Balls {
		t.updateBall(state, i)
		t.origin, _ = m.next(&known, state, i)
		if value := q.OfBall(&t); !math.IsNaN(value) {
			values = append(values, value)
		}
	}
	return values
}
