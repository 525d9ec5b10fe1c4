package ui

import (
	"slices"

	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/widget"
)

// quantityPicker is the dialog that asks what to graph, and then against what.
type quantityPicker struct {
	*widget.Picker
	world  *liveWorld
	y      string // the key of a quantity, once it is chosen
	onPick func(y, x string)
}

var subjectNames = map[measure.Subject]string{measure.World: "World", measure.Ball: "Ball", measure.Zone: "Zone", measure.Link: "Link"}

func newQuantityPicker(w *liveWorld, onPick func(y, x string), cancel func()) *quantityPicker {
	p := &quantityPicker{world: w, onPick: onPick}
	p.Picker = widget.NewPicker(p.search, cancel)
	p.Title, p.Prompt, p.Width = "Graph what?", "Find", 46
	p.NoMatch = "No quantity has such a name."
	return p
}

// all puts first what is likeliest: the clock for the second axis, and a ball's quantities if there are few.
func (p *quantityPicker) all() (items []widget.Item) {
	subjects := []measure.Subject{measure.World, measure.Ball, measure.Zone}
	if p.y == "" && len(p.world.Balls) <= measure.MostCurves {
		subjects[0], subjects[1] = subjects[1], subjects[0]
	}
	if len(p.world.Links) > 0 {
		subjects = slices.Insert(subjects, 1, measure.Link)
	}
	for _, subject := range subjects {
		group := subjectNames[subject]
		if subject == measure.Ball && len(p.world.Recording.Blocks) > 0 {
			group += " or block"
		}
		for _, q := range measure.All(subject, p.world.isDeep()) {
			if p.y == "" && q.Key != measure.Time || p.y != "" && !q.NeedsHistory() {
				items = append(items, widget.Item{Group: group, Name: q.Name, Pick: func() { p.pick(q.Key) }})
			}
		}
	}
	if p.y == "" {
		items = slices.Concat(items, p.histograms("Histogram", countKey), p.histograms("Histogram summed over time", meanCountKey))
	}
	return items
}

func (p *quantityPicker) histograms(group, y string) (items []widget.Item) {
	for _, q := range measure.All(measure.Ball, p.world.isDeep()) {
		if q.HasHistogram() {
			items = append(items, widget.Item{Group: group, Name: histogramTitle(q), Pick: func() { p.onPick(y, q.Key) }})
		}
	}
	return items
}

func (p *quantityPicker) search(typed string) []widget.Item {
	return slices.DeleteFunc(p.all(), func(item widget.Item) bool { return !item.Matches(typed) })
}

func (p *quantityPicker) pick(key string) {
	switch q := measure.Find(key); {
	case p.y != "":
		p.onPick(p.y, key)
	case q.NeedsHistory(): // it has its own second axis
		p.onPick(key, "")
	default:
		p.y, p.Title = key, q.Name+" against what?"
		p.SetText("")
	}
}

// Hints implements widget.Dialog.
func (p *quantityPicker) Hints() []widget.Hint {
	return hintsOf("type", "to find", "↑↓", "choose", "Enter", "take it", "Esc", "cancel")
}

func chooseGraph(w *window, _ int) {
	w.dialogs.open(newQuantityPicker(w.world, func(y, x string) {
		w.dialogs.close()
		w.graph.choose(y, x)
		w.showGraph()
	}, w.dialogs.close))
}
