package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	none = -1

	// overhang is how far, in cells, a body goes past its cell's edge before
	// it changes cell, so one that skims an edge cannot flip back and forth.
	overhang = 1e-6
)

// grid sorts bodies into cells by their centres. It has a level for each class
// of size, so a large body does not coarsen the cells of the small ones.
type grid struct {
	levels []level // from fine to coarse, then the blocks' level
	first  []int32 // for each cell of each level, a body in it
	chains []chain // for each body
}

// chain is the little that a search reads of a body besides its mover.
type chain struct {
	next  int32  // another body in its cell
	stamp uint32 // counts changes of course, to tell a stale prediction
}

// level has a border of cells, so a search needs no test for the edge. The
// border is empty, unless the level wraps: then distant cells share one list,
// which only adds candidates, and each border repeats the far end of the table.
type level struct {
	reach  float64 // of its largest body; cells are at least twice as wide
	axes   int     // 2 in a flat world, and for blocks
	side   [3]float64
	count  [3]int32
	inland [3]uint32 // count, less the cells along the walls
	stride [3]int32
	period int32      // the size of the table if it wraps, or else 0
	corner int32      // the cell at 0, 0, 0
	around []int32    // offsets of a cell and its neighbours
	ahead  [6][]int32 // those that are new after entering through each side
}

func (l *level) indexOf(at float64, axis int) int32 {
	if l.count[axis] == 1 {
		return 0
	}
	return int32(max(0, min(math.Floor(at/l.side[axis]), float64(l.count[axis]-1))))
}

func (l *level) placeOf(p geom.Vec) [3]int32 {
	return [3]int32{l.indexOf(p.X, 0), l.indexOf(p.Y, 1), l.indexOf(p.Z, 2)}
}

func (l *level) cellAt(place [3]int32) int32 {
	cell := int64(place[0]) + int64(place[1])*int64(l.stride[1]) + int64(place[2])*int64(l.stride[2])
	if l.period > 0 {
		cell %= int64(l.period)
	}
	return l.corner + int32(cell)
}

func (g *grid) enter(i int32, a *agenda, b *model.Body) {
	if b.IsBlock() {
		a.level = uint8(len(g.levels) - 1)
	}
	for b.Radius > g.levels[a.level].reach {
		a.level++
	}
	l := &g.levels[a.level]
	a.place = l.placeOf(b.Position)
	a.cell = l.cellAt(a.place)
	g.link(i, a)
}

func (g *grid) link(i int32, a *agenda) {
	g.chains[i].next, g.first[a.cell] = g.first[a.cell], i
	if l := &g.levels[a.level]; l.period > 0 {
		g.repeat(l, a.cell)
	}
}

// repeat copies a cell of a level that wraps into the border, if it belongs there.
func (g *grid) repeat(l *level, cell int32) {
	border := 1 + l.stride[1] + l.stride[2]
	if at := cell - l.corner; at < border {
		g.first[cell+l.period] = g.first[cell]
	} else if at >= l.period-border {
		g.first[cell-l.period] = g.first[cell]
	}
}

// move takes a body through one side of its cell.
func (g *grid) move(i int32, a *agenda, side int32) {
	at := &g.first[a.cell]
	for *at != i {
		at = &g.chains[*at].next
	}
	*at = g.chains[i].next
	axis, step := side/2, side%2*2-1
	a.place[axis] += step
	if l := &g.levels[a.level]; l.period > 0 {
		g.repeat(l, a.cell)
		a.cell = l.cellAt(a.place)
	} else {
		a.cell += step * l.stride[axis]
	}
	g.link(i, a)
}

// inCells appends the bodies in the cells at these offsets.
func (g *grid) inCells(found []int32, cell int32, offsets []int32) []int32 {
	for _, offset := range offsets {
		for i := g.first[cell+offset]; i != none; i = g.chains[i].next {
			found = append(found, i)
		}
	}
	return found
}

// inOtherLevels appends the bodies of other levels that a body could touch
// before either leaves its cell.
func (g *grid) inOtherLevels(found []int32, a *agenda, reach float64) []int32 {
	own := &g.levels[a.level]
	for k := range g.levels {
		l := &g.levels[k]
		if l == own {
			continue
		}
		var lo, hi [3]int32
		for axis := range l.axes {
			margin := reach + l.reach + float64(4*overhang*(own.side[axis]+l.side[axis]))
			edge := float64(float64(a.place[axis]) * own.side[axis])
			lo[axis], hi[axis] = l.indexOf(edge-margin, axis), l.indexOf(edge+own.side[axis]+margin, axis)
		}
		found = g.inRange(found, l, lo, hi)
	}
	return found
}

// inRange appends the bodies in a box of cells, each once.
func (g *grid) inRange(found []int32, l *level, lo, hi [3]int32) []int32 {
	inCells := func(from, count int32) {
		for _, i := range g.first[from : from+count] {
			for ; i != none; i = g.chains[i].next {
				found = append(found, i)
			}
		}
	}
	if l.period > 0 && max(hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2]) >= l.stride[1]-1 { // the box wraps onto itself
		inCells(l.corner, l.period)
		return found
	}
	for z := lo[2]; z <= hi[2]; z++ {
		for y := lo[1]; y <= hi[1]; y++ {
			inCells(l.cellAt([3]int32{lo[0], y, z}), hi[0]-lo[0]+1) // a row that runs off the end goes on in the border
		}
	}
	return found
}
