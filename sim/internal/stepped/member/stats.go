package member

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Stats is what decides how long a step can be, for some members or for all.
type Stats struct {
	Fastest          float64 // the highest speed, in its member's sizes a second
	TopSpeed         float64
	Smallest         float64 // size
	InverseSizes     float64 // their sum
	LeastInverseMass float64
	Drift            float64 // the farthest from an anchor, in sizes
}

// NoStats is those of no members.
func NoStats() Stats { return Stats{Smallest: geom.Never, LeastInverseMass: geom.Never} }

// Add takes in those of other members.
func (s *Stats) Add(other *Stats) {
	s.Fastest, s.TopSpeed, s.Drift = max(s.Fastest, other.Fastest), max(s.TopSpeed, other.TopSpeed), max(s.Drift, other.Drift)
	s.Smallest, s.InverseSizes = min(s.Smallest, other.Smallest), s.InverseSizes+other.InverseSizes
	s.LeastInverseMass = min(s.LeastInverseMass, other.LeastInverseMass)
}

// Measure returns the stats of a range of members.
func (s *Store) Measure(first, end int) Stats {
	var fastest2, top2, drift2, inverseSizes, mostInverse float64
	leastInverseMass := geom.Never
	for i := first; i < end; i++ {
		m, b := &s.Members[i], &s.Bodies[i]
		if m.Gone {
			continue
		}
		d := b.Position.Sub(m.Anchor)
		speed2, inverse := b.Velocity.Dot(b.Velocity), 1/m.Size
		inverseSizes, leastInverseMass = inverseSizes+inverse, geom.Lesser(leastInverseMass, b.InverseMass)
		top2, mostInverse = geom.Greater(top2, speed2), geom.Greater(mostInverse, inverse)
		fastest2, drift2 = geom.Greater(fastest2, speed2*inverse*inverse), geom.Greater(drift2, d.Dot(d)*inverse*inverse)
	}
	return Stats{math.Sqrt(fastest2), math.Sqrt(top2), 1 / mostInverse, inverseSizes, leastInverseMass, math.Sqrt(drift2)}
}
