package measure

import (
	"math"
	"math/cmplx"
	"slices"

	"example.com/carom/sim"
)

// Order tells how nearly the neighbours of a disc make a hexagon round it. It keeps its memory from state to state.
type Order struct {
	state         *sim.State
	reach         float64 // a neighbour's centre is nearer than this
	columns, rows int     // of cells, which are at least that wide
	first, next   []int32 // ball in each cell, and after each ball; counted from 1, with 0 for none
}

// Index sorts a flat state's balls into cells. The state must not change while [Order.Of] is in use.
func (o *Order) Index(state *sim.State) {
	const cellsPerBall = 8 // at most
	count, radii := float64(len(state.Balls)), 0.0
	for i := range state.Balls {
		radii += state.Balls[i].Radius
	}
	o.state, o.reach = state, 4*radii/max(count, 1)
	side := max(o.reach, math.Sqrt(state.Arena.X*state.Arena.Y/(cellsPerBall*count)))
	along := func(length float64) int { return int(max(1, min(length/side, cellsPerBall*count))) }
	o.columns, o.rows = along(state.Arena.X), along(state.Arena.Y)
	o.first, o.next = slices.Grow(o.first[:0], o.columns*o.rows)[:o.columns*o.rows], o.next[:0]
	clear(o.first)
	for i := range state.Balls {
		column, row := o.cellOf(state.Balls[i].Position)
		first := &o.first[row*o.columns+column]
		o.next, *first = append(o.next, *first), int32(i)+1
	}
}

func (o *Order) cellOf(p sim.Vec) (column, row int) {
	along := func(share float64, cells int) int { return max(0, min(int(share*float64(cells)), cells-1)) }
	return along(p.X/o.state.Arena.X, o.columns), along(p.Y/o.state.Arena.Y, o.rows)
}

// Of returns |ψ₆| for the ball at an index: the size of the sum of exp(6iθ) over the directions θ to its six nearest
// neighbours, over six. Only those within two mean diameters count. It is 1 in a crystal, and near 0.4 in a fluid.
func (o *Order) Of(ball int) float64 {
	const neighbours = 6
	centre, nearest := o.state.Balls[ball].Position, make([]sim.Vec, 0, neighbours+1)
	column, row := o.cellOf(centre)
	across, down := min(3, o.columns), min(3, o.rows)
	for k := range across * down {
		cell := (row+o.rows-1+k/across)%o.rows*o.columns + (column+o.columns-1+k%across)%o.columns
		for other := o.first[cell]; other > 0; other = o.next[other-1] {
			bond := o.state.Beside(o.state.Balls[other-1].Position, centre).Sub(centre)
			if square := bond.Dot(bond); square > 0 && square < o.reach*o.reach {
				place := len(nearest)
				for place > 0 && nearest[place-1].Dot(nearest[place-1]) > square {
					place--
				}
				nearest = slices.Insert(nearest, place, bond)[:min(len(nearest)+1, neighbours)]
			}
		}
	}
	var sum complex128
	for _, bond := range nearest {
		turn := complex(bond.X/bond.Len(), bond.Y/bond.Len())
		cube := turn * turn * turn
		sum += cube * cube
	}
	return cmplx.Abs(sum) / neighbours
}
