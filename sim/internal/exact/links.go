package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// All that is linked together is in one island, or else in a pile. Whenever a linked body finds itself
// flying, as after an edit, its next event is at once, and gathers the rest.

// spanAt returns a link's first end, and its velocity, as seen from the second.
func (s *system) spanAt(l *model.Link, t float64) (offset, velocity geom.Vec) {
	p, v := s.poseAt(s.slotOf[l.A], t)
	if l.B == model.Fixed {
		return s.Period.Nearest(p.Sub(l.Anchor)), v
	}
	q, w := s.poseAt(s.slotOf[l.B], t)
	return s.Period.Nearest(p.Sub(q)), v.Sub(w)
}

// hasRod reports whether one keeps two bodies as they are, so that they cannot meet.
func (s *system) hasRod(i, j int32) bool {
	return s.links.Len() > 0 && s.links.HasRod(s.records[i].id, s.records[j].id)
}

// linkedTo appends the other ends of a body's links.
func (s *system) linkedTo(bodies []int32, i int32) []int32 {
	for handle := range s.links.Of(s.records[i].id) {
		if other := s.links.At(handle).Other(s.records[i].id); other != model.Fixed {
			bodies = append(bodies, s.slotOf[other])
		}
	}
	return bodies
}

// isSticky reports whether a contact is of two balls, of which one is.
func (s *system) isSticky(c *contact) bool {
	return s.HasSticky && c.b != model.Fixed && s.particles[c.a].radius > 0 && s.particles[c.b].radius > 0 &&
		(s.traits[s.records[c.a].id].IsSticky || s.traits[s.records[c.b].id].IsSticky)
}

// noteSticking logs a contact that has had an impulse, if that leaves a rod.
func (s *system) noteSticking(c *contact) {
	if s.isSticky(c) && !s.hasRod(c.a, c.b) {
		s.log.Stuck = append(s.log.Stuck, [2]int32{s.records[c.a].id, s.records[c.b].id})
	}
}
