package stepped

import (
	"runtime"
	"sync/atomic"
)

// A helper that has found no work in this many looks, about a millisecond, goes home.
const idleSpins = 1 << 20

// team shares the bands out among the cores. A phase lasts tens of microseconds,
// less than it takes to wake a thread, so helpers spin between phases and steps.
// The caller takes bands too, and so needs no helper to make progress.
type team struct {
	solver *Solver
	phase  phase

	// unclaimed holds the first band that is left in its low half, and the end
	// in its high half. Helpers claim from the front and the caller from the
	// back, so a band tends to stay in one core's cache. The back is the top of
	// the pile, which the exact solver reads between steps.
	unclaimed  atomic.Uint64
	unfinished atomic.Int32
	helpers    atomic.Int32

	// arrivals counts the halves that have reached each seam, a cache line apart.
	arrivals [mostBands]struct {
		_ [60]byte
		atomic.Uint32
	}
}

// callHelpers makes up the team to one member a core.
func (s *Solver) callHelpers() {
	wanted := int32(min(runtime.GOMAXPROCS(0), s.bands()) - 1)
	if wanted > 0 && s.team == nil {
		s.team = &team{solver: s}
	}
	for wanted > 0 && s.team.helpers.Load() < wanted {
		s.team.helpers.Add(1)
		go s.team.help()
	}
}

// run does a phase for all members, and for the contacts between them.
func (s *Solver) run(p phase) {
	if s.bands() > 1 && (p == finishPhase || p == findPhase) {
		s.callHelpers()
	}
	t := s.team
	if t == nil || s.bands() == 1 {
		for k := range s.memberGroups() {
			s.runPhase(p, &s.groups[k])
		}
		return
	}
	t.phase = p
	t.unfinished.Store(int32(s.bands()))
	t.unclaimed.Store(uint64(s.bands()) << 32)
	for spins := 1; t.unfinished.Load() > 0; spins++ {
		t.work(true, spins)
	}
	s.runPhase(p, s.crossingGroup())
}

func (t *team) help() {
	defer t.helpers.Add(-1)
	for spins := 1; spins < idleSpins; spins++ {
		if t.work(false, spins) {
			spins = 0
		}
	}
}

// work runs one band if there is one left, and now and then lets other goroutines in.
func (t *team) work(fromBack bool, spins int) (found bool) {
	left := t.unclaimed.Load()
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
	if t.unclaimed.CompareAndSwap(left, rest) {
		t.climb(int(band))
		t.unfinished.Add(-1)
	}
	return true
}

// climb runs a group, and then the seam above it if the other half is done too.
// A seam between one core's bands so stays in that core's cache.
func (t *team) climb(k int) {
	s := t.solver
	for {
		s.runPhase(t.phase, &s.groups[k])
		k = s.parentOf(k)
		if &s.groups[k] == s.crossingGroup() || t.arrivals[k-s.bands()].Add(1)%2 == 1 {
			return
		}
	}
}
