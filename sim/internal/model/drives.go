package model

import "example.com/carom/sim/internal/geom"

// DriveSet has a bit for each driven compound. With their copies beyond a seam there may be more, which share bits.
type DriveSet [2]uint64

// HasDrives reports whether any obstacle is driven.
func (s *Scenery) HasDrives() bool { return len(s.drives) > 0 }

// At returns the scenery at another time.
func (s *Scenery) At(time float64) *Scenery {
	if !s.HasDrives() {
		return s
	}
	c := *s
	c.Clock = geom.Clock{Origin: time}
	return &c
}

// MarkDrives adds to a set those that ever come within some distance of a point.
func (s *Scenery) MarkDrives(set *DriveSet, at geom.Vec, distance float64) {
	for k, i := range s.drives {
		if bit := uint64(1) << (k % 64); set[k/64%2]&bit == 0 && s.compounds[i].mayReach(at, distance) {
			set[k/64%2] |= bit
		}
	}
}

// TopSpeed returns the top speed of the shapes in a set, and the clock's Elapsed when one of them next changes its motion.
func (s *Scenery) TopSpeed(set DriveSet) (speed, until float64) {
	until = geom.Never
	for k, i := range s.drives {
		if set[k/64%2]>>(k%64)&1 != 0 {
			frame := s.compounds[i].frameAt(s.Clock)
			speed, until = max(speed, s.compounds[i].topSpeed(&frame)), min(until, frame.Until)
		}
	}
	return speed, until
}

// WillMove reports whether any obstacle is moving, or has yet to.
func (s *Scenery) WillMove() bool {
	for _, i := range s.drives {
		if frame := s.compounds[i].Drive.At(s.Clock); frame.IsMoving() || frame.Until < geom.Never {
			return true
		}
	}
	return false
}
