package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// This file is the fast path of predict.go, for a ball in free flight. All such balls have one
// acceleration, so each sees the others move in straight lines.

// lookStraight is lookAmong for the balls of a ball's own level. It reports
// false, having done nothing, if there are too many of them, or one is not in free flight.
func (s *predictor) lookStraight(i, leaving int32, offsets []int32) bool {
	m, a, b := &s.particles[i], &s.records[i], &s.probe
	b.self.position, b.self.velocity = m.at(s.now, s.Gravity)
	b.gravity = s.Gravity
	b.self.since, b.self.radius = s.now, m.radius
	b.speed2, b.ignored[0], b.ignored[1] = b.self.velocity.Dot(b.self.velocity), i, leaving
	fits := b.search(s.particles, s.grid.chains, s.grid.first, a.cell, offsets)
	if !fits {
		return false
	}
	if s.regimes != nil || s.islands.moving > 0 {
		for _, j := range b.near[:b.count] {
			if s.isStray[j] {
				return false
			}
		}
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

// freeExit is exitTime for free flight in a cell with no wall.
func (l *level) freeExit(a *record, p, v geom.Vec, gravity float64) (wait float64, side int32) {
	least, side := edgeWait(a.place[0], l.side[0], p.X, v.X)
	t, forward := edgeWait(a.place[1], l.side[1], p.Y, v.Y)
	if gravity != 0 {
		t, forward = fallingEdgeWait(a.place[1], l.side[1], p.Y, v.Y, gravity)
	}
	if t < least {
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

// fallingEdgeWait is edgeWait under gravity. A ball that rises may turn before the edge ahead, and then leaves by the other.
func fallingEdgeWait(place int32, width, at, speed, gravity float64) (wait int64, forward int32) {
	forward = int32(^math.Float64bits(speed) >> 63)
	distance := float64((float64(place)+edges[forward&1])*width) - at
	if speed2 := float64(speed*speed) + float64(2*gravity*distance); speed2 > 0 {
		return int64(math.Float64bits(2 * distance / (speed + math.Copysign(math.Sqrt(speed2), speed)))), forward
	}
	forward = int32(^math.Float64bits(gravity) >> 63)
	distance = float64((float64(place)+edges[forward&1])*width) - at
	speed2 := max(0, float64(speed*speed)+float64(2*gravity*distance))
	return int64(math.Float64bits((math.Copysign(math.Sqrt(speed2), gravity) - speed) / gravity)), forward
}
