package sshd

import "github.com/gdamore/tcell/v2"

// window is a terminal's size, as pty-req and window-change give it.
type window struct {
	Columns, Rows           uint32
	PixelWidth, PixelHeight uint32
	Modes                   []byte `ssh:"rest"`
}

func (w window) isTooLarge() bool { return w.Columns > mostColumns || w.Rows > mostRows }

// drawn is the part of the window that the server draws on. Its size in pixels
// is 0 by 0, for unknown, unless both sides are believable.
func (w window) drawn() tcell.WindowSize {
	size := tcell.WindowSize{Width: int(min(w.Columns, mostColumns)), Height: int(min(w.Rows, mostRows))}
	width, height := drawnPixels(w.PixelWidth, w.Columns, size.Width), drawnPixels(w.PixelHeight, w.Rows, size.Height)
	if width > 0 && height > 0 {
		size.PixelWidth, size.PixelHeight = width, height
	}
	return size
}

// drawnPixels keeps a cell's size. It gives 0 past a limit, since a clamped
// size would put an image out of step with the text.
func drawnPixels(pixels, cells uint32, drawnCells int) int {
	if cells == 0 || pixels < cells || pixels/cells > mostCellPixels {
		return 0
	}
	drawn := int(int64(pixels) * int64(drawnCells) / int64(cells))
	if drawn > mostPixels {
		return 0
	}
	return drawn
}
