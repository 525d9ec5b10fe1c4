package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Len returns the number of members.
func (s *Solver) Len() int { return s.store.Len() }

// Members yields the id and the radius of each, which is 0 for a block.
func (s *Solver) Members(yield func(id int32, radius float64) bool) {
	for i := range s.store.Members {
		if m := &s.store.Members[i]; !m.Gone && !yield(m.ID, s.store.Bodies[i].Radius) {
			return
		}
	}
}

// Add makes a body a member. That is its anchor, and it waits there until the next plan.
func (s *Solver) Add(id int32, b model.Body) { s.list.Join(s.store.Add(id, b)) }

// Remove ends a membership.
func (s *Solver) Remove(id int32) { s.store.Drop(s.store.IndexOf(id)) }

// Wake restores the contacts of an island, once those of its bodies that still belong to it have been added to a new solver.
func (s *Solver) Wake(is *Island) { s.control.Expect(is.Wake(s.store, s.list)) }

// Stop has a member wait where it is at a share of the step, until the step ends.
func (s *Solver) Stop(id int32, share float64) { s.store.Stop(s.store.IndexOf(id), share) }

// Carry has a member that has just been added go along with one that is moving, from a share of the step on.
func (s *Solver) Carry(id, by int32, share float64) {
	s.store.Carry(s.store.IndexOf(id), s.store.IndexOf(by), share, s.length, s.laws.Gravity)
}

// PathAt gives where a member is at a share of the step, and the shift of a
// whole step at the rate that it is going.
func (s *Solver) PathAt(id int32, share float64) (position, shift geom.Vec) {
	return s.store.PathAt(s.store.IndexOf(id), share)
}

// PoseAt gives a member's state at a share of the step.
func (s *Solver) PoseAt(id int32, share float64) (position, velocity geom.Vec) {
	return s.store.PoseAt(s.store.IndexOf(id), share)
}

// SpinAt returns a member's spin at a share of the step.
func (s *Solver) SpinAt(id int32, share float64) geom.Vec {
	return s.store.SpinAt(int(s.store.IndexOf(id)), share)
}

// LongestWait is the seconds in which one that waits, and is carried at a velocity, falls as far behind as a member may go in a step.
func (s *Solver) LongestWait(id int32, carried geom.Vec) float64 {
	i := s.store.IndexOf(id)
	return timestep.MostTravel(s.Len()) * s.store.Members[i].Size / s.store.Bodies[i].Velocity.Sub(carried).Len()
}
