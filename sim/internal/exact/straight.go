package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// This file is the fast path of predict.go, for a ball in straight flight.

// lookStraight is lookAmong for the balls of a ball's own level. It reports
// false, having done nothing, if there are too many of them.
func (s *predictor) lookStraight(i, leaving int32, offsets []int32) bool {
	m, a, b := &s.particles[i], &s.records[i], &s.probe
	b.self.position, b.self.velocity = m.position.Add(m.velocity.Scale(s.now-m.since)), m.velocity
	b.self.since, b.self.radius = s.now, m.radius
	b.speed2, b.ignored[0], b.ignored[1] = m.velocity.Dot(m.velocity), i, leaving
	fits := b.search(s.particles, s.grid.chains, s.grid.first, a.cell, offsets)
	if !fits {
		return false
	}
	if b.touched {
		s.touchedSomething = true
	}
	// Whether it is sooner is a toss-up, so a mask chooses in place of a branch.
	at, partner, stamp := math.Float64bits(a.meetAt), a.partner, a.partnerStamp
	found, foundStamp := b.partner, s.grid.chains[b.partner].stamp
	sooner := uint64(int64(math.Float64bits(b.time)-at) >> 63)
	a.meetAt = math.Float64frombits(at ^ (at^math.Float64bits(b.time))&sooner)
	a.partner, a.partnerStamp = partner^(partner^found)&int32(sooner), stamp^(stamp^foundStamp)&uint32(sooner)
	return true
}

// straightExit is exitTime in a cell with no wall.
func (l *level) straightExit(a *record, p, v geom.Vec) (wait float64, side int32) {
	least, side := edgeWait(a.place[0], l.side[0], p.X, v.X)
	if t, forward := edgeWait(a.place[1], l.side[1], p.Y, v.Y); t < least {
		least, side = t, 2+forward
	}
	if l.axes == 3 {
		if t, forward := edgeWait(a.place[2], l.side[2], p.Z, v.Z); t < least {
			least, side = t, 4+forward
		}
	}
	return math.Float64frombits(uint64(max(least, 0))), side
}

// edgeWait returns the bits of the time to the edge ahead. As signed integers
// they sort as the times do, and are negative if rounding has put the ball past it.
func edgeWait(place int32, width, at, speed float64) (wait int64, forward int32) {
	forward = int32(^math.Float64bits(speed) >> 63)
	return int64(math.Float64bits((float64((float64(place)+edges[forward&1])*width) - at) / speed)), forward
}
