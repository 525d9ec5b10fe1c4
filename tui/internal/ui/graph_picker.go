package ui

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/widget"
)

// quantityPicker is the dialog that asks what to graph, and then against what.
type quantityPicker struct {
	*widget.Base
	window  *window
	filter  *widget.Field
	list    *tview.List
	options []quantityOption
	y       quantityOption // once it is chosen
}

type quantityOption struct{ key, label string }

func newQuantityPicker(w *window) *quantityPicker {
	p := &quantityPicker{window: w, filter: widget.NewField(""), list: tview.NewList().ShowSecondaryText(false)}
	p.list.SetMainTextStyle(widget.Normal).SetSelectedStyle(widget.Focused).SetBackgroundColor(tcell.ColorDefault)
	p.Base = widget.NewBase(p.draw)
	p.OnKey, p.OnMouse = p.key, p.mouse
	p.search()
	return p
}

// all puts first what is likeliest: the clock for the second axis, and a ball's quantities if there are few.
func (p *quantityPicker) all() (options []quantityOption) {
	world, subjects := p.window.world, []measure.Subject{measure.World, measure.Ball, measure.Zone}
	if p.y.key == "" && len(world.Balls) <= measure.MostCurves {
		subjects[0], subjects[1] = subjects[1], subjects[0]
	}
	for _, subject := range subjects {
		for _, q := range measure.All(subject, world.isDeep()) {
			if p.y.key == "" && q.Key != measure.Time || p.y.key != "" && !q.NeedsHistory() {
				options = append(options, quantityOption{q.Key, [...]string{"", "Ball: ", "Zone: "}[subject] + q.Name})
			}
		}
	}
	if p.y.key == "" {
		options = append(options, quantityOption{histogram, "Balls at each speed (histogram)"})
	}
	return options
}

func (p *quantityPicker) search() {
	words := strings.Fields(strings.ToLower(p.filter.Text()))
	p.options = slices.DeleteFunc(p.all(), func(o quantityOption) bool {
		own := strings.Fields(strings.ToLower(o.label))
		return slices.ContainsFunc(words, func(word string) bool {
			return !slices.ContainsFunc(own, func(candidate string) bool { return strings.HasPrefix(candidate, word) })
		})
	})
	p.list.Clear().SetOffset(0, 0)
	for _, o := range p.options {
		p.list.AddItem(widget.Literal(o.label), "", 0, nil)
	}
}

func (p *quantityPicker) draw(screen tcell.Screen, area widget.Rect) {
	title := "Graph what?"
	if p.y.key != "" {
		title = p.y.label + " against what?"
	}
	bounds := widget.DialogFrame(screen, area, title, 46, 19)
	p.filter.Draw(screen, widget.Text(screen, bounds.Row(0), "Find  ", widget.Muted))
	rows := widget.Rect{X: bounds.X, Y: bounds.Y + 2, Width: bounds.Width, Height: max(0, bounds.Height-3)}
	widget.Place(p.list, rows)
	p.list.Draw(screen)
	if top, _ := p.list.GetOffset(); len(p.options) > top+rows.Height {
		widget.Text(screen, bounds.Row(bounds.Height-1), "↓ more", widget.Muted)
	} else if len(p.options) == 0 {
		widget.Problem(screen, bounds, 2, "No quantity has such a name.")
	}
}

func (p *quantityPicker) move(direction int) {
	p.list.SetCurrentItem(max(0, p.list.GetCurrentItem()+direction))
}

func (p *quantityPicker) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		p.window.dialogs.close()
	case "Down", "Tab":
		p.move(1)
	case "Up", "Shift-Tab":
		p.move(-1)
	case "Enter":
		p.pick(p.list.GetCurrentItem())
	default:
		p.filter.Key(event)
		p.search()
	}
}

// Paste types into the filter.
func (p *quantityPicker) Paste(text string) {
	p.filter.Paste(text)
	p.search()
}

func (p *quantityPicker) mouse(m widget.Mouse) *widget.Drag {
	top, _ := p.list.GetOffset()
	if rows := widget.RectOf(p.list); m.Action == tview.MouseLeftClick && rows.Holds(m.X, m.Y) {
		p.pick(top + m.Y - rows.Y)
	} else {
		p.move(-m.Wheel())
	}
	return nil
}

func (p *quantityPicker) pick(index int) {
	if index >= len(p.options) {
		return
	}
	y, x := p.y.key, p.options[index].key
	if y == "" {
		y, x = x, ""
		if y != histogram && !measure.Find(y).NeedsHistory() {
			p.y, p.filter = p.options[index], widget.NewField("")
			p.search()
			return
		}
	}
	p.window.dialogs.close()
	p.window.graph.choose(y, x)
	p.window.showGraph()
}

// Hints implements widget.Dialog.
func (p *quantityPicker) Hints() []widget.Hint {
	return hintsOf("type", "to find", "↑↓", "choose", "Enter", "take it", "Esc", "cancel")
}
