package stepped

import (
	"runtime"
	"sync/atomic"
)

// A worker that has found no work in this many looks, about a millisecond, exits.
const idleSpins = 1 << 20

// workerPool shares the bands out among the cores. A stage lasts tens of microseconds,
// less than it takes to wake a thread, so workers spin between stages and steps.
// The caller takes bands too, and so needs no worker to make progress.
type workerPool struct {
	solver *Solver
	stage  stage

	// unclaimed holds the first band that is left in its low half, and the end
	// in its high half. Workers claim from the front and the caller from the
	// back, so a band tends to stay in one core's cache. The back is the top of
	// the pile, which the exact solver reads between steps.
	unclaimed  atomic.Uint64
	unfinished atomic.Int32
	workers    atomic.Int32

	// arrivals counts the halves that have reached each separator, a cache line apart.
	arrivals [mostBands]struct {
		_ [60]byte
		atomic.Uint32
	}
}

// startWorkers makes up the pool to one goroutine a core, the caller included.
func (s *Solver) startWorkers() {
	wanted := int32(min(runtime.GOMAXPROCS(0), s.bands()) - 1)
	if wanted > 0 && s.workerPool == nil {
		s.workerPool = &workerPool{solver: s}
	}
	for wanted > 0 && s.workerPool.workers.Load() < wanted {
		s.workerPool.workers.Add(1)
		go s.workerPool.serve()
	}
}

// run does a stage for all members, and for the contacts between them.
func (s *Solver) run(p stage) {
	if s.bands() > 1 && (p == finishStage || p == findStage) {
		s.startWorkers()
	}
	pool := s.workerPool
	if pool == nil || s.bands() == 1 {
		for k := range s.memberGroups() {
			s.runStage(p, &s.groups[k])
		}
		return
	}
	pool.stage = p
	pool.unfinished.Store(int32(s.bands()))
	pool.unclaimed.Store(uint64(s.bands()) << 32)
	for spins := 1; pool.unfinished.Load() > 0; spins++ {
		pool.work(true, spins)
	}
	s.runStage(p, s.crossingGroup())
}

func (pool *workerPool) serve() {
	defer pool.workers.Add(-1)
	for spins := 1; spins < idleSpins; spins++ {
		found := pool.work(false, spins)
		if found {
			spins = 0
		}
	}
}

// work runs one band if there is one left, and now and then lets other goroutines in.
func (pool *workerPool) work(fromBack bool, spins int) (found bool) {
	left := pool.unclaimed.Load()
	band, end := uint32(left), uint32(left>>32)
	if band == end {
		if spins%(idleSpins/16) == 0 {
			runtime.Gosched()
		}
		return false
	}
	rest := left + 1
	if fromBack {
		band, rest = end-1, left-1<<32
	}
	isClaimed := pool.unclaimed.CompareAndSwap(left, rest)
	if isClaimed {
		pool.runUpTree(int(band))
		pool.unfinished.Add(-1)
	}
	return true
}

// runUpTree runs a group, and then the separator above it if the other half is done too.
// A separator between one core's bands so stays in that core's cache.
func (pool *workerPool) runUpTree(k int) {
	s := pool.solver
	for {
		s.runStage(pool.stage, &s.groups[k])
		k = s.parentOf(k)
		if &s.groups[k] == s.crossingGroup() {
			return
		}
		arrivals := pool.arrivals[k-s.bands()].Add(1)
		if arrivals%2 == 1 { // the other half will run it
			return
		}
	}
}
