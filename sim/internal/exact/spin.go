package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// traits is a body's own, with its spin as of its particle's since.
type traits struct {
	model.Traits
	angularAcceleration geom.Vec // radians a second²
	wedgedHits          int      // see thermalRetry
	strain              model.Strain
}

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
	if a.mode == constrained {
		return s.islandOf(i).SpinAt(s.memberOf(i), t)
	}
	own, m := &s.traits[a.id], &s.particles[i]
	spin := own.Spin.Add(own.angularAcceleration.Scale(t - m.since))
	if s.Table.SpinningFriction > 0 && spin.Z != 0 && a.mode == flying {
		spin.Z = s.Table.Twist(spin.Z, m.radius, own.InertiaShare(), t-m.since)
	}
	return spin
}

// admit readies the solvers for a body or a surface, which may be the first of its kind.
func (s *Solver) admit(note func(*model.Laws)) {
	before := s.Laws
	note(&s.Laws)
	if s.Laws != before {
		s.lasting.solver.SetLaws(s.Laws)
	}
	if missing := len(s.slotOf) - len(s.traits); missing > 0 && !s.IsPlain() {
		s.traits = append(s.traits, make([]traits, missing)...)
	}
}

// MayPress reports whether bodies can come to be pressed together.
func (s *Solver) MayPress() bool {
	return s.Gravity != 0 || !s.IsElastic() || s.HasCompounds() || s.links.Len() > 0
}
