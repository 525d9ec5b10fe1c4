package exact

import (
	"example.com/carom/sim/internal/model"
)

// AddLink joins two balls, or a ball and a point, at the time that Advance has reached. It returns the link's handle.
func (s *Solver) AddLink(l model.Link) (handle int32) { return s.links.Add(l) }

// RemoveLink takes one out. A ball's must be taken out before the ball is.
func (s *Solver) RemoveLink(handle int32) { s.links.Remove(handle) }

// LinksOf yields the handles of a body's links.
func (s *Solver) LinksOf(id int32) func(yield func(int32) bool) { return s.links.Of(id) }

// Tension returns a link's, at the time that Advance has reached. It is below 0 if the link pushes.
func (s *Solver) Tension(handle int32) float64 { return *s.links.Tension(handle) }
