package sim

import (
	"cmp"
	"fmt"
)

// The limits on a State. Past them, [New] and the edits return a [LimitError], or
// an [InvalidError] for one thing that is too large.
const (
	MaxBalls     = 1_000_000
	MaxObstacles = 10_000
	MaxBlocks    = 100   // boxes with a mass
	MaxPoints    = 1_000 // of one polygon or line
	MaxDriven    = 100   // obstacles with a Move or a Turn
	MaxSources   = 1_000
	MaxZones     = 1_000
	MaxLinks     = 100_000

	MaxFriction = 100 // of every kind

	MaxBitmapSide = 1024 // cells; all bitmaps together may have as many as 8 of the largest
)

const maxCells = 8 * MaxBitmapSide * MaxBitmapSide

const (
	maxMagnitude     = 1e9  // of a length, a speed or gravity
	leastSize        = 1e-9 // as a share of the arena's longest side
	leastArena       = 1e-30
	minMass, maxMass = 1e-30, 1e30
	leastInertia     = 1e-3
	maxTime          = 1e15
	leastDuration    = 1e-9 // of a move
	maxTemperature   = maxMass * maxMagnitude * maxMagnitude
)

// within also refuses NaN.
func within(name string, value, least, most float64) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", name, value, least, most)
}

func positive(name string, value float64) error {
	if value > 0 {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be above 0", name, value)
}

func bounded(name string, value float64) error {
	return within(name, value, -maxMagnitude, maxMagnitude)
}

// quickening widens the limits on gravity, rates and durations for an arena under 1 long, such
// as a box of atoms in metres. At the same speeds, all in it happens so many times sooner.
func (s *State) quickening() float64 { return max(1, 1/max(s.Arena.X, s.Arena.Y, s.Arena.Z)) }

func (s *State) maxGravity() float64 { return maxMagnitude * s.quickening() * s.quickening() }

func (s *State) validateSettings() error {
	var depth error
	if s.Arena.Z != 0 {
		depth = within("the arena's depth", s.Arena.Z, leastArena, maxMagnitude)
	}
	return cmp.Or(
		within("the arena's width", s.Arena.X, leastArena, maxMagnitude),
		within("the arena's height", s.Arena.Y, leastArena, maxMagnitude),
		depth,
		within("gravity", s.Gravity, -s.maxGravity(), s.maxGravity()),
		within("restitution", s.Restitution, 0, 1),
		within("friction", s.Friction, 0, MaxFriction),
		within("rolling_friction", s.RollingFriction, 0, MaxFriction),
		s.Walls.validate("the walls' "),
		within("the walls' temperature", s.WallTemperature.Or(0), 0, maxTemperature),
		s.validateTable(),
		s.validatePeriodic(),
		within("time", s.Time, -maxTime, maxTime),
	)
}

// validate checks everything but overlap.
func (s *State) validate() error {
	if err := s.validateSettings(); err != nil {
		return &InvalidError{Err: err}
	}
	for _, kind := range kinds {
		if err := kind.validate(s); err != nil {
			return err
		}
	}
	if !(s.Totals().Kinetic <= maxEnergy) {
		return s.ValidateGiven() // which names a body that is to blame
	}
	return nil
}

func (s *State) validateSize(name string, size float64) error {
	least := leastSize * max(s.Arena.X, s.Arena.Y, s.Arena.Z)
	switch {
	case !(size > 0):
		return positive(name, size)
	case size < least*(1-1e-12):
		return fmt.Errorf("%s is %v, below the limit of 1e-9 of the arena's longest side", name, size)
	}
	return within(name, size, 0, maxMagnitude)
}
