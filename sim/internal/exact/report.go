package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// outcome is the velocities and the spins of a hit's two bodies.
type outcome struct{ before, after, spinBefore, spinAfter [2]geom.Vec }

func outcomeOf(before, after *[2]impact.Body) *outcome {
	return &outcome{
		[2]geom.Vec{before[0].Velocity, before[1].Velocity}, [2]geom.Vec{after[0].Velocity, after[1].Velocity},
		[2]geom.Vec{before[0].Spin, before[1].Spin}, [2]geom.Vec{after[0].Spin, after[1].Spin},
	}
}

// report logs an impulse, and the collision too if it counts as one.
func (s *system) report(c *contact, counts bool, impulse float64, o *outcome) {
	b, withBlock := int32(model.Fixed), s.particles[c.a].radius == 0
	if c.b != model.Fixed {
		b, withBlock = s.records[c.b].id, withBlock || s.particles[c.b].radius == 0
	} else if c.fixture.IsWall() {
		s.log.WallImpulse += impulse
	}
	s.addVirial(c, impulse)
	if !counts {
		return
	}
	s.log.Count(b, c.fixture, withBlock)
	if s.log.Watch != nil {
		var at [2]geom.Vec
		at[0], _ = s.stateOf(c.a)
		if c.b != model.Fixed {
			at[1], _ = s.stateOf(c.b)
		}
		s.log.Watch(model.Hit{
			Time: s.origin + s.now, A: s.records[c.a].id, B: b, Fixture: c.fixture,
			Impulse: impulse, Normal: c.normal, At: at, Before: o.before, After: o.after, SpinBefore: o.spinBefore, SpinAfter: o.spinAfter,
		})
	}
}

// integral adds up a rate that changes now and then.
type integral struct{ rate, since, sum float64 }

func (f *integral) sumAt(t float64) float64 { return f.sum + float64(f.rate*(t-f.since)) }

func (f *integral) set(now, rate float64) { *f = integral{rate, now, f.sumAt(now)} }
