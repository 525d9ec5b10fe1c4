package sim

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/placement"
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
	maxStiffness     = 16
	maxTime          = 1e15
	leastDuration    = 1e-9 // of a move
	maxTemperature   = maxMass * maxMagnitude * maxMagnitude
)

var errNoDepth = errors.New("it has a z or vz, but the arena has no depth")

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

func (s *State) validateSettings() error {
	var depth error
	if s.Arena.Z != 0 {
		depth = within("the arena's depth", s.Arena.Z, leastArena, maxMagnitude)
	}
	return cmp.Or(
		within("the arena's width", s.Arena.X, leastArena, maxMagnitude),
		within("the arena's height", s.Arena.Y, leastArena, maxMagnitude),
		depth,
		bounded("gravity", s.Gravity),
		within("restitution", s.Restitution, 0, 1),
		within("friction", s.Friction, 0, MaxFriction),
		within("rolling_friction", s.RollingFriction, 0, MaxFriction),
		s.Walls.validate("the walls' "),
		within("the walls' temperature", s.WallTemperature.Or(0), 0, maxTemperature),
		s.validateTable(),
		within("time", s.Time, -maxTime, maxTime),
		within("contact stiffness", s.ContactStiffness, 0, maxStiffness),
	)
}

// validate checks everything but overlap.
func (s *State) validate() error {
	if err := s.validateSettings(); err != nil {
		return &InvalidError{Err: err}
	}
	if err := s.validateCounts(); err != nil {
		return err
	}
	for i := range s.Balls {
		if err := s.validateBody(&s.Balls[i]); err != nil {
			return &InvalidError{KindBall, i, err}
		}
	}
	for i := range s.Obstacles {
		if err := s.validateObstacle(&s.Obstacles[i]); err != nil {
			return &InvalidError{KindObstacle, i, err}
		}
	}
	if !(s.Totals().Kinetic <= maxEnergy) {
		return s.ValidateGiven() // which names a body that is to blame
	}
	return s.validateSourcesAndZones()
}

func (s *State) validateSourcesAndZones() error {
	switch {
	case len(s.Sources) > MaxSources:
		return &LimitError{"sources", len(s.Sources), MaxSources}
	case len(s.Zones) > MaxZones:
		return &LimitError{"zones", len(s.Zones), MaxZones}
	}
	for i := range s.Sources {
		if err := s.validateSource(&s.Sources[i]); err != nil {
			return &InvalidError{KindSource, i, err}
		}
	}
	for i := range s.Zones {
		if err := s.validateZone(&s.Zones[i]); err != nil {
			return &InvalidError{KindZone, i, err}
		}
	}
	return nil
}

func (s *State) validateCounts() error {
	var blocks, driven, cells int
	for i := range s.Obstacles {
		o := &s.Obstacles[i]
		if o.IsBlock() {
			blocks++
		} else if o.IsDriven() {
			driven++
		}
		cells += min(o.cells(), MaxBitmapSide*MaxBitmapSide) // one that is too large is blamed by itself
	}
	switch {
	case len(s.Balls) > MaxBalls:
		return errTooManyBalls(len(s.Balls))
	case len(s.Obstacles) > MaxObstacles:
		return &LimitError{"obstacles", len(s.Obstacles), MaxObstacles}
	case blocks > MaxBlocks:
		return &LimitError{"blocks", blocks, MaxBlocks}
	case driven > MaxDriven:
		return &LimitError{"driven obstacles", driven, MaxDriven}
	case cells > maxCells:
		return &LimitError{"cells of bitmaps", cells, maxCells}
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
	if err := cmp.Or(s.validateSize("radius", b.Radius), s.validateMass(b), b.validateTraits()); err != nil {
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
