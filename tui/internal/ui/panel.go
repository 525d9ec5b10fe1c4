package ui

import (
	"fmt"
	"slices"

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

// buttonMaker returns the button of the action that has a key.
type buttonMaker func(key string) *widget.Button

// headerHeight is that of the rows at the top of every tab.
const headerHeight = 4

// panel is a frame with tabs. It holds a header of buttons, over a form for each tab.
type panel struct {
	*tview.Flex
	world  *liveWorld
	router *widget.Router
	say    func(string)
	home   tview.Primitive // has the focus when no control has

	bar    *widget.TabBar
	header *widget.Form
	pages  *tview.Pages
	forms  []*widget.Form
	play   *playForm
	build  *buildForm
}

func newPanel(world *liveWorld, arena *arena, graph *graph, router *widget.Router, say func(string), button buttonMaker, describe func()) *panel {
	p := &panel{world: world, router: router, say: say, home: arena, pages: widget.NewPages(), header: newHeader(world, button)}
	p.bar = widget.NewTabBar(tabNames, func(index int) { p.show(tab(index)) })
	p.play, p.build = newPlayForm(world), newBuildForm(world, &arena.sketch, button, describe)
	p.forms = []*widget.Form{
		p.play.Form, newFireForm(world, &arena.launcher, &arena.cue, button), p.build.Form, newBallForm(world, button), newLabForm(world, graph, button),
	}
	for i, form := range p.forms {
		p.pages.AddPage(tabNames[i], form, true, i == 0)
	}
	p.Flex = column().AddItem(p.header, 0, 0, false).AddItem(p.pages, 0, 1, false)
	p.SetBorderPadding(1, 1, 2, 2)
	p.build.onBall, p.build.onFill = p.showNewBall, func() { p.moveFocus(1) }
	arena.onGrab, arena.sketch.onBegin = p.showKind, func() { router.SetFocus(arena) }
	return p
}

func newHeader(world *liveWorld, button buttonMaker) *widget.Form {
	count := widget.NewBase(func(screen tcell.Screen, area widget.Rect) {
		const width = panelWidth - 4
		if rest := area.From(width + 2); rest.Width > 0 { // only the Lab is so wide, and it has no other clock
			widget.TextRight(screen, rest, "Clock "+clock(world.Time, world.Tempo), widget.Normal)
		}
		area.Width = min(area.Width, width)
		widget.TextRight(screen, widget.Text(screen, area, "Balls ", widget.Strong), printable.Count(len(world.Balls)), widget.Strong)
	})
	rows := []widget.Row{widget.Across(count), widget.Across(button("+"), button("-"), button("r")), widget.Across(button("space"), button("w"), button("c"))}
	withRestart := append(slices.Clip(rows), widget.Across(button("R")))
	return widget.NewForm(func(widget.Rect) []widget.Row {
		if world.Revision != 0 {
			return withRestart
		}
		return rows
	})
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
	if p.tab() == buildTab {
		return p.build.tool()
	}
	return tool{aims: p.tab() == fireTab, strikes: p.tab() == fireTab || p.world.hasTable() && p.tab() != ballTab}
}

// Draw implements tview.Primitive.
func (p *panel) Draw(screen tcell.Screen) {
	area := widget.RectOf(p)
	widget.Place(p.bar, widget.Frame(screen, area, widget.Line))
	p.bar.Draw(screen)
	header := min(headerHeight, max(0, area.Height-2))
	if header == area.Height-2 && p.pages.HasFocus() {
		header = 0
	}
	p.ResizeItem(p.header, header, 0)
	if area.Inset(2, 1).Width > 0 && area.Height > 2 {
		p.Flex.Draw(screen)
	}
	edge := area.Row(area.Height-1).Inset(2, 0)
	if caveat := p.caveat(); caveat != "" {
		edge = widget.TextRight(screen, edge, " "+caveat+" ", widget.Muted)
	}
	switch above, below := p.form().Hidden(); {
	case below > 0:
		widget.Text(screen, edge, "↓", widget.Accent)
	case above > 0:
		widget.Text(screen, edge, "↑", widget.Accent)
	}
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
	case w.ContactStiffness > 0: // a pile that has not moved since an edit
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

func (p *panel) controls() []widget.Control {
	return slices.Concat(p.header.Controls(), p.form().Controls())
}
