package widget

import (
	"github.com/gdamore/tcell/v2"
)

// The styles keep the terminal's own background, and read on dark and light themes.
var (
	Normal  = tcell.StyleDefault
	Strong  = Normal.Bold(true)
	Muted   = Normal.Foreground(tcell.NewHexColor(0x808690))
	Line    = Normal.Foreground(tcell.NewHexColor(0x6e7480))
	Accent  = Normal.Foreground(tcell.NewHexColor(0x3d8ef0))
	Warning = Normal.Foreground(tcell.NewHexColor(0xe8702a)) // red in 16 colours, where yellow is lost on white
	Good    = Normal.Foreground(tcell.NewHexColor(0x3fa555))
	Focused = Accent.Reverse(true)
)

// Fill covers an area with one character.
func Fill(screen tcell.Screen, area Rect, glyph rune, style tcell.Style) {
	for y := range area.Height {
		for x := range area.Width {
			screen.SetContent(area.X+x, area.Y+y, glyph, nil, style)
		}
	}
}

// Rule writes the title of a group, with a line to the end of its row.
func Rule(screen tcell.Screen, row Rect, title string) {
	Fill(screen, Text(screen, row, title, Accent.Bold(true)).From(1), '─', Line)
}

// Frame draws a border with round corners, and returns the room for a title in its top edge.
func Frame(screen tcell.Screen, area Rect, style tcell.Style) (title Rect) {
	if area.Width < 2 || area.Height < 2 {
		return Rect{}
	}
	right, bottom := area.X+area.Width-1, area.Y+area.Height-1
	Fill(screen, area.Row(0), '─', style)
	Fill(screen, area.Row(area.Height-1), '─', style)
	Fill(screen, Rect{area.X, area.Y, 1, area.Height}, '│', style)
	Fill(screen, Rect{right, area.Y, 1, area.Height}, '│', style)
	screen.SetContent(area.X, area.Y, '╭', nil, style)
	screen.SetContent(right, area.Y, '╮', nil, style)
	screen.SetContent(area.X, bottom, '╰', nil, style)
	screen.SetContent(right, bottom, '╯', nil, style)
	return area.Row(0).Inset(2, 0)
}
