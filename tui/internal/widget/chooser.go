package widget

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Chooser is a few words in a row, or in several, of which one is chosen. It is
// one stop for the Tab key: ← and → choose, and so does a click.
type Chooser struct {
	*Base

	// Press, if it is not nil, is called for Enter or after a click. Does says what it does.
	Press func()
	Does  string

	name    string
	options func() (all []string, chosen string)
	choose  func(option string)
}

const optionGap = 2 // columns

// NewChooser shows the options that a function returns, after a name that may be empty.
func NewChooser(name string, options func() (all []string, chosen string), choose func(option string)) *Chooser {
	c := &Chooser{name: name, options: options, choose: choose}
	c.Base = NewBase(c.draw)
	c.OnKey, c.OnMouse = c.key, c.mouse
	return c
}

// places wraps the options into an area's width. They line up with an entry's value if there is room.
func (c *Chooser) places(area Rect) (places []Rect) {
	all, _ := c.options()
	if c.name != "" {
		needed := -optionGap
		for _, option := range all {
			needed += Width(option) + optionGap
		}
		area = area.From(max(Width(c.name)+1, min(entryName, area.Width-needed)))
	}
	x, y := area.X, area.Y
	for _, option := range all {
		if x > area.X && x+Width(option) > area.X+area.Width {
			x, y = area.X, y+1
		}
		places = append(places, Rect{x, y, min(Width(option), area.Width), 1})
		x += Width(option) + optionGap
	}
	return places
}

// Row returns a row of a form that is tall enough for it at a width.
func (c *Chooser) Row(width int) Row {
	row := Across(c)
	for _, place := range c.places(Rect{Width: width}) {
		row.Extra = place.Y
	}
	return row
}

func (c *Chooser) draw(screen tcell.Screen, area Rect) {
	Text(screen, area, c.name, Muted)
	all, chosen := c.options()
	for i, place := range c.places(area) {
		style := Accent
		if all[i] == chosen && c.HasFocus() {
			style = Focused.Bold(true)
		} else if all[i] == chosen {
			style = Good.Bold(true).Underline(true)
		}
		if area.Contains(place.X, place.Y) {
			Text(screen, place, all[i], style)
		}
	}
}

func (c *Chooser) key(event *tcell.EventKey) {
	all, chosen := c.options()
	at := slices.Index(all, chosen)
	switch {
	case event.Key() == tcell.KeyEnter && c.Press != nil:
		c.Press()
	case event.Key() == tcell.KeyLeft:
		c.choose(all[(at+len(all)-1)%len(all)])
	default:
		c.choose(all[(at+1)%len(all)])
	}
}

func (c *Chooser) mouse(m Mouse) *Drag {
	at := slices.IndexFunc(c.places(RectOf(c)), func(place Rect) bool { return place.Contains(m.X, m.Y) })
	if m.Action != tview.MouseLeftDown || at < 0 {
		return nil
	}
	all, _ := c.options()
	c.choose(all[at])
	if c.Press != nil {
		c.Press()
	}
	return nil
}

// Name implements Control. One that has no label goes by the option that is chosen.
func (c *Chooser) Name() string {
	_, chosen := c.options()
	return cmp.Or(c.name, chosen)
}

// Takes implements Control.
func (c *Chooser) Takes(event *tcell.EventKey) bool {
	key := event.Key()
	return key == tcell.KeyEnter || (key == tcell.KeyLeft || key == tcell.KeyRight) && event.Modifiers() == 0
}

// Commit implements Control. Nothing is typed into a chooser.
func (c *Chooser) Commit() error { return nil }

// Hints implements Control.
func (c *Chooser) Hints() []Hint {
	if c.Press == nil {
		return []Hint{{"←→", "choose"}}
	}
	return []Hint{{"←→", "choose"}, {"Enter", c.Does}}
}
