// Package member holds the bodies of the piles, and moves them.
//
//	member.go   joining, leaving, and the order in memory
//	motion.go   a member's motion in a step, and its path over it
//	spin.go     the same for its spin
//	stats.go    what decides how long a step can be
//
// It imports only geom, model, buffer and kernel.
package member

import (
	"math"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
)

// Grounds is how many motions stand for scenery. Each band has its own, so that cores do not share one.
const Grounds = 16

// Body is what a contact needs to know of a member at the start of a step: one cache line.
type Body struct {
	Position, Velocity geom.Vec
	Radius             float64 // 0 for a block
	InverseMass        float64
}

// Record is the rest of what is known of it.
type Record struct {
	ID   int32
	Gone bool // it has left, and the next [Store.Reorder] drops it

	Bearing bool  // it has needed the stepped solver since the islands were last looked at
	Checks  uint8 // how many times they have been since it joined, up to a limit
	Pressed bool  // it has a link, or a contact that began the step with a load, or is near and not opening fast

	Size      float64
	Half      [2]float64 // of a block
	stop      float64    // the share of the step after which it waits where it is
	Anchor    geom.Vec   // where it was when its neighbours were last listed
	CheckedAt geom.Vec   // and when the islands were last looked at
	SleepTime float64    // how long its island has been still, in seconds
	Slowest   float64    // the island's least speed in that time
}

// Pose is where a body is, and how it moves.
type Pose struct {
	ID                       int32
	Position, Velocity, Spin geom.Vec
}

// Indices holds each member's index in its store, by id. A body is in one store at most, so all of a world's share them.
type Indices []int32

// Store holds the members of one pile. Each has an index, which only [Store.Reorder] changes.
type Store struct {
	Bodies  []Body
	Members []Record
	Motions []kernel.Motion // the grounds follow the members'

	// These are empty in a plain world. They go with Bodies and Motions.
	Rotors  []Rotor
	Rims    []geom.Vec
	HasSpin bool

	IsFlat, HasGravity bool

	Indices *Indices
	count   int // of the members that have not left
	scratch scratch
}

// scratch holds nothing between steps.
type scratch struct {
	unpushed, unpushedRims []geom.Vec // the velocities and the rims, less the impulses of the latest substep
	inverseInertias        []float64

	bodies  []Body
	members []Record
	rotors  []Rotor
}

// New returns an empty store.
func New(isFlat bool, indices *Indices) *Store {
	return &Store{IsFlat: isFlat, Motions: make([]kernel.Motion, Grounds), Indices: indices}
}

// Clone returns a copy, for a copy of the indices.
func (s *Store) Clone(indices *Indices) *Store {
	c := *s
	c.Bodies, c.Members, c.Motions = slices.Clone(s.Bodies), slices.Clone(s.Members), slices.Clone(s.Motions)
	c.Rotors, c.Rims, c.Indices, c.scratch = slices.Clone(s.Rotors), slices.Clone(s.Rims), indices, scratch{}
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Store) Footprint() int {
	const each = unsafe.Sizeof(Body{}) + unsafe.Sizeof(Record{}) + unsafe.Sizeof(kernel.Motion{})
	const eachRotor = unsafe.Sizeof(Rotor{}) + unsafe.Sizeof(geom.Vec{})
	return int(each)*len(s.Bodies) + int(eachRotor)*len(s.Rotors)
}

// Len returns the number of members that have not left.
func (s *Store) Len() int { return s.count }

// IndexOf returns a member's index.
func (s *Store) IndexOf(id int32) int32 { return (*s.Indices)[id] }

// Has reports whether a body is a member.
func (s *Store) Has(id int32) bool {
	if int(id) >= len(*s.Indices) || int(s.IndexOf(id)) >= len(s.Members) {
		return false
	}
	m := &s.Members[s.IndexOf(id)]
	return m.ID == id && !m.Gone
}

