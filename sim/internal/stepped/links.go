package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A rod or a string is as stiff as a contact, and is solved as one is, but along its direction in each substep.
// A spring has its own stiffness. Links can join any two members, so one core solves them all.

// link is one in the planned step. As for a contact, its impulse is over its reduced mass.
type link struct {
	*model.Link
	handle         int32
	a, b           int32    // a fixed point is a motion past the last member's
	offset         geom.Vec // of a from b, as the step starts
	shareA, shareB float64
	inverseMass    float64
	impulse        float64  // of one substep, that pulls
	load           float64  // the last step's, for each second
	applied        geom.Vec // the impulse on b, which the next substep begins by applying again
}

// listLinks lists those whose ends are members.
func (s *Solver) listLinks(links *model.Links) {
	s.links = s.links[:0]
	for i := 0; i < len(s.members) && links.Len() > 0; i++ {
		for handle := range links.Of(s.members[i].id) {
			l := link{Link: links.At(handle), handle: handle, a: int32(i), b: int32(len(s.bodies))}
			if s.members[i].gone || l.A != s.members[i].id || l.B != model.Fixed && !s.isMember(l.B) {
				continue
			}
			other, inverseA, inverseB := l.Anchor, s.plan.inverseMassOf(&s.bodies[i]), 0.0
			if l.B != model.Fixed {
				l.b = s.indexOf[l.B]
				other, inverseB = s.bodies[l.b].position, s.plan.inverseMassOf(&s.bodies[l.b])
			}
			l.offset, l.inverseMass = s.bodies[i].position.Sub(other), inverseA+inverseB
			l.shareA, l.shareB, l.load = inverseA/l.inverseMass, inverseB/l.inverseMass, *links.Tension(handle)*l.inverseMass
			s.links = append(s.links, l)
		}
	}
}

func (s *Solver) isMember(id int32) bool {
	if int(id) >= len(s.indexOf) || int(s.indexOf[id]) >= len(s.members) {
		return false
	}
	m := &s.members[s.indexOf[id]]
	return m.id == id && !m.gone
}

// measure returns a link's direction, how far it is past its length, and the rate at which that would grow
// if its impulse were along that direction.
func (l *link) measure(motions []motion) (along geom.Vec, stretch, rate float64) {
	a, b := &motions[l.a], &motions[l.b]
	along, distance := geom.Direction(l.offset.Add(a.shift.Sub(b.shift)))
	return along, distance - l.Length, a.velocity.Sub(b.velocity).Add(l.applied).Dot(along) - l.impulse
}

// pull sets the impulse.
func (l *link) pull(along geom.Vec, impulse float64, motions []motion) {
	if l.Type == model.String {
		impulse = positive(impulse)
	}
	a, b, change := &motions[l.a].velocity, &motions[l.b].velocity, along.Scale(impulse).Sub(l.applied)
	*a, *b = a.Sub(change.Scale(l.shareA)), b.Add(change.Scale(l.shareB))
	l.impulse, l.applied = impulse, l.applied.Add(change)
}

// startLinks applies the last step's loads again.
func (s *Solver) startLinks() {
	for k := range s.links {
		l := &s.links[k]
		along, _ := geom.Direction(l.offset)
		l.applied = geom.Vec{}
		l.pull(along, l.load*s.plan.substep, s.motions)
	}
}

func (s *Solver) solveLinks() {
	h := s.plan.substep
	soft := newSoftness(h)
	for k := range s.links {
		l := &s.links[k]
		along, stretch, rate := l.measure(s.motions)
		var impulse float64
		switch {
		case l.Type == model.Spring:
			// The step is explicit, and loses nothing, where the spring is soft enough for that. It turns implicit where it is not.
			phase2 := float64(h * h * l.Stiffness * l.inverseMass)
			drag := float64(h*l.Damping*l.inverseMass) + float64(min(1, 4*phase2)*phase2)
			impulse = (phase2*stretch/h + float64(drag*(rate+l.impulse))) / (1 + drag)
		case l.Type == model.String && stretch < 0:
			impulse = l.impulse + stretch/h + rate
		default: // one that is far out, as after an edit, comes back no faster than a deep contact would
			limit := float64(deepestOverlap * s.members[l.a].size)
			impulse = soft.keep[1] * (l.impulse + float64(soft.bias[1]*clamp(stretch, limit)) + rate)
		}
		l.pull(along, impulse, s.motions)
	}
}

// relaxLinks is relaxPortable for the rods and the strings.
func (s *Solver) relaxLinks() {
	for k := range s.links {
		if l := &s.links[k]; l.Type != model.Spring {
			along, stretch, rate := l.measure(s.motions)
			if l.Type == model.String {
				rate -= release * positive(-stretch) / s.plan.substep
			}
			l.pull(along, l.impulse+rate, s.motions)
		}
	}
}

// sumLinks counts the springs' energy, and has the others' loads set the substep as the contacts' do. No linked member may leave alone.
func (s *Solver) sumLinks(result *stepResult) {
	for k := range s.links {
		l := &s.links[k]
		for _, i := range [2]int32{l.a, l.b} {
			if int(i) < len(s.members) {
				s.members[i].pressed, s.members[i].bearing = true, true
			}
		}
		_, stretch, _ := l.measure(s.motions)
		if l.Type == model.Spring {
			before := l.offset.Len() - l.Length
			result.gain += l.Stiffness * (stretch - before) * (stretch + before) / 2
		} else if stress := math.Abs(l.impulse) / (s.plan.substep * s.members[l.a].size); stress > 0 {
			result.stress, result.loaded, result.worstStress = result.stress+stress, result.loaded+1, max(result.worstStress, stress)
		}
	}
}

// storeLinks keeps the tensions for the next step, and logs the sticky balls that press on each other.
func (s *Solver) storeLinks(links *model.Links, log *model.Log) {
	for k := range s.links {
		l := &s.links[k]
		*links.Tension(l.handle) = l.impulse / (s.plan.substep * l.inverseMass)
	}
	if !s.HasSticky {
		return
	}
	for c, info := range s.memberContacts {
		if a, b := s.members[c.a].id, s.members[c.b].id; s.isSticky(c) && info.gap < geom.Seam*info.size && !links.HasRod(a, b) {
			log.Stuck = append(log.Stuck, [2]int32{a, b})
		}
	}
}

// isSticky reports whether a contact is of two balls, of which one is.
func (s *Solver) isSticky(c *contact) bool {
	return s.HasSticky && int(c.b) < len(s.bodies) && s.bodies[c.a].radius > 0 && s.bodies[c.b].radius > 0 && (s.rotors[c.a].IsSticky || s.rotors[c.b].IsSticky)
}

// countHanging adds the links to the islands' sums.
func (s *Solver) countHanging() {
	if len(s.links) == 0 {
		return
	}
	hangs := make([]bool, len(s.motions))
	for k := range s.links {
		l := &s.links[k]
		hangs[l.a], hangs[l.b] = true, true
		if l.Type != model.Spring {
			s.islands[s.roots[l.a]].rigidLinks++
		}
	}
	for c := range s.allContacts {
		if c.impulse > 0 {
			hangs[c.a], hangs[c.b] = false, false
		}
	}
	for i := range s.members {
		if hangs[i] {
			s.islands[s.roots[i]].hanging++
		}
	}
}
