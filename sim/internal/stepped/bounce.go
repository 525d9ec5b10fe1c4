package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// A contact that closes slower than this, in units of √(size·g), does not
	// bounce and is not counted. It is the speed of a fall through 4.5% of a size.
	bounceSpeed = 0.3

	// touchGap, in sizes, is the gap within which a closing contact has hit.
	touchGap = 1e-3
)

// bounce ends a step. It stores each contact's load, and where the substeps
// have stopped a hit, sends the bodies apart again with the set restitution.
// It returns the impulse that this gave the walls.
func (s *Solver) bounce(p stepPlan, log *model.Log) (wallImpulse float64) {
	threshold, perSubstep := bounceSpeed*s.unitSpeed, 1/p.substep
	for k := range s.contacts {
		c, from := &s.contacts[k], &s.sources[k]
		l := &s.links[from.link]
		l.load = c.impulse * perSubstep
		if from.closing < threshold || c.gap > touchGap*s.sizeOfPair(c.a, c.b) {
			continue
		}
		closing := from.closing
		if k >= s.fixedFrom { // gravity went on working until the hit
			closing = math.Sqrt(positive(float64(closing*closing) - float64(2*s.gravity*c.normal.Y*positive(from.gap))))
		}
		a, b := &s.motions[c.a], &s.motions[c.b]
		parting := a.velocity.Sub(b.velocity).Dot(c.normal)
		wanted := float64(s.restitution * closing)
		// No more than a lone pair would get, or a crowd could gain energy.
		impulse := min(positive(wanted-parting), wanted)
		c.push(a, b, impulse)
		if l.b < 0 && model.Fixture(^l.b).IsWall() {
			wallImpulse += impulse / s.bodies[c.a].inverseMass
		}
		s.report(log, c, l, positive(closing+parting+impulse))
	}
	return wallImpulse
}

func (s *Solver) report(log *model.Log, c *contact, l *link, change float64) {
	a, b := int(s.bodies[c.a].id), model.Fixed
	if l.b >= 0 {
		b = int(s.bodies[l.b].id)
	}
	log.Count(a, b, s.balls, model.Fixture(^l.b))
	if log.Watch == nil {
		return
	}
	// The velocities before are those after less this hit's impulse, so the
	// record balances although gravity and other contacts acted in the step.
	after := [2]geom.Vec{s.motions[c.a].velocity, s.motions[c.b].velocity}
	log.Watch(model.Hit{
		Time: s.origin + s.stepStart, A: a, B: b, Fixture: model.Fixture(^l.b),
		Impulse: change * c.shareA / s.bodies[c.a].inverseMass, Normal: c.normal, After: after,
		Before: [2]geom.Vec{after[0].Sub(c.normal.Scale(change * c.shareA)), after[1].Add(c.normal.Scale(change * c.shareB))},
	})
}
