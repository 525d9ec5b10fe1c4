package widget

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"example.com/carom/tui/internal/printable"
)

// Width is the number of cells that Text takes. Most text is ASCII, which needs no search for its clusters.
func Width(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return len(text)
	}
	return uniseg.StringWidth(printable.Text(text))
}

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
	if len(line) <= width {
		return []string{line}
	}
	start, used := 0, 0
	for clusters := uniseg.NewGraphemes(line); clusters.Next(); used += clusters.Width() {
		if at, _ := clusters.Positions(); used > 0 && used+clusters.Width() > width {
			pieces, start, used = append(pieces, line[start:at]), at, 0
		}
	}
	return append(pieces, line[start:])
}
