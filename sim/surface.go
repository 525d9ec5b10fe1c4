package sim

import (
	"cmp"

	"example.com/carom/sim/internal/model"
)

// Coefficient is a number that may be left unstated, so that a stated 0 differs
// from none. The zero value is unstated. Two may be compared with ==.
type Coefficient struct{ value model.Coefficient }

// Stated returns a coefficient that has a value.
func Stated(value float64) Coefficient { return Coefficient{model.Stated(value)} }

// IsStated reports whether c has a value.
func (c Coefficient) IsStated() bool { return c.value.IsStated() }

// Or returns the value of c, or unstated if it has none.
func (c Coefficient) Or(unstated float64) float64 { return c.value.Or(unstated) }

// Surface is what a ball, an obstacle or the walls say of their contacts. A
// contact uses the value that one of its parties states, the lower if both do,
// and the [State]'s if neither does. The zero value states nothing.
type Surface struct {
	Restitution     Coefficient // 0 to 1; a stated 0 means no bounce
	Friction        Coefficient // 0 to 100; see State.Friction
	RollingFriction Coefficient // 0 to 100; see State.RollingFriction
}

func (s *Surface) model() model.Surface {
	return model.Surface{Restitution: s.Restitution.value, Friction: s.Friction.value, RollingFriction: s.RollingFriction.value}
}

// validate puts a prefix before the name of the value that it blames.
func (s Surface) validate(prefix string) error {
	if s == (Surface{}) { // nearly always, and much quicker
		return nil
	}
	return cmp.Or(
		within(prefix+"restitution", s.Restitution.Or(1), 0, 1),
		within(prefix+"friction", s.Friction.Or(0), 0, MaxFriction),
		within(prefix+"rolling_friction", s.RollingFriction.Or(0), 0, MaxFriction),
	)
}
