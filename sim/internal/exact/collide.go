package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// With restitution below 1, bodies can collide infinitely often in a finite
// time. So once a body has had collapseStreak collisions in a row, each after
// closing a gap under collapseGap of its size, further such collisions are
// elastic. This is the TC model of Luding and McNamara, with a length in place
// of its time so that it holds at any scale.
const (
	collapseGap    = 1e-3
	collapseStreak = 12
)

// contact is two things that touch now.
type contact struct {
	a, b    int32 // b may be model.Fixed
	fixture model.Fixture
	normal  geom.Vec // from b toward a
}

func (s *Solver) contactOf(i, j int32, fixture model.Fixture) (c contact, gap float64) {
	c = contact{a: i, b: j, fixture: fixture}
	p, _ := s.stateOf(i)
	if j == model.Fixed {
		c.normal, gap = s.Gap(s.shapeOf(i), p, fixture)
		return c, gap
	}
	q, _ := s.stateOf(j)
	c.normal, gap = s.shapeOf(i).Gap(s.shapeOf(j), p.Sub(q))
	return c, gap
}

// collide resolves a predicted hit of i on j, or on a fixture.
//
// Nearly every hit involves nothing else, and the predictions that must follow
// it see every neighbour anyway. So it is resolved as a lone hit first, and is
// taken back and handed to the cluster solver only if they find a third thing touching.
func (s *Solver) collide(i, j int32, fixture model.Fixture) {
	c, _ := s.contactOf(i, j, fixture)
	before := [2]geom.Vec{s.velocityOf(i)}
	inverseA, inverseB := s.agendas[i].inverseMass, 0.0
	if j != model.Fixed {
		before[1], inverseB = s.velocityOf(j), s.agendas[j].inverseMass
	}
	closing := before[1].Sub(before[0]).Dot(c.normal)
	s.chatter.hear(s.now, closing)
	if closing <= geom.Noise(before[0], before[1]) {
		s.predict(i, none)
		return
	}
	if s.touchesOtherFixture(i, j, fixture) || j != model.Fixed && s.touchesOtherFixture(j, i, 0) {
		s.collideCluster(c)
		return
	}

	impulse := (1 + s.restitutionAt(c, closing)) * closing / (inverseA + inverseB)
	after := [2]geom.Vec{
		before[0].Add(c.normal.Scale(impulse * inverseA)),
		before[1].Sub(c.normal.Scale(impulse * inverseB)),
	}
	s.touchedSomething = false
	s.launchPair(c, after)
	s.predict(i, j)
	if j != model.Fixed {
		s.predict(j, i)
	}
	if s.touchedSomething {
		s.launchPair(c, before)
		s.collideCluster(c)
		return
	}
	s.report(&c, closing, impulse, &before, &after)
}

func (s *Solver) launchPair(c contact, velocities [2]geom.Vec) {
	s.launch(c.a, velocities[0])
	if c.b != model.Fixed {
		s.launch(c.b, velocities[1])
	}
}

// launch gives a body a new velocity from now on.
func (s *Solver) launch(i int32, velocity geom.Vec) {
	m := &s.movers[i]
	m.position, _ = s.stateOf(i)
	m.velocity, m.since = velocity, s.now
	s.grid.chains[i].stamp++
	s.settle(i)
}

// touchesOtherFixture reports whether i touches scenery besides what it has hit.
func (s *Solver) touchesOtherFixture(i, j int32, hit model.Fixture) bool {
	if a := &s.agendas[i]; len(s.Segments) == 0 && s.grid.levels[a.level].isInland(a) {
		return false
	}
	p, _ := s.stateOf(i)
	shape := s.shapeOf(i)
	touch := float64(geom.Touch * shape.Size())
	s.fixtures = s.Near(s.fixtures[:0], shape, p, 2*touch)
	for _, f := range s.fixtures {
		if j == model.Fixed && f == hit {
			continue
		}
		if _, gap := s.Gap(shape, p, f); gap <= touch {
			return true
		}
	}
	return false
}

// restitutionAt returns the restitution for a hit, and counts it in the bodies' streaks.
func (s *Solver) restitutionAt(c contact, closing float64) float64 {
	restitution := s.restitution
	if restitution == 1 {
		return 1
	}
	for _, i := range [2]int32{c.a, c.b} {
		if i == model.Fixed {
			continue
		}
		switch a := &s.agendas[i]; {
		case closing*(s.now-s.movers[i].since) > collapseGap*s.shapeOf(i).Size():
			a.streak = 0
		case a.streak < collapseStreak:
			a.streak++
		default:
			restitution = 1
		}
	}
	return restitution
}

func (s *Solver) report(c *contact, closing, impulse float64, before, after *[2]geom.Vec) {
	a, b := int(s.agendas[c.a].id), model.Fixed
	if c.b != model.Fixed {
		b = int(s.agendas[c.b].id)
	} else if c.fixture.IsWall() {
		s.log.WallImpulse += impulse
	}
	if closing < s.chatter.hopSpeed {
		return
	}
	s.log.Count(a, b, s.balls, c.fixture)
	if s.log.Watch != nil {
		s.log.Watch(model.Hit{
			Time: s.origin + s.now, A: a, B: b, Fixture: c.fixture,
			Impulse: impulse, Normal: c.normal, Before: *before, After: *after,
		})
	}
}
