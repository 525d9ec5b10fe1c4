package sshd

import "github.com/gdamore/tcell/v2"

// ptySize is a terminal's size, as pty-req and window-change give it.
type ptySize struct {
	Columns, Rows           uint32
	PixelWidth, PixelHeight uint32
	Modes                   []byte `ssh:"rest"`
}

func (p ptySize) isTooLarge() bool { return p.Columns > maxColumns || p.Rows > maxRows }

// drawn is as much of the terminal as the server draws on. Its size in pixels
// is 0 by 0, for unknown, unless both sides are believable.
func (p ptySize) drawn() tcell.WindowSize {
	size := tcell.WindowSize{Width: int(min(p.Columns, maxColumns)), Height: int(min(p.Rows, maxRows))}
	width, height := drawnPixels(p.PixelWidth, p.Columns, size.Width), drawnPixels(p.PixelHeight, p.Rows, size.Height)
	if width > 0 && height > 0 {
		size.PixelWidth, size.PixelHeight = width, height
	}
	return size
}

// drawnPixels keeps a cell's size. It gives 0 past a limit, since a clamped
// size would put an image out of step with the text.
func drawnPixels(pixels, cells uint32, drawnCells int) int {
	if cells == 0 || pixels < cells || pixels/cells > maxCellPixels {
		return 0
	}
	drawn := int(int64(pixels) * int64(drawnCells) / int64(cells))
	if drawn > maxPixels {
		return 0
	}
	return drawn
}
