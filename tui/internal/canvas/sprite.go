package canvas

import "math"

// Grid says where a canvas can be cut so that characters show the cut exactly.
type Grid struct {
	width int   // of a part, in dots
	rows  []int // where each row of parts begins within a cell, and where the last ends
}

// DotGrid is that of braille.
var DotGrid = Grid{1, []int{0, 1}}

// Grid is that of a canvas of solids. Without a mosaic, its parts are quadrants.
func (m Mosaic) Grid() Grid {
	if m == NoMosaic {
		return Grid{Fineness, []int{0, tileHeight / 2, tileHeight}}
	}
	return Grid{Fineness, mosaics[m].rows}
}

// top returns the first dot of a row of parts, which must not be negative.
func (g Grid) top(row int) int {
	perCell := len(g.rows) - 1
	return row/perCell*g.rows[perCell] + g.rows[row%perCell]
}

// Sprite draws a small ball in whole parts of a grid, and returns where its centre came to lie.
// It has one symmetric shape wherever it is, where its true outline would give another lump in each frame.
// shade colours each part, given its place from −1 to 1 across and down the ball.
func (c *Canvas) Sprite(centre Point, radius float64, grid Grid, shade func(x, y float64) Color) Point {
	perCell := len(grid.rows) - 1
	width, height := float64(grid.width), float64(grid.rows[perCell])/float64(perCell)
	columns := max(1, math.Round(2*radius/width))
	if columns == 3 { // it would be a square or a cross
		columns = 2 * math.Round(radius/width+0.1)
	}
	rows := max(1, math.Round(columns*width/height))
	left, top := math.Floor(centre.X/width-columns/2+0.5), math.Floor(centre.Y/height-rows/2+0.5)
	for row := max(0, top); row < top+rows; row++ {
		for column := max(0, left); column < left+columns; column++ {
			x, y := (2*(column-left)+1)/columns-1, (2*(row-top)+1)/rows-1
			if x*x+y*y > 1 {
				continue
			}
			color, first := shade(x, y), int(column)*grid.width
			for dotY, end := grid.top(int(row)), min(grid.top(int(row)+1), c.Height); dotY < end; dotY++ {
				fillRow(c.row(dotY, first, min(first+grid.width, c.Width)), color)
			}
		}
	}
	return Point{(left + columns/2) * width, (top + rows/2) * height}
}

// Plain shades a sprite in one colour.
func (c Color) Plain(_, _ float64) Color { return c }

// Soft shades a sprite as a sphere, with little shadow: a cell of its edge has one colour, so more would show the cells.
func (r *Ramp) Soft(x, y float64) Color {
	place := int(lightMap()[int((y+1)*lightMapSide/2)*lightMapSide+int((x+1)*lightMapSide/2)])
	return r[max(place, (place+FullLight)/2)]
}
