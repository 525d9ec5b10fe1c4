package sim

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

var errNoDepth = errors.New("it has a z or vz, but the arena has no depth")

// validateMass blames the radius for a mass that follows from it.
func (s *State) validateMass(b *Ball) error {
	mass := s.massOf(b)
	err := within("mass", mass, minMass, maxMass)
	if err != nil && mass == s.DefaultMass(b.Radius) {
		return fmt.Errorf("radius is %v, so small that the mass that follows from it is below the limit of %v", b.Radius, minMass)
	}
	return err
}

// validateBody checks all of a ball but how fast it moves.
func (s *State) validateBody(b *Ball) error {
	if err := cmp.Or(s.validateSize("radius", b.Radius), s.validateMass(b), b.validateTraits(), s.validateWidth(model.Shape{Radius: b.Radius})); err != nil {
		return err
	}
	if s.Arena.Z == 0 && (b.Position.Z != 0 || b.Velocity.Z != 0) {
		return errNoDepth
	}
	sides := geom.Axes(geom.Vec(s.Arena))
	for axis, at := range geom.Axes(geom.Vec(b.Position)) {
		if !(at >= 0 && at <= sides[axis]) {
			return fmt.Errorf("%c is %v, outside the arena (0 to %v)", "xyz"[axis], at, sides[axis])
		}
	}
	if !placement.Fits(geom.Vec(s.Arena), b.Radius) {
		return fmt.Errorf("with radius %v it does not fit in the arena", b.Radius)
	}
	return nil
}

func (b *Ball) validateTraits() error {
	if b.Inertia == 0 {
		return b.Surface.validate("")
	}
	return cmp.Or(within("inertia", b.Inertia, leastInertia, 1), b.Surface.validate(""))
}

const maxNumber = 1e15 // that a state may give

// validateNumbers is strict, as an edit is not: that may copy a ball, number and all.
func (s *State) validateNumbers() error {
	last := 0
	for i := range s.Balls {
		number := cmp.Or(s.Balls[i].Number, last+1)
		if err := within("number", float64(number), 1, maxNumber); err != nil {
			return &InvalidError{KindBall, i, err}
		}
		if number <= last {
			return &InvalidError{KindBall, i, fmt.Errorf("its number is %d, but must be above that of the ball before it, %d", number, last)}
		}
		last = number
	}
	return nil
}
