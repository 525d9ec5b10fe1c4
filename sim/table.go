package sim

import (
	"cmp"
	"errors"
)

// Table is cloth under a flat world, which is then seen from above, so the
// State's own Gravity must be 0. The zero value is none.
type Table struct {
	Gravity          float64 // length a second², pressing on the cloth, which is on the +z side
	Friction         float64 // slows a block, or a ball that slips, by this share of Gravity
	RollingFriction  float64 // slows a ball that rolls, likewise
	SpinningFriction float64 // slows a spin about z by this × Gravity / (inertia × radius)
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
			within("the table's gravity", t.Gravity, leastArena, s.maxGravity()),
			within("the table's friction", t.Friction, 0, MaxFriction),
			within("the table's rolling_friction", t.RollingFriction, 0, MaxFriction),
			within("the table's spinning_friction", t.SpinningFriction, 0, MaxFriction),
		)
	}
}
