package model

import (
	"math"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/geom"
)

// LinkType says what a link does to the distance between its ends.
type LinkType uint8

// The types.
const (
	Rod    LinkType = iota // keeps it
	String                 // keeps it from growing past a length
	Spring                 // pulls or pushes it toward a length
)

// Link joins the centre of a ball to that of another, or to a fixed point.
type Link struct {
	Type        LinkType
	A, B        int32    // ids of bodies; B may be Fixed
	Anchor      geom.Vec // the fixed point
	Length      float64
	Stiffness   float64 // of a spring: force for each unit of stretch
	Damping     float64 // and for each unit of its rate
	Restitution float64 // of a string, as it snaps taut
}

// Other returns the far end from a body, which may be Fixed.
func (l *Link) Other(id int32) int32 { return l.A + l.B - id }

// Pull is a spring's tension, when its ends are a distance apart that grows at a rate.
func (l *Link) Pull(distance, rate float64) float64 {
	return float64(l.Stiffness*(distance-l.Length)) + float64(l.Damping*rate)
}

// Pressing is about the acceleration that the link can give a body, whose end is at an offset from the other and has a velocity against it.
func (l *Link) Pressing(offset, velocity geom.Vec, inverseMass float64) float64 {
	along, distance := geom.Direction(offset)
	if l.Type == Spring {
		return math.Abs(l.Pull(distance, velocity.Dot(along))) * inverseMass
	}
	return velocity.Dot(velocity) / l.Length
}

// Links holds links by a handle that does not change, and lists those of each body. The zero value has none.
type Links struct {
	entries []linkEntry
	first   []int32 // by id, counted from 1, as next is
	unused  []int32
}

type linkEntry struct {
	Link
	next     [2]int32 // of each end
	load     LinkLoad
	isUnused bool
}

// LinkLoad is what a pile remembers of a link.
type LinkLoad struct {
	Tension          float64
	Slack, Stiffness float64 // of a rod or a string: the stretch that bears no load, and the stiffness that this is for
}

// Len returns how many there are.
func (s *Links) Len() int { return len(s.entries) - len(s.unused) }

// Handles returns a number above every handle.
func (s *Links) Handles() int { return len(s.entries) }

// All yields each link, which must not be changed.
func (s *Links) All(yield func(handle int32, l *Link) bool) {
	for k := range s.entries {
		if e := &s.entries[k]; !e.isUnused && !yield(int32(k), &e.Link) {
			return
		}
	}
}

// At returns a link, which must not be changed.
func (s *Links) At(handle int32) *Link { return &s.entries[handle].Link }

// Load returns where a link's is kept while its ends are in a pile.
func (s *Links) Load(handle int32) *LinkLoad { return &s.entries[handle].load }

// Holds reports whether a body has a link.
func (s *Links) Holds(id int32) bool { return int(id) < len(s.first) && s.first[id] != 0 }

// Of yields the handles of a body's links.
func (s *Links) Of(id int32) func(yield func(int32) bool) {
	return func(yield func(int32) bool) {
		if !s.Holds(id) {
			return
		}
		for at := s.first[id]; at != 0 && yield(at-1); {
			at = *s.after(at, id)
		}
	}
}

func (s *Links) after(at, id int32) *int32 {
	e := &s.entries[at-1]
	if e.A == id {
		return &e.next[0]
	}
	return &e.next[1]
}

// HasRod reports whether a rod joins two bodies.
func (s *Links) HasRod(a, b int32) bool {
	for handle := range s.Of(a) {
		if l := s.At(handle); l.Type == Rod && l.Other(a) == b {
			return true
		}
	}
	return false
}

// Add returns the new link's handle. Until one is removed, those count from 0.
func (s *Links) Add(l Link) (handle int32) {
	handle = int32(len(s.entries))
	if last := len(s.unused) - 1; last >= 0 {
		handle, s.unused = s.unused[last], s.unused[:last]
	} else {
		s.entries = append(s.entries, linkEntry{})
	}
	s.entries[handle] = linkEntry{Link: l}
	for end, id := range [2]int32{l.A, l.B} {
		if id != Fixed {
			s.first = append(s.first, make([]int32, max(0, int(id)+1-len(s.first)))...)
			s.entries[handle].next[end], s.first[id] = s.first[id], handle+1
		}
	}
	return handle
}

// Remove takes a link out. Its handle may be used again.
func (s *Links) Remove(handle int32) {
	e := &s.entries[handle]
	for end, id := range [2]int32{e.A, e.B} {
		if id != Fixed {
			at := &s.first[id]
			for *at != handle+1 {
				at = s.after(*at, id)
			}
			*at = e.next[end]
		}
	}
	e.isUnused, s.unused = true, append(s.unused, handle)
}

// Clone returns a copy that shares no memory.
func (s *Links) Clone() Links {
	return Links{slices.Clone(s.entries), slices.Clone(s.first), slices.Clone(s.unused)}
}

// Footprint is the size of a clone in bytes.
func (s *Links) Footprint() int {
	return int(unsafe.Sizeof(linkEntry{}))*len(s.entries) + 4*(len(s.first)+len(s.unused))
}
