package island

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A rod is a contact on the outside of a sphere that may also pull, and a taut string is one on the inside. A spring is a force.

// A rod or a string that is out by up to this many tolerances is brought back to its length, so that errors do not add up.
const mostMending = 100

// Link is one of an island's.
type Link struct {
	model.Link
	Handle int32
	Ends   [2]int // indices of members; the second may be model.Fixed
	IsTaut bool   // it is a rod, or a string at its length
}

// Touch returns the members that it joins.
func (l *Link) Touch() Touch { return Touch{l.Ends[0], l.Ends[1], model.NoFixture, l.Handle + 1} }

func newLinkContact(l *Link, members []Member, period *geom.Period) contact {
	c := contact{
		Contact: constraint.Contact{A: l.Ends[0], B: l.Ends[1], IsClosed: true, IsBilateral: l.Type == model.Rod},
		fixture: model.NoFixture, link: l.Handle + 1, material: model.Material{Restitution: l.Restitution},
		feature: geom.Feature{Side: -1, IsSphere: true}, distance: -l.Length, // so its load is the tension
	}
	if l.Type == model.Rod {
		c.material.Restitution = 1 // it loses nothing
	}
	if l.Ends[1] == model.Fixed {
		c.feature.Anchor = period.Beside(l.Anchor, members[l.Ends[0]].Position)
	}
	return c
}

// HasLinks reports whether any member has one.
func (is *Island) HasLinks() bool { return len(is.links) > 0 }

func (is *Island) linkOf(handle int32) *Link {
	return &is.links[slices.IndexFunc(is.links, func(l Link) bool { return l.Handle == handle })]
}

// LinkProducts is about the arithmetic of one solve of the taut links. A chain's goes as its length, and a net's as the square.
func (is *Island) LinkProducts() (products int) {
	firstOf, row := make([]int, len(is.Members)), 0
	for k := range is.contacts {
		if c := &is.contacts[k]; c.link != 0 {
			row++
			first := row
			for _, member := range [2]int{c.A, c.B} {
				if member != constraint.Ground && firstOf[member] == 0 {
					firstOf[member] = row
				}
				if member != constraint.Ground {
					first = min(first, firstOf[member])
				}
			}
			products += (row - first) * (row - first)
		}
	}
	return products
}

// spanOf returns a link's first end, and its velocity, as seen from the second.
func (s *Stepper) spanOf(l *Link, at *state) (offset, velocity geom.Vec) {
	a, b, members := l.Ends[0], l.Ends[1], s.island.Members
	if b == model.Fixed {
		return s.scenery.Period.Nearest(members[a].Position.Sub(l.Anchor).Add(at.shifts[a])), at.velocities[a].Linear
	}
	offset = members[a].Position.Sub(members[b].Position).Add(at.shifts[a].Sub(at.shifts[b]))
	return s.scenery.Period.Nearest(offset), at.velocities[a].Linear.Sub(at.velocities[b].Linear)
}

// applySprings adds to motions what they give a state in some seconds.
func (s *Stepper) applySprings(motions []constraint.Motion, at *state, seconds float64) {
	for k := range s.island.links {
		l := &s.island.links[k]
		if l.Type != model.Spring {
			continue
		}
		offset, velocity := s.spanOf(l, at)
		along, distance := geom.Direction(offset)
		pull := l.Pull(distance, velocity.Dot(along)) * seconds
		a, b := l.Ends[0], l.Ends[1]
		motions[a].Linear = motions[a].Linear.Sub(along.Scale(pull * s.mobility[a].Linear.X))
		if b != model.Fixed {
			motions[b].Linear = motions[b].Linear.Add(along.Scale(pull * s.mobility[b].Linear.X))
		}
	}
	s.solver.Products += 10 * len(s.island.links)
}

// linkPressing is about the most acceleration that the links give a state, or a spring would within a size.
func (s *Stepper) linkPressing(at *state, size float64) (pressing float64) {
	for k := range s.island.links {
		l := &s.island.links[k]
		inverseMass := s.mobility[l.Ends[0]].Linear.X
		if l.Ends[1] != model.Fixed {
			inverseMass += s.mobility[l.Ends[1]].Linear.X
		}
		offset, velocity := s.spanOf(l, at)
		damping := l.Damping * inverseMass
		pressing = max(pressing, l.Pressing(offset, velocity, inverseMass), max(l.Stiffness*inverseMass, damping*damping)*size)
	}
	return pressing
}

// firstSnap returns when a slack string reaches its length in the planned paths, or Never if none does within some seconds.
func (s *Stepper) firstSnap(seconds float64) float64 {
	is, first := s.island, geom.Never
	for k := 0; k < len(is.links) && !is.IsAtRest; k++ {
		l := &is.links[k]
		if l.Type != model.String || l.IsTaut {
			continue
		}
		a, b := &is.Members[l.Ends[0]], geom.Path{Terms: [6]geom.Vec{l.Anchor}, Length: 1}
		if l.Ends[1] != model.Fixed {
			b = is.Members[l.Ends[1]].Path
		}
		slackAt := func(t float64) (slack, rate float64) {
			p, v := a.Path.At(t)
			q, w := b.At(t)
			along, distance := geom.Direction(s.scenery.Period.Nearest(p.Sub(q)))
			return l.Length - distance, w.Sub(v).Dot(along)
		}
		slack, _ := slackAt(0)
		if slack > a.Travel+b.Travel() {
			continue
		}
		level := min(0, slack-float64(geom.Sink*a.Size())-float64(4*s.scenery.Rounding())) // as for a hit
		first = min(first, geom.FirstRoot(func(t float64) (value, slope float64) {
			slack, rate := slackAt(t)
			return slack - level, rate
		}, 0, min(first, seconds)))
	}
	return first
}

// FindTensions sets those of an island's rods and taut strings, by handle, as of the scenery's clock. The island stays as it is.
func (s *Stepper) FindTensions(tensions []float64, is *Island, scenery *model.Scenery, laws *model.Laws) {
	if !slices.ContainsFunc(is.links, func(l Link) bool { return l.IsTaut }) {
		return
	}
	is = is.Clone()
	is.MoveTo(scenery.Clock.Elapsed)
	is.dropOpen()
	first := s.open(is, scenery, laws)
	s.measure(first, laws.TotalGravity())
	s.accelerate(first)
	for k := range is.contacts {
		if c := &is.contacts[k]; c.link != 0 && !math.IsNaN(c.Normal.Multiplier) {
			tensions[c.link-1] = c.Normal.Multiplier
		}
	}
}
