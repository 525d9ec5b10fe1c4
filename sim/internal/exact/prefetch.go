package exact

import "unsafe"

// Fetching ahead pays from this many bodies, or from this many in a pile, whose steps empty the nearer caches.
const prefetchFrom, prefetchFromStepping = 20_000, 750

// prefetchBatch is how many coming events each stage fetches for.
const prefetchBatch = 8

func prefetchAll[T particle | regime | record | chain | int32 | float64](array []T, indices []int32) {
	prefetch(unsafe.Pointer(&array[0]), unsafe.Sizeof(array[0]), indices)
}

// prefetchEvents asks the cache for what the coming events will need. Each thing's
// address is in the one before, so it works on four batches at once, and each
// stage reads only what the last call fetched.
func (s *predictor) prefetchEvents() {
	q, g := &s.queue, &s.grid
	q.prefetched = q.head + prefetchBatch
	batch := func(ahead int) []event {
		from := min(q.head+ahead*prefetchBatch, len(q.window))
		return q.window[from:min(from+prefetchBatch, len(q.window))]
	}
	var bodies [2 * prefetchBatch]int32
	var rows [4 * prefetchBatch]int32
	var near [18*prefetchBatch + 1]int32
	l, n := &g.levels[0], 0
	row := l.stride[1]
	// An event's searches are round two cells: the body's, and its partner's or else the one that it enters.
	secondCell := func(a *record) int32 {
		if a.kind == leaveCell {
			return a.cell + (a.detail%2*2-1)*l.stride[a.detail/2]
		}
		return s.records[a.partner].cell
	}

	for _, e := range batch(4) {
		bodies[n&15] = e.body
		n++
	}
	for _, e := range batch(3) {
		bodies[n&15] = s.records[e.body].partner
		n++
	}
	prefetchAll(s.records, bodies[:n])
	prefetchAll(q.times, bodies[:n])

	for k, e := range batch(2) {
		a := &s.records[e.body]
		other := secondCell(a)
		top, bottom := min(a.cell, other), max(a.cell, other)
		rows[4*k], rows[4*k+1], rows[4*k+2], rows[4*k+3] = top-row, top, top+row, bottom+row
	}
	prefetchAll(g.first, rows[:])

	n = 0
	list := func(centre int32) {
		for cell := centre - row - 1; cell >= 0 && cell < centre+row && int(cell)+3 <= len(g.first); cell += row {
			for _, i := range g.first[cell : cell+3] {
				near[n] = i
				n += int(uint32(^i) >> 31)
			}
		}
	}
	for _, e := range batch(1) {
		a := &s.records[e.body]
		list(secondCell(a))
		if a.kind != leaveCell {
			list(a.cell)
		}
	}
	prefetchAll(s.particles, near[:n])
	prefetchAll(g.chains, near[:n])
}
