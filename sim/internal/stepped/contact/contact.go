// Package contact holds the contacts of one step of a pile: the pairs that may touch in it, as springs.
//
//	contact.go   the set, and what can be asked of a contact
//	find.go      which pairs are contacts, and which of those may bounce
//	springs.go   their loads and slack, from one step to the next
//	yield.go     relaxing members that are locked
//	crush.go     stalling a drive
//
// It imports only geom, model, buffer, kernel, member, timestep, neighbour and kinematic.
package contact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// NearGap is the gap, in sizes, within which members count as touching, and so as one island.
const NearGap = 0.04

// Set is the contacts of one step. Those of a group start where its pairs do.
type Set struct {
	All   []kernel.Contact
	Infos []kernel.Info

	groups         []group
	candidates     []int32 // for each group, the contacts that a hit may reach
	sceneryMembers []int32 // the member of each contact with scenery, in order

	store      *member.Store
	list       *neighbour.List
	kinematics *kinematic.Set
	plan       *timestep.Plan
	scenery    *model.Scenery
	laws       *model.Laws
}

// group is what has been found among a group's pairs.
type group struct {
	contacts, candidates int // how many
	mayBounce            bool
	outline              geom.Outline
	_                    [64]byte // keeps two cores off one cache line
}

// New returns an empty set.
func New(store *member.Store, list *neighbour.List, kinematics *kinematic.Set, plan *timestep.Plan, scenery *model.Scenery, laws *model.Laws) *Set {
	return &Set{store: store, list: list, kinematics: kinematics, plan: plan, scenery: scenery, laws: laws}
}

// Count returns how many a group has.
func (s *Set) Count(g *neighbour.Group) int { return s.groups[g.Index].contacts }

// Of returns a group's.
func (s *Set) Of(g *neighbour.Group) ([]kernel.Contact, []kernel.Info) {
	return s.All[g.From : g.From+s.Count(g)], s.Infos[g.From : g.From+s.Count(g)]
}

// Candidates returns the indices of a group's contacts that a hit may reach, and whether any is about to be hit.
func (s *Set) Candidates(g *neighbour.Group) (indices []int32, mayBounce bool) {
	found := &s.groups[g.Index]
	return s.candidates[g.From:][:found.candidates], found.mayBounce
}

// WithScenery returns those that a run of members has with scenery.
func (s *Set) WithScenery(first, end int) ([]kernel.Contact, []kernel.Info) {
	from, count := s.SceneryRun(first, end)
	return s.All[from:][:count], s.Infos[from:][:count]
}

// SceneryRun returns where those lie.
func (s *Set) SceneryRun(first, end int) (from, count int) {
	from, _ = slices.BinarySearch(s.sceneryMembers, int32(first))
	count, _ = slices.BinarySearch(s.sceneryMembers[from:], int32(end))
	return s.list.Scenery().From + from, count
}

// AmongMembers yields the contacts between members.
func (s *Set) AmongMembers(yield func(*kernel.Contact, *kernel.Info) bool) {
	s.eachContact(s.list.MemberGroups(), yield)
}

// Each yields them all.
func (s *Set) Each(yield func(*kernel.Contact, *kernel.Info) bool) {
	s.eachContact(s.list.Groups, yield)
}

func (s *Set) eachContact(groups []neighbour.Group, yield func(*kernel.Contact, *kernel.Info) bool) {
	for g := range groups {
		contacts, infos := s.Of(&groups[g])
		for k := range contacts {
			if !yield(&contacts[k], &infos[k]) {
				return
			}
		}
	}
}

// ForceOf returns a contact's, in the latest substep.
func (s *Set) ForceOf(c *kernel.Contact) float64 {
	return c.Impulse * c.ShareA / (s.plan.Substep * s.plan.InverseMassOf(&s.store.Bodies[c.A]))
}

// OffsetOf returns where one member is, as seen from another.
func (s *Set) OffsetOf(a, b int32) geom.Vec {
	return s.scenery.Period.Nearest(s.store.Bodies[a].Position.Sub(s.store.Bodies[b].Position))
}

// Virial is Σ r·F over the contacts among members, in the latest substep.
func (s *Set) Virial() (sum float64) {
	for c := range s.AmongMembers {
		sum += float64(s.ForceOf(c) * s.OffsetOf(c.A, c.B).Dot(c.Normal))
	}
	return sum
}

// WallForceOn is the force of the walls on a member.
func (s *Set) WallForceOn(i int32) (force float64) {
	fixed, infos := s.WithScenery(int(i), int(i)+1)
	for k := range fixed {
		if s.FixtureOf(&infos[k]).IsWall() {
			force += s.ForceOf(&fixed[k])
		}
	}
	return force
}

// WorkOn is what the kinematic bodies do on a member in the planned step, and whether any is near it.
func (s *Set) WorkOn(i int) (work float64, touchesDrive bool) {
	if len(s.kinematics.Bodies) == 0 {
		return 0, false
	}
	contacts, infos := s.WithScenery(i, i+1)
	for k := range contacts {
		if c := &contacts[k]; s.kinematics.Of(c) != nil {
			work += s.kinematics.Of(c).Work
			touchesDrive = touchesDrive || c.Impulse > 0 || c.Gap < NearGap*infos[k].Size
		}
	}
	return work, touchesDrive
}

// FixtureOf is for a contact with scenery.
func (s *Set) FixtureOf(info *kernel.Info) model.Fixture {
	return model.Fixture(^s.list.Pairs[info.Pair].B)
}

// MaterialOf returns a contact's coefficients.
func (s *Set) MaterialOf(c *kernel.Contact, info *kernel.Info) model.Material {
	switch {
	case !s.laws.HasTraits:
		return s.laws.Material
	case int(c.B) < len(s.store.Rotors):
		return s.laws.Between(s.store.Rotors[c.A].Surface, s.store.Rotors[c.B].Surface)
	}
	return s.laws.Between(s.store.Rotors[c.A].Surface, s.scenery.SurfaceOf(s.FixtureOf(info)))
}

// TemperatureOf returns what a contact has for a ball, if anything, and whether that ball is b.
func (s *Set) TemperatureOf(c *kernel.Contact, info *kernel.Info) (temperature model.Coefficient, ballIsB bool) {
	own, isBall := &s.store.Rotors[c.A].Boundary, s.store.Bodies[c.A].Radius > 0
	if int(c.B) >= len(s.store.Bodies) {
		return model.ContactTemperature(own, s.scenery.BoundaryOf(s.FixtureOf(info)), isBall, false)
	}
	return model.ContactTemperature(own, &s.store.Rotors[c.B].Boundary, isBall, s.store.Bodies[c.B].Radius > 0)
}

// IsHot reports whether a contact has a temperature.
func (s *Set) IsHot(c *kernel.Contact, info *kernel.Info) bool {
	if bodies := s.store.Bodies; !s.laws.HasHeat || int(c.B) < len(bodies) && bodies[c.A].Radius > 0 && bodies[c.B].Radius > 0 {
		return false
	}
	temperature, _ := s.TemperatureOf(c, info)
	return temperature.IsStated()
}

// IsSticky reports whether a contact is of two balls, of which one is.
func (s *Set) IsSticky(c *kernel.Contact) bool {
	return s.laws.HasSticky && int(c.B) < len(s.store.Bodies) && s.store.Bodies[c.A].Radius > 0 && s.store.Bodies[c.B].Radius > 0 && (s.store.Rotors[c.A].IsSticky || s.store.Rotors[c.B].IsSticky)
}
