// Package export writes what happens in a run: CSVs of collisions, of positions,
// of measurements and of a graph, extended XYZ, and a GIF. Each only looks, so none changes the result.
//
// Of carom it imports sim, measure, printable, render and canvas.
package export

import (
	"fmt"
	"math"
	"strconv"

	"example.com/carom/sim"
)

// Schedule is a series of times, from a start to an end, both included.
type Schedule struct {
	start, end, every float64
	count, done       float64
}

// maxSamples keeps a count exact, and stops a typo in the exponent from running for ever.
const maxSamples = 1e9

// NewSchedule returns a time every so often. The last gap may be shorter.
func NewSchedule(start, length, every float64) (Schedule, error) {
	// The slack keeps rounding from putting a sample a hair before the last.
	gaps := math.Ceil(length / every * (1 - 1e-12))
	if !(gaps <= maxSamples) {
		return Schedule{}, fmt.Errorf("a sample every %v s for %v s is past the limit of 1,000,000,000 samples", every, length)
	}
	return Schedule{start: start, end: start + length, every: every, count: gaps + 1}, nil
}

// Due returns the next time, or infinity after the last.
func (s *Schedule) Due() float64 {
	switch {
	case s.done >= s.count:
		return math.Inf(1)
	case s.done == s.count-1:
		return s.end
	case s.done == 0:
		return s.start
	}
	// 15 digits make 3 × 0.1 into 0.3, as a reader expects.
	round, _ := strconv.ParseFloat(strconv.FormatFloat(s.start+s.done*s.every, 'e', 14, 64), 64)
	return min(round, s.end)
}

// Sampler looks at the world at the times of a schedule.
type Sampler interface {
	Due() float64
	Sample(*sim.State) error
	Finish() error
}
