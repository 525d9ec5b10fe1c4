package island

import (
	"math"

	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A taut string is a contact on the inside of a sphere, and a rod is one that may also push. A spring is a force.

// A rod or a string that is out by up to this many tolerances is brought back to its length, so that errors do not add up.
const mostMending = 100

// Link is one of an island's.
type Link struct {
	model.Link
	Handle int32
	Ends   [2]int   // indices of members; the second may be model.Fixed
	IsTaut bool     // it is a rod, or a string at its length
	Along  geom.Vec // the direction of its first end from the second, as it was gathered

	isBraced bool     // it is part of a tightrope
	span     geom.Vec // its first end as seen from the second, as the step starts
}

// Touch returns the members that it joins.
func (l *Link) Touch() Touch { return Touch{l.Ends[0], l.Ends[1], model.NoFixture, l.Handle + 1} }

// tether is the row of a rod or a taut string, whose load is the tension. It has none of a contact's
// surfaces, and so a long rope fits the processor's cache.
type tether struct {
	constraint.Contact
	span            geom.Vec // see Link
	length, stretch float64  // at which it is held, and how far past that it was last placed
	handle          int32
	isLossless      bool
}

func newTether(l *Link) tether {
	return tether{
		Contact: constraint.Contact{A: l.Ends[0], B: l.Ends[1], IsClosed: true, IsBilateral: l.Type == model.Rod},
		length:  l.Length, handle: l.Handle, isLossless: l.Type == model.Rod || l.Restitution == 1,
	}
}

func (is *Island) listTethers() {
	is.tethers = is.tethers[:0]
	for k := range is.links {
		if l := &is.links[k]; l.IsTaut {
			is.tethers = append(is.tethers, newTether(l))
		}
	}
}

// placeTethers works out their rows for a state, with the biases of its accelerations.
func (s *Stepper) placeTethers(at *state) {
	tethers, shifts, velocities := s.island.tethers, at.shifts, at.velocities
	for k := range tethers {
		t := &tethers[k]
		shift, velocity := shifts[t.A], velocities[t.A].Linear
		if t.B != constraint.Ground {
			shift, velocity = shift.Sub(shifts[t.B]), velocity.Sub(velocities[t.B].Linear)
		}
		offset := t.span.Add(shift)
		squared, swept := offset.Dot(offset), geom.Cross(offset, velocity)
		distance, inverse := math.Sqrt(squared), 1/squared // neither waits for the other
		bend := -swept.Dot(swept) * inverse * (inverse * distance)
		t.Normal.Linear, t.Normal.Bend, t.Normal.Bias, t.stretch = offset.Scale(-inverse*distance), bend, bend, distance-t.length
	}
	s.solver.Products += 8 * len(s.island.tethers)
}

// measureSpans is for when the members have been moved.
func (s *Stepper) measureSpans() {
	is, tethers := s.island, s.island.tethers
	for k := range is.links {
		l := &is.links[k]
		far := l.Anchor
		if l.Ends[1] != model.Fixed {
			far = is.Members[l.Ends[1]].Position
		}
		l.span = s.scenery.Period.Nearest(is.Members[l.Ends[0]].Position.Sub(far))
		if l.IsTaut {
			tethers[0].span, tethers = l.span, tethers[1:]
		}
	}
}

// HasLinks reports whether any member has one.
func (is *Island) HasLinks() bool { return len(is.links) > 0 }

// IsWideNet reports whether its taut links cost too much to solve.
func (is *Island) IsWideNet() bool {
	return constraint.IsWide(len(is.Members), func(yield func(*constraint.Contact) bool) {
		for k := 0; k < len(is.tethers) && yield(&is.tethers[k].Contact); k++ {
		}
	})
}

// spanOf returns a link's first end, and its velocity, as seen from the second.
func (s *Stepper) spanOf(l *Link, at *state) (offset, velocity geom.Vec) {
	offset, velocity = at.shifts[l.Ends[0]], at.velocities[l.Ends[0]].Linear
	if b := l.Ends[1]; b != model.Fixed {
		offset, velocity = offset.Sub(at.shifts[b]), velocity.Sub(at.velocities[b].Linear)
	}
	return s.scenery.Period.Nearest(l.span.Add(offset)), velocity
}

// applySprings adds to motions what they give a state in some seconds.
func (s *Stepper) applySprings(motions []constraint.Motion, at *state, seconds float64) {
	untethered := len(s.island.links) - len(s.island.tethers)
	for k := 0; k < len(s.island.links) && untethered > 0; k++ {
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
	s.solver.Products += 10 * untethered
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
	if len(is.tethers) == 0 {
		return
	}
	is = is.Clone()
	is.MoveTo(scenery.Clock.Elapsed)
	is.dropOpen()
	hadBraces := is.unbrace()
	first := s.open(is, scenery, laws)
	s.measure(first, laws.TotalGravity())
	s.solver.List()
	s.accelerate(first)
	if hadBraces { // any tension can be added all along a tightrope, so the equations may have its strings push
		s.applyForces(first.accelerations, first, 1)
		s.solver.Solve(first.accelerations, s.scale.finePull)
	}
	for k := range is.tethers {
		if t := &is.tethers[k]; !math.IsNaN(t.Normal.Multiplier) {
			tensions[t.handle] = t.Normal.Multiplier
		}
	}
}
