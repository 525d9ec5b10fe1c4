package placement

import (
	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Space answers whether a ball fits somewhere, as balls are added one by one.
// Each ball is listed in every cell that it reaches into. The cells wrap round,
// so a crowd in a vast arena still has small ones.
type Space struct {
	*model.Setup
	perCell  float64
	count    [3]int
	first    []int32 // for each cell, an index into entries; 0 ends a list
	entries  []spaceEntry
	balls    []broadphase.Sphere
	fixtures SceneryQuery

	lastFrom     geom.Vec // of the latest search outward
	lastDistance float64
}

type spaceEntry struct{ ball, next int32 }

// NewSpace indexes a setup's balls, but for those marked absent (which may be
// nil), ready for about extra more of about this radius.
func NewSpace(setup *model.Setup, radius float64, extra int, absent []bool) *Space {
	s := &Space{Setup: setup, entries: make([]spaceEntry, 1), balls: make([]broadphase.Sphere, 0, setup.Balls+extra)}
	wanted := 8 * radius
	for i := range setup.Balls {
		wanted = max(wanted, setup.Bodies[i].Radius/4)
	}
	for side := 4 * radius; s.first == nil; side *= 1.25 {
		cells := 1.0
		for axis, length := range geom.Axes(setup.Arena) {
			s.count[axis] = int(min(length/side, 1<<30)) + 1
			cells *= float64(s.count[axis])
		}
		if cells <= float64(2*(setup.Balls+extra)+8) {
			s.perCell, s.first = 1/min(side, wanted), make([]int32, int(cells))
		}
	}
	for i, b := range setup.Bodies[:setup.Balls] {
		if absent == nil || !absent[i] {
			s.Insert(b.Position, b.Radius)
		}
	}
	return s
}

// cells yields the cells that a ball reaches into.
func (s *Space) cells(p geom.Vec, radius float64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		var lo, span [3]int
		for axis, at := range geom.Axes(p) {
			from := max(0, int((at-radius)*s.perCell))
			lo[axis], span[axis] = from%s.count[axis], min(int((at+radius)*s.perCell)-from+1, s.count[axis])
		}
		wrapped := func(axis, step int) int {
			if at := lo[axis] + step; at < s.count[axis] {
				return at
			}
			return lo[axis] + step - s.count[axis]
		}
		for z := range span[2] {
			for y := range span[1] {
				for x := range span[0] {
					if !yield((wrapped(2, z)*s.count[1]+wrapped(1, y))*s.count[0] + wrapped(0, x)) {
						return
					}
				}
			}
		}
	}
}

// Insert marks a ball's place as used.
func (s *Space) Insert(p geom.Vec, radius float64) {
	for image := range s.Period.Images(p, radius) {
		for cell := range s.cells(image, radius) {
			s.entries = append(s.entries, spaceEntry{int32(len(s.balls)), s.first[cell]})
			s.first[cell] = int32(len(s.entries) - 1)
		}
		s.balls = append(s.balls, broadphase.Sphere{Centre: image, Radius: radius})
	}
}

// IsFree reports whether a ball fits at p, which must be within the walls.
func (s *Space) IsFree(p geom.Vec, radius float64) bool {
	shape := model.Shape{Radius: float64(radius * (1 + Clearance))}
	for image := range s.Period.Images(p, shape.Radius) {
		for cell := range s.cells(image, shape.Radius) {
			for e := s.first[cell]; e != 0; e = s.entries[e].next {
				other := &s.balls[s.entries[e].ball]
				if d, reach := image.Sub(other.Centre), shape.Radius+other.Radius; d.Dot(d) < reach*reach {
					return false
				}
			}
		}
	}
	for _, block := range s.Bodies[s.Balls:] {
		if Obstructs(s.Scenery, block, p, radius) {
			return false
		}
	}
	return s.fixtures.IsFree(s.Scenery, p, radius)
}

// Obstructs reports whether a body leaves no room for a ball at p.
func Obstructs(scenery *model.Scenery, b model.Body, p geom.Vec, radius float64) bool {
	_, gap := model.Shape{Radius: float64(radius * (1 + Clearance))}.Gap(b.Shape, scenery.Period.Nearest(p.Sub(b.Position)))
	return gap < 0
}

// SceneryQuery keeps a buffer between questions about scenery. The zero value is ready.
type SceneryQuery struct{ found []model.Fixture }

// IsFree reports whether the obstacles leave room for a ball at p.
func (s *SceneryQuery) IsFree(scenery *model.Scenery, p geom.Vec, radius float64) bool {
	shape := model.Shape{Radius: float64(radius * (1 + Clearance))}
	s.found = scenery.Near(s.found[:0], shape, p, 0)
	for _, f := range s.found {
		if _, gap := scenery.Gap(shape, p, f); gap < 0 && !f.IsWall() {
			return false
		}
	}
	return !scenery.IsSolidAt(p)
}
