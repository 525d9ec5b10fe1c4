// Package link solves a pile's rods, strings and springs.
//
// A rod or a string is as stiff as a contact, and is solved as one is, but along its direction in each substep.
// A spring has its own stiffness. Links can join any two members, so one core solves them all.
//
// It imports only geom, model, disjoint, kernel, member and timestep.
package link

import (
	"math"

	"example.com/carom/sim/internal/disjoint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/timestep"
)

// A link gives up slack until it is this many times as stretched as a contact would be. A rope's all bear
// about the mean load, so otherwise none would, and it would keep each stretch and go on lengthening.
const freeLonger = 4

// link is one in the planned step. As for a contact, its impulse is over its reduced mass.
type link struct {
	*model.Link
	handle         int32
	a, b           int32    // a fixed point is a motion past the last member's
	offset         geom.Vec // of a from b, as the step starts
	shareA, shareB float64
	inverseMass    float64
	impulse        float64        // of one substep, that pulls
	last           model.LinkLoad // of the last step
	slack          float64
	applied        geom.Vec // the impulse on b, which the next substep begins by applying again
}

// Set is the links of one step.
type Set struct {
	links []link
	store *member.Store
	plan  *timestep.Plan
}

// New returns an empty set.
func New(store *member.Store, plan *timestep.Plan) *Set { return &Set{store: store, plan: plan} }

// Ends is the indices of a link's motions. The second may be a ground.
type Ends struct {
	A, B    int32
	IsRigid bool // it is no spring
}

// Each yields every link's.
func (s *Set) Each(yield func(Ends) bool) {
	for k := range s.links {
		if l := &s.links[k]; !yield(Ends{l.a, l.b, l.Type != model.Spring}) {
			return
		}
	}
}

// Unite joins the sets of the members that they link.
func (s *Set) Unite(members disjoint.Sets) {
	for l := range s.Each {
		if int(l.B) < len(members) {
			members.Unite(l.A, l.B)
		}
	}
}

// Len returns how many there are.
func (s *Set) Len() int { return len(s.links) }

// List lists those whose ends are members.
func (s *Set) List(links *model.Links, period *geom.Period) {
	s.links = s.links[:0]
	for i := 0; i < len(s.store.Members) && links.Len() > 0; i++ {
		for handle := range links.Of(s.store.Members[i].ID) {
			l := link{Link: links.At(handle), handle: handle, a: int32(i), b: int32(len(s.store.Bodies))}
			if s.store.Members[i].Gone || l.A != s.store.Members[i].ID || l.B != model.Fixed && !s.store.Has(l.B) {
				continue
			}
			other, inverseA, inverseB := l.Anchor, s.plan.InverseMassOf(&s.store.Bodies[i]), 0.0
			if l.B != model.Fixed {
				l.b = s.store.IndexOf(l.B)
				other, inverseB = s.store.Bodies[l.b].Position, s.plan.InverseMassOf(&s.store.Bodies[l.b])
			}
			l.offset, l.inverseMass = period.Nearest(s.store.Bodies[i].Position.Sub(other)), inverseA+inverseB
			l.shareA, l.shareB, l.last = inverseA/l.inverseMass, inverseB/l.inverseMass, *links.Load(handle)
			s.links = append(s.links, l)
		}
	}
}

// measure returns a link's direction, how far it is past its length and its slack, and the rate at which that would grow
// if its impulse were along that direction.
func (l *link) measure(motions []kernel.Motion) (along geom.Vec, stretch, rate float64) {
	a, b := &motions[l.a], &motions[l.b]
	along, distance := geom.Direction(l.offset.Add(a.Shift.Sub(b.Shift)))
	return along, distance - l.Length - l.slack, a.Velocity.Sub(b.Velocity).Add(l.applied).Dot(along) - l.impulse
}

// pull sets the impulse.
func (l *link) pull(along geom.Vec, impulse float64, motions []kernel.Motion) {
	if l.Type == model.String {
		impulse = kernel.Positive(impulse)
	}
	a, b, change := &motions[l.a].Velocity, &motions[l.b].Velocity, along.Scale(impulse).Sub(l.applied)
	*a, *b = a.Sub(change.Scale(l.shareA)), b.Add(change.Scale(l.shareB))
	l.impulse, l.applied = impulse, l.applied.Add(change)
}

