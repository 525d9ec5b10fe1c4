// Package kinematic stands for the driven surfaces in a pile's step.
//
// A surface that moves takes part in a contact as a kinematic body: a ball of the
// member's size that nothing can push. It lies just behind the surface, and moves
// and turns with it. During a plan the kinematic bodies' motions come after the grounds.
//
// It imports only geom, model, kernel and member.
package kinematic

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
)

// Body is one surface, as one contact meets it.
type Body struct {
	Velocity geom.Vec // of the surface
	Spin     float64
	Bounces  int     // in this step
	Work     float64 // likewise
	Impulse  float64 // along the normal
}

// DoesWork is false for a smooth surface that moves along itself, whose work is only rounding.
func (k Body) DoesWork() bool {
	return math.Abs(k.Work) > geom.Touch*k.Impulse*k.Velocity.Len()
}

// Set is the kinematic bodies of one step.
type Set struct {
	Bodies []Body
	store  *member.Store
}

// New returns an empty set. The store must have spin by the time that a body is added.
func New(store *member.Store) *Set { return &Set{store: store} }

func (s *Set) firstMotion() int32 { return int32(len(s.store.Bodies) + member.Grounds) }

// Of returns nil for a contact with a member, or with scenery that stands still.
func (s *Set) Of(c *kernel.Contact) *Body {
	if c.B < s.firstMotion() {
		return nil
	}
	return &s.Bodies[c.B-s.firstMotion()]
}

// Add gives one to a contact with a surface that moves.
func (s *Set) Add(c *kernel.Contact, found model.Manifold) {
	rim := geom.Vec{Z: float64(found.Spin * s.store.Members[c.A].Size)}
	c.Normal, c.B = found.Normal, int32(len(s.store.Motions))
	s.Bodies = append(s.Bodies, Body{Velocity: found.Velocity, Spin: found.Spin})
	s.store.Motions = append(s.store.Motions, kernel.Motion{Velocity: found.Velocity.Sub(geom.Cross(rim, c.Normal))})
	s.store.Rims = append(s.store.Rims, rim)
}

// Start takes them back to the beginning of the step.
func (s *Set) Start() {
	for k := range s.Bodies {
		s.Bodies[k].Work, s.Bodies[k].Impulse, s.store.Motions[int(s.firstMotion())+k].Shift = 0, 0, geom.Vec{}
	}
}

// Integrate shifts those of some contacts by a substep.
func (s *Set) Integrate(contacts []kernel.Contact, h float64) {
	for k := range contacts {
		if c := &contacts[k]; c.B >= s.firstMotion() {
			m := &s.store.Motions[c.B]
			m.Shift = m.Shift.Add(m.Velocity.Scale(h))
		}
	}
}

// Work is that of them all.
func (s *Set) Work() (sum float64) {
	for k := range s.Bodies {
		sum += s.Bodies[k].Work
	}
	return sum
}

// Clear ends the step.
func (s *Set) Clear() {
	if n := s.firstMotion(); len(s.Bodies) > 0 {
		s.store.Motions, s.store.Rims, s.Bodies = s.store.Motions[:n], s.store.Rims[:n], s.Bodies[:0]
	}
}
