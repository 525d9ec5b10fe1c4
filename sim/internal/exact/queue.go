package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// queue is a tournament tree over the bodies' event times. The leaves are the
// second half; every other node repeats the earlier of its two children. Of
// equal times, the one set last comes first.
type queue []entry

// Times are never negative, so their bits sort as they do, and set compiles
// to conditional moves.
type entry struct {
	time uint64
	body int64
}

func newQueue(bodies int) queue {
	q := make(queue, 2*max(bodies, 1))
	for i := range q {
		q[i].time = math.Float64bits(geom.Never)
	}
	return q
}

func (q queue) earliest() (body int32, at float64) {
	return int32(q[1].body), math.Float64frombits(q[1].time)
}

func (q queue) set(body int32, at float64) {
	time, winner := math.Float64bits(at), int64(body)
	node := uint(len(q))/2 + uint(body)
	for ; node > 1; node /= 2 {
		q[node] = entry{time, winner}
		rival := q[node^1]
		if rival.time < time {
			time, winner = rival.time, rival.body
		}
	}
	q[1] = entry{time, winner}
}
