package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Overlaps say nothing of friction, and a heap that started without its own
// would slump. So it is found by dynamic relaxation: substeps in which nothing
// moves, and velocities are damped. They die away where friction can hold the
// pile, and elsewhere level off at the acceleration over the damping.
const (
	// There are as many rounds as staticsBudget looks at a contact pay for, within these limits.
	staticsBudget, fewestRounds, mostRounds = 8_000_000, 60, 400

	// staticsDamping, over the number of rounds, is the share of a velocity that each takes.
	staticsDamping = 12

	// staticsGap, in sizes, is the gap across which a contact may bear a load.
	staticsGap = 1e-4

	// A member is held if it would accelerate by less than this share of gravity.
	heldShare = 0.02
)

func (s *Solver) restsOnFriction() bool {
	return s.Gravity != 0 && slices.ContainsFunc(s.groups, func(g group) bool { return g.isRough })
}

// findEquilibrium turns the guessed loads into ones that balance, with their friction.
func (s *Solver) findEquilibrium() {
	fall := geom.Vec{Y: s.Gravity * s.plan.substep}
	for i := range s.bodies {
		s.motions[i], s.unpushed[i], s.rims[i], s.unturned[i] = motion{velocity: fall}, fall, geom.Vec{}, geom.Vec{}
	}
	contacts := 1
	for c, from := range s.allContacts {
		if from.gap < staticsGap*from.size {
			from.gap = 0
		}
		c.impulse = float64(s.pairs[from.pair].load * s.plan.substep)
		c.push(s.motions)
		contacts++
	}
	rounds := max(fewestRounds, min(staticsBudget/contacts, mostRounds))
	s.damping = staticsDamping / float64(rounds)
	for range rounds {
		s.run(dampPhase)
		s.run(staticsPhase)
	}
	s.storeEquilibrium()
	limit := heldShare * math.Abs(fall.Y) / s.damping
	for i := range s.bodies {
		s.rotors[i].held = max(s.motions[i].velocity.Len(), s.rims[i].Len()) < limit
		zres = append(zres, max(s.motions[i].velocity.Len(), s.rims[i].Len())/limit*heldShare) //ZZ
		s.motions[i], s.rims[i] = motion{velocity: s.bodies[i].velocity}, s.startingRim(i)
	}
}

var zres []float64 //ZZ
func ZRes() []float64 { r := zres; zres = nil; slices.Sort(r); return r } //ZZ
// damp begins a round as [Solver.warmStart] does a substep, but from slower velocities.
func (s *Solver) damp(g *group) {
	for i := g.first; i < g.end; i++ {
		lost, unwound := s.motions[i].velocity.Scale(s.damping), s.rims[i].Scale(s.damping)
		s.motions[i].velocity, s.unpushed[i] = s.motions[i].velocity.Sub(lost), s.unpushed[i].Sub(lost)
		s.rims[i], s.unturned[i] = s.rims[i].Sub(unwound), s.unturned[i].Sub(unwound)
	}
	s.warmStart(g)
}

func (s *Solver) relaxAll(g *group) {
	from, count := s.sceneryRunOf(g.first, g.end)
	s.relaxRun(s.sceneryGroup(), from, count)
	s.relaxRun(g, g.from, g.contacts)
}

// storeEquilibrium gives each spring the stiffness at which its overlap bears its load.
func (s *Solver) storeEquilibrium() {
	for c, from := range s.allContacts {
		p := &s.pairs[from.pair]
		p.load, p.slack, p.stiffness = c.impulse/s.plan.substep, from.slack, s.plan.stiffness()
		if p.b >= 0 && from.slack > 0 {
			p.slack, p.stiffness = 0, p.load/from.slack
		}
	}
	for k := range s.groups {
		s.storeFriction(&s.groups[k])
	}
}

// trustHeld is [Solver.ResumeSleep]'s test for a pile with friction.
func (s *Solver) trustHeld() {
	s.markGripped()
	for i := range s.members {
		r := &s.rotors[i]
		if r.held && s.bodies[i].velocity == (geom.Vec{}) && (!r.gripped || s.startingRim(i) == geom.Vec{}) {
			s.members[i].quiet = geom.Never
		}
	}
}