// Start applies the last step's loads again. As at a contact, slack takes up a change of stiffness, so that the force does not jump.
func (s *Set) Start() {
	for k := range s.links {
		l := &s.links[k]
		along, distance := geom.Direction(l.offset)
		l.applied, l.slack = geom.Vec{}, 0
		if stretch := distance - l.Length; l.Type == model.Rod || l.Type == model.String && stretch > 0 {
			elastic := float64((stretch - l.last.Slack) * l.last.Stiffness / s.plan.Stiffness())
			if l.last.Stiffness == 0 { // it is back in a pile, and would lengthen each time if its stretch bore none of its load
				elastic = max(min(0, stretch), min(l.last.Tension*l.inverseMass/s.plan.Stiffness(), max(0, stretch)))
			}
			if l.Type == model.String {
				elastic = kernel.Positive(elastic)
			}
			room := kernel.Positive(float64(freeLonger*s.plan.FreeUntil()*s.store.Members[l.a].Size) - math.Abs(elastic))
			l.slack = stretch - elastic
			l.slack -= kernel.Clamp(float64(s.plan.SlackFreed*l.slack), room)
		}
		l.pull(along, l.last.Tension*l.inverseMass*s.plan.Substep, s.store.Motions)
	}
}

// Solve makes one Gauss-Seidel pass.
func (s *Set) Solve() {
	h := s.plan.Substep
	soft := kernel.NewSoftness(h)
	for k := range s.links {
		l := &s.links[k]
		along, stretch, rate := l.measure(s.store.Motions)
		var impulse float64
		switch {
		case l.Type == model.Spring:
			// The step is explicit, and loses nothing, where the spring is soft enough for that. It turns implicit where it is not.
			phase2 := float64(h * h * l.Stiffness * l.inverseMass)
			drag := float64(h*l.Damping*l.inverseMass) + float64(min(1, 4*phase2)*phase2)
			impulse = (phase2*stretch/h + float64(drag*(rate+l.impulse))) / (1 + drag)
		case l.Type == model.String && stretch < 0:
			impulse = l.impulse + stretch/h + rate
		default:
			impulse = soft.Keep[1] * (l.impulse + float64(soft.Bias[1]*stretch) + rate)
		}
		l.pull(along, impulse, s.store.Motions)
	}
}

// Relax is [kernel.Relax] for the rods and the strings.
func (s *Set) Relax() {
	for k := range s.links {
		if l := &s.links[k]; l.Type != model.Spring {
			along, stretch, rate := l.measure(s.store.Motions)
			if l.Type == model.String {
				rate -= kernel.Release * kernel.Positive(-stretch) / s.plan.Substep
			}
			l.pull(along, l.impulse+rate, s.store.Motions)
		}
	}
}

// Sum counts the springs' energy, and has the others' loads set the substep as the contacts' do. No linked member may leave alone.
func (s *Set) Sum(result *timestep.Result) {
	for k := range s.links {
		l := &s.links[k]
		for _, i := range [2]int32{l.a, l.b} {
			if int(i) < len(s.store.Members) {
				s.store.Members[i].Pressed, s.store.Members[i].Bearing = true, true
			}
		}
		_, stretch, _ := l.measure(s.store.Motions)
		if l.Type == model.Spring {
			before := l.offset.Len() - l.Length
			result.Gain += l.Stiffness * (stretch - before) * (stretch + before) / 2
		} else if stress := math.Abs(l.impulse) / (s.plan.Substep * s.store.Members[l.a].Size); stress > 0 {
			result.Stress, result.Loaded, result.WorstStress = result.Stress+stress, result.Loaded+1, max(result.WorstStress, stress)
			result.SlackWork += math.Abs(l.impulse*l.slack) / (s.plan.Substep * l.inverseMass)
		}
	}
}

// Virial is Σ r·F over those that join two members, in the latest substep.
func (s *Set) Virial() (sum float64) {
	for k := range s.links {
		if l := &s.links[k]; l.B != model.Fixed {
			sum -= l.impulse * l.offset.Len() / (s.plan.Substep * l.inverseMass)
		}
	}
	return sum
}

// Yield relaxes, for the next step, the rods and strings that bear more than a force.
func (s *Set) Yield(force float64) {
	for k := range s.links {
		l := &s.links[k]
		_, stretch, _ := l.measure(s.store.Motions)
		isDeep := math.Abs(stretch+l.slack) >= timestep.DeepOverlap*s.store.Members[l.a].Size
		if l.Type != model.Spring && math.Abs(l.impulse) > force*s.plan.Substep*l.inverseMass && !isDeep {
			l.slack += float64(timestep.YieldShare * stretch)
			l.impulse *= 1 - timestep.YieldShare
		}
	}
}

// Keep stores the tensions for the next step.
func (s *Set) Keep(links *model.Links) {
	for k := range s.links {
		l := &s.links[k]
		*links.Load(l.handle) = model.LinkLoad{Tension: l.impulse / (s.plan.Substep * l.inverseMass), Slack: l.slack, Stiffness: s.plan.Stiffness()}
	}
}
