package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// partSheet is the controls for the properties of one kind of part, a page at a time.
type partSheet struct {
	world *liveWorld
	kind  sim.Kind
	pages []page
	rows  [][]widget.Row // of each page, one a property
	pager *widget.Chooser
	open  string // the name of a page, which the selected part may lack
}

func newPartSheet(w *liveWorld, kind sim.Kind, isDeep bool) *partSheet {
	s := &partSheet{world: w, kind: kind, pages: pagesOf(kind, isDeep)}
	s.pager = widget.NewChooser("", s.pageNames, func(name string) { s.open = name })
	for _, page := range s.pages {
		var rows []widget.Row
		for _, p := range page.properties {
			rows = append(rows, widget.Across(s.control(p)))
		}
		s.rows = append(s.rows, rows)
	}
	return s
}

func (s *partSheet) control(p property) widget.Control {
	text := func() string { return p.text(s.world.part()) }
	if p.options == nil {
		return widget.NewEntry(p.name, text, func(typed string) error { return s.set(p, typed) })
	}
	return widget.NewChooser(p.name, func() ([]string, string) { return p.options, text() }, func(option string) {
		if option != text() && s.set(p, option) == nil {
			s.world.catchUp() // the next key chooses from here
		}
	})
}

func (s *partSheet) set(p property, typed string) error {
	apply, err := p.parse(typed, s.world)
	if err != nil {
		return err
	}
	kind, newEdit := s.kind, edit.Change
	if kind == sim.KindWall {
		newEdit = edit.Walls
	}
	s.world.editByHand(newEdit(p.name, func(part *edit.Part) error {
		if part.Kind != kind || !p.isOf(part) { // the view was behind
			return edit.ErrNothingSelected
		}
		apply(part)
		return nil
	}))
	return nil
}

func (s *partSheet) pageNames() (names []string, open string) {
	part := s.world.part()
	for _, page := range s.pages {
		if slices.ContainsFunc(page.properties, func(p property) bool { return p.isOf(part) }) {
			names = append(names, page.name)
		}
	}
	return names, names[max(0, slices.Index(names, s.open))]
}

// shown returns the rows for the selected part, and the name of their page.
func (s *partSheet) shown(width int) (rows []widget.Row, open string) {
	names, open := s.pageNames()
	if len(names) > 1 {
		rows = append(rows, s.pager.Row(width))
	}
	part, at := s.world.part(), slices.IndexFunc(s.pages, func(p page) bool { return p.name == open })
	for i, p := range s.pages[at].properties {
		if p.isOf(part) {
			rows = append(rows, s.rows[at][i])
		}
	}
	return rows, open
}
