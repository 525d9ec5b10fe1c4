package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// contact is two things that touch now.
type contact struct {
	a, b    int32 // b may be model.Fixed
	fixture model.Fixture
	link    int32    // the handle, counted from 1, of a rod or a taut string; or else 0
	normal  geom.Vec // from b toward a
}

// hit is a contact that is closing.
type hit struct {
	contact
	model.Material
	closing float64
	flight  float64 // about the gap that a has crossed since it was launched, in a world that is not plain
	streak  int32   // the shorter of its bodies'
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

// sizeOf is the smaller of a contact's bodies'.
func (s *Solver) sizeOf(c *contact) float64 {
	if c.b == model.Fixed {
		return s.shapeOf(c.a).Size()
	}
	return min(s.shapeOf(c.a).Size(), s.shapeOf(c.b).Size())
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
		var surface impact.Body
		surface, centripetal = s.surfaceOf(&c)
		before[1] = surface.Velocity
	}
	h := hit{contact: c, closing: before[1].Sub(before[0]).Dot(c.normal), Material: s.Material}
	if s.traits != nil {
		h.Material, h.flight = s.materialOf(&c), s.gapClosed(&h, i)
		s.noteSticking(&c)
		if s.HasHeat {
			s.countWedgedHit(&h)
		}
	}
	if !h.IsLossless() {
		isCrowded := s.countChatter(&h)
		if isCrowded {
			s.startStepping(s.crowdAround(c, crowdGap))
			return
		}
	}
	if s.islands.count+s.links.Len() > 0 && (s.isBound(i) || j != model.Fixed && s.isBound(j)) ||
		(s.regimes != nil || centripetal > 0) && h.closing < s.leastBounce(s.sizeOf(&c), s.pressingOf(&c, centripetal)) {
		s.collideCluster(&h, geom.LeastBounce)
		return
	}
	if h.closing <= geom.Noise(before[0], before[1]) {
		s.decline(&c, max(before[0].Len(), before[1].Len()))
		return
	}
	if j == model.Fixed && h.Restitution == 1 {
		isWedged := s.countRattle(&h)
		if isWedged {
			s.collideCluster(&h, rattleGap)
			return
		}
	}
	if s.touchesOtherFixture(i, j, fixture) || j != model.Fixed && s.touchesOtherFixture(j, i, 0) {
		s.collideCluster(&h, geom.Touch)
		return
	}

	impulse := impact.Impulse(h.Restitution, h.closing, inverseA+inverseB)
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
	s.report(&c, true, impulse, &outcome{before: before, after: after})
}

// pressingOf is the most that can press a contact together, as an acceleration.
func (s *Solver) pressingOf(c *contact, centripetal float64) float64 {
	closing := -s.accelerationOf(c.a).Dot(c.normal)
	if c.b != model.Fixed {
		closing += s.accelerationOf(c.b).Dot(c.normal)
	}
	return max(s.TotalGravity(), closing) + max(centripetal, 0)
}

// leastBounce is the speed of the lowest bounce that there is. A slower hit begins a lasting contact.
func (s *Solver) leastBounce(size, pressing float64) float64 {
	return math.Sqrt(2 * pressing * (float64(geom.LeastBounce*size) + float64(16*s.Rounding())))
}

// closeAtOnce brings a body's next hit forward to now, if it already lies on what it will sink
// into. So the contacts of a saved scene bear their loads from its first instant.
func (s *Solver) closeAtOnce(i int32) {
	a, j := &s.records[i], int32(model.Fixed)
	if a.kind == meetBody {
		j = a.partner
	}
	if s.regimes == nil && !s.HasCompounds() || a.mode != flying || a.kind > meetFixture || s.queue.times[i] == geom.Never || j != model.Fixed && s.records[j].mode != flying {
		return
	}
	c, gap := s.contactOf(i, j, model.Fixture(a.detail))
	if gap > float64(geom.LeastBounce*s.sizeOf(&c))+s.Rounding() {
		return
	}
	other, centripetal := s.surfaceOf(&c)
	if j != model.Fixed {
		other.Velocity = s.velocityOf(j)
	}
	if math.Abs(s.velocityOf(i).Sub(other.Velocity).Dot(c.normal)) < s.leastBounce(s.sizeOf(&c), s.pressingOf(&c, centripetal))/100 {
		s.queue.set(i, s.now)
	}
}

// decline passes over a hit that is not closing. Where a contact has no one normal, as for a ball
// that just fits an arc, the same hit may be predicted again for now. It is then put off
// until its parties, at their top speed, may have sunk by a seam, so that the clock moves on.
func (s *Solver) decline(c *contact, speed float64) {
	s.predict(c.a, none)
	a := &s.records[c.a]
	if c.b == model.Fixed && a.kind == meetFixture && a.detail == int32(c.fixture) && s.queue.times[c.a] <= s.now {
		s.queue.set(c.a, s.now+max(s.tick(), geom.Seam/10*s.shapeOf(c.a).Size()/speed))
	}
}

