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
		self := particles[0]
		self.position, self.since = self.position.Add(self.velocity.Scale(1-self.since)), 1
		native := probe{
			self: self, speed2: self.velocity.Dot(self.velocity), touch: geom.Touch, graze: grazeFactor, closing: closingFactor, ignored: [2]int32{0, c.Int32N(5) - 1},
		}
		portable := native
		fits := portable.searchPortable(particles, chains, first, 4, offsets)
		testkit.Equal(t, "it fits, in each search", [2]bool{fits, native.search(particles, chains, first, 4, offsets)}, [2]bool{count < maxNear, count < maxNear})
		if !fits {
			overflows++
			continue
		}
		testkit.Equal(t, "time", native.time, portable.time)
		testkit.Equal(t, "touched", native.touched, portable.touched)

		soonest, touched := geom.Never, false
		for j, other := range particles {
			if slices.Contains(portable.ignored[:], int32(j)) {
				continue
			}
			p, v := self.position.Sub(other.position.Add(other.velocity.Scale(1-other.since))), self.velocity.Sub(other.velocity)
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
