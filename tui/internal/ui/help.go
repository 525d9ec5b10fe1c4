package ui

import (
	"fmt"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

const (
	helpKeys, helpColumn = 10, 38 // widths
	mostHelpColumns      = 3
)

// help lists the action table in columns, a page at a time if they do not all fit.
type help struct {
	*widget.Base
	page, pages int
	whyNot      func(*action) string
	close       func()
}

func newHelp(whyNot func(*action) string, closeIt func()) *help {
	h := &help{whyNot: whyNot, close: closeIt}
	h.Base = widget.NewBase(h.draw)
	h.OnKey, h.OnMouse = h.key, h.mouse
	return h
}

// helpLine is an action, a heading or, if it is neither, a gap.
type helpLine struct {
	*action
	caption string
}

// helpColumns deals the groups into columns of a height, splitting only a group that is taller.
func helpColumns(height int) (columns [][]helpLine) {
	var column []helpLine
	for _, group := range helpGroups() {
		if len(column) > 0 && len(column)+2+len(group.actions) > height {
			columns, column = append(columns, column), nil
		} else if len(column) > 0 {
			column = append(column, helpLine{})
		}
		column = append(column, helpLine{caption: group.title})
		for i := range group.actions {
			if len(column) >= height {
				columns, column = append(columns, column), nil
			}
			column = append(column, helpLine{action: &group.actions[i]})
		}
	}
	return append(columns, column)
}

func (h *help) draw(screen tcell.Screen, area widget.Rect) {
	const tallest = 21
	height := max(2, min(area.Height-2, tallest))
	columns := helpColumns(height)
	across := max(1, min((area.Width-3)/helpColumn, mostHelpColumns, len(columns)))
	h.pages = (len(columns) + across - 1) / across
	h.page = min(h.page, h.pages-1)
	title := "Keys"
	if h.pages > 1 {
		title = fmt.Sprintf("Keys, page %d of %d", h.page+1, h.pages)
	}
	bounds := widget.DialogFrame(screen, area, title, across*helpColumn, height)
	for c, column := range columns[h.page*across : min((h.page+1)*across, len(columns))] {
		for i, line := range column {
			h.drawLine(screen, bounds.Row(i).From(c*helpColumn), line)
		}
	}
}

func (h *help) drawLine(screen tcell.Screen, area widget.Rect, line helpLine) {
	if line.action == nil {
		widget.Text(screen, area, line.caption, widget.Accent.Bold(true))
		return
	}
	style := widget.Normal
	if h.whyNot(line.action) != "" {
		style = widget.Muted
	}
	widget.Text(screen, area, line.keysShown(), style.Bold(true))
	widget.Text(screen, area.From(helpKeys), line.help, style)
}

func (h *help) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Down", "Right", "PgDn", "space", "Tab":
		h.page = (h.page + 1) % max(h.pages, 1)
	case "Up", "Left", "PgUp":
		h.page = max(0, h.page-1)
	default:
		h.close()
	}
}

func (h *help) mouse(m widget.Mouse) *widget.Drag {
	h.page = max(0, h.page-m.Wheel())
	if m.Action == tview.MouseLeftClick {
		h.close()
	}
	return nil
}

// Hints implements widget.Dialog.
func (h *help) Hints() []widget.Hint {
	if h.pages > 1 {
		return hintsOf("space", "next page", "Esc", "close")
	}
	return hintsOf("Esc", "close")
}
