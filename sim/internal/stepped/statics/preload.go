// Package statics finds the forces in a pile that has been loaded or edited, since a scene holds none.
//
//	preload.go       a guess from the overlaps; which members may sleep on
//	equilibrium.go   forces that balance, with friction
//
// It imports only geom, kernel, member, timestep, neighbour, contact and friction.
package statics

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Search works on a step that has begun, and has not been run.
type Search struct {
	store    *member.Store
	list     *neighbour.List
	contacts *contact.Set
	friction *friction.Set
	plan     *timestep.Plan
}

// New returns a search among some contacts.
func New(store *member.Store, list *neighbour.List, contacts *contact.Set, friction *friction.Set, plan *timestep.Plan) *Search {
	return &Search{store, list, contacts, friction, plan}
}

// Preload gives loads to the pairs of a pile whose springs are already compressed, as a saved one's are, so that
// it does not sag and ring. It tells the control what substep they call for. The members wait for the next plan.
func (s *Search) Preload(control *timestep.Control) {
	for i := range s.store.Members {
		s.store.Stop(int32(i), 0)
		s.store.Motions[i] = kernel.Motion{Velocity: s.store.Bodies[i].Velocity}
	}
	for c, info := range s.contacts.Each { // as yet all overlap is slack
		c.Gap -= info.Slack
	}
	s.guessLoads(control)
	if s.restsOnFriction() {
		s.findEquilibrium(quickSearch)
	}
}

// guessLoads makes each load its overlap times the stiffness at which the
// members that touch scenery carry the weight of the rest.
func (s *Search) guessLoads(control *timestep.Control) {
	grounded := make([]bool, len(s.store.Bodies))
	fixed, _ := s.contacts.Of(s.list.Scenery())
	for k := range fixed {
		grounded[fixed[k].A] = grounded[fixed[k].A] || fixed[k].Normal.Y*s.plan.Gravity < 0
	}
	compression := func(c *kernel.Contact, info *kernel.Info) float64 {
		return min(kernel.Positive(-c.Gap), float64(timestep.WorstOverlap*info.Size/2))
	}
	var weight, lift float64
	for i := range s.store.Bodies {
		if !grounded[i] {
			weight += s.plan.Gravity / s.store.Bodies[i].InverseMass
		}
	}
	for c, info := range s.contacts.AmongMembers {
		up := -compression(c, info) * c.Normal.Y * c.ShareA / s.store.Bodies[c.A].InverseMass
		if grounded[c.B] && !grounded[c.A] {
			lift += up
		} else if grounded[c.A] && !grounded[c.B] {
			lift -= up
		}
	}
	if weight*lift <= 0 {
		return
	}
	// Springs that are stiffer than needed keep the same force, and take the rest as slack.
	stiffness := weight / lift
	control.Expect(max(kernel.SpringPhase/math.Sqrt(stiffness)/preloadCaution, leastPreloadShare*s.plan.Substep))
	for c, info := range s.contacts.AmongMembers {
		p := &s.list.Pairs[info.Pair]
		p.Load, p.Stiffness = compression(c, info)*stiffness, stiffness
		p.Slack = kernel.Positive(-c.Gap) - compression(c, info)
	}
}

// The guess is rough, so the first substeps are this many times shorter than it
// calls for, but no less than leastPreloadShare of the longest.
const preloadCaution, leastPreloadShare = 4, 1e-3

// TrustStill follows [Search.Preload]. It marks the members that are quite still, and are kept so, as having been still for ever.
func (s *Search) TrustStill() {
	if s.restsOnFriction() {
		s.trustHeld()
	} else {
		s.trustBraced()
	}
}

// trustBraced trusts the members that stand on something, and are braced against every push.
func (s *Search) trustBraced() {
	type sides struct{ pushed, braced [6]bool } // toward each end of each axis
	all := make([]sides, len(s.store.Motions))  // the last few stand for scenery
	note := func(i int32, normal geom.Vec, presses bool) {
		for axis, along := range geom.Axes(normal) {
			side := 2*axis + int(math.Float64bits(along)>>63)
			all[i].pushed[side] = all[i].pushed[side] || presses && math.Abs(along) > leastTilt
			all[i].braced[side^1] = all[i].braced[side^1] || along != 0
		}
	}
	for c, info := range s.contacts.Each {
		if c.Gap < contact.NearGap*info.Size {
			presses := c.Gap < -s.plan.FreeUntil()*info.Size
			note(c.A, c.Normal, presses)
			note(c.B, c.Normal.Scale(-1), presses)
		}
	}
	for i := range s.store.Members {
		if down := 2 + math.Float64bits(s.plan.Gravity)>>63; s.plan.Gravity != 0 {
			all[i].pushed[down], all[i].braced[down^1] = true, true
		}
		isBraced := s.store.Bodies[i].Velocity == geom.Vec{}
		for side, pushed := range all[i].pushed {
			isBraced = isBraced && (!pushed || all[i].braced[side])
		}
		if isBraced {
			s.store.Members[i].SleepTime = geom.Never
		}
	}
}

// leastTilt is the share of a push, along an axis, that needs no brace.
const leastTilt = 0.05
