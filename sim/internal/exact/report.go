package exact

import (
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// report logs an impulse, and the collision too if it is one.
func (s *system) report(c *contact, isHit bool, impulse float64, before, after *[2]impact.Body) {
	s.tally(c, isHit, impulse)
	if isHit && s.log.Watch != nil {
		s.tell(c, impulse, before, after)
	}
}

// tally is the part of that which no watcher needs.
func (s *system) tally(c *contact, isHit bool, impulse float64) {
	withBlock := s.particles[c.a].radius == 0 || c.b != model.Fixed && s.particles[c.b].radius == 0
	if c.b == model.Fixed && c.fixture.IsWall() {
		s.log.WallImpulse += impulse
	}
	if s.Period.Wraps {
		s.addVirial(c, impulse)
	}
	if isHit {
		s.log.Count(c.b, c.fixture, withBlock)
	}
}

// tell passes a hit to the watcher.
func (s *system) tell(c *contact, impulse float64, before, after *[2]impact.Body) {
	hit := model.Hit{Time: s.origin + s.now, A: s.records[c.a].id, B: model.Fixed, Fixture: c.fixture, Impulse: impulse, Normal: c.normal}
	hit.At[0], _ = s.stateOf(c.a)
	if c.b != model.Fixed {
		hit.B = s.records[c.b].id
		hit.At[1], _ = s.stateOf(c.b)
	}
	for k := range before {
		hit.Before[k], hit.After[k], hit.SpinBefore[k], hit.SpinAfter[k] = before[k].Velocity, after[k].Velocity, before[k].Spin, after[k].Spin
	}
	s.log.Watch(hit)
}
