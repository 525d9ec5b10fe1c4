package placement

import (
	"math"
	"math/rand/v2"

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
	for cell := range s.cells(p, radius) {
		s.entries = append(s.entries, spaceEntry{int32(len(s.balls)), s.first[cell]})
		s.first[cell] = int32(len(s.entries) - 1)
	}
	s.balls = append(s.balls, broadphase.Sphere{Centre: p, Radius: radius})
}

// IsFree reports whether a ball fits at p, which must be within the walls.
func (s *Space) IsFree(p geom.Vec, radius float64) bool {
	shape := model.Shape{Radius: float64(radius * (1 + Clearance))}
	for cell := range s.cells(p, shape.Radius) {
		for e := s.first[cell]; e != 0; e = s.entries[e].next {
			other := &s.balls[s.entries[e].ball]
			if d, reach := p.Sub(other.Centre), shape.Radius+other.Radius; d.Dot(d) < reach*reach {
				return false
			}
		}
	}
	for _, block := range s.Bodies[s.Balls:] {
		if Obstructs(block, p, radius) {
			return false
		}
	}
	return s.fixtures.IsFree(s.Scenery, p, radius)
}

// Obstructs reports whether a body leaves no room for a ball at p.
func Obstructs(b model.Body, p geom.Vec, radius float64) bool {
	_, gap := model.Shape{Radius: float64(radius * (1 + Clearance))}.Gap(b.Shape, p.Sub(b.Position))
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

// tries is how many places are tried before there is said to be no room.
const tries = 20000

// RandomPlace picks a free place for a ball, every one being as likely.
func RandomPlace(random *rand.Rand, arena geom.Vec, radius float64, isFree func(p geom.Vec, radius float64) bool) (geom.Vec, bool) {
	along := func(length float64) float64 { return radius + float64(random.Float64()*(length-float64(2*radius))) }
	for try := 0; try < tries && Fits(arena, radius); try++ {
		p := geom.Vec{X: along(arena.X), Y: along(arena.Y)}
		if arena.Z > 0 {
			p.Z = along(arena.Z)
		}
		if isFree(p, radius) {
			return p, true
		}
	}
	return geom.Vec{}, false
}

// Nearby picks a free place for a ball, searching outward from a point. Another
// search from there starts near where the last one ended.
func (s *Space) Nearby(random *rand.Rand, from geom.Vec, radius float64) (geom.Vec, bool) {
	distance := radius / 4
	if from.Sub(s.lastFrom).Len() < s.lastDistance/4 {
		distance = max(distance, 0.95*s.lastDistance)
	}
	for ; distance < 2*s.Arena.Len(); distance *= 1.002 {
		p := s.Confine(model.Shape{Radius: radius}, from.Add(RandomDirection(random, s.Dimensions()).Scale(distance)))
		if s.IsFree(p, radius) {
			s.lastFrom, s.lastDistance = from, distance
			return p, true
		}
	}
	return RandomPlace(random, s.Arena, radius, s.IsFree)
}

// Fits reports whether a ball is no wider than the arena.
func Fits(arena geom.Vec, radius float64) bool {
	across := 2 * radius * (1 - geom.Touch/2)
	return across <= min(arena.X, arena.Y) && (arena.Z == 0 || across <= arena.Z)
}

// PackingFraction is the share of the arena that the balls cover.
func PackingFraction(balls []model.Body, scenery *model.Scenery) float64 {
	sum := 0.0
	for i := range balls {
		sum += BallVolume(balls[i].Radius, scenery.Dimensions())
	}
	return sum / scenery.Volume()
}

// BallVolume is a disc's area or a sphere's volume.
func BallVolume(radius float64, dimensions int) float64 {
	if dimensions == 3 {
		return float64(4 * math.Pi / 3 * radius * radius * radius)
	}
	return float64(math.Pi * radius * radius)
}

// RandomDirection returns a unit vector. It uses no sines, whose last bit
// differs between processors.
func RandomDirection(random *rand.Rand, dimensions int) geom.Vec {
	for {
		v := geom.Vec{X: float64(random.Float64()) - 0.5, Y: float64(random.Float64()) - 0.5}
		if dimensions == 3 {
			v.Z = float64(random.Float64()) - 0.5
		}
		if unit, length := geom.Direction(v); length <= 0.5 && length > 1e-3 {
			return unit
		}
	}
}

// Lattice appends the free sites of a hexagonal lattice, whose layers nest in 3D.
func (s *Space) Lattice(sites []geom.Vec, radius, spacing float64) []geom.Vec {
	if !Fits(s.Arena, radius) {
		return sites
	}
	rowGap, layerGap := float64(spacing*math.Sqrt(3)/2), float64(spacing*math.Sqrt(2.0/3))
	far := s.Confine(model.Shape{Radius: radius}, s.Arena)
	first := s.Confine(model.Shape{Radius: radius}, geom.Vec{})
	for layer, z := 0, first.Z; z <= far.Z; layer, z = layer+1, z+layerGap {
		for row, y := layer, first.Y+float64(layer%2)*rowGap/3; y <= far.Y; row, y = row+1, y+rowGap {
			for x := first.X + float64(float64(row%2)*spacing/2); x <= far.X; x += spacing {
				if p := (geom.Vec{X: x, Y: y, Z: z}); s.IsFree(p, radius) {
					sites = append(sites, p)
				}
			}
		}
	}
	return sites
}
