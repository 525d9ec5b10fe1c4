package sim

import (
	"example.com/carom/sim/internal/exact"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

// hopOverlap, in sizes, is the overlap that the exact solver can leave under
// gravity, and so accepts.
const hopOverlap = 100 * geom.Hop

type solver interface {
	Advance(to float64, log *model.Log) (reached float64, outcome model.Outcome)
	Read(at float64, put func(id int, position, velocity Vec))
	UnloggedImpulse(at float64) float64
	Footprint() int
}

// comesToRest reports whether bodies will end up lying on each other.
func (s *State) comesToRest() bool { return s.Gravity != 0 && s.Restitution < 1 }

// needsStepping reports whether the exact solver cannot serve, now.
func (s *State) needsStepping(setup *model.Setup) bool {
	return s.comesToRest() || s.ContactStiffness > 0 && deepestOverlap(setup) > hopOverlap
}

func (w *World) newSolver() solver {
	setup := w.start.setup(w.scenery, w.blocks)
	if w.needsStepping {
		return stepped.New(setup, w.start.ContactStiffness)
	}
	return exact.New(setup)
}

// handOver changes solver at the present one's request, if the other can take over.
func (w *World) handOver() {
	state := w.current()
	if !w.needsStepping {
		state.ContactStiffness = 1
		w.resume(state, true)
		return
	}
	setup := state.setup(w.scenery, w.blocks)
	if _, err := state.makeRoom(setup, w.blocks, hopOverlap, editWork+100*len(state.Balls)); err == nil {
		state.ContactStiffness = 0
		w.resume(state, false)
	}
}

func (w *World) stiffness() float64 {
	if s, ok := w.solver.(*stepped.Solver); ok {
		return s.Stiffness()
	}
	return 0
}

func cloneSolver(s solver) solver {
	switch s := s.(type) {
	case *exact.Solver:
		return s.Clone()
	case *stepped.Solver:
		return s.Clone()
	}
	return nil
}
