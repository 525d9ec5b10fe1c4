package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	none = -1

	// overhang is how far, in cells, a body goes past its cell's edge before
	// it changes cell, so one that skims an edge cannot flip back and forth.
	overhang = 1e-6

	// levelRatio is the spread of sizes that shares a level.
	levelRatio = 2.5

	// fullness is the mean number of bodies a cell that measured fastest.
	fullness = 0.4

	// A scene that crowds into one part of its arena gets finer cells, while a
	// ball has more than maxCrowd others in its cell and memory allows.
	maxCrowd, maxCellsEach = 3, 24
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

// level has a border of empty cells, so a search needs no test for the edge.
type level struct {
	reach  float64 // of its largest body; cells are at least twice as wide
	axes   int     // 2 in a flat world, and for blocks
	side   [3]float64
	count  [3]int32
	inland [3]uint32 // count, less the cells along the walls
	stride [3]int32
	corner int32      // the cell at 0, 0, 0
	around []int32    // offsets of a cell and its neighbours
	ahead  [6][]int32 // those that are new after entering through each side
}

func newGrid(setup *model.Setup) grid {
	balls := setup.Bodies[:setup.Balls]
	spacing := cellSpacing(setup)
	g := grid{chains: make([]chain, len(setup.Bodies))}
	cells := int32(0)
	add := func(reach float64, axes int) {
		l, size := newLevel(setup.Arena, reach, spacing, axes, cells)
		g.levels, cells = append(g.levels, l), cells+size
	}
	for below := 0.0; ; {
		smallest := geom.Never
		for i := range balls {
			if r := balls[i].Radius; r > below {
				smallest = min(smallest, r)
			}
		}
		if smallest == geom.Never {
			break
		}
		limit := max(levelRatio*smallest, spacing)
		for i := range balls {
			if r := balls[i].Radius; r <= limit {
				below = max(below, r)
			}
		}
		add(below, setup.Dimensions())
	}
	if blocks := setup.Bodies[setup.Balls:]; len(blocks) > 0 {
		reach := 0.0
		for _, b := range blocks {
			reach = max(reach, b.Reach())
		}
		add(reach, 2)
	}
	g.first = slices.Repeat([]int32{none}, int(cells))
	return g
}

// cellSpacing is the side that cells should have if the bodies are small enough.
func cellSpacing(setup *model.Setup) float64 {
	things := float64(len(setup.Bodies) + min(len(setup.Segments), 1<<18) + 1)
	axes := setup.Dimensions()
	cellsAt := func(side float64) float64 {
		cells, sides := 1.0, geom.Axes(setup.Arena)
		for _, length := range sides[:axes] {
			cells *= max(1, length/side)
		}
		return cells
	}
	// A search and not a root, since a thin arena is one cell across however wide the cells.
	side := max(setup.Arena.X, setup.Arena.Y, setup.Arena.Z)
	for cellsAt(side) < things/fullness {
		side *= 0.97
	}
	for least := 4 * setup.TypicalSize(); side > least && cellsAt(side/2) < maxCellsEach*things && crowded(setup, side, axes); {
		side /= 2
	}
	return side
}

func crowded(setup *model.Setup, side float64, axes int) bool {
	l, cells := newLevel(setup.Arena, 0, side, axes, 0)
	population, pairs := make([]int32, cells), 0
	for i := range setup.Balls {
		cell := l.cellAt(l.placeOf(setup.Bodies[i].Position))
		pairs += int(population[cell])
		population[cell]++
	}
	return 2*pairs > maxCrowd*setup.Balls
}

func newLevel(arena geom.Vec, reach, spacing float64, axes int, start int32) (l level, cells int32) {
	l = level{reach: reach, axes: axes, corner: start, around: []int32{0}}
	least := max(2*reach*(1+8*overhang), spacing)
	cells = 1
	for axis, length := range geom.Axes(arena) {
		l.count[axis], l.side[axis] = 1, length
		if axis >= axes {
			continue
		}
		l.count[axis] = int32(max(1, length/least))
		l.side[axis] = length / float64(l.count[axis])
		l.inland[axis], l.stride[axis] = uint32(max(l.count[axis]-2, 0)), cells
		l.corner += cells
		cells *= l.count[axis] + 2
	}
	spread := func(offsets []int32, axis int) (wider []int32) {
		for _, step := range []int32{-l.stride[axis], 0, l.stride[axis]} {
			for _, offset := range offsets {
				wider = append(wider, offset+step)
			}
		}
		return wider
	}
	for axis := range axes {
		l.around = spread(l.around, axis)
		l.ahead[2*axis], l.ahead[2*axis+1] = []int32{-l.stride[axis]}, []int32{l.stride[axis]}
	}
	for side := range 2 * axes {
		for axis := range axes {
			if axis != side/2 {
				l.ahead[side] = spread(l.ahead[side], axis)
			}
		}
	}
	return l, cells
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
	return l.corner + place[0] + place[1]*l.stride[1] + place[2]*l.stride[2]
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
	g.link(i, a.cell)
}

func (g *grid) link(i, cell int32) { g.chains[i].next, g.first[cell] = g.first[cell], i }

// move takes a body through one side of its cell.
func (g *grid) move(i int32, a *agenda, side int32) {
	at := &g.first[a.cell]
	for *at != i {
		at = &g.chains[*at].next
	}
	*at = g.chains[i].next
	axis, step := side/2, side%2*2-1
	a.place[axis] += step
	a.cell += step * g.levels[a.level].stride[axis]
	g.link(i, a.cell)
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
		for z := lo[2]; z <= hi[2]; z++ {
			for y := lo[1]; y <= hi[1]; y++ {
				row := l.cellAt([3]int32{0, y, z})
				for _, i := range g.first[row+lo[0] : row+hi[0]+1] {
					for ; i != none; i = g.chains[i].next {
						found = append(found, i)
					}
				}
			}
		}
	}
	return found
}
