package stepped

import (
	"runtime"
	"sync/atomic"
)

// team shares the bands out among the cores for one step. A phase lasts tens of
// microseconds, less than it takes to wake a thread, so helpers spin between phases.
// The caller takes bands too, and so needs no helper to make progress.
type team struct {
	solver *Solver
	phase  phase

	// unclaimed holds the first band that is left in its low half, and the end
	// in its high half. The caller claims from the front and helpers from the
	// back, so a band tends to stay in one core's cache.
	unclaimed  atomic.Uint64
	unfinished atomic.Int32
	dismissed  atomic.Bool
}

func (s *Solver) startTeam() {
	helpers := min(runtime.GOMAXPROCS(0), s.bands()) - 1
	if helpers > 0 {
		s.team = &team{solver: s}
	}
	for range helpers {
		go s.team.help()
	}
}

func (s *Solver) stopTeam() {
	if s.team != nil {
		s.team.dismissed.Store(true)
		s.team = nil
	}
}

// run does a phase for all members, and for the contacts between them.
func (s *Solver) run(p phase) {
	s.eachBand(p)
	s.runPhase(p, s.crossingGroup())
}

// eachBand runs a phase on every band, and returns when all are done.
func (s *Solver) eachBand(p phase) {
	if s.team == nil && s.bands() > 1 {
		s.startTeam()
	}
	t := s.team
	if t == nil {
		for band := range s.bands() {
			s.runPhase(p, &s.groups[band])
		}
		return
	}
	t.phase = p
	t.unfinished.Store(int32(s.bands()))
	t.unclaimed.Store(uint64(s.bands()) << 32)
	for spins := 1; t.unfinished.Load() > 0; spins++ {
		t.work(false, spins)
	}
}

func (t *team) help() {
	for spins := 1; !t.dismissed.Load(); spins++ {
		t.work(true, spins)
	}
}

// work runs one band if there is one left, and now and then lets other goroutines in.
func (t *team) work(fromBack bool, spins int) {
	left := t.unclaimed.Load()
	band, end := uint32(left), uint32(left>>32)
	if band == end {
		if spins%4096 == 0 {
			runtime.Gosched()
		}
		return
	}
	rest := left + 1
	if fromBack {
		band, rest = end-1, left-1<<32
	}
	if t.unclaimed.CompareAndSwap(left, rest) {
		t.solver.runPhase(t.phase, &t.solver.groups[band])
		t.unfinished.Add(-1)
	}
}