// Add makes a body a member, anchored where it is, and returns its index.
func (s *Store) Add(id int32, b model.Body) int32 {
	own := Record{ID: id, Bearing: true, Size: b.Size(), Half: [2]float64{b.Half.X, b.Half.Y}, Anchor: b.Position, CheckedAt: b.Position}
	return s.add(&Body{b.Position, b.Velocity, b.Radius, 1 / b.Mass}, &own, &Rotor{Traits: b.Traits})
}

// Adopt copies a member of another store whose step has been finished, and returns its index here.
func (s *Store) Adopt(from *Store, i int32) int32 {
	if !s.HasSpin {
		return s.add(&from.Bodies[i], &from.Members[i], nil)
	}
	return s.add(&from.Bodies[i], &from.Members[i], &from.Rotors[i])
}

// add has the member wait where it is until the next step.
func (s *Store) add(b *Body, own *Record, rotor *Rotor) int32 {
	i := len(s.Bodies)
	*s.Indices = append(*s.Indices, make(Indices, max(0, int(own.ID)+1-len(*s.Indices)))...)
	(*s.Indices)[own.ID] = int32(i)
	s.Bodies, s.Members, s.Motions = append(s.Bodies, *b), append(s.Members, *own), append(s.Motions, kernel.Motion{})
	s.Members[i].stop, s.Motions[i] = 0, kernel.Motion{Velocity: b.Velocity}
	if s.HasSpin {
		s.Rotors, s.Rims = append(s.Rotors, *rotor), append(s.Rims, geom.Vec{})
		s.Rims[i] = s.StartingRim(i)
	}
	s.count++
	return int32(i)
}

// Drop leaves in a member's place a body that the passes need no test for: it has
// no mass, it is nowhere, and no move is far for its size.
func (s *Store) Drop(i int32) {
	s.Members[i].Gone, s.Members[i].Size = true, math.Inf(1)
	s.Bodies[i] = Body{Position: geom.Vec{X: math.NaN(), Y: math.NaN(), Z: math.NaN()}, Radius: 1, InverseMass: math.Inf(1)}
	if s.HasSpin {
		s.Rotors[i], s.Rims[i] = Rotor{}, geom.Vec{}
	}
	s.count--
}

// Reorder keeps the members at some indices, in that order. They must be all that have not left. Their motions are lost.
func (s *Store) Reorder(order []int32) {
	n, spare := len(order), &s.scratch
	bodies, members, isInPlace := s.Bodies, s.Members, slices.IsSorted(order)
	if !isInPlace {
		bodies, members = buffer.Sized(spare.bodies, n), buffer.Sized(spare.members, n)
		spare.bodies, spare.members = s.Bodies, s.Members
	}
	for to, from := range order {
		if !isInPlace || int(from) != to {
			bodies[to], members[to] = s.Bodies[from], s.Members[from]
			(*s.Indices)[members[to].ID] = int32(to)
		}
	}
	s.Bodies, s.Members, s.Motions = bodies[:n], members[:n], s.Motions[:n+Grounds]
	clear(s.Motions[n:])
	if s.HasSpin {
		rotors := buffer.Sized(spare.rotors, n)
		for to, from := range order {
			rotors[to] = s.Rotors[from]
		}
		s.Rotors, spare.rotors, s.Rims = rotors, s.Rotors, s.Rims[:n+Grounds]
		clear(s.Rims[n:])
	}
}

// ShapeOf returns a member's.
func (s *Store) ShapeOf(i int32) model.Shape {
	half := &s.Members[i].Half
	return model.Shape{Radius: s.Bodies[i].Radius, Half: geom.Vec{X: half[0], Y: half[1]}}
}

// SizeOfPair is the smaller size of a and b, where b may be no member.
func (s *Store) SizeOfPair(a, b int32) float64 {
	if uint32(b) >= uint32(len(s.Members)) {
		return s.Members[a].Size
	}
	return min(s.Members[a].Size, s.Members[b].Size)
}
