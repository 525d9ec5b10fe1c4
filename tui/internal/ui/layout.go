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

	// One smaller than this has no border round the arena either.
	borderWidth, borderHeight = 16, 6
)

// pane is a tview primitive that a function draws.
type pane struct {
	*tview.Box
	draw func(widget.Rect)
}

func newPane(draw func(widget.Rect)) *pane { return &pane{tview.NewBox(), draw} }

func (p *pane) area() widget.Rect {
	x, y, width, height := p.GetRect()
	return widget.Rect{X: x, Y: y, Width: max(width, 0), Height: max(height, 0)}
}

func (p *pane) Draw(tcell.Screen) {
	if area := p.area(); area.Width > 0 && area.Height > 0 {
		p.draw(area)
	}
}

// layout is the arena over the collision report, beside the panel, over the status line.
type layout struct {
	root, body, stage                        *tview.Flex
	arena, report, wideReport, panel, status *pane
}

func newLayout(u *ui) layout {
	l := layout{arena: newPane(u.drawArena), report: newPane(u.drawReport), panel: newPane(u.drawPanel), status: newPane(u.drawStatus)}
	l.wideReport = newPane(u.drawReport)
	l.stage = tview.NewFlex().SetDirection(tview.FlexRow).AddItem(l.arena, 0, 1, false).AddItem(l.report, 0, 0, false)
	l.body = tview.NewFlex().AddItem(l.stage, 0, 1, false).AddItem(l.panel, 0, 0, false)
	l.root = tview.NewFlex().SetDirection(tview.FlexRow).AddItem(l.body, 0, 1, false).AddItem(l.wideReport, 0, 0, false).AddItem(l.status, 0, 0, false)
	return l
}

func (u *ui) window() widget.Rect {
	width, height := u.screen.Size()
	return widget.Rect{Width: width, Height: height}
}

func (u *ui) statusHeight() int {
	if u.options.Screensaver || u.window().Height < 2 {
		return 0
	}
	return 1
}

func (u *ui) isFolded() bool { return u.window().Width < foldWidth || u.window().Height < foldHeight }

// showsPanel is true of a roomy window or of a small one, unless a key has turned that round.
func (u *ui) showsPanel() bool {
	if u.isFolded() {
		return !u.options.Screensaver && u.panel.forced
	}
	return !u.options.Screensaver && !u.panel.hidden
}

func (u *ui) togglePanel() {
	shown := u.showsPanel()
	u.leaveControl()
	u.panel.hidden, u.panel.forced = shown && !u.isFolded(), !shown && u.isFolded()
}

func (u *ui) panelWidth(t tab) int {
	width := u.window().Width
	switch {
	case !u.showsPanel():
		return 0
	case t == labTab:
		return min(width, max(labWidth, min(width*2/5, widestLab)))
	}
	return min(width, panelWidth)
}

// withinBorder is the part of the arena's pane that shows the world.
func (u *ui) withinBorder(pane widget.Rect) widget.Rect {
	if u.options.Screensaver || pane.Width < borderWidth || pane.Height < borderHeight {
		return pane
	}
	return pane.Inset(1, 1)
}

// aspect is the shape of the arena's pane on the first screen. A wider tab or a
// report only scales the picture: looking must not change the world.
func (u *ui) aspect() float64 {
	pane := u.window()
	pane.Height -= u.statusHeight()
	if !u.isFolded() {
		pane.Width -= u.panelWidth(playTab)
	}
	pane = u.withinBorder(pane)
	return float64(max(pane.Width, 1)) / float64(2*max(pane.Height, 1))
}

// draw composes a frame in the back buffer.
func (u *ui) draw() {
	u.picture.Adapt(u.screen, u.link.thrift)
	if why := u.picture.Unavailable(); why != u.unavailable {
		u.unavailable = why
		if why != "" || u.picture.IsImage() {
			u.say(why)
		}
	}
	u.screen.Clear()

	l, window := &u.layout, u.window()
	l.root.SetRect(0, 0, window.Width, window.Height)
	l.root.ResizeItem(l.status, u.statusHeight(), 0)
	l.body.ResizeItem(l.panel, u.panelWidth(u.panel.tab), 0)
	narrow, wide := u.reportHeights()
	l.stage.ResizeItem(l.report, narrow, 0)
	l.root.ResizeItem(l.wideReport, wide, 0)
	l.root.Draw(u.screen)
	if u.dialog == nil {
		return
	}
	window.Height -= u.statusHeight()
	u.dialog.draw(u, window)
	// Its hints can depend on how it fitted.
	widget.Fill(u.screen, l.status.area(), ' ', widget.Normal)
	l.status.Draw(u.screen)
}
