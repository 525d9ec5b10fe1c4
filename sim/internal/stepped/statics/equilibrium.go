package statics

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
)

// Overlaps say nothing of friction, and a heap that started without its own
// would slump. So it is found by dynamic relaxation: substeps in which nothing
// moves, and velocities are damped. They die away where friction can hold the
// pile, and elsewhere level off at the acceleration over the damping.
const (
	// A search has as many rounds as its budget of contacts pays for, within these limits.
	fewestRounds, mostRounds    = 10, 400
	quickSearch, thoroughSearch = 500_000, 10_000_000

	// staticsDamping, over the number of rounds, is the share of a velocity that each takes.
	staticsDamping = 12

	// staticsGap, in sizes, is the gap across which a contact may bear a load.
	staticsGap = 1e-4

	// A member is held if it would accelerate by less than this share of gravity.
	heldShare = 0.05
)

func (s *Search) restsOnFriction() bool { return s.plan.Gravity != 0 && s.friction.IsAnyRough() }

// findEquilibrium turns the pairs' loads into ones that balance, with their friction.
func (s *Search) findEquilibrium(budget int) {
	store, fall := s.store, float64(s.plan.Gravity*s.plan.Substep)
	store.StartFromRest(geom.Vec{Y: fall})
	contacts := 1
	for c, info := range s.contacts.Each {
		c.Impulse = float64(s.list.Pairs[info.Pair].Load * s.plan.Substep)
		c.Push(c.Impulse, store.Motions)
		contacts++
	}
	s.friction.StartBalance()
	rounds := max(fewestRounds, min(budget/contacts, mostRounds))
	damping := staticsDamping / float64(max(rounds, 2*staticsDamping))
	first, second := func(g *neighbour.Group) {
		store.Damp(g.First, g.End, damping)
		store.WarmStart(g.First, g.End, fall)
		s.balanceGroup(g)
	}, s.balanceGroup
	for range rounds {
		s.list.Run(first)
		s.list.Run(second) // with only one pass a round, long chains would ring
	}
	s.storeEquilibrium()
	limit := heldShare * math.Abs(fall) / damping
	for i := range store.Bodies {
		store.Rotors[i].Held = max(store.Motions[i].Velocity.Len(), store.Rims[i].Len()) < limit
		store.Motions[i], store.Rims[i] = kernel.Motion{Velocity: store.Bodies[i].Velocity}, store.StartingRim(i)
	}
}

func (s *Search) balanceGroup(g *neighbour.Group) {
	from, count := s.contacts.SceneryRun(g.First, g.End)
	s.balanceRun(s.list.Scenery(), from, count)
	s.balanceRun(g, g.From, s.contacts.Count(g))
}

func (s *Search) balanceRun(g *neighbour.Group, from, count int) {
	for k := from; k < from+count; k++ {
		if info := &s.contacts.Infos[k]; info.Gap <= staticsGap*info.Size {
			s.friction.Balance(g, k)
		}
	}
}

// storeEquilibrium gives each spring the stiffness at which its overlap bears its load.
func (s *Search) storeEquilibrium() {
	for c, info := range s.contacts.Each {
		p := &s.list.Pairs[info.Pair]
		p.Load, p.Slack, p.Stiffness = c.Impulse/s.plan.Substep, info.Slack, s.plan.Stiffness()
		if p.B >= 0 && info.Slack > 0 {
			p.Slack, p.Stiffness = 0, p.Load/info.Slack
		}
	}
	s.friction.KeepBalance()
}

// trustHeld is [Search.TrustStill]'s test for a pile with friction.
func (s *Search) trustHeld() {
	if !slices.ContainsFunc(s.store.Bodies, func(b member.Body) bool { return b.Velocity == geom.Vec{} }) {
		return
	}
	s.findEquilibrium(thoroughSearch)
	s.friction.MarkRubbed()
	for i := range s.store.Members {
		r := &s.store.Rotors[i]
		if r.Held && s.store.Bodies[i].Velocity == (geom.Vec{}) && (!r.HasFriction || s.store.StartingRim(i) == geom.Vec{}) {
			s.store.Members[i].SleepTime = geom.Never
		}
	}
}
