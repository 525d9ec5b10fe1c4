// Package friction holds the friction of a pile's contacts in one step, and picks the kernel that relaxes them.
//
//	friction.go   solving it, and keeping it for the next step
//	start.go      its coefficients, and the last step's impulses
//
// It imports only geom, model, buffer, kernel, member, timestep, neighbour, kinematic and contact.
package friction

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Set has an entry for each contact, unless none can have friction.
type Set struct {
	spatial  []kernel.Friction     // in 3D, and while a pile is balanced
	flat     []kernel.FlatFriction // in 2D
	rollings []kernel.Rolling      // in a group that has torque
	drags    []geom.Vec            // of each contact with scenery: its friction, summed over the step
	groups   []group

	store      *member.Store
	list       *neighbour.List
	kinematics *kinematic.Set
	contacts   *contact.Set
	plan       *timestep.Plan
	laws       *model.Laws
}

type group struct {
	isRough   bool     // some contact has friction of either kind
	hasTorque bool     // some contact resists rolling or twisting
	_         [64]byte // keeps two cores off one cache line
}

// New returns an empty set.
func New(store *member.Store, list *neighbour.List, kinematics *kinematic.Set, contacts *contact.Set, plan *timestep.Plan, laws *model.Laws) *Set {
	return &Set{store: store, list: list, kinematics: kinematics, contacts: contacts, plan: plan, laws: laws}
}

// mayBeRough reports whether any contact can have friction.
func (s *Set) mayBeRough() bool {
	return s.laws.Friction > 0 || s.laws.RollingFriction > 0 || s.laws.HasLossySurface
}

func isRough(m model.Material) bool { return m.Friction > 0 || m.RollingFriction > 0 }

// IsRough reports whether any contact of a group has friction.
func (s *Set) IsRough(g *neighbour.Group) bool { return s.groups[g.Index].isRough }

// IsAnyRough reports whether any contact at all has.
func (s *Set) IsAnyRough() bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return g.isRough })
}

// Relax relaxes a run of a group's contacts, with their friction if the group has any.
func (s *Set) Relax(g *neighbour.Group, from, count int) {
	contacts, infos, release := s.contacts.All[from:][:count], s.contacts.Infos[from:][:count], kernel.Release/s.plan.Substep
	switch own, motions, rims := &s.groups[g.Index], s.store.Motions, s.store.Rims; {
	case !own.isRough:
		kernel.Relax(contacts, infos, motions, release)
	case s.store.IsFlat:
		if own.hasTorque {
			kernel.SolveRollingFlat(contacts, s.rollings[from:], rims)
		}
		kernel.RelaxFlat(contacts, s.flat[from:], motions, rims, release)
	default:
		kernel.Relax(contacts, infos, motions, release)
		kernel.SolveFriction(contacts, s.spatial[from:], s.rollings[from:], motions, rims)
	}
}

// Keep stores a group's for the next step.
func (s *Set) Keep(g *neighbour.Group) {
	if s.mayBeRough() {
		s.keep(g, s.store.IsFlat)
	}
}

// keep reads one kind of constraint.
func (s *Set) keep(g *neighbour.Group, isFlat bool) {
	perSubstep, count, hasTorque := 1/s.plan.Substep, s.contacts.Count(g), s.groups[g.Index].hasTorque
	for k := g.From; k < g.From+count; k++ {
		t := &s.list.Tractions[s.contacts.Infos[k].Pair]
		*t = neighbour.Traction{}
		if isFlat {
			t.Moment.Z = s.flat[k].Moment * perSubstep
		} else {
			t.Moment = s.spatial[k].Moment.Scale(perSubstep)
		}
		if hasTorque {
			t.Couple = s.rollings[k].Couple.Scale(perSubstep)
		}
	}
}

// StartBalance starts every group's afresh for [Set.Balance].
func (s *Set) StartBalance() {
	s.spatial = buffer.Sized(s.spatial, len(s.list.Pairs)) // in a flat world too
	for k := range s.list.Groups {
		s.startSpatial(&s.list.Groups[k])
	}
}

// Balance is [kernel.Contact.Balance] for a contact of a group, by its index.
func (s *Set) Balance(g *neighbour.Group, k int) {
	var rolling *kernel.Rolling
	if s.groups[g.Index].hasTorque && s.rollings[k].Arm > 0 {
		rolling = &s.rollings[k]
	}
	s.contacts.All[k].Balance(&s.spatial[k], rolling, s.store.Motions, s.store.Rims)
}

// KeepBalance stores what that has found, for the first step.
func (s *Set) KeepBalance() {
	for k := range s.list.Groups {
		s.keep(&s.list.Groups[k], false)
	}
}

// MarkRubbed notes which members friction acts on, at the end of the step.
func (s *Set) MarkRubbed() {
	for i := range s.store.Rotors {
		s.store.Rotors[i].HasFriction = false
	}
	if !s.mayBeRough() {
		return
	}
	for c, info := range s.contacts.Each {
		if c.Impulse > 0 && isRough(s.contacts.MaterialOf(c, info)) {
			s.store.Rotors[c.A].HasFriction = true
			if int(c.B) < len(s.store.Rotors) {
				s.store.Rotors[c.B].HasFriction = true
			}
		}
	}
}

// ClearDrag begins the sums of [Set.SumDrag].
func (s *Set) ClearDrag() {
	if g := s.list.Scenery(); s.IsRough(g) {
		s.drags = buffer.Sized(s.drags, s.contacts.Count(g))
		clear(s.drags)
	}
}

// SumDrag adds a substep's friction to the drag of a run of contacts with scenery.
func (s *Set) SumDrag(from, count int) {
	if !s.IsRough(s.list.Scenery()) {
		return
	}
	for k := from; k < from+count; k++ {
		c, drag := &s.contacts.All[k], &s.drags[k-s.list.Scenery().From]
		*drag = drag.Add(kernel.Mobile(geom.Cross(s.momentOf(k), c.Normal), s.store.InverseInertia(c.A)))
	}
}

// DragOn is the velocity that the friction of scenery has given a member in this step.
func (s *Set) DragOn(i int) (sum geom.Vec) {
	g := s.list.Scenery()
	if !s.IsRough(g) {
		return sum
	}
	from, count := s.contacts.SceneryRun(i, i+1)
	for _, drag := range s.drags[from-g.From:][:count] {
		sum = sum.Add(drag)
	}
	return sum
}

// SumWork adds a substep's impulses, with their friction, to the kinematic bodies of a run of contacts with scenery.
func (s *Set) SumWork(from, count int) {
	g := &s.groups[s.list.Scenery().Index]
	for k := from; k < from+count; k++ {
		c := &s.contacts.All[k]
		surface := s.kinematics.Of(c)
		if surface == nil {
			continue
		}
		work, mass := float64(c.Impulse*c.Normal.Dot(surface.Velocity)), 1/s.plan.InverseMassOf(&s.store.Bodies[c.A])
		if g.isRough {
			work += geom.Cross(s.momentOf(k), c.Normal).Dot(surface.Velocity)
		}
		if g.hasTorque {
			work += float64(s.rollings[k].Couple.Z * surface.Spin)
		}
		surface.Work, surface.Impulse = surface.Work+float64(work*mass), surface.Impulse+float64(c.Impulse*mass)
	}
}

func (s *Set) momentOf(k int) geom.Vec {
	if s.store.IsFlat {
		return geom.Vec{Z: s.flat[k].Moment}
	}
	return s.spatial[k].Moment
}
