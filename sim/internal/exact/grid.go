package exact

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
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
	levels []level
	first  []int32 // for each cell of each level, a body in it
	chains []chain // for each body

	// firstStepped is first for the stepping bodies, which are listed apart, by
	// their anchors. It is empty until there is one.
	firstStepped []int32

	arena     geom.Vec
	period    geom.Period
	spacing   float64 // the side that cells should have
	bodies    int     // how many it was made for
	things    float64 // those and the segments
	isPatched bool    // a level has been added since
}

// clone takes over the memory of an old one.
func (g *grid) clone(old *grid) grid {
	c := *g
	c.levels, c.chains = slices.Clone(g.levels), buffer.Copy(old.chains, g.chains)
	c.first, c.firstStepped = buffer.Copy(old.first, g.first), slices.Clone(g.firstStepped)
	return c
}

// chain is the little that a search reads of a body besides its particle.
type chain struct {
	next  int32  // another body in its cell
	stamp uint32 // counts changes of trajectory, to tell a stale prediction
}

// level has a border of cells, so a search needs no test for the edge. The
// border is empty, unless the level is hashed: then distant cells share one list,
// which only adds candidates, and each border repeats the far end of the table.
type level struct {
	reach         float64 // of its largest body
	capacity      float64 // the most that reach may be: half a cell
	ofBlocks      bool
	axes          int // 2 in a flat world, and for blocks
	side, perSide [3]float64
	count         [3]int32
	isPeriodic    [3]bool
	walls         [3]int32  // 1 along an axis that has them
	interior      [3]uint32 // count, less the cells along the walls
	stride        [3]int32
	table         int32 // its size if the level is hashed, or else 0
	corner        int32 // the cell at 0, 0, 0

	// With periodic walls there is one for each way that a cell can lie on the seams. Or else the only
	// one is empty, if the level is too coarse for each neighbour to be the nearest image, or is hashed.
	stencils []stencil
}

// stencil is the offsets from a cell to those that come into view after entering it through each side, and then to all its neighbours and itself.
type stencil [7][]int32

const allRound = 6

func (l *level) stencilOf(a *record) *stencil {
	if len(l.stencils) == 1 {
		return &l.stencils[0]
	}
	return l.periodicStencilOf(a)
}

func (l *level) periodicStencilOf(a *record) *stencil {
	// Each is 0 in the first cell, 2 in the last, and 1 between.
	along := func(axis int) int32 { return 1 + (a.place[axis]-1)>>31 - (l.count[axis]-2-a.place[axis])>>31 }
	return &l.stencils[along(0)+3*along(1)+9*along(2)]
}

// isSimple reports whether a stencil finds all of a body's neighbours.
func (g *grid) isSimple() bool { return len(g.levels) == 1 && g.levels[0].stencils[0][allRound] != nil }

// isEdge reports whether a side of a body's cell is one of the arena's.
func (l *level) isEdge(a *record, side int32) bool {
	return uint32(a.place[side/2]+side%2*2-1) >= uint32(l.count[side/2])
}

func (l *level) isWall(a *record, side int32) bool { return l.isEdge(a, side) && !l.isPeriodic[side/2] }

// isInterior reports whether no side of a cell is a wall.
func (l *level) isInterior(a *record) bool {
	return uint32(a.place[0]-l.walls[0]) < l.interior[0] && uint32(a.place[1]-l.walls[1]) < l.interior[1] && (l.axes == 2 || uint32(a.place[2]-l.walls[2]) < l.interior[2])
}

func (l *level) indexOf(at float64, axis int) int32 {
	index := at * l.perSide[axis]
	if last := l.count[axis] - 1; index >= float64(last) {
		return last
	}
	if index < 0 {
		return 0
	}
	return int32(index)
}

// bounds returns a box round all that a body in a cell can reach.
func (l *level) bounds(place [3]int32, reach float64) (low, high geom.Vec) {
	side := geom.Vec{X: l.side[0], Y: l.side[1], Z: l.side[2]}
	corner := geom.Vec{X: float64(float64(place[0]) * side.X), Y: float64(float64(place[1]) * side.Y), Z: float64(float64(place[2]) * side.Z)}
	margin := geom.Vec{X: reach, Y: reach, Z: reach}.Add(side.Scale(4 * overhang))
	return corner.Sub(margin), corner.Add(side).Add(margin)
}

func (l *level) placeOf(p geom.Vec) [3]int32 {
	return [3]int32{l.indexOf(p.X, 0), l.indexOf(p.Y, 1), l.indexOf(p.Z, 2)}
}

func (l *level) cellAt(place [3]int32) int32 {
	cell := int64(place[0]) + int64(place[1])*int64(l.stride[1]) + int64(place[2])*int64(l.stride[2])
	if l.table > 0 {
		cell %= int64(l.table)
	}
	return l.corner + int32(cell)
}

// enter puts a body in the finest level that can hold it.
func (g *grid) enter(i int32, a *record, b *model.Body) {
	best := none
	for k := range g.levels {
		if l := &g.levels[k]; l.ofBlocks == b.IsBlock() && b.Reach() <= l.capacity && (best == none || l.capacity < g.levels[best].capacity) {
			best = k
		}
	}
	if best == none {
		best, g.isPatched = len(g.levels), true
		g.addLevel(levelRatio*b.Reach(), b.IsBlock())
	}
	a.level, g.levels[best].reach = uint8(best), max(g.levels[best].reach, b.Reach())
	g.place(i, a, b.Position)
}

