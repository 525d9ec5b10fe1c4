package sim

import "cmp"

// A run can pass the limits on what is given: a heavy ball throws a light one faster than itself,
// and a stall leaves an obstacle wherever its drive has taken it. So a State has wider ones.
const (
	maxSpin = 1e50 // as given

	// maxEnergy is on what a run conserves. It is a million times that of a full world with every
	// mass, radius and spin at its limit, so what gravity, heat and drives add is lost in its rounding.
	maxEnergy = 1e160

	// maxPlace is of an obstacle that stands still. The largest bitmap can be turned to a tenth of it.
	maxPlace = 1e13
)

// ValidateGiven checks the limits that hold for a state that someone has made up, and
// for an edit of one body, but that a run may pass: on speed, spin, and the places of
// obstacles. [New] checks all the others. An error is an [*InvalidError].
func (s *State) ValidateGiven() error {
	for i := range s.Balls {
		if err := s.validateMotion(&s.Balls[i]); err != nil {
			return &InvalidError{KindBall, i, err}
		}
	}
	for i := range s.Obstacles {
		if err := s.Obstacles[i].validateGiven(); err != nil {
			return &InvalidError{KindObstacle, i, err}
		}
	}
	return nil
}

// validateBall is for one that is given.
func (s *State) validateBall(b *Ball) error { return cmp.Or(s.validateBody(b), s.validateMotion(b)) }

// validateObstacleAt is for one that is given.
func (s *State) validateObstacleAt(index int) error {
	o := &s.Obstacles[index]
	if err := cmp.Or(o.validateGiven(), s.validateObstacle(o)); err != nil {
		return &InvalidError{KindObstacle, index, err}
	}
	return nil
}

func (s *State) validateMotion(b *Ball) error {
	if err := s.validateVelocity(b.Velocity); err != nil || b.Spin == (Vec{}) {
		return err
	}
	return cmp.Or(within("wx", b.Spin.X, -maxSpin, maxSpin), within("wy", b.Spin.Y, -maxSpin, maxSpin), within("wz", b.Spin.Z, -maxSpin, maxSpin))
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

func (o *Obstacle) validateGiven() error {
	return cmp.Or(o.validatePlace(maxMagnitude), bounded("vx", o.Velocity.X), bounded("vy", o.Velocity.Y))
}