// lowBounce is a speed, as a share of √(size·g). Elastic bounces that are slower never die
// away, though the ball is as good as rolling. So rolling friction acts in them.
const lowBounce = 0.05

// collideRough is the rest of a lone hit in a world that is not plain. Like
// collide, it takes the hit back if a third body proves to be touching.
func (s *Solver) collideRough(h *hit, impulse float64) {
	before := [2]impact.Body{s.rigidBodyOf(h.a)}
	if h.b == model.Fixed {
		before[1], _ = s.surfaceOf(&h.contact)
	} else {
		before[1] = s.rigidBodyOf(h.b)
	}
	s.pair = before
	a, b := &s.pair[0], &s.pair[1]
	var supplied model.Supply
	if s.isThermal(&h.contact) {
		impulse, supplied.Heat = s.thermalise(&h.contact, a, b)
	} else {
		impact.Push(a, b, h.normal, impulse)
		if h.b == model.Fixed && h.Restitution == 1 && h.RollingFriction > 0 && h.closing*h.closing < lowBounce*lowBounce*a.Radius*math.Abs(s.Gravity) {
			supplied.Work = s.space().ResistRolling(a, b, h.normal, float64(h.RollingFriction*impulse))
		}
		s.space().Rub(a, b, h.normal, float64(h.Friction*impulse))
	}
	launchPair := func(bodies *[2]impact.Body) {
		s.launchRigidBody(h.a, &bodies[0])
		if h.b != model.Fixed {
			s.launchRigidBody(h.b, &bodies[1])
		}
	}
	launchPair(&s.pair)
	areAlone := s.predictPair(h.contact)
	if !areAlone {
		launchPair(&before)
		s.collideCluster(h, geom.Touch)
		return
	}
	if h.b == model.Fixed && b.Velocity != (geom.Vec{}) {
		supplied.Work += a.Velocity.Sub(before[0].Velocity).Dot(b.Velocity) / a.InverseMass
		s.strainByHit(h, &impact.Blow{Supplied: supplied, Before: before, After: s.pair})
	}
	s.supplied.Add(supplied)
	s.report(&h.contact, true, impulse, outcomeOf(&before, &s.pair))
}

func (s *Solver) space() impact.Space { return impact.SpaceOf(&s.Scenery, &s.Laws) }

func (s *Solver) rigidBodyOf(i int32) impact.Body {
	p := impact.Body{Velocity: s.velocityOf(i), InverseMass: s.records[i].inverseMass}
	if s.traits != nil && s.particles[i].radius > 0 {
		p.Spin, p.Radius = s.spinAt(i, s.now), s.particles[i].radius
		p.InverseInertia = p.InverseMass / s.traits[s.records[i].id].InertiaShare()
	}
	return p
}

func (s *Solver) materialOf(c *contact) model.Material {
	switch {
	case s.traits == nil:
		return s.Material
	case c.b == model.Fixed:
		return s.Between(s.traits[s.records[c.a].id].Surface, s.SurfaceOf(c.fixture))
	}
	material := s.Between(s.traits[s.records[c.a].id].Surface, s.traits[s.records[c.b].id].Surface)
	if s.isSticky(c) {
		material.Restitution = 0
	}
	return material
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

func (s *Solver) launchPair(c contact, velocities [2]geom.Vec) {
	s.launch(c.a, velocities[0])
	if c.b != model.Fixed {
		s.launch(c.b, velocities[1])
	}
}

// launch gives a flying body a new velocity from now on.
func (s *Solver) launch(i int32, velocity geom.Vec) {
	if s.traits != nil {
		s.launchRigidBody(i, &impact.Body{Velocity: velocity, Spin: s.spinAt(i, s.now)})
		return
	}
	s.restart(i, velocity)
}

// launchRigidBody gives it a new spin too.
func (s *Solver) launchRigidBody(i int32, p *impact.Body) {
	if s.traits != nil {
		s.traits[s.records[i].id].Spin = p.Spin
	}
	s.restart(i, p.Velocity)
}

func (s *Solver) restart(i int32, velocity geom.Vec) {
	m := &s.particles[i]
	m.position, _ = s.stateAt(i, s.now)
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
		touch := float64(within*shape.Size()) + s.Rounding()
		s.fixtures = s.Near(s.fixtures[:0], shape, p, 2*touch)
		for _, f := range s.fixtures {
			if normal, gap := s.Gap(shape, p, f); gap <= touch && !yield(contact{a: i, b: model.Fixed, fixture: f, normal: normal}) {
				return
			}
		}
	}
}
