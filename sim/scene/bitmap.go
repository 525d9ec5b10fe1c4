package scene

import "example.com/carom/sim"

// The shares of the arena that a fitted bitmap may take. The rest lets balls fall on it and pass it.
const bitmapWidth, bitmapHeight = 0.86, 0.64

// Bitmap returns an obstacle of these rows, in the middle of an arena and as
// large as leaves room for balls to go round it.
func Bitmap(rows []string, arena sim.Vec) sim.Obstacle {
	o := sim.Obstacle{Shape: sim.Bitmap, Rows: rows}
	if len(rows) == 0 {
		return o // sim.New says what is wrong with it
	}
	cells := xy(float64(len(rows[0])), float64(len(rows)))
	o.Cell = min(bitmapWidth*arena.X/cells.X, bitmapHeight*arena.Y/cells.Y)
	o.Position = xy(arena.X, arena.Y).Sub(cells.Scale(o.Cell)).Scale(0.5)
	return o
}
