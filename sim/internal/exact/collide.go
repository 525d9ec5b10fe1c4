package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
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
	inverseA, inverseB, centripetal := s.records[i].inverseMass, 0.0, 0.0
	if j != model.Fixed {
		before[1], inverseB = s.velocityOf(j), s.records[j].inverseMass
	} else if s.IsCompound(fixture) {
		var kinematic rigidBody
		kinematic, centripetal = s.kinematicOf(&c)
		before[1] = kinematic.velocity
	}
	if j == model.Fixed && centripetal == 0 && s.HasCompounds() {
		centripetal = s.centripetalBeside(&c)
	}
	h := hit{contact: c, closing: before[1].Sub(before[0]).Dot(c.normal), Material: s.Material}
	if s.traits != nil {
		h.Material = s.materialOf(&c)
		if s.HasHeat {
			s.countWedgedHit(&h)
		}
	}
	if s.regimes != nil || h.Restitution < 1 || centripetal > 0 {
		s.classify(&h, centripetal)
		isLasting := s.countChatter(&h)
		if isLasting && !s.HasTable() {
			s.startLasting(s.crowdAround(c))
			return
		}
		h.isHop = h.isHop || isLasting // cloth soon stops everything, so hops are few enough
		h.isQuiet = s.isQuiet(&h)
	}
	if h.closing <= geom.Noise(before[0], before[1]) {
		s.decline(&c, max(before[0].Len(), before[1].Len()))
		return
	}
	if j == model.Fixed {
		isHandled := s.handleTrapped(&h, before[1])
		if isHandled {
			return
		}
	}
	if s.touchesOtherFixture(i, j, fixture) || j != model.Fixed && s.touchesOtherFixture(j, i, 0) {
		s.collideCluster(&h, geom.Touch)
		return
	}

	impulse := (1 + h.restitution()) * h.closing / (inverseA + inverseB)
	if s.traits != nil {
		s.collideRough(&h, impulse)
		return
	}
	// What collideRough does, less spin, friction, heat and work. Every hit of a plain
	// gas ends here, and is spared the copying of two rigid bodies, before and after.
	after := [2]geom.Vec{
		before[0].Add(c.normal.Scale(impulse * inverseA)),
		before[1].Sub(c.normal.Scale(impulse * inverseB)),
	}
	s.launchPair(c, after)
	areAlone := s.predictPair(c)
	if !areAlone {
		s.launchPair(c, before)
		s.collideCluster(&h, geom.Touch)
		return
	}
	s.report(&c, !h.isQuiet, impulse, &outcome{before: before, after: after})
}

// decline passes over a hit that is not closing. Where a contact has no one normal, as for a ball
// that just fits an arc, the same hit may be predicted again for now. It is then put off
// until its parties, at their top speed, may have sunk by a hop, so that the clock moves on.
func (s *Solver) decline(c *contact, speed float64) {
	s.predict(c.a, none)
	a := &s.records[c.a]
	if c.b == model.Fixed && a.kind == meetFixture && a.detail == int32(c.fixture) && s.queue.times[c.a] <= s.now {
		depth := geom.Hop * s.shapeOf(c.a).Size()
		s.queue.set(c.a, s.now+max(s.tick(), geom.CrossTime(depth, -speed, -s.accelerationOf(c.a).Len())))
	}
}

// handleTrapped deals with a hit on scenery, which has a velocity, if the body has
// no room: it stalls a drive, or resolves a rattling row. It reports whether it did either.
func (s *Solver) handleTrapped(h *hit, velocity geom.Vec) (isHandled bool) {
	if velocity != (geom.Vec{}) {
		isHandled = s.stallOnHit(h, velocity)
	}
	if isHandled || h.Restitution != 1 {
		return isHandled
	}
	isWedged := s.countRattle(h)
	if isWedged {
		s.collideCluster(h, rattleGap)
	}
	return isWedged
}

// predictPair predicts a contact's bodies, and reports whether they touch no other.
func (s *Solver) predictPair(c contact) (areAlone bool) {
	s.touchedSomething = false
	s.predict(c.a, c.b)
	if c.b != model.Fixed {
		s.predict(c.b, c.a)
	}
	return !s.touchedSomething
}

func (h *hit) restitution() float64 {
	if h.isHop {
		return 1
	}
	if h.isLanding && h.Friction > 0 { // or its bounces grow at each joint, and each one slips
		return 0
	}
	return h.Restitution
}

func (s *Solver) launchPair(c contact, velocities [2]geom.Vec) {
	s.launch(c.a, velocities[0])
	if c.b != model.Fixed {
		s.launch(c.b, velocities[1])
	}
}

// launch gives a body a new velocity from now on.
func (s *Solver) launch(i int32, velocity geom.Vec) {
	if s.traits != nil {
		s.launchRigidBody(i, &rigidBody{velocity: velocity, spin: s.spinAt(i, s.now)})
		return
	}
	s.restart(i, velocity)
}

// launchRigidBody gives it a new spin too.
func (s *Solver) launchRigidBody(i int32, p *rigidBody) {
	if s.traits != nil {
		s.traits[s.records[i].id].Spin = p.spin
	}
	s.restart(i, p.velocity)
}

func (s *Solver) restart(i int32, velocity geom.Vec) {
	m := &s.particles[i]
	m.position, _ = s.stateOf(i)
	m.velocity, m.since = velocity, s.now
	s.grid.chains[i].stamp++
	if s.regimes != nil {
		s.settle(i)
	}
}

// touchesOtherFixture reports whether i touches scenery besides what it has hit.
func (s *Solver) touchesOtherFixture(i, j int32, hit model.Fixture) bool {
	if a := &s.records[i]; s.FixtureCount() == 0 && s.grid.levels[a.level].isInterior(a) {
		return false
	}
	for c := range s.touchedFixtures(i, geom.Touch) {
		if j != model.Fixed || c.fixture != hit {
			return true
		}
	}
	return false
}

// touchedFixtures yields a body's contacts with scenery that is within some sizes of it.
func (s *Solver) touchedFixtures(i int32, within float64) func(yield func(contact) bool) {
	return func(yield func(contact) bool) {
		p, _ := s.stateOf(i)
		shape := s.shapeOf(i)
		touch := float64(within * shape.Size())
		s.fixtures = s.Near(s.fixtures[:0], shape, p, 2*touch)
		for _, f := range s.fixtures {
			if normal, gap := s.Gap(shape, p, f); gap <= touch && !yield(contact{i, model.Fixed, f, normal}) {
				return
			}
		}
	}
}
