package geom

import "math"

const (
	// A search halves its span this many times at most, which reaches the rounding of a time.
	deepestSearch = 50

	// After so many samples it follows only changes of sign. A smooth function never needs them.
	mostSamples = 300
)

// FirstRoot returns when a function that begins above 0 first falls to it, or Never if it does not by
// a time. The function gives its slope too.
//
// A cubic through the ends of a span lies above its control points. The span is clear if those
// are above 0 by more than the cubic misses the function at the middle, and is halved otherwise.
func FirstRoot(f func(t float64) (value, slope float64), from, to float64) float64 {
	s := rootSearch{f: f}
	first := s.sample(from)
	if first.value <= 0 {
		return from
	}
	return s.within(first, s.sample(to), deepestSearch)
}

type sample struct{ at, value, slope float64 }

type rootSearch struct {
	f       func(float64) (value, slope float64)
	samples int
}

func (s *rootSearch) sample(t float64) sample {
	s.samples++
	value, slope := s.f(t)
	return sample{t, value, slope}
}

func (s *rootSearch) within(a, b sample, depth int) float64 {
	span := b.at - a.at
	at := a.at + float64(span/2)
	if depth == 0 || at <= a.at || at >= b.at || s.samples > mostSamples && !(b.value <= 0) {
		if b.value <= 0 {
			return b.at
		}
		return Never
	}
	middle := s.sample(at)
	miss := math.Abs(middle.value-float64((a.value+b.value)/2)-float64(span*(a.slope-b.slope)/8)) +
		float64(math.Abs(float64(span*(middle.slope+float64((a.slope+b.slope)/4)))-float64(1.5*(b.value-a.value)))/4)
	for _, half := range [2][2]sample{{a, middle}, {middle, b}} {
		from, to := half[0], half[1]
		second, third := from.value+float64(from.slope*span/6), to.value-float64(to.slope*span/6)
		switch {
		case min(from.value, second, third, to.value) > miss:
		case to.value <= 0 && min(from.value-second, second-third, third-to.value) > miss: // it falls all the way
			return root(s.f, from.at, to.at, false)
		default:
			if t := s.within(from, to, depth-1); t < Never {
				return t
			}
		}
	}
	return Never
}
