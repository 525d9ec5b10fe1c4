package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// All that is linked together is in one island, or else in a pile. Whenever a linked body finds itself
// flying, as after an edit, its next event is at once, and gathers the rest.

// AddLink joins two balls, or a ball and a point, at the time that Advance has reached. It returns the link's handle.
func (s *Solver) AddLink(l model.Link) (handle int32) {
	handle = s.links.Add(l)
	s.relink(&l)
	return handle
}

// RemoveLink takes one out. A ball's must be taken out before the ball is.
func (s *Solver) RemoveLink(handle int32) {
	l := *s.links.At(handle)
	s.links.Remove(handle)
	s.relink(&l)
}

// relink has the ends of a link that has come or gone find their forces afresh.
func (s *Solver) relink(l *model.Link) {
	s.beginEdit()
	for _, id := range [2]int32{l.A, l.B} {
		if id == model.Fixed {
			continue
		}
		switch i := s.slotOf[id]; s.records[i].mode {
		case stepping:
			s.lasting.due = s.now
		case asleep:
			s.disturb(i)
		default:
			s.dissolve(i)
			s.predict(i, none)
		}
	}
}

// LinksOf yields the handles of a body's links.
func (s *Solver) LinksOf(id int32) func(yield func(int32) bool) { return s.links.Of(id) }

// Tensions returns each link's by its handle, at the time that Advance has reached. It is below 0 in one that pushes.
func (s *Solver) Tensions() []float64 {
	tensions, areUnknown := s.knownTensions()
	if areUnknown { // an edit has just come, and no force has been found
		ahead := s.Clone(nil)
		ahead.Advance(math.Nextafter(s.origin+s.reached, geom.Never), &model.Log{Work: mostStreak})
		tensions, _ = ahead.knownTensions()
	}
	return tensions
}

func (s *Solver) knownTensions() (tensions []float64, areUnknown bool) {
	tensions = make([]float64, s.links.Handles())
	for handle, l := range s.links.All {
		switch i := s.slotOf[l.A]; {
		case l.Type == model.Spring:
			offset, velocity := s.spanAt(l, s.reached)
			along, distance := geom.Direction(offset)
			tensions[handle] = l.Pull(distance, velocity.Dot(along))
		case s.isInPile(i):
			tensions[handle] = s.links.Load(handle).Tension
		case !s.isInIsland(i):
			areUnknown = true
		}
	}
	var stepper island.Stepper
	scenery := s.Scenery
	scenery.Clock.Elapsed = s.reached
	for _, is := range s.islands.each {
		stepper.FindTensions(tensions, is, &scenery, &s.Laws)
	}
	return tensions, areUnknown
}

// spanAt returns a link's first end, and its velocity, as seen from the second.
func (s *Solver) spanAt(l *model.Link, t float64) (offset, velocity geom.Vec) {
	p, v := s.poseAt(s.slotOf[l.A], t)
	if l.B == model.Fixed {
		return p.Sub(l.Anchor), v
	}
	q, w := s.poseAt(s.slotOf[l.B], t)
	return p.Sub(q), v.Sub(w)
}

// hasRod reports whether one keeps two bodies as they are, so that they cannot meet.
func (s *Solver) hasRod(i, j int32) bool {
	return s.links.Len() > 0 && s.links.HasRod(s.records[i].id, s.records[j].id)
}

// linkedTo appends the other ends of a body's links.
func (s *Solver) linkedTo(bodies []int32, i int32) []int32 {
	for handle := range s.links.Of(s.records[i].id) {
		if other := s.links.At(handle).Other(s.records[i].id); other != model.Fixed {
			bodies = append(bodies, s.slotOf[other])
		}
	}
	return bodies
}

func (s *Solver) joinLinked(i int32) {
	s.earlier = s.earlier[:0]
	s.beginGathering()
	s.nodeOf(i)
	s.gather(contact{a: none}, geom.LeastBounce)
	s.resolve(&hit{contact: contact{a: none, b: none}})
}

// gatherLinks adds the other ends of a body's links, and those links that it is the first end of. A string is taut within touch, in sizes.
func (s *Solver) gatherLinks(i int32, touch float64) {
	g, id := &s.gathering, s.records[i].id
	for handle := range s.links.Of(id) {
		l, c := s.links.At(handle), contact{a: i, b: model.Fixed, fixture: model.NoFixture, link: handle + 1}
		inverseMass := s.records[i].inverseMass
		if other := l.Other(id); other != model.Fixed {
			c.b = s.slotOf[other]
			inverseMass += s.records[c.b].inverseMass
		}
		if c.b != model.Fixed && s.isInPile(c.b) {
			g.isLinkedToPile = true
			continue
		}
		ends := [2]int32{s.nodeOf(i), s.nodeOf(c.b)}
		if l.A != id {
			continue
		}
		offset, velocity := s.spanAt(l, s.now)
		along, distance := geom.Direction(offset)
		size := s.sizeOf(&c)
		isTaut := l.Type == model.Rod || l.Type == model.String && l.Length-distance <= float64(touch*size)+s.Rounding()
		g.links = append(g.links, island.Link{Link: *l, Handle: handle, Ends: [2]int{int(ends[0]) - 1, int(ends[1]) - 1}, IsTaut: isTaut})
		g.size, g.pressing, g.hasIsland = min(g.size, size), max(g.pressing, s.TotalGravity(), l.Pressing(offset, velocity, inverseMass)), true
		if isTaut {
			c.normal = along.Scale(-1)
			g.AddContact(impact.Contact{Ends: ends, Normal: c.normal, Material: model.Material{Restitution: l.Restitution}, IsRod: l.Type == model.Rod})
			g.contacts = append(g.contacts, c)
		}
		if l.Type == model.Rod {
			g.rods++
		}
	}
}

// isSticky reports whether a contact is of two balls, of which one is.
func (s *Solver) isSticky(c *contact) bool {
	return s.HasSticky && c.b != model.Fixed && s.particles[c.a].radius > 0 && s.particles[c.b].radius > 0 &&
		(s.traits[s.records[c.a].id].IsSticky || s.traits[s.records[c.b].id].IsSticky)
}

// noteSticking logs a contact that has had an impulse, if that leaves a rod.
func (s *Solver) noteSticking(c *contact) {
	if s.isSticky(c) && !s.hasRod(c.a, c.b) {
		s.log.Stuck = append(s.log.Stuck, [2]int32{s.records[c.a].id, s.records[c.b].id})
	}
}
