package ui

import (
	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

// dialog takes every key and click while it is open.
type dialog interface {
	draw(u *ui, window widget.Rect)
	key(u *ui, event *tcell.EventKey)
	click(u *ui, x, y int)
	hints() []hint
}

// drawDialog draws an empty box in the middle of the window, with room of at
// most this size, and returns that room.
func (u *ui) drawDialog(window widget.Rect, title string, width, height int) widget.Rect {
	box := widget.Rect{Width: min(width+4, window.Width), Height: min(height+2, window.Height)}
	box.X, box.Y = (window.Width-box.Width)/2, (window.Height-box.Height)/2
	widget.Fill(u.screen, box.Inset(-1, 0), ' ', widget.Normal)
	widget.Text(u.screen, widget.Frame(u.screen, box, widget.Accent), " "+title+" ", widget.Strong)
	return box.Inset(2, 1)
}

// drawProblem wraps a message into an area.
func (u *ui) drawProblem(area widget.Rect, firstRow int, problem string) {
	for i, line := range widget.Wrap(problem, area.Width, area.Height-firstRow) {
		widget.Text(u.screen, area.Row(firstRow+i), line, widget.Warning)
	}
}
