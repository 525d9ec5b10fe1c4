package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

// The native search is the AVX one, where the processor has that.
func TestTheSearchesAgreeAndFindTheFirstHit(t *testing.T) {
	c, hits, touches, overflows := testkit.Seeded(), 0, 0, 0
	offsets := []int32{-4, -3, -2, -1, 0, 1, 2, 3, 4}
	for try := range 3000 {
		dimensions, count := 2+try%2, []int{1, 3, 10, 40, maxNear + 10}[try%5]
		particles, chains, first := make([]particle, count), make([]chain, count), slices.Repeat([]int32{none}, len(offsets))
		for i := range particles {
			particles[i] = particle{c.Vec(dimensions).Scale(8), c.Vec(dimensions), c.Float64(), c.Between(0.3, 1)}
			cell := c.IntN(len(first))
			chains[i].next, first[cell] = first[cell], int32(i)
		}
		gravity, period := geom.Vec{Y: float64(c.IntN(3) - 1)}, geom.NewPeriod(geom.Vec{X: float64(9 * c.IntN(2)), Y: float64(11 * c.IntN(2))})
		now := func(m particle) particle {
			t := 1 - m.since
			return particle{m.position.Add(m.velocity.Scale(t)).Add(gravity.Scale(t * t / 2)), m.velocity.Add(gravity.Scale(t)), 1, m.radius}
		}
		self, native := now(particles[0]), newProbe(&period)
		native.self, native.speed2, native.gravity, native.ignored = self, self.velocity.Dot(self.velocity), gravity.Y, [2]int32{0, c.Int32N(5) - 1}
		portable := native
		fits := portable.searchPortable(particles, chains, first, 4, offsets)
		testkit.Equal(t, "it fits, in each search", [2]bool{fits, native.search(particles, chains, first, 4, offsets)}, [2]bool{count < maxNear, count < maxNear})
		if !fits {
			overflows++
			continue
		}
		testkit.Equal(t, "time", native.time, portable.time)
		testkit.Equal(t, "count", native.count, portable.count)
		testkit.Equal(t, "touched", native.touched, portable.touched)

		soonest, touched := geom.Never, false
		for j, other := range particles {
			if slices.Contains(portable.ignored[:], int32(j)) {
				continue
			}
			p, v := period.Nearest(self.position.Sub(now(other).position)), self.velocity.Sub(now(other).velocity)
			reach, nearest := self.radius+other.radius, -p.Dot(v)/v.Dot(v)
			if miss := p.Add(v.Scale(nearest)).Len(); nearest > 0 && miss < reach {
				soonest = min(soonest, 1+max(0, nearest-math.Sqrt(reach*reach-miss*miss)/v.Len()))
			}
			touched = touched || p.Len() < reach
		}
		testkit.Near(t, "time", portable.time, soonest, 1e-9)
		testkit.Equal(t, "touched", portable.touched, touched)
		if soonest < geom.Never {
			testkit.Equal(t, "partner", native.partner, portable.partner)
			hits++
		}
		if touched {
			touches++
		}
	}
	if min(hits, touches, overflows) < 100 {
		t.Errorf("there were only %d hits, %d touches and %d overflows", hits, touches, overflows)
	}
}
