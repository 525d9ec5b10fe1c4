package sim

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/placement"
)

// The limits on a State. Past them, [New] and the edits return a [LimitError], or
// an [InvalidError] for one obstacle that is too large.
const (
	MaxBalls     = 1_000_000
	MaxObstacles = 10_000
	MaxBlocks    = 100   // boxes with a mass
	MaxPoints    = 1_000 // of one polygon or line
	MaxDriven    = 100   // obstacles with a Move or a Turn
	MaxSources   = 1_000
	MaxZones     = 1_000

	MaxBitmapSide = 1024 // cells; all bitmaps together may have as many as 8 of the largest
)

const maxCells = 8 * MaxBitmapSide * MaxBitmapSide

const (
	maxMagnitude     = 1e9  // of a length, a speed or gravity
	leastSize        = 1e-9 // as a share of the arena's longest side
	leastArena       = 1e-30
	minMass, maxMass = 1e-30, 1e30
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
		within("friction", s.Friction, 0, maxFriction),
		within("rolling_friction", s.RollingFriction, 0, maxFriction),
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
		if err := s.validateBall(&s.Balls[i]); err != nil {
			return &InvalidError{KindBall, i, err}
		}
	}
	for i := range s.Obstacles {
		if err := s.validateObstacleAt(i); err != nil {
			return err
		}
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

func (s *State) validateObstacleAt(index int) error {
	if err := s.validateObstacle(&s.Obstacles[index]); err != nil {
		return &InvalidError{KindObstacle, index, err}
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

func (s *State) validateVelocity(v Vec) error {
	if s.Arena.Z == 0 && v.Z != 0 {
		return errNoDepth
	}
	if v.Dot(v) <= maxMagnitude*maxMagnitude { // nearly always, and much quicker
		return nil
	}
	return cmp.Or(bounded("vx", v.X), bounded("vy", v.Y), bounded("vz", v.Z))
}

// validateMass blames the radius for a mass that follows from it.
func (s *State) validateMass(b *Ball) error {
	err := within("mass", b.Mass, minMass, maxMass)
	if err != nil && b.Mass == s.DefaultMass(b.Radius) {
		return fmt.Errorf("radius is %v, so small that the mass that follows from it is below the limit of %v", b.Radius, minMass)
	}
	return err
}

func (s *State) validateBall(b *Ball) error {
	if err := cmp.Or(s.validateSize("radius", b.Radius), s.validateMass(b), s.validateVelocity(b.Velocity), b.validateTraits()); err != nil {
		return err
	}
	if s.Arena.Z == 0 && b.Position.Z != 0 {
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

func (s *State) validateObstacle(o *Obstacle) error {
	if o.Mass != 0 && o.Shape != Box {
		return fmt.Errorf("a %s cannot have a mass; only a box can move", o.Shape)
	}
	if !o.IsBlock() && o.Velocity != (Vec{}) {
		return errors.New("it has a velocity, but only a box with a mass can move")
	}
	if err := cmp.Or(o.Surface.validate(""), within("temperature", o.Temperature.Or(0), 0, maxTemperature), o.validateDrive()); err != nil {
		return err
	}
	place := cmp.Or(bounded("x", o.Position.X), bounded("y", o.Position.Y))
	switch o.Shape {
	case Peg:
		return cmp.Or(place, s.validateSize("radius", o.Radius))
	case Paddle:
		return cmp.Or(place, s.validateSize("length", o.Length), within("thickness", o.Thickness, 0, maxMagnitude), bounded("angle", o.Angle))
	case Box:
		var mass error
		if o.Mass != 0 {
			mass = within("mass", o.Mass, minMass, maxMass)
		}
		return cmp.Or(place, s.validateSize("width", o.Width), s.validateSize("height", o.Height), mass,
			bounded("vx", o.Velocity.X), bounded("vy", o.Velocity.Y), within("vz", o.Velocity.Z, 0, 0))
	case Polygon:
		return validatePolygon(o.Points)
	case Ring:
		return cmp.Or(place, s.validateSize("radius", o.Radius), within("thickness", o.Thickness, 0, maxMagnitude), bounded("from", o.From), bounded("to", o.To))
	case Line:
		return cmp.Or(validateLine(o.Points), within("thickness", o.Thickness, 0, maxMagnitude))
	case Bitmap:
		return cmp.Or(place, s.validateBitmap(o))
	}
	return fmt.Errorf("%q is not a shape; use peg, box, paddle, polygon, ring, line or bitmap", o.Shape)
}

func validatePoints(of Shape, points []Vec) error {
	if len(points) > MaxPoints {
		return fmt.Errorf("the %s's %d points are past the limit of 1,000", of, len(points))
	}
	for i, p := range points {
		if err := cmp.Or(bounded("x", p.X), bounded("y", p.Y), within("z", p.Z, 0, 0)); err != nil {
			return fmt.Errorf("the %s's point %d: %w", of, i+1, err)
		}
	}
	return nil
}

func validateLine(points []Vec) error {
	if different := len(cornersOf(points)); different < 2 {
		return fmt.Errorf("a line needs at least 2 different points, not %d", different)
	}
	return validatePoints(Line, points)
}

func validatePolygon(points []Vec) error {
	if err := validatePoints(Polygon, points); err != nil {
		return err
	}
	ring := cornersOf(points)
	if len(ring) < 3 {
		return fmt.Errorf("a polygon needs at least 3 different points, not %d", len(ring))
	}
	if first, second, found := ring.Crossing(); found {
		a, b := ring[first], ring[second]
		return fmt.Errorf("the polygon crosses itself, in the sides from [%v, %v] and [%v, %v]", a.X, a.Y, b.X, b.Y)
	}
	return nil
}
