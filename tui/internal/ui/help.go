package ui

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

const (
	helpKeys, helpColumn = 10, 38 // widths
	mostHelpColumns      = 3
)

// help lists the action table in columns, a page at a time if they do not all fit.
type help struct {
	page, pages int
}

// helpColumns deals the groups into columns of a height, splitting only a group that is taller.
func helpColumns(height int) (columns [][]hint) {
	var column []hint
	for _, group := range helpGroups() {
		if len(column) > 0 && len(column)+2+len(group.actions) > height {
			columns, column = append(columns, column), nil
		} else if len(column) > 0 {
			column = append(column, hint{})
		}
		column = append(column, hint{does: group.title})
		for _, a := range group.actions {
			if len(column) >= height {
				columns, column = append(columns, column), nil
			}
			column = append(column, hint{a.keysShown(), a.help})
		}
	}
	return append(columns, column)
}

func (h *help) draw(u *ui, window widget.Rect) {
	const tallest = 21
	height := max(2, min(window.Height-2, tallest))
	columns := helpColumns(height)
	across := max(1, min((window.Width-3)/helpColumn, mostHelpColumns, len(columns)))
	h.pages = (len(columns) + across - 1) / across
	h.page = min(h.page, h.pages-1)
	title := "Keys"
	if h.pages > 1 {
		title = fmt.Sprintf("Keys, page %d of %d", h.page+1, h.pages)
	}
	room := u.drawDialog(window, title, across*helpColumn, height)
	for c, column := range columns[h.page*across : min((h.page+1)*across, len(columns))] {
		for i, line := range column {
			if area := room.Row(i).From(c * helpColumn); line.key == "" {
				widget.Text(u.screen, area, line.does, widget.Accent.Bold(true))
			} else {
				widget.Text(u.screen, area, line.key, widget.Strong)
				widget.Text(u.screen, area.From(helpKeys), line.does, widget.Normal)
			}
		}
	}
}

func (h *help) key(u *ui, event *tcell.EventKey) {
	switch keyName(event) {
	case "Down", "Right", "PgDn", "space", "Tab":
		h.page = (h.page + 1) % max(h.pages, 1)
	case "Up", "Left", "PgUp":
		h.page = max(0, h.page-1)
	default:
		u.dialog = nil
	}
}

func (h *help) click(u *ui, _, _ int) { u.dialog = nil }

func (h *help) hints() []hint {
	if h.pages > 1 {
		return []hint{{"space", "next page"}, {"Esc", "close"}}
	}
	return []hint{{"Esc", "close"}}
}
