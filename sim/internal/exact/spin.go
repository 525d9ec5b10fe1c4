package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Spin returns a body's, at the time that Advance has reached.
func (s *Solver) Spin(id int32) geom.Vec {
	if s.traits == nil {
		return geom.Vec{}
	}
	return s.spinAt(s.slotOf[id], s.reached)
}

func (s *Solver) spinAt(i int32, t float64) geom.Vec {
	a := &s.records[i]
	if a.mode == stepping {
		return s.lasting.solver.SpinAt(a.id, s.lasting.shareAt(t))
	}
	return s.traits[a.id].Spin
}

// admit readies the solvers for a body or a surface, which may be the first of its kind.
func (s *Solver) admit(note func(*model.Laws)) {
	before := s.Laws
	if note(&s.Laws); s.Laws != before {
		s.lasting.solver.SetLaws(s.Laws)
	}
	if missing := len(s.slotOf) - len(s.traits); missing > 0 && !s.IsPlain() {
		s.traits = append(s.traits, make([]model.Traits, missing)...)
	}
}

// MayPress reports whether bodies can come to be pressed together.
func (s *Solver) MayPress() bool { return s.Gravity != 0 || !s.IsElastic() }
