package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// The factors of StraightTime's tolerances, as the kernel uses them. closing
// bounds that function's noise from above, without the other ball's own speed.
const (
	grazeFactor   = 2 * geom.Graze
	closingFactor = 12 * geom.SpeedNoise * geom.SpeedNoise
)

// probe is a search for the first ball that one ball in free flight will
// hit. In a gas this takes most of the time, so amd64 has an AVX version, which
// does the same operations in the same order and gives the same bits.
// kernel_amd64.s relies on the order of the fields.
type probe struct {
	self                  particle // as it is now
	speed2                float64  // of self
	gravity               float64
	touch, graze, closing float64
	side, perSide         geom.Vec // of a periodic box; 0 along an axis that has walls
	wraps                 bool
	ignored               [2]int32 // self, and a ball that it has just left

	time    float64 // of the hit, or Never
	partner int32
	touched bool // whether self touches a ball that is not ignored

	partners [4]int64 //nolint:unused // the AVX version keeps one for each lane
	count    int32    // of the balls that it has looked at
	near     [maxNear + 4]int32
}

func newProbe(period *geom.Period) probe {
	per := func(side float64) float64 {
		if side == 0 {
			return 0
		}
		return 1 / side
	}
	side := period.Sides
	return probe{
		touch: geom.Touch, graze: grazeFactor, closing: closingFactor,
		side: side, perSide: geom.Vec{X: per(side.X), Y: per(side.Y), Z: per(side.Z)}, wraps: period.Wraps,
	}
}

// maxNear is the most balls that a probe can list.
const maxNear = 124

// searchPortable looks in the cells at some offsets from one. It reports false
// if they hold too many balls.
//
// The hit is geom.StraightTime's, with p and v relative and R the sum of the radii.
func (b *probe) searchPortable(particles []particle, chains []chain, first []int32, cell int32, offsets []int32) bool {
	// Each candidate is written and then kept by moving the count, since a
	// branch on an empty cell cannot be predicted.
	count := 0
	for _, offset := range offsets {
		b.near[count] = first[cell+offset]
		count += int(uint32(^b.near[count]) >> 31)
	}
	for k := 0; k < count; k++ {
		if next := chains[b.near[k]].next; next != none {
			b.near[count] = next
			count++
			if count >= maxNear {
				return false
			}
		}
	}
	self := &b.self
	b.time, b.partner, b.touched, b.count = geom.Never, b.ignored[0], false, int32(count)
	lane := 0 // of two hits at one time, the AVX version takes that in its earlier lane
	for k, j := range b.near[:count] {
		if j == b.ignored[0] || j == b.ignored[1] {
			continue
		}
		other := &particles[j]
		q, w := other.at(self.since, b.gravity)
		p := self.position.Sub(q)
		if b.wraps {
			nearest := func(d, side, perSide float64) float64 { return d - float64(side*math.RoundToEven(d*perSide)) }
			p = geom.Vec{X: nearest(p.X, b.side.X, b.perSide.X), Y: nearest(p.Y, b.side.Y, b.perSide.Y), Z: nearest(p.Z, b.side.Z, b.perSide.Z)}
		}
		v := self.velocity.Sub(w)
		reach, size := self.radius+other.radius, min(self.radius, other.radius)
		distance2, along := p.Dot(p), p.Dot(v)
		if touch := reach + float64(b.touch*size); distance2 <= touch*touch {
			b.touched = true
		}
		if along >= 0 {
			continue
		}
		speed2, reach2, miss := v.Dot(v), float64(reach*reach), geom.Cross(p, v)
		discriminant := float64(speed2*reach2) - miss.Dot(miss)
		if discriminant > speed2*reach*(b.graze*size) && along*along > b.closing*(b.speed2+speed2)*reach2 {
			if at := self.since + max(distance2-reach2, 0)/(math.Sqrt(discriminant)-along); at < b.time || at == b.time && k%4 < lane {
				b.time, b.partner, lane = at, j, k%4
			}
		}
	}
	return true
}

// dueMaskPortable has a bit for each time before a limit. Times are never negative, so
// their bits sort as they do.
func dueMaskPortable(times []float64, limit uint64) (due uint64) {
	for k := len(times) - 1; k >= 0; k-- {
		due = 2*due + (math.Float64bits(times[k])-limit)>>63
	}
	return due
}
