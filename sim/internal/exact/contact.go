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

func (s *system) contactOf(i, j int32, fixture model.Fixture) (c contact, gap float64) {
	c = contact{a: i, b: j, fixture: fixture}
	p, _ := s.stateOf(i)
	var q geom.Vec
	if j != model.Fixed {
		q, _ = s.stateOf(j)
	}
	c.normal, gap = s.gapOf(&c, p, q)
	return c, gap
}

// ordered returns a contact with the lower id first, whichever of its bodies found it.
func (s *system) ordered(c contact) contact {
	if c.b != model.Fixed && s.records[c.b].id < s.records[c.a].id {
		c.a, c.b, c.normal = c.b, c.a, c.normal.Scale(-1)
	}
	return c
}

// gapOf takes where the contact's bodies are.
func (s *system) gapOf(c *contact, p, q geom.Vec) (normal geom.Vec, gap float64) {
	if c.b == model.Fixed {
		return s.Gap(s.shapeOf(c.a), p, c.fixture)
	}
	return s.shapeOf(c.a).Gap(s.shapeOf(c.b), s.Period.Nearest(p.Sub(q)))
}

// sizeOf is the smaller of a contact's bodies'.
func (s *system) sizeOf(c *contact) float64 {
	if c.b == model.Fixed {
		return s.shapeOf(c.a).Size()
	}
	return min(s.shapeOf(c.a).Size(), s.shapeOf(c.b).Size())
}

func (s *system) materialOf(c *contact) model.Material {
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

// surfaceOf returns the rigid body that stands for a contact's scenery, and how hard
// its shape and its motion press on the body. It may correct the normal.
func (s *system) surfaceOf(c *contact) (surface impact.Body, centripetal float64) {
	if c.b != model.Fixed || !s.IsCompound(c.fixture) {
		return impact.Body{}, 0
	}
	p, v := s.stateOf(c.a)
	found := s.ManifoldOf(s.shapeOf(c.a), p, v, c.fixture)
	c.normal = found.Normal
	return impact.Body{Velocity: found.Velocity, Spin: geom.Vec{Z: found.Spin}}, found.Centripetal
}

// pressingOf is the most that can press a contact together, as an acceleration.
func (s *system) pressingOf(c *contact, centripetal float64) float64 {
	closing := -s.accelerationOf(c.a).Dot(c.normal)
	if c.b != model.Fixed {
		closing += s.accelerationOf(c.b).Dot(c.normal)
	}
	return max(s.TotalGravity(), closing) + max(centripetal, 0)
}

// leastBounce is the speed of the lowest bounce that there is. A slower hit begins a lasting contact.
func (s *system) leastBounce(size, pressing float64) float64 {
	return math.Sqrt(2 * pressing * (float64(geom.LeastBounce*size) + float64(16*s.Rounding())))
}

// gapClosed is about the gap that a hit has closed since one of its bodies was last launched.
func (s *system) gapClosed(h *hit, i int32) float64 {
	return h.closing * (s.now - s.particles[i].since)
}

func (s *system) space() impact.Space { return impact.SpaceOf(&s.Scenery, &s.Laws) }

// touchesOtherFixture reports whether i touches scenery besides what it has hit.
func (s *system) touchesOtherFixture(i, j int32, hit model.Fixture) bool {
	for c := range s.touchedFixtures(i, geom.Touch) {
		if j != model.Fixed || c.fixture != hit {
			return true
		}
	}
	return false
}

// touchedFixtures yields a body's contacts with scenery that is within some sizes of it.
func (s *system) touchedFixtures(i int32, within float64) func(yield func(contact) bool) {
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
