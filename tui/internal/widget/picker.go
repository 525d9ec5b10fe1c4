package widget

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Item is a line of a picker's list. The items of a group must be next to each other.
type Item struct {
	Group, Name, About string // an empty group has no title
	Key                string // that does the same; it stands at the right
	IsUnavailable      bool   // grey; it can still be picked, to hear why
	Value              string // for the caller
	Pick               func()
}

// Matches reports whether each typed word begins a word of the item.
func (item Item) Matches(typed string) bool {
	own := strings.ToLower(" " + item.Group + " " + item.Name + " " + item.About)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(word string) bool { return !strings.Contains(own, " "+word) })
}

// Picker is a dialog with a field over a list, which is searched afresh as the
// field changes. Each group of the list is under its title, which cannot be chosen.
type Picker struct {
	*Base
	Title, Prompt string
	Width         int    // at most
	Height        int    // of the list, at most; 0 for no limit
	Problem       string // is shown under the list, until the next search
	NoMatch       string // is shown in place of an empty list

	// PickText, if it is not nil, lets Enter take the field's text in place of an item, and Tab complete it.
	PickText func(text string)

	// Aside, if it is not nil, draws what goes with the highlighted item beside the list. The dialog then fills its area.
	Aside func(tcell.Screen, Rect)

	search func(text string) []Item
	cancel func()
	field  *Field
	items  []Item
	lines  []pickerLine
	chosen int // an index into items, or theText

	tallest int  // the most lines that the list has had, so that the frame holds still during a search
	list    Rect // as last drawn
	scroll  int  // lines
}

// pickerLine is an item, or the title of the group that begins with it.
type pickerLine struct {
	item    int
	isTitle bool
}

const (
	theText    = -1
	pickerName = 13 // columns

	// Beside an aside the list has only names, unless the dialog has room for two lists that tell what each is about.
	narrowList, wideList = 18, 76

	// An area smaller than this has no aside.
	asideWidth, asideHeight = 50, 10
)

// NewPicker lists what search returns for the text in the field. Esc calls cancel.
func NewPicker(search func(text string) []Item, cancel func()) *Picker {
	p := &Picker{search: search, cancel: cancel}
	p.Base = NewBase(p.draw)
	p.OnKey, p.OnMouse = p.key, p.mouse
	p.SetText("")
	return p
}

// Text returns what is in the field.
func (p *Picker) Text() string { return p.field.Text() }

// SetText replaces what is in the field.
func (p *Picker) SetText(text string) {
	p.field = NewField(text)
	p.refresh()
}

// Paste types into the field.
func (p *Picker) Paste(text string) {
	p.field.Paste(text)
	p.refresh()
}

func (p *Picker) refresh() {
	p.items, p.lines, p.Problem = p.search(p.Text()), nil, ""
	for i, item := range p.items {
		if item.Group != "" && (i == 0 || item.Group != p.items[i-1].Group) {
			p.lines = append(p.lines, pickerLine{item: i, isTitle: true})
		}
		p.lines = append(p.lines, pickerLine{item: i})
	}
	p.chosen, p.scroll, p.tallest = 0, 0, max(p.tallest, len(p.lines))
	if len(p.items) == 0 || p.PickText != nil && p.Text() != "" && len(p.items) > 1 {
		p.chosen = theText
	}
}

// Highlighted returns the item that Enter would pick, or else the zero value.
func (p *Picker) Highlighted() Item {
	at := p.chosen
	if at == theText {
		at = slices.IndexFunc(p.items, func(item Item) bool { return item.Name == p.Text() })
	}
	if at < 0 {
		return Item{}
	}
	return p.items[at]
}

// ShowsAside reports whether it has one, and room for it where it was last placed.
func (p *Picker) ShowsAside() bool {
	return p.Aside != nil && RectOf(p).Width >= asideWidth && RectOf(p).Height >= asideHeight
}

// move goes down the list or up it, and from its top to the text, if that can be picked.
func (p *Picker) move(items int) {
	first := 0
	if p.PickText != nil && p.Text() != "" {
		first = theText
	}
	p.chosen = min(max(first, p.chosen+items), len(p.items)-1)
}

// turnPage moves the choice and the list together, by the list's height.
func (p *Picker) turnPage(direction int) {
	if len(p.lines) > 0 {
		by := direction * max(p.list.Height, 1)
		p.chosen = p.lines[max(0, min(p.chosenLine()+by, len(p.lines)-1))].item
		p.scroll += by
	}
}

