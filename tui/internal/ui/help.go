package ui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

// The help's measures, in cells. At 80 × 24 each topic is one page of two columns.
const (
	helpKeys, helpColumn, helpGap = 13, 36, 4
	helpHeight                    = 13
)

// help shows the actions a topic at a time. In a small window a topic takes several pages.
type help struct {
	*widget.Base
	bar    *widget.TabBar
	pages  []helpPage // as last drawn
	page   int
	whyNot func(*action) string
	close  func()
}

type helpPage struct {
	topic   int
	columns [][]helpLine
}

// helpLine is an action, the title of a group or, if it is neither, a gap.
type helpLine struct {
	*action
	title string
}

func newHelp(whyNot func(*action) string, closeIt func()) *help {
	h := &help{whyNot: whyNot, close: closeIt, pages: helpPages(2, helpHeight)}
	h.Base = widget.NewBase(h.draw)
	h.OnKey, h.OnMouse = h.key, h.mouse
	var titles []string
	for _, t := range topics {
		titles = append(titles, t.title)
	}
	h.bar = widget.NewTabBar(titles, h.turnTo)
	return h
}

func (h *help) turnTo(topic int) {
	h.page = slices.IndexFunc(h.pages, func(p helpPage) bool { return p.topic == topic })
}

// helpColumns deals groups into columns of a height, splitting only a group that is taller.
func helpColumns(groups []actionGroup, height int) (columns [][]helpLine) {
	var column []helpLine
	for _, group := range groups {
		if len(column) > 0 && len(column)+2+len(group.actions) > height {
			columns, column = append(columns, column), nil
		} else if len(column) > 0 {
			column = append(column, helpLine{})
		}
		column = append(column, helpLine{title: group.title})
		for i := range group.actions {
			if len(column) >= height {
				columns, column = append(columns, column), nil
			}
			column = append(column, helpLine{action: &group.actions[i]})
		}
	}
	return append(columns, column)
}

func helpPages(across, height int) (pages []helpPage) {
	for i, t := range topics {
		for columns := range slices.Chunk(helpColumns(t.groups, height), across) {
			pages = append(pages, helpPage{i, columns})
		}
	}
	return pages
}

func (h *help) draw(screen tcell.Screen, area widget.Rect) {
	const title = "Keys:"
	inner := widget.DialogFrame(screen, area, title, 2*helpColumn+helpGap, helpHeight+2)
	edges, across := inner.Inset(0, -1), max(1, (inner.Width+helpGap)/(helpColumn+helpGap))
	if inner.Height > helpHeight+1 {
		inner = inner.Inset(0, 1)
	}
	topic := h.pages[h.page].topic
	h.pages = helpPages(across, max(2, inner.Height))
	if h.page >= len(h.pages) || h.pages[h.page].topic != topic {
		h.turnTo(topic)
	}
	page := h.pages[h.page]

	h.bar.Current = page.topic
	widget.Place(h.bar, edges.Row(0).From(len(title)+2))
	h.bar.Draw(screen)
	widget.TextRight(screen, edges.Row(edges.Height-1), fmt.Sprintf(" %d of %d ", h.page+1, len(h.pages)), widget.Accent)
	for c, column := range page.columns {
		for i, line := range column {
			row := inner.Row(i).From(c * (helpColumn + helpGap))
			row.Width = min(row.Width, helpColumn)
			h.drawLine(screen, row, line)
		}
	}
}

func (h *help) drawLine(screen tcell.Screen, row widget.Rect, line helpLine) {
	if line.title != "" {
		widget.Rule(screen, row, line.title)
	}
	if line.action == nil {
		return
	}
	style := widget.Normal
	if h.whyNot(line.action) != "" {
		style = widget.Muted
	}
	widget.Text(screen, row, line.keysShown(), style.Bold(true))
	widget.Text(screen, row.From(helpKeys), line.help, style)
}

func (h *help) turnPage(direction int) { h.page = cycle(h.page, direction, len(h.pages)) }

func (h *help) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Down", "Right", "PgDn", "space", "Tab":
		h.turnPage(1)
	case "Up", "Left", "PgUp", "Shift-Tab":
		h.turnPage(-1)
	default:
		h.close()
	}
}

func (h *help) mouse(m widget.Mouse) *widget.Drag {
	switch {
	case m.Wheel() != 0:
		h.turnPage(-m.Wheel())
	case h.bar.InRect(m.X, m.Y):
		h.bar.OnMouse(m)
	case m.Action == tview.MouseLeftClick:
		h.close()
	}
	return nil
}

// Hints implements widget.Dialog.
func (h *help) Hints() []widget.Hint { return hintsOf("←→", "more keys", "Esc", "close") }
