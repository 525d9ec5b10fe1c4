package widget

import (
	"github.com/rivo/tview"
)

// Rect is an area of the screen, in cells.
type Rect struct{ X, Y, Width, Height int }

// Contains reports whether a cell is in the area.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && y >= r.Y && x < r.X+r.Width && y < r.Y+r.Height
}

// Inset takes columns off each side, and rows off the top and the bottom.
func (r Rect) Inset(columns, rows int) Rect {
	return Rect{r.X + columns, r.Y + rows, max(0, r.Width-2*columns), max(0, r.Height-2*rows)}
}

// Row returns the ith row, which has no width if it is outside the area.
func (r Rect) Row(i int) Rect {
	if i < 0 || i >= r.Height {
		return Rect{}
	}
	return Rect{r.X, r.Y + i, r.Width, 1}
}

// From drops some columns from the left.
func (r Rect) From(columns int) Rect {
	columns = max(0, min(columns, r.Width))
	return Rect{r.X + columns, r.Y, r.Width - columns, r.Height}
}

// RectOf returns the place that the layout has given a primitive.
func RectOf(p tview.Primitive) Rect {
	x, y, width, height := p.GetRect()
	return Rect{x, y, max(width, 0), max(height, 0)}
}

// Place gives a primitive its place.
func Place(p tview.Primitive, area Rect) { p.SetRect(area.X, area.Y, area.Width, area.Height) }
