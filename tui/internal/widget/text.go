// Package widget has the tview primitives that know nothing of balls: buttons,
// choosers, sliders, entries, forms, tabs, dialogs, pickers and plots, and the router that
// gives them keys, clicks and the focus. No text is taken for tview's tags, and no
// global style is used, so each visitor's screen is their own.
//
// Of carom it imports only canvas and printable.
package widget

import (
	"math"
	"regexp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"example.com/carom/tui/internal/printable"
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

// Width is the number of cells that text takes.
func Width(text string) int { return uniseg.StringWidth(text) }

// Literal makes text safe for one of tview's own primitives. tview.Escape lets a
// link's tag through; a space of no width after each bracket lets none.
func Literal(text string) string { return strings.ReplaceAll(printable.Text(text), "[", "[\u200b") }

// Text writes at the left of an area, cut short with an ellipsis if need be,
// and returns the rest of the area.
func Text(screen tcell.Screen, area Rect, text string, style tcell.Style) Rect {
	text = shortened(printable.Text(text), area.Width)
	for state := -1; text != "" && area.Width > 0; {
		var cluster string
		var width int
		cluster, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
		if width > 0 {
			screen.SetContent(area.X, area.Y, []rune(cluster)[0], nil, style)
		}
		area = area.From(width)
	}
	return area
}

// number matches one as package printable writes it, where no letter comes before.
var number = regexp.MustCompile(`[-+]?\b\d+([.,]\d+)*(e-?\d+|[kMGTP]\b| [mb]illion| trillion)?`)

// shortened fits text to a width. It drops a number whole, since the start of one reads as another number.
func shortened(text string, width int) string {
	if len(text) <= width || Width(text) <= width {
		return text
	}
	end := 0
	for clusters := uniseg.NewGraphemes(text); clusters.Next() && clusters.Width() < width; {
		width -= clusters.Width()
		_, end = clusters.Positions()
	}
	for _, span := range number.FindAllStringIndex(text, -1) {
		if span[0] < end && end < span[1] {
			end = span[0]
		}
	}
	return text[:end] + "…"
}

// TextRight writes at the right of an area, and returns the rest of the area.
func TextRight(screen tcell.Screen, area Rect, text string, style tcell.Style) Rect {
	end := area.From(area.Width - Width(text))
	Text(screen, end, text, style)
	area.Width -= end.Width
	return area
}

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

// Wrap breaks text into lines of at most this width, and at most so many.
func Wrap(text string, width, most int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		switch {
		case last >= 0 && Width(lines[last])+1+Width(word) <= width:
			lines[last] += " " + word
		case len(lines) >= max(most, 1):
			lines[last] += " " + word // overflows, and so is drawn with an ellipsis
			return lines
		default:
			lines = append(lines, word)
		}
	}
	return lines
}

// Paragraphs wraps each line of a text to a width. It breaks a word that is wider, so that nothing is cut off.
func Paragraphs(text string, width int) (lines []string) {
	for paragraph := range strings.Lines(strings.TrimSpace(text)) {
		wrapped := Wrap(paragraph, width, math.MaxInt)
		if len(wrapped) == 0 {
			lines = append(lines, "")
		}
		for _, line := range wrapped {
			lines = append(lines, broken(printable.Text(line), width)...)
		}
	}
	return lines
}

func broken(line string, width int) (pieces []string) {
	start, used := 0, 0
	for clusters := uniseg.NewGraphemes(line); clusters.Next(); used += clusters.Width() {
		if at, _ := clusters.Positions(); used > 0 && used+clusters.Width() > width {
			pieces, start, used = append(pieces, line[start:at]), at, 0
		}
	}
	return append(pieces, line[start:])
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
