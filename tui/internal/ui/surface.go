package ui

import (
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/widget"
)

// unstated stands in an entry for a coefficient that is left to the scene, or to the other party.
const unstated = "scene"

var coefficients = []struct {
	name string
	most float64
	of   func(*sim.Surface) *sim.Coefficient
}{
	{"Bounce", 1, func(s *sim.Surface) *sim.Coefficient { return &s.Restitution }},
	{"Friction", 100, func(s *sim.Surface) *sim.Coefficient { return &s.Friction }},
	{"Rolling", 100, func(s *sim.Surface) *sim.Coefficient { return &s.RollingFriction }},
}

// surfaceEntries shows a ball's surface, and passes each change on to be made.
func surfaceEntries(surface func() sim.Surface, edit func(name string, change func(*sim.Surface))) (rows []widget.Row) {
	for _, c := range coefficients {
		text := func() string {
			s := surface()
			return optionalText(*c.of(&s), unstated)
		}
		rows = append(rows, widget.Across(widget.NewEntry(c.name, text, func(typed string) error {
			value, err := parseOptional(typed, unstated, between(0, c.most))
			if err == nil {
				edit(strings.ToLower(c.name), func(s *sim.Surface) { *c.of(s) = value })
			}
			return err
		})))
	}
	return rows
}
