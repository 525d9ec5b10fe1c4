package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file chooses the grid's levels, and the size of their cells.

const (
	// levelRatio is the spread of sizes that shares a level.
	levelRatio = 2.5

	// fullness is the mean number of bodies a cell that measured fastest.
	fullness = 0.4

	// A scene that crowds into patches of its arena gets finer cells, while a
	// ball has more than this many others in its cell.
	maxCrowd = 2

	// A level that would have more cells than this for each thing is hashed.
	maxCellsEach = 8

	// With this many cells along a periodic axis, bodies in neighbouring cells are under half a side apart.
	leastPeriodicCells = 5
)

func newGrid(setup *model.Setup) grid {
	balls := setup.Bodies[:setup.Balls]
	g := grid{
		chains: make([]chain, len(setup.Bodies)), arena: setup.Arena, period: setup.Period, bodies: len(setup.Bodies),
		things: float64(len(setup.Bodies) + min(setup.FixtureCount(), 1<<18) + 1), // so that a ball among many segments has few in reach
	}
	g.spacing = g.cellSpacing(setup)
	shared := g.spacing // the radius up to which balls share a level, though that may double its cells' side
	if len(setup.Links) > 0 {
		shared /= 2 // linked balls stay close, and would crowd those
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
		limit := max(levelRatio*smallest, shared)
		for i := range balls {
			if r := balls[i].Radius; r <= limit {
				below = max(below, r)
			}
		}
		g.addLevel(below, false)
	}
	if blocks := setup.Bodies[setup.Balls:]; len(blocks) > 0 {
		reach := 0.0
		for _, b := range blocks {
			reach = max(reach, b.Reach())
		}
		g.addLevel(reach, true)
	}
	return g
}

// addLevel adds an empty level for bodies of up to this reach.
func (g *grid) addLevel(reach float64, ofBlocks bool) {
	axes := 2
	if g.arena.Z > 0 && !ofBlocks {
		axes = 3
	}
	l, cells := g.newLevel(reach, g.spacing, axes, int32(len(g.first)))
	l.ofBlocks = ofBlocks
	g.levels, g.first = append(g.levels, l), append(g.first, slices.Repeat([]int32{none}, int(cells))...)
}

// isOutgrown reports whether there are far more bodies than the grid was made for.
func (g *grid) isOutgrown(bodies int) bool { return bodies > 2*g.bodies+8 }

// cellSpacing is the side that cells should have if the bodies are small enough.
func (g *grid) cellSpacing(setup *model.Setup) float64 {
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
	for cellsAt(side) < g.things/fullness {
		side *= 0.97
	}
	for least := 4 * setup.TypicalSize(); side > least && g.crowded(setup, side, axes); {
		side /= 2
	}
	return side
}

func (g *grid) crowded(setup *model.Setup, side float64, axes int) bool {
	l, cells := g.newLevel(0, side, axes, 0)
	population, pairs := make([]int32, cells), 0
	for i := range setup.Balls {
		cell := l.cellAt(l.placeOf(setup.Bodies[i].Position))
		pairs += int(population[cell])
		population[cell]++
	}
	return 2*pairs > maxCrowd*setup.Balls
}

func (g *grid) newLevel(reach, spacing float64, axes int, start int32) (l level, cells int32) {
	l = level{axes: axes, count: [3]int32{1, 1, 1}, side: geom.Axes(g.arena)}
	l.capacity = geom.Never
	wanted, isCoarse := 1.0, false
	for axis := range axes {
		l.isPeriodic[axis], l.walls[axis] = geom.Axes(g.period.Sides)[axis] > 0, 1
		side := spacing
		if l.isPeriodic[axis] {
			l.walls[axis], side = 0, min(spacing, l.side[axis]/(leastPeriodicCells+0.5))
		}
		l.capacity = min(l.capacity, max(reach, side/(2*(1+8*overhang))))
		l.count[axis] = int32(max(1, l.side[axis]/max(2*reach*(1+8*overhang), side)))
		isCoarse = isCoarse || l.isPeriodic[axis] && l.count[axis] < leastPeriodicCells
		l.side[axis] /= float64(l.count[axis])
		l.perSide[axis] = 1 / l.side[axis]
		l.interior[axis] = uint32(max(l.count[axis]-2*l.walls[axis], 0))
		wanted *= float64(l.count[axis] + 2)
	}
	across := [3]int32{l.count[0] + 2, l.count[1] + 2, l.count[2] + 2}
	isHashed := wanted > float64(maxCellsEach*g.things)+1000
	if isHashed {
		width := int32(9)
		for math.Pow(float64(width+2), float64(axes)) < maxCellsEach*g.things {
			width += 2
		}
		across = [3]int32{width, width, width}
	}
	border := int32(0)
	cells = 1
	for axis := range axes {
		l.stride[axis], border, cells = cells, border+cells, cells*across[axis]
	}
	l.corner = start + border
	if isHashed {
		l.table, cells = cells, cells+2*border
	}
	switch {
	case l.isPeriodic == [3]bool{}:
		l.stencils = []stencil{l.newStencil([3]int{1, 1, 1})}
	case isCoarse || isHashed:
		l.stencils = []stencil{{}}
	default:
		for k := range 27 {
			l.stencils = append(l.stencils, l.newStencil([3]int{k % 3, k / 3 % 3, k / 9}))
		}
	}
	return l, cells
}

// newStencil is for a cell that lies, along each axis, first (0), last (2) or between.
func (l *level) newStencil(lies [3]int) (s stencil) {
	var steps [3][3]int32
	for axis := range l.axes {
		steps[axis] = [3]int32{-l.stride[axis], 0, l.stride[axis]}
		if at := lies[axis]; l.isPeriodic[axis] {
			steps[axis][at] *= 1 - l.count[axis]
		}
	}
	spread := func(offsets []int32, axis int) (wider []int32) {
		for _, step := range steps[axis] {
			for _, offset := range offsets {
				wider = append(wider, offset+step)
			}
		}
		return wider
	}
	s[allRound] = []int32{0}
	for axis := range l.axes {
		s[allRound] = spread(s[allRound], axis)
		s[2*axis], s[2*axis+1] = []int32{steps[axis][0]}, []int32{steps[axis][2]}
	}
	for side := range 2 * l.axes {
		for axis := range l.axes {
			if axis != side/2 {
				s[side] = spread(s[side], axis)
			}
		}
	}
	return s
}
