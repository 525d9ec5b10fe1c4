// Package broadphase finds the pairs of spheres that meet, in time linear in their
// number whatever their sizes and however they are spread. It imports only geom and buffer.
package broadphase

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
)

// levelRatio is the spread of radii that shares one grid.
const levelRatio = 3

// Sphere is a centre, in the box or within its radius of it, and a radius. One of radius 0 meets nothing.
type Sphere struct {
	Centre geom.Vec
	Radius float64
}

// Pair holds the indices of two spheres.
type Pair struct{ A, B int32 }

type entry struct {
	Sphere
	index, cell int32
}

// Finder keeps its buffers between searches. The zero value is ready.
//
// Each size class in turn is counting-sorted into a grid that wraps round a
// hash table of about four cells a sphere. A wrap only adds candidates, and the
// cells of a row stay next to each other.
type Finder struct {
	pairs           []Pair
	members, sorted []entry
	start           []int32 // for each cell, its first place in sorted
	perCell         float64 // cells a unit of length
	row, layer      int     // strides in start for y and z; layer is 0 in 2D

	images []Sphere // the spheres, and then their images that reach into a periodic box
	owners []int32  // of those images
	across []Pair
}

// Pairs returns every pair that meets, valid until the next call. It gives up,
// and reports false, once it has more than limit.
func (f *Finder) Pairs(spheres []Sphere, arena geom.Vec, period *geom.Period, limit int) ([]Pair, bool) {
	if period.Wraps {
		return f.periodicPairs(spheres, arena, period, limit)
	}
	return f.directPairs(spheres, arena, limit)
}

func (f *Finder) directPairs(spheres []Sphere, arena geom.Vec, limit int) ([]Pair, bool) {
	f.pairs = f.pairs[:0]
	largest := 0.0
	for i := range spheres {
		largest = max(largest, spheres[i].Radius)
	}
	for largest > 0 && len(f.pairs) <= limit {
		least, next := largest/levelRatio, 0.0
		f.members = f.members[:0]
		for i, s := range spheres {
			if s.Radius <= least {
				next = max(next, s.Radius)
			} else if s.Radius <= largest {
				f.members = append(f.members, entry{Sphere: s, index: int32(i)})
			}
		}
		f.sort(arena, 2*largest)
		for k := 0; k < len(f.sorted) && len(f.pairs) <= limit; k++ {
			f.pairWithLater(k)
		}
		for i := 0; next > 0 && i < len(spheres) && len(f.pairs) <= limit; i++ {
			if s := spheres[i]; s.Radius <= least && s.Radius > 0 {
				f.pairWithAll(&entry{s, int32(i), f.cellOf(s.Centre)})
			}
		}
		largest = next
	}
	return f.pairs, len(f.pairs) <= limit
}

func (f *Finder) cellOf(p geom.Vec) int32 {
	cell := int(p.X*f.perCell) + int(p.Y*f.perCell)*f.row + int(p.Z*f.perCell)*f.layer
	return int32(cell & (len(f.start) - 2))
}

func (f *Finder) sort(arena geom.Vec, side float64) {
	cells := 256
	for cells < 4*len(f.members) {
		cells *= 2
	}
	f.perCell = 1 / side
	across := func(length float64) float64 { return math.Floor(length/side) + 3 }
	width, height, depth := across(arena.X), across(arena.Y), 1.0
	wrapped := math.Sqrt(float64(cells))
	if arena.Z > 0 {
		depth, wrapped = across(arena.Z), math.Cbrt(float64(cells))
	}
	if width*height*depth > float64(cells) {
		width = float64(int(wrapped+0.01) | 1)
		height = width
	}
	f.row, f.layer = int(width), 0
	if arena.Z > 0 {
		f.layer = int(width * height)
	}

	f.start = buffer.Sized(f.start, cells+1)
	clear(f.start)
	for i := range f.members {
		m := &f.members[i]
		m.cell = f.cellOf(m.Centre)
		f.start[m.cell]++
	}
	for c := range cells {
		f.start[c+1] += f.start[c]
	}
	f.sorted = buffer.Sized(f.sorted, len(f.members))
	for i := len(f.members) - 1; i >= 0; i-- {
		m := &f.members[i]
		f.start[m.cell]--
		f.sorted[f.start[m.cell]] = *m
	}
}

// pairWithLater looks in half the cells around, so each pair is found once.
func (f *Finder) pairWithLater(k int) {
	e := &f.sorted[k]
	cell := int(e.cell)
	if cell+2 < len(f.start) {
		f.pairWith(e, f.sorted[k+1:f.start[cell+2]])
	} else {
		f.pairWith(e, f.sorted[k+1:])
		f.pairWith(e, f.sorted[:f.start[1]])
	}
	f.pairWithRow(e, cell+f.row)
	if f.layer > 0 {
		f.pairWithLayer(e, cell+f.layer)
	}
}

func (f *Finder) pairWithAll(e *entry) {
	f.pairWithLayer(e, int(e.cell))
	if f.layer > 0 {
		f.pairWithLayer(e, int(e.cell)-f.layer)
		f.pairWithLayer(e, int(e.cell)+f.layer)
	}
}

func (f *Finder) pairWithLayer(e *entry, middle int) {
	f.pairWithRow(e, middle-f.row)
	f.pairWithRow(e, middle)
	f.pairWithRow(e, middle+f.row)
}

func (f *Finder) pairWithRow(e *entry, middle int) {
	cells := len(f.start) - 1
	first := (middle - 1) & (cells - 1)
	f.pairWith(e, f.sorted[f.start[first]:f.start[min(first+3, cells)]])
	if over := first + 3 - cells; over > 0 {
		f.pairWith(e, f.sorted[:f.start[over]])
	}
}

// pairWith writes every candidate and keeps it by moving the end of the list,
// since a branch on the distance would be mispredicted half the time.
func (f *Finder) pairWith(e *entry, others []entry) {
	n := len(f.pairs)
	pairs := slices.Grow(f.pairs, len(others))[:n+len(others)]
	for i := range others {
		other := &others[i]
		d, reach := e.Centre.Sub(other.Centre), e.Radius+other.Radius
		pairs[n] = Pair{e.index, other.index}
		n += int(math.Float64bits(d.Dot(d)-float64(reach*reach)) >> 63)
	}
	f.pairs = pairs[:n]
}
