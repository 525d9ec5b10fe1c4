package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// traits is a body's own, with its spin as of its particle's since.
type traits struct {
	model.Traits
	angularAcceleration geom.Vec // radians a second²
	wedgedHits          int      // see thermalRetry
}

// isPlanar is true of a flat world with no table, where only a spin about z meets friction.
func (s *Solver) isPlanar() bool { return s.Arena.Z == 0 && !s.HasTable() }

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
	own, m := &s.traits[a.id], &s.particles[i]
	spin := own.Spin.Add(own.angularAcceleration.Scale(t - m.since))
	if s.Table.SpinningFriction > 0 && spin.Z != 0 {
		lost := s.Table.SpinningFriction * s.Table.Gravity / (own.InertiaShare() * m.radius) * (t - m.since)
		spin.Z -= math.Copysign(min(float64(lost), math.Abs(spin.Z)), spin.Z)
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
func (s *Solver) MayPress() bool { return s.Gravity != 0 || !s.IsElastic() || s.HasCompounds() }
