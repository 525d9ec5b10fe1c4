package ui

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

const (
	panelWidth, labWidth, widestLab = 28, 46, 72

	// A window smaller than this folds the panel away.
	foldWidth, foldHeight = 56, 9
)

// layout is the arena over the collision report, beside the panel, under any
// dialog, over the status line. It decides what there is room for.
type layout struct {
	*tview.Flex
	pages                *tview.Pages
	content, body, stage *tview.Flex
	screen               tcell.Screen

	arena  *arena
	graph  *graph // takes the arena's place while it is large
	panel  *panel
	report *report
	status *statusLine

	isBare             bool // the arena alone
	isHidden, isForced bool // the panel is, by a key, against the rule for the window's size
}

func column() *tview.Flex { return tview.NewFlex().SetDirection(tview.FlexRow) }

func newLayout(screen tcell.Screen, arena *arena, graph *graph, panel *panel, report *report, status *statusLine, isBare bool) *layout {
	l := &layout{screen: screen, arena: arena, graph: graph, panel: panel, report: report, status: status, isBare: isBare}
	l.stage = column().AddItem(arena, 0, 1, true).AddItem(graph, 0, 0, false)
	l.body = tview.NewFlex().AddItem(l.stage, 0, 1, true).AddItem(panel, 0, 0, false)
	l.content = column().AddItem(l.body, 0, 1, true)
	l.pages = widget.NewPages().AddPage("content", l.content, true, true)
	l.Flex = column().AddItem(l.pages, 0, 1, true).AddItem(status, 0, 0, false)
	return l
}

func (l *layout) window() widget.Rect {
	width, height := l.screen.Size()
	return widget.Rect{Width: width, Height: height}
}

func (l *layout) statusHeight() int {
	if l.isBare || l.window().Height < 2 {
		return 0
	}
	return 1
}

func (l *layout) isFolded() bool {
	return l.window().Width < foldWidth || l.window().Height < foldHeight
}

// showsPanel is true of a roomy window or of a small one, unless a key has turned that round.
func (l *layout) showsPanel() bool {
	if l.graph.isLarge && l.panel.tab() == labTab { // it would leave the graph no room
		return false
	}
	return l.hasPanel()
}

func (l *layout) hasPanel() bool {
	if l.isFolded() {
		return !l.isBare && l.isForced
	}
	return !l.isBare && !l.isHidden
}

func (l *layout) setPanelShown(isShown bool) {
	if isShown != l.hasPanel() {
		l.isHidden, l.isForced = !isShown && !l.isFolded(), isShown && l.isFolded()
	}
}

func (l *layout) panelWidth(t tab) int {
	width := l.window().Width
	switch {
	case !l.hasPanel() || t == labTab && l.graph.isLarge:
		return 0
	case t == labTab:
		return min(width, max(labWidth, min(width*2/5, widestLab)))
	}
	return min(width, panelWidth)
}

// aspect is the shape of the arena's pane on the first screen. A wider tab or a
// report only scales the picture: looking must not change the world.
func (l *layout) aspect() float64 {
	pane := l.window()
	pane.Height -= l.statusHeight()
	if !l.isFolded() {
		pane.Width -= l.panelWidth(playTab)
	}
	pane = l.arena.withinBorder(pane)
	return float64(max(pane.Width, 1)) / float64(2*max(pane.Height, 1))
}

// Draw implements tview.Primitive.
func (l *layout) Draw(screen tcell.Screen) {
	window, panelWidth := l.window(), l.panelWidth(l.panel.tab())
	widget.Place(l, window)
	l.ResizeItem(l.status, l.statusHeight(), 0)
	l.body.ResizeItem(l.panel, panelWidth, 0)
	if l.graph.isLarge {
		l.stage.ResizeItem(l.arena, 0, 0).ResizeItem(l.graph, 0, 1)
	} else {
		l.stage.ResizeItem(l.arena, 0, 1).ResizeItem(l.graph, 0, 0)
	}

	// The report goes under the arena or, if that is too narrow, under the panel too.
	l.stage.RemoveItem(l.report)
	l.content.RemoveItem(l.report)
	reportHeight, holder := min(l.report.height(), window.Height-l.statusHeight()), l.stage
	if window.Width-panelWidth < reportWidth {
		holder = l.content
	}
	holder.AddItem(l.report, reportHeight, 0, false)

	l.arena.tool, l.status.showsCount = tool{strikes: l.arena.world.hasTable()}, !l.showsPanel()
	l.arena.tellsOfGame = !l.showsPanel() || l.panel.tab() != playTab
	if l.showsPanel() {
		l.arena.tool = l.panel.tool()
	}
	l.Flex.Draw(screen)
	// A Flex draws what has the focus last, but a dialog's hints can depend on how it fitted.
	l.status.Draw(screen)
}
