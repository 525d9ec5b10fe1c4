package ui

import (
	"cmp"
	"fmt"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

type tab int

const (
	playTab tab = iota
	fireTab
	buildTab
	ballTab
	labTab
)

var tabNames = []string{"Play", "Fire", "Build", "Ball", "Lab"}

// notInAGame stands in for the forms that would change the table.
const notInAGame = "Nothing can be fired or built during a game. Practice, on the Play tab, allows it."

// buttonMaker returns the button of the action that has a key.
type buttonMaker func(key string) *widget.Button

// A panel with no more lines than this keeps them for its controls.
const roomyHeight = 10

// panel is a frame with tabs. Under the count of balls it has the tab's form, and then what the focused control does.
type panel struct {
	*tview.Flex
	world  *liveWorld
	router *widget.Router
	say    func(string)
	home   tview.Primitive // has the focus when no control has

	pages *tview.Pages
	bar   *widget.TabBar
	forms []*widget.Form
	play  *playForm
	build *buildForm
}

func newPanel(world *liveWorld, arena *arena, graph *graph, router *widget.Router, say func(string), button buttonMaker, describe, read, endPractice func()) *panel {
	p := &panel{world: world, router: router, say: say, home: arena, pages: widget.NewPages()}
	p.bar = widget.NewTabBar(tabNames, func(index int) { p.show(tab(index)) })
	p.play = newPlayForm(world, newSmallGraph(graph, func() { p.show(labTab) }), button, read, endPractice)
	p.build = newBuildForm(world, &arena.sketch, button, describe)
	p.forms = []*widget.Form{
		p.play.Form, newFireForm(world, &arena.launcher, &arena.cue, button), p.build.Form, newBallForm(world, button), newLabForm(world, graph, button),
	}
	for i, form := range p.forms {
		p.pages.AddPage(tabNames[i], form, true, i == 0)
	}
	p.Flex = column().AddItem(p.pages, 0, 1, false)
	p.build.onBall, p.build.onFill = p.showNewBall, func() { p.moveFocus(1) }
	arena.onGrab, arena.sketch.onBegin = p.showKind, func() { router.SetFocus(arena) }
	return p
}

func (p *panel) tab() tab { return tab(p.bar.Current) }

func (p *panel) form() *widget.Form { return p.forms[p.tab()] }

func (p *panel) show(t tab) {
	if p.HasFocus() {
		p.router.SetFocus(p.home)
	}
	if t != buildTab {
		p.build.sketch.abandon()
	}
	p.bar.Current = int(t)
	p.pages.SwitchToPage(tabNames[t])
}

// showKind opens the tab that shows what has been selected.
func (p *panel) showKind(k sim.Kind) {
	if t := sheets[k].tab; p.tab() != t && p.tab() != labTab {
		p.show(t)
	}
}

// showNewBall opens its numbers, ready to type over if it was placed by a key.
func (p *panel) showNewBall(isByKey bool) {
	p.show(ballTab)
	if isByKey {
		p.moveFocus(1)
	}
}

// tool is what the tab makes of the mouse in the arena.
func (p *panel) tool() tool {
	switch {
	case p.world.Game != nil:
		return tool{}
	case p.tab() == buildTab:
		return p.build.tool()
	}
	return tool{aims: p.tab() == fireTab, strikes: p.tab() == fireTab || p.world.hasTable() && p.tab() != ballTab}
}

// Draw implements tview.Primitive.
func (p *panel) Draw(screen tcell.Screen) {
	area := widget.RectOf(p)
	widget.Place(p.bar, widget.Frame(screen, area, widget.Line))
	p.bar.Draw(screen)
	inner := area.Inset(2, 1)
	header := min(1, max(0, inner.Height-1)) // a last line goes to the form
	if header > 0 {
		row := inner.Row(0)
		row.Width = min(row.Width, panelWidth-4)
		widget.TextRight(screen, widget.Text(screen, row, "Balls ", widget.Strong), printable.Count(len(p.world.Balls)), widget.Strong)
	}
	if p.tab() != playTab && inner.Height > roomyHeight { // on the first, the count belongs with Add and Remove
		header++
	}
	p.SetBorderPadding(1+header, 1+p.drawExplanation(screen, inner), 2, 2)
	if inner.Width > 0 && inner.Height > 0 {
		p.Flex.Draw(screen)
	}
	edge := area.Row(area.Height-1).Inset(2, 0)
	widget.TextRight(screen, edge, " "+cmp.Or(p.caveat(), "keys 1-5: tabs")+" ", widget.Muted)
	switch above, below := p.form().Hidden(); {
	case below > 0:
		widget.Text(screen, edge, "↓", widget.Accent)
	case above > 0:
		widget.Text(screen, edge, "↑", widget.Accent)
	}
}

// drawExplanation says at the bottom what the focused control does, if that leaves the form room. It returns the lines that it took.
func (p *panel) drawExplanation(screen tcell.Screen, inner widget.Rect) int {
	const textLines = 2
	if !p.HasFocus() || inner.Height <= roomyHeight {
		return 0
	}
	top := inner.Height - textLines
	widget.Fill(screen, inner.Row(top-1), '─', widget.Line)
	for i, line := range widget.Wrap(p.explain(p.focused()), inner.Width, textLines) {
		widget.Text(screen, inner.Row(top+i), line, widget.Normal)
	}
	return 1 + textLines
}

// caveat says how much of the world is in lasting contact, and so moves only approximately. It is empty if none is.
func (p *panel) caveat() string {
	w := p.world
	bodies := len(w.Balls)
	for i := range w.Obstacles {
		if w.Obstacles[i].IsBlock() {
			bodies++
		}
	}
	switch {
	case w.Jams > 0:
		return "a jam lost energy"
	case w.Stats.Stepped > 0:
		return fmt.Sprintf("%d%% approximate", max(1, 100*w.Stats.Stepped/bodies))
	case w.Pressed: // a pile that has not moved since an edit
		return "pile: approximate"
	}
	return ""
}

// MouseHandler implements tview.Primitive.
func (p *panel) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		if p.bar.InRect(event.Position()) {
			return p.bar.MouseHandler()(action, event, setFocus)
		}
		return p.Flex.MouseHandler()(action, event, setFocus)
	}
}

func (p *panel) controls() []widget.Control { return p.form().Controls() }