func (p *Picker) chosenLine() int { return max(0, slices.Index(p.lines, pickerLine{item: p.chosen})) }

func (p *Picker) key(event *tcell.EventKey) {
	switch key := event.Key(); {
	case key == tcell.KeyEsc:
		p.cancel()
	case key == tcell.KeyEnter && p.chosen != theText:
		p.items[p.chosen].Pick()
	case key == tcell.KeyEnter && p.PickText != nil:
		p.PickText(p.Text())
	case key == tcell.KeyTab && p.PickText != nil:
		p.complete()
	case key == tcell.KeyDown || key == tcell.KeyTab:
		p.move(1)
	case key == tcell.KeyUp || key == tcell.KeyBacktab:
		p.move(-1)
	case key == tcell.KeyPgDn:
		p.turnPage(1)
	case key == tcell.KeyPgUp:
		p.turnPage(-1)
	default:
		p.field.Key(event)
		p.refresh()
	}
}

func (p *Picker) complete() {
	var names []string
	for _, item := range p.items {
		names = append(names, item.Name)
	}
	p.SetText(Complete(p.Text(), names))
}

func (p *Picker) mouse(m Mouse) *Drag {
	switch at := p.scroll + m.Y - p.list.Y; {
	case m.Wheel() != 0:
		p.move(-m.Wheel())
	case m.Action == tview.MouseLeftClick && p.list.Contains(m.X, m.Y) && at < len(p.lines) && !p.lines[at].isTitle:
		p.chosen = p.lines[at].item
		p.items[p.chosen].Pick()
	}
	return nil
}

func (p *Picker) draw(screen tcell.Screen, area Rect) {
	const problemRows = 3
	width, height := p.Width, 1+max(min(p.tallest, cmp.Or(p.Height, p.tallest)), problemRows)
	if p.ShowsAside() {
		width, height = area.Width, area.Height
	}
	inner := DialogFrame(screen, area, p.Title, width, height)
	p.field.Draw(screen, Text(screen, inner.Row(0), p.Prompt+"  ", Muted))
	problem := p.Problem
	if len(p.items) == 0 {
		problem = cmp.Or(problem, p.NoMatch)
	}
	taken := 1 + len(Wrap(problem, inner.Width, problemRows))
	p.list = Rect{inner.X, inner.Y + 1, inner.Width, max(0, inner.Height-taken)}
	problemRow := 1 + min(p.list.Height, len(p.lines))
	if p.ShowsAside() && len(p.items) > 0 {
		aside := p.list.From(p.listWidth(inner.Width) + itemGap)
		p.list.Width, problemRow = p.listWidth(inner.Width), 1+p.list.Height
		p.Aside(screen, aside)
	}
	Problem(screen, inner, problemRow, problem)

	at := p.chosenLine() // the line above it is kept in view too, since that may be its title
	p.scroll = max(0, min(p.scroll, at-1, len(p.lines)-p.list.Height), at+1-p.list.Height)
	below := 0
	for i, line := range p.lines {
		p.drawLine(screen, p.list.Row(i-p.scroll), line)
		if i-p.scroll >= p.list.Height && !line.isTitle {
			below++
		}
	}
	if below > 0 {
		TextRight(screen, Rect{inner.X, inner.Y + inner.Height, p.list.Width, 1}, fmt.Sprintf(" ↓ %d more ", below), Accent)
	}
}

// listWidth is the list's part of a width that it shares with the aside.
func (p *Picker) listWidth(shared int) int {
	if shared >= 2*wideList {
		return wideList
	}
	width := narrowList
	for _, item := range p.items {
		width = max(width, Width(item.Name))
	}
	return min(width, shared*2/5)
}

func (p *Picker) drawLine(screen tcell.Screen, area Rect, line pickerLine) {
	item := p.items[line.item]
	if line.isTitle {
		Rule(screen, area, item.Group)
		return
	}
	name, about, key := Normal, Muted, Accent.Bold(true)
	if line.item == p.chosen {
		name, about, key = Focused.Bold(true), Focused, Focused.Bold(true)
		Fill(screen, area, ' ', Focused)
	} else if item.IsUnavailable {
		name, key = Muted, Muted
	}
	area = TextRight(screen, area, item.Key, key)
	Text(screen, area, item.Name, name)
	if !p.ShowsAside() || p.list.Width == wideList {
		Text(screen, area.From(max(pickerName, Width(item.Name)+itemGap)), item.About, about)
	}
}
