package exact

import "unsafe"

// prefetchFrom is the number of bodies from which their state outgrows the
// processor's nearer caches.
const prefetchFrom = 6000

// prefetchBatch is how many coming events each stage fetches for.
const prefetchBatch = 8

func prefetchAll[T particle | regime | record | chain | int32 | float64](array []T, indices []int32) {
	prefetch(unsafe.Pointer(&array[0]), unsafe.Sizeof(array[0]), indices)
}

// prefetchEvents asks the cache for what the coming events will need. Each thing's
// address is in the one before, so it works on three batches at once, and each
// stage reads only what the last call fetched.
func (s *predictor) prefetchEvents() {
	q, g := &s.queue, &s.grid
	q.prefetched = q.head + prefetchBatch
	batch := func(ahead int) []event {
		from := min(q.head+ahead*prefetchBatch, len(q.window))
		return q.window[from:min(from+prefetchBatch, len(q.window))]
	}
	var bodies [2 * prefetchBatch]int32
	var rows [3 * prefetchBatch]int32
	var near [9 * prefetchBatch]int32
	row, n := g.levels[0].stride[1], 0

	for _, e := range batch(3) {
		bodies[n&15] = e.body
		n++
	}
	for k, e := range batch(2) {
		a := &s.records[e.body]
		bodies[n&15], rows[3*k], rows[3*k+1], rows[3*k+2] = a.partner, a.cell-row, a.cell, a.cell+row
		n++
	}
	prefetchAll(s.records, bodies[:n])
	prefetchAll(q.times, bodies[:n])
	prefetchAll(s.particles, bodies[:n])
	prefetchAll(g.first, rows[:])

	n = 0
	for _, e := range batch(1) {
		a := &s.records[e.body]
		if a.level > 0 {
			continue
		}
		for cell := a.cell - row - 1; cell < a.cell+row; cell += row {
			*(*[3]int32)(near[n:]) = [3]int32(g.first[cell:])
			n += 3
		}
	}
	prefetchAll(s.particles, near[:n])
	prefetchAll(g.chains, near[:n])
}
