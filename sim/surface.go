package sim

import (
	"cmp"
	"errors"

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

// Table is cloth under a flat world, which is then seen from above, so the
// State's own Gravity must be 0. The zero value is none.
type Table struct {
	Gravity          float64 // length a second², pressing on the cloth, which is on the +z side
	Friction         float64 // slows a block, or a ball that slips, by this share of Gravity
	RollingFriction  float64 // slows a ball that rolls, likewise
	SpinningFriction float64 // slows a spin about z by this × Gravity / (inertia × radius)
}

// SolidSphere is the moment of inertia of a solid sphere, over mass × radius².
// It is the Inertia of a [Ball] that gives none.
const SolidSphere = 0.4

const (
	maxFriction  = 100
	leastInertia = 1e-3
	maxSpin      = 1e50 // the fastest rolling, of the smallest ball, is within it
)

// validate puts a prefix before the name of the value that it blames.
func (s Surface) validate(prefix string) error {
	if s == (Surface{}) { // nearly always, and much quicker
		return nil
	}
	return cmp.Or(
		within(prefix+"restitution", s.Restitution.Or(1), 0, 1),
		within(prefix+"friction", s.Friction.Or(0), 0, maxFriction),
		within(prefix+"rolling_friction", s.RollingFriction.Or(0), 0, maxFriction),
	)
}

func (s *State) validateTable() error {
	switch t := s.Table; {
	case t == Table{}:
		return nil
	case s.Gravity != 0:
		return errors.New("a table is seen from above, so the scene's own gravity must be 0")
	case s.Arena.Z != 0:
		return errors.New("a table is flat, so the arena cannot have a depth")
	default:
		return cmp.Or(
			within("the table's gravity", t.Gravity, leastArena, maxMagnitude),
			within("the table's friction", t.Friction, 0, maxFriction),
			within("the table's rolling_friction", t.RollingFriction, 0, maxFriction),
			within("the table's spinning_friction", t.SpinningFriction, 0, maxFriction),
		)
	}
}

func (b *Ball) validateTraits() error {
	if b.Spin == (Vec{}) && b.Inertia == 0 {
		return b.Surface.validate("")
	}
	return cmp.Or(
		within("wx", b.Spin.X, -maxSpin, maxSpin), within("wy", b.Spin.Y, -maxSpin, maxSpin), within("wz", b.Spin.Z, -maxSpin, maxSpin),
		within("inertia", cmp.Or(b.Inertia, SolidSphere), leastInertia, 1), b.Surface.validate(""),
	)
}

// moment is the ball's moment of inertia over its mass.
func (b *Ball) moment() float64 { return cmp.Or(b.Inertia, SolidSphere) * b.Radius * b.Radius }
