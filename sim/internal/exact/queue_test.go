package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

func TestTheQueueGivesWhatASearchOfEveryTimeWould(t *testing.T) {
	c := testkit.Seeded()
	for name, wait := range map[string]func() float64{
		"even":        c.ExpFloat64,
		"tied":        func() float64 { return float64(c.IntN(3)) },
		"of any size": func() float64 { return math.Pow(10, c.Between(-12, 3)) },
		"often never": func() float64 { return []float64{c.Float64(), geom.Never}[c.IntN(2)] },
	} {
		for _, bodies := range []int32{1, 7, 500} {
			q, times, now := newQueue(int(bodies)), slices.Repeat([]float64{geom.Never}, int(bodies)), 0.0
			set := func(body int32) {
				times[body] = now + wait()
				q.set(body, times[body])
			}
			for body := range bodies {
				q.ranks[body] = body * 11 % bodies
				set(body)
			}
			for range 1000 {
				got, first := q.earliest(), slices.Min(times)
				testkit.Equal(t, name, got.time, first)
				if first < geom.Never {
					for body, time := range times {
						testkit.Equal(t, "a lower rank is due too", time == first && q.ranks[body] < q.ranks[got.body], false)
					}
					now = first
				}
				set(got.body)
				set(c.Int32N(bodies))
			}
		}
	}
}
