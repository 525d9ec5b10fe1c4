package ui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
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

var tabNames = [...]string{"Play", "Fire", "Build", "Ball", "Lab"}

type panel struct {
	tab            tab
	hidden, forced bool // by a key, against the rule for the window's size
	focus          string
	editor         *widget.Field // nil until the focused field is typed into
}

// commonControls is how many controls stand at the top of every tab.
const commonControls = 6

// panelArea is worked out afresh, so a click can follow a key with no frame between.
func (u *ui) panelArea() widget.Rect {
	area := u.window()
	_, report := u.reportHeights()
	area.Height -= u.statusHeight() + report
	return area.From(area.Width - u.panelWidth(u.panel.tab))
}

func (u *ui) rows(room widget.Rect) []row {
	count := control{draw: func(area widget.Rect, _ bool) {
		area.Width = min(area.Width, panelWidth-4)
		widget.TextRight(u.screen, widget.Text(u.screen, area, "Balls ", widget.Strong), plain.Count(len(u.view.Balls)), widget.Strong)
	}}
	rows := []row{
		{count},
		{u.keyButton("+", false), u.keyButton("-", false), u.keyButton("r", false)},
		{u.keyButton("space", u.view.Paused), u.keyButton("w", false), u.keyButton("c", false)},
		nil,
	}
	room.Height -= len(rows)
	own := [...]func(widget.Rect) []row{u.playRows, u.fireRows, u.buildRows, u.ballRows, u.labRows}
	return append(rows, own[u.panel.tab](room)...)
}

// arrange gives each control its place, scrolled so that the focused one has one.
func (u *ui) arrange() (controls []control) {
	if !u.showsPanel() {
		return nil
	}
	room := u.panelArea().Inset(2, 1)
	rows := u.rows(room)
	holdsFocus := func(r row) bool {
		return slices.ContainsFunc(r, func(c control) bool { return c.id != "" && c.id == u.panel.focus })
	}
	scroll := max(0, slices.IndexFunc(rows, holdsFocus)+1-room.Height)
	for i, r := range rows {
		rest := room.Row(i - scroll)
		for _, c := range r {
			if c.area = rest; c.width > 0 {
				c.area.Width = min(c.width, rest.Width)
			}
			controls, rest = append(controls, c), rest.From(c.width+1)
		}
	}
	return controls
}

func (u *ui) tabAreas() (areas [len(tabNames)]widget.Rect) {
	rest := u.panelArea().Row(0).Inset(2, 0)
	for i, name := range tabNames {
		areas[i] = rest
		areas[i].Width, rest = min(len(name), rest.Width), rest.From(len(name)+1)
	}
	return areas
}

func (u *ui) drawPanel(area widget.Rect) {
	widget.Frame(u.screen, area, widget.Line)
	for i, place := range u.tabAreas() {
		style := widget.Muted
		if tab(i) == u.panel.tab {
			style = widget.Accent.Bold(true).Underline(true)
		}
		if place.Width > 0 {
			widget.Fill(u.screen, place.Inset(-1, 0), ' ', widget.Normal)
			widget.Text(u.screen, place, tabNames[i], style)
		}
	}
	widget.TextRight(u.screen, area.Row(area.Height-1).Inset(2, 0), " "+u.exactness()+" ", widget.Muted)
	for _, c := range u.arrange() {
		if c.area.Width > 0 {
			c.draw(c.area, c.id != "" && c.id == u.panel.focus)
		}
	}
}

// exactness says how much of the world is in lasting contact, and so moves only approximately.
func (u *ui) exactness() string {
	v := u.view
	bodies := len(v.Balls)
	for i := range v.Obstacles {
		if v.Obstacles[i].IsBlock() {
			bodies++
		}
	}
	switch {
	case v.Jams > 0:
		return "a jam lost energy"
	case v.Stats.Stepped > 0:
		return fmt.Sprintf("%d%% approximate", max(1, 100*v.Stats.Stepped/bodies))
	case v.ContactStiffness > 0: // a pile that has not moved since an edit
		return "pile: approximate"
	}
	return "all exact"
}

func (u *ui) showsTab(t tab) bool { return u.panel.tab == t && u.showsPanel() }

func (u *ui) openTab(t tab) {
	u.leaveControl()
	if u.panel.tab = t; !u.showsPanel() {
		u.togglePanel()
	}
}

// selectNext also opens the tab that shows what was selected.
func (u *ui) selectNext(kind sim.Kind, direction int) {
	u.seat.SelectNext(kind, direction)
	u.showTabFor(kind)
}

func (u *ui) showTabFor(kind sim.Kind) {
	t := ballTab
	if kind == sim.KindObstacle {
		t = buildTab
	}
	if u.panel.tab != t && u.panel.tab != labTab {
		u.leaveControl()
		u.panel.tab = t
	}
}

func (u *ui) focusable() []control {
	return slices.DeleteFunc(u.arrange(), func(c control) bool { return c.id == "" })
}

func (u *ui) focused() *control {
	if u.panel.focus == "" {
		return nil
	}
	for _, c := range u.focusable() {
		if c.id == u.panel.focus {
			return &c
		}
	}
	return nil
}

func (u *ui) leaveControl() { u.panel.focus, u.panel.editor = "", nil }

// moveFocus starts, on any tab but the first, at the tab's own controls.
func (u *ui) moveFocus(direction int) {
	if !u.showsPanel() {
		u.togglePanel()
	}
	u.catchUp()
	controls := u.focusable()
	next := slices.IndexFunc(controls, func(c control) bool { return c.id == u.panel.focus })
	switch {
	case next >= 0:
		next += direction
	case direction > 0 && u.panel.tab == playTab:
		next = 0
	case direction > 0:
		next = commonControls
	}
	if u.leaveControl(); len(controls) > 0 {
		u.panel.focus = controls[(next+len(controls))%len(controls)].id
	}
}

// catchUp waits briefly for the commands sent so far, since which controls there
// are depends on what they select.
func (u *ui) catchUp() {
	if u.panel.tab == ballTab || u.panel.tab == buildTab {
		u.seat.Sync()
		u.refresh()
	}
}

// panelKey gives a key to the focused control, and reports whether it took it.
func (u *ui) panelKey(event *tcell.EventKey) bool {
	c := u.focused()
	if c == nil {
		u.leaveControl()
		return false
	}
	switch name := keyName(event); {
	case name == "Esc":
		u.leaveControl()
	case name == "Tab" || name == "Down":
		u.commitThen(c, func() { u.moveFocus(1) })
	case name == "Shift-Tab" || name == "Up":
		u.commitThen(c, func() { u.moveFocus(-1) })
	case name == "Enter" && c.press != nil:
		c.press()
	case name == "Enter":
		u.commitThen(c, u.leaveControl)
	case c.enter != nil:
		if u.panel.editor == nil && event.Key() == tcell.KeyRune {
			u.panel.editor = widget.NewField("") // typing replaces the value
		} else if u.panel.editor == nil {
			u.panel.editor = widget.NewField(c.value)
		}
		u.panel.editor.Key(event)
	case name == "Left" || name == "Right":
		direction := 1
		if name == "Left" {
			direction = -1
		}
		if c.nudge != nil {
			c.nudge(direction)
		} else {
			u.moveFocus(direction)
		}
	default:
		return false
	}
	return true
}

// commitThen sets a field to what was typed, and goes on unless that is refused.
func (u *ui) commitThen(c *control, next func()) {
	if editor := u.panel.editor; editor != nil && c.enter != nil {
		if err := c.enter(editor.Text()); err != nil {
			u.say(c.id + ": " + err.Error())
			return
		}
	}
	next()
}
