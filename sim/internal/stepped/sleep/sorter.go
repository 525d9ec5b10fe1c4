// Package sleep finds the members that need the stepped solver no longer: those that are free, and islands at rest.
//
//	sorter.go    members that are free
//	islands.go   islands, and those of them that are free
//	sleep.go     when one sleeps, and what it keeps
//	spin.go      which spins keep it awake
//
// It imports only geom, model, buffer, disjoint, member, timestep, neighbour, contact, friction and link.
package sleep

import (
	"math"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/disjoint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/link"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Unchecked is what has passed since the islands were last looked at.
type Unchecked struct {
	Steps   int
	Seconds float64
}

// Overdue has them looked at after the next step.
func Overdue() Unchecked { return Unchecked{checkEvery * checkEvery, math.SmallestNonzeroFloat64} }

// Outcome is who leaves a step, and the step's sums without them.
type Outcome struct {
	Released        []member.Pose
	Asleep          []*Island
	WallForce, Work float64
}

// Sorter holds nothing between steps.
type Sorter struct {
	groups           []group
	roots            disjoint.Sets // each member's island, once they have been found
	islands          []island
	leaving, placeOf []int32
	hangs            []bool
	stages           struct{ findFree, join func(*neighbour.Group) } // bound once, since a method value allocates

	store    *member.Store
	list     *neighbour.List
	contacts *contact.Set
	friction *friction.Set
	links    *link.Set
	plan     *timestep.Plan
	scenery  *model.Scenery
	laws     *model.Laws
}

type group struct {
	free []int32
	_    [64]byte // keeps two cores off one cache line
}

// New returns a sorter of a store's members.
func New(store *member.Store, list *neighbour.List, contacts *contact.Set, friction *friction.Set, links *link.Set, plan *timestep.Plan, scenery *model.Scenery, laws *model.Laws) *Sorter {
	s := &Sorter{store: store, list: list, contacts: contacts, friction: friction, links: links, plan: plan, scenery: scenery, laws: laws}
	s.stages.findFree, s.stages.join = s.findFree, s.joinIslands
	return s
}

// Release drops the members that a solved step has shown to be free, and now and
// then whole islands that bear no load, and puts still islands to sleep. They
// all leave as they were at the step's start.
func (s *Sorter) Release(unchecked *Unchecked, out *Outcome) {
	s.groups, s.leaving = buffer.Sized(s.groups, len(s.list.MemberGroups())), s.leaving[:0]
	s.list.Run(s.stages.findFree)
	for k := range s.groups {
		s.leaving = append(s.leaving, s.groups[k].free...)
	}
	unchecked.Steps++
	if s.isCheckDue(*unchecked) {
		s.checkIslands(unchecked.Seconds, out)
		*unchecked = Unchecked{}
	}
	for _, i := range s.leaving {
		if m, b := &s.store.Members[i], &s.store.Bodies[i]; !m.Gone {
			velocity := geom.Denoise(b.Velocity, s.plan.Noise()/1000)
			out.Released = append(out.Released, member.Pose{ID: m.ID, Position: b.Position, Velocity: velocity, Spin: s.releasedSpin(i)})
			s.withdraw(i, out)
		}
	}
}

// findFree lists the members that may leave, and marks those that bear a load.
func (s *Sorter) findFree(g *neighbour.Group) {
	own := &s.groups[g.Index]
	own.free = own.free[:0]
	for i := g.First; i < g.End; i++ {
		switch m := &s.store.Members[i]; {
		case m.Gone || m.Pressed && m.Bearing:
		case !s.isFree(i):
			m.Bearing = true
		case !m.Pressed:
			own.free = append(own.free, int32(i))
		}
	}
}

func (s *Sorter) isCheckDue(unchecked Unchecked) bool {
	every, time := checkEvery, unchecked.Seconds
	if s.store.Len() > timestep.LargePile && time*time*math.Abs(s.laws.Gravity) < s.plan.Typical/2 {
		every *= checkEvery
	}
	return time > 0 && unchecked.Steps >= every
}

// withdraw takes a member out of the step, and returns the force of the walls on it.
func (s *Sorter) withdraw(i int32, out *Outcome) (wallForce float64) {
	wallForce = s.contacts.WallForceOn(i)
	out.WallForce -= wallForce
	work, _ := s.contacts.WorkOn(int(i))
	out.Work -= work
	s.store.Drop(i)
	return wallForce
}

// isFree reports whether nothing pushed a member in this step, but for one flat
// surface: the exact solver can follow that.
func (s *Sorter) isFree(i int) bool {
	fixed, infos := s.contacts.WithScenery(i, i+1)
	push, supported := s.store.PushOn(i, float64(s.laws.Gravity*s.plan.Length())).Sub(s.friction.DragOn(i)), false
	noise := s.plan.Noise()
	for k := range fixed {
		c := &fixed[k]
		if c.Impulse <= noise {
			continue
		}
		_, isFlat := s.scenery.FaceUnder(s.store.ShapeOf(int32(i)), s.store.Bodies[i].Position, s.store.Bodies[i].Velocity.Sub(s.store.Motions[c.B].Velocity), s.contacts.FixtureOf(&infos[k]), 0)
		if supported || !isFlat || c.Normal.Y*s.laws.Gravity >= 0 {
			return false
		}
		push, supported = push.Sub(c.Normal.Scale(push.Dot(c.Normal))), true
	}
	if supported && s.store.Members[i].Pressed { // a load from above would hide in the surface's push
		for k := range fixed {
			if c := &fixed[k]; c.Impulse > noise && c.Impulse+float64(s.laws.Gravity*s.plan.Substep*c.Normal.Y) > noise {
				return false
			}
		}
	}
	return push.Dot(push) <= noise*noise
}