// place lists a body in the cell of its level that holds a point.
func (g *grid) place(i int32, a *record, p geom.Vec) {
	l := &g.levels[a.level]
	a.place = l.placeOf(p)
	a.cell = l.cellAt(a.place)
	g.insert(i, a)
}

func (g *grid) listsOf(a *record) []int32 {
	if a.mode != stepping {
		return g.first
	}
	for len(g.firstStepped) < len(g.first) {
		g.firstStepped = append(g.firstStepped, none)
	}
	return g.firstStepped
}

func (g *grid) insert(i int32, a *record) {
	first := g.listsOf(a)
	g.chains[i].next, first[a.cell] = first[a.cell], i
	if l := &g.levels[a.level]; l.table > 0 {
		l.repeat(first, a.cell)
	}
}

func (g *grid) remove(i int32, a *record) {
	first := g.listsOf(a)
	at := &first[a.cell]
	for *at != i {
		at = &g.chains[*at].next
	}
	*at = g.chains[i].next
	if l := &g.levels[a.level]; l.table > 0 {
		l.repeat(first, a.cell)
	}
}

// repeat copies a cell of a hashed level into the border, if it belongs there.
func (l *level) repeat(first []int32, cell int32) {
	border := 1 + l.stride[1] + l.stride[2]
	if at := cell - l.corner; at < border {
		first[cell+l.table] = first[cell]
	} else if at >= l.table-border {
		first[cell-l.table] = first[cell]
	}
}

// move takes a flying body through one side of its cell.
func (g *grid) move(i int32, a *record, side int32) {
	axis, step := side/2, side%2*2-1
	a.place[axis] += step
	l := &g.levels[a.level]
	if l.table > 0 {
		g.remove(i, a)
		a.cell = l.cellAt(a.place)
		g.insert(i, a)
		return
	}
	at := &g.first[a.cell]
	for *at != i {
		at = &g.chains[*at].next
	}
	*at = g.chains[i].next
	a.cell += step * l.stride[axis]
	g.chains[i].next, g.first[a.cell] = g.first[a.cell], i
}

// moveAcross takes it through a side that is a seam.
func (g *grid) moveAcross(i int32, a *record, side int32) {
	l := &g.levels[a.level]
	g.remove(i, a)
	a.place[side/2] = l.count[side/2] - 1 - a.place[side/2]
	a.cell = l.cellAt(a.place)
	g.insert(i, a)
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

// beyondStencil appends the bodies that a body could touch before either leaves its cell, of the levels where it has no stencil.
func (g *grid) beyondStencil(found []int32, a *record, reach float64) []int32 {
	low, high := g.levels[a.level].bounds(a.place, reach)
	for k := range g.levels {
		if l := &g.levels[k]; k != int(a.level) || l.stencils[0][allRound] == nil {
			found = g.inRange(found, g.first, l, low, high, l.reach)
		}
	}
	return found
}

// inBox appends the stepping bodies, or else the others, that may reach into a
// box before they leave their cells or their paths end.
func (g *grid) inBox(found []int32, low, high geom.Vec, ofStepping bool) []int32 {
	first, slack := g.first, 1.0
	if ofStepping {
		first, slack = g.firstStepped, 1+stepped.Skin
	}
	for k := range g.levels {
		if l := &g.levels[k]; int(l.corner) < len(first) {
			found = g.inRange(found, first, l, low, high, float64(slack*l.reach))
		}
	}
	return found
}

// inRange appends, each once, the bodies of a level whose cells are within reach of a box.
func (g *grid) inRange(found, first []int32, l *level, low, high geom.Vec, reach float64) []int32 {
	if !g.period.Wraps {
		return g.inImage(found, first, l, low, high, reach)
	}
	from, images := len(found), 0
	margin := reach + float64(4*overhang*max(l.side[0], l.side[1], l.side[2]))
	outer := geom.Vec{X: margin, Y: margin, Z: margin}
	if period := g.period.Sides; period.Z > 0 && high.Z-low.Z > period.Z { // it is meant to run through the whole depth
		low.Z, high.Z = 0, period.Z
	}
	for shift := range g.period.Shifts(low, high, outer.Scale(-1), g.arena.Add(outer)) {
		found, images = g.inImage(found, first, l, low.Add(shift), high.Add(shift), reach), images+1
	}
	if images > 1 {
		slices.Sort(found[from:])
		found = found[:from+len(slices.Compact(found[from:]))]
	}
	return found
}

// inImage is inRange as if there were walls.
func (g *grid) inImage(found, first []int32, l *level, low, high geom.Vec, reach float64) []int32 {
	var lo, hi [3]int32
	from, to := geom.Axes(low), geom.Axes(high)
	for axis := range l.axes {
		margin := reach + float64(4*overhang*l.side[axis])
		lo[axis], hi[axis] = l.indexOf(from[axis]-margin, axis), l.indexOf(to[axis]+margin, axis)
	}
	width := hi[0] - lo[0] + 1
	if l.table > 0 && max(hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2]) >= l.stride[1]-1 { // the box wraps onto itself
		lo, hi, width = [3]int32{}, [3]int32{}, l.table
	}
	for z := lo[2]; z <= hi[2]; z++ {
		for y := lo[1]; y <= hi[1]; y++ {
			start := l.cellAt([3]int32{lo[0], y, z})
			for _, i := range first[start : start+width] { // a row that runs off the end goes on in the border
				for ; i != none; i = g.chains[i].next {
					found = append(found, i)
				}
			}
		}
	}
	return found
}
