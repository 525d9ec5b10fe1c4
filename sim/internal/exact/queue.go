package exact

import (
	"math"
	"math/bits"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
)

// A window is meant to hold one event for this many bodies.
const bodiesAnEvent = 10

// event is the next thing that happens to a body, or to a pile.
type event struct {
	time float64
	body int32
}

// queue gives the bodies' events in order.
//
// Setting an event only stores its time. Now and then one pass over the times
// picks out those of the next short window and sorts them; the few that are set
// into the window afterwards go to a heap. An entry whose body has had its time
// changed is skipped. All of that runs through memory in order, where a tree
// would jump about, and it tells the solver which bodies to fetch ahead.
type queue struct {
	times      []float64 // of each body's event
	ranks      []int32   // of two events at one time, that of the lower goes first
	window     []event   // sorted; those before head are done
	head       int
	prefetched int     // how far into window the solver has fetched ahead
	late       []event // a heap
	end        float64 // every event before this time is in window or late
	width      float64 // of the next window

	picked []event
	starts []int32
}

func newQueue(bodies int) queue {
	return queue{times: buffer.Copy(nil, slices.Repeat([]float64{geom.Never}, bodies)), ranks: make([]int32, bodies, buffer.Capacity(bodies))}
}

// clone takes over the memory of an old one.
func (q *queue) clone(old *queue) queue {
	return queue{times: buffer.Copy(old.times, q.times), ranks: buffer.Copy(old.ranks, q.ranks), width: q.width}
}

// grow makes room for one more body.
func (q *queue) grow() { q.times, q.ranks = append(q.times, geom.Never), append(q.ranks, 0) }

func (q *queue) before(e, f event) bool {
	return e.time < f.time || e.time == f.time && q.ranks[e.body] < q.ranks[f.body]
}

// reset is for when every time is about to be set afresh.
func (q *queue) reset() { q.window, q.late, q.head, q.end = q.window[:0], q.late[:0], 0, 0 }

func (q *queue) set(body int32, time float64) {
	q.times[body] = time
	if time >= q.end {
		return
	}
	if len(q.late) == cap(q.late) { // the window is far too wide
		q.reset()
		q.width /= 2
		return
	}
	e, at := event{time, body}, len(q.late)
	q.late = q.late[:at+1]
	for ; at > 0 && q.before(e, q.late[(at-1)/2]); at = (at - 1) / 2 {
		q.late[at] = q.late[(at-1)/2]
	}
	q.late[at] = e
}

// earliest returns the next event, whose time is Never if there is none. It
// stays the next until its body's time is set to another.
func (q *queue) earliest() event {
	for {
		for q.head < len(q.window) && q.isStale(q.window[q.head]) {
			q.head++
		}
		for len(q.late) > 0 && q.isStale(q.late[0]) {
			q.popLate()
		}
		switch {
		case len(q.late) > 0 && (q.head == len(q.window) || q.before(q.late[0], q.window[q.head])):
			return q.late[0]
		case q.head < len(q.window):
			return q.window[q.head]
		case q.end == geom.Never:
			return event{time: geom.Never}
		}
		q.refill()
	}
}

func (q *queue) isStale(e event) bool { return q.times[e.body] != e.time }

func (q *queue) popLate() {
	last := len(q.late) - 1
	e, heap, at := q.late[last], q.late[:last], 0
	for child := 1; child < last; at, child = child, 2*child+1 {
		if child+1 < last && q.before(heap[child+1], heap[child]) {
			child++
		}
		if !q.before(heap[child], e) {
			break
		}
		heap[at] = heap[child]
	}
	q.late[at], q.late = e, heap
}

// refill opens the next window. With no event left, that is empty and ends at Never.
func (q *queue) refill() {
	n := len(q.times)
	if most := cap(q.times); cap(q.picked) <= n {
		q.picked, q.window, q.starts = make([]event, 0, most+1), make([]event, 0, most), make([]int32, 2*most+2)
		q.late = make([]event, 0, most/4+64)
	}
	q.window, q.head, q.prefetched = q.window[:0], 0, 0
	start := q.end
	picked := q.pick(start + q.width)
	if len(picked) == 0 {
		start = geom.Never
		if n > 0 {
			start = slices.Min(q.times)
		}
		if start == geom.Never {
			q.end = start // so that a world with no events is not searched again
			return
		}
		q.width = max(q.width, start/1024)
		picked = q.pick(math.Nextafter(start+q.width, geom.Never))
	}
	q.sort(picked, start)
	wanted := float64(n/bodiesAnEvent + 4)
	q.width = min(q.width*max(0.25, min(wanted/float64(len(picked)), 2)), 1e300)
}

// pick lists the events before a time, and makes that the window's end.
func (q *queue) pick(end float64) []event {
	picked, limit := q.picked[:0], math.Float64bits(end)
	for from := 0; from < len(q.times); from += 64 {
		times := q.times[from:min(from+64, len(q.times))]
		for due := dueMask(times, limit); due != 0; due &= due - 1 {
			k := bits.TrailingZeros64(due)
			picked = append(picked, event{times[k], int32(from + k)})
		}
	}
	q.end = end
	return picked
}

// sort fills the window by a counting sort into about two slots an event, and
// then puts each slot in order.
func (q *queue) sort(picked []event, start float64) {
	slots := 2 * len(picked)
	perSlot := min(float64(slots)/(q.end-start), math.MaxFloat64)
	slotOf := func(e event) int { return min(int(max(e.time-start, 0)*perSlot), slots-1) }
	starts := q.starts[:slots+1]
	clear(starts)
	for _, e := range picked {
		starts[slotOf(e)+1]++
	}
	fullest := int32(0)
	for slot := range slots {
		fullest = max(fullest, starts[slot+1])
		starts[slot+1] += starts[slot]
	}
	window := q.window[:len(picked)]
	for _, e := range picked {
		slot := slotOf(e)
		window[starts[slot]] = e
		starts[slot]++
	}
	q.window, q.head, q.prefetched = window, 0, 0
	if fullest > 32 {
		slices.SortFunc(window, func(a, b event) int {
			if q.before(a, b) {
				return -1
			}
			return 1
		})
		return
	}
	for i := 1; i < len(window); i++ {
		for j := i; j > 0 && q.before(window[j], window[j-1]); j-- {
			window[j], window[j-1] = window[j-1], window[j]
		}
	}
}
