package scene

import "example.com/carom/sim"

// The shares of the arena that a fitted bitmap may take. The rest lets balls fall on it and pass it.
const bitmapWidth, bitmapHeight = 0.86, 0.64

// FitBitmap returns a bitmap in the middle of an arena, in at most 86% of its width and
// 64% of its height. The rows are of one length, with # for solid and . for open.
func FitBitmap(rows []string, arena sim.Vec) sim.Obstacle {
	o := sim.Obstacle{Shape: sim.Bitmap, Rows: rows}
	if len(rows) == 0 {
		return o // sim.New says what is wrong with it
	}
	cells := xy(float64(len(rows[0])), float64(len(rows)))
	o.Cell = min(bitmapWidth*arena.X/cells.X, bitmapHeight*arena.Y/cells.Y)
	o.Position = xy(arena.X, arena.Y).Sub(cells.Scale(o.Cell)).Scale(0.5)
	return o
}
