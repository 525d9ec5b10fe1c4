package ui

import (
	"fmt"
	"strings"

	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// property is something of the world that a row of the panel shows and sets.
type property struct {
	name    string
	applies func(*liveWorld) bool // to the world and the selection as they are
	text    func(*liveWorld) string
	parse   func(typed string, w *liveWorld) (edit.Edit, error) // nil if it is only shown
	options []string                                            // if it is chosen, and not typed
	shown   func(*liveWorld) tview.Primitive                    // if it is a number that is only shown
	wants   string                                              // what to type, if a number does not say it all
}

// owner is what properties belong to: the selected thing, or the walls.
type owner[T any] struct {
	applies func(*liveWorld) bool
	current func(*liveWorld) T

	// edit wraps a mutation, which is made later, and again in each replay.
	edit func(name string, mutate func(T)) edit.Edit
}

// selected is the selected thing, if it is an E.
func selected[E edit.Element]() owner[E] { return selectedIf(func(E) bool { return true }) }

// selectedIf is the selected thing, if it is an E that passes a test.
func selectedIf[E edit.Element](passes func(E) bool) owner[E] {
	return owner[E]{
		applies: func(w *liveWorld) bool {
			e, isE := edit.ElementOf(w.Snapshot, w.Selected).(E)
			return isE && passes(e)
		},
		current: func(w *liveWorld) E { return edit.ElementOf(w.Snapshot, w.Selected).(E) },
		edit: func(name string, mutate func(E)) edit.Edit {
			return edit.Change(name, func(e E) error {
				if !passes(e) { // the view was behind
					return edit.ErrNothingSelected
				}
				mutate(e)
				return nil
			})
		},
	}
}

// when narrows an owner to some worlds.
func (o owner[T]) when(holds func(*liveWorld) bool) owner[T] {
	applies := o.applies
	o.applies = func(w *liveWorld) bool { return applies(w) && holds(w) }
	return o
}

// newProperty is a value of any type that can be written as text and read back.
func newProperty[T, V any](name string, of owner[T], text func(T) string, parse func(string) (V, error), set func(T, V)) property {
	return property{
		name: name, applies: of.applies, text: func(w *liveWorld) string { return text(of.current(w)) },
		parse: func(typed string, w *liveWorld) (edit.Edit, error) {
			value, err := parse(typed)
			return of.edit(name, func(t T) { set(t, value) }), err
		},
	}
}

func numberProperty[T any](name string, of owner[T], parse numberParser, get func(T) float64, set func(T, float64)) property {
	return newProperty(name, of, func(t T) string { return printable.Number(get(t), 6) }, parse, set)
}

// storedProperty is a number that its owner holds in a field.
func storedProperty[T any](name string, of owner[T], parse numberParser, field func(T) *float64) property {
	return numberProperty(name, of, parse, func(t T) float64 { return *field(t) }, func(t T, typed float64) { *field(t) = typed })
}

// derivedProperty is a number that takes the whole world to read, or an edit of its own to set.
func derivedProperty(name string, applies func(*liveWorld) bool, parse numberParser, get func(*liveWorld) float64, set func(name string, typed float64) edit.Edit) property {
	return property{
		name: name, applies: applies, text: func(w *liveWorld) string { return printable.Number(get(w), 6) },
		parse: func(typed string, _ *liveWorld) (edit.Edit, error) {
			number, err := parse(typed)
			return set(name, number), err
		},
	}
}

// optionalProperty is a number, or else a word that stands for having none.
func optionalProperty[T any](name, word string, of owner[T], parse numberParser, get func(T) sim.Coefficient, set func(T, sim.Coefficient)) property {
	text := func(t T) string {
		if value := get(t); value.IsStated() {
			return printable.Number(value.Or(0), 6)
		}
		return word
	}
	return newProperty(name, of, text, func(typed string) (sim.Coefficient, error) {
		if isAutomatic(typed) || strings.EqualFold(strings.TrimSpace(typed), word) {
			return sim.Coefficient{}, nil
		}
		number, err := parse(typed)
		if err != nil {
			return sim.Coefficient{}, fmt.Errorf("%w; or type %s", err, word)
		}
		return sim.Stated(number), nil
	}, set)
}

// switchProperty is one of two words.
func switchProperty[T any](name, off, on string, of owner[T], isOn func(T) bool, set func(T, bool)) property {
	text := func(t T) string {
		if isOn(t) {
			return on
		}
		return off
	}
	p := newProperty(name, of, text, func(chosen string) (bool, error) { return chosen == on, nil }, set)
	p.options = []string{off, on}
	return p
}

// readingProperty is only shown.
func readingProperty(name string, text func(*liveWorld) string) property {
	return property{name: name, applies: always, text: text}
}

// measuredProperty is a number that is only shown.
func measuredProperty(name string, applies func(*liveWorld) bool, digits int, d measure.Dimension, get func(*liveWorld) float64) property {
	return property{name: name, applies: applies, shown: func(w *liveWorld) tview.Primitive { return w.reading(name, get(w), digits, d) }}
}

func always(*liveWorld) bool { return true }

func statedIf(isStated bool, value float64) sim.Coefficient {
	if isStated {
		return sim.Stated(value)
	}
	return sim.Coefficient{}
}

func (p property) wanting(what string) property {
	p.wants = what
	return p
}

// surfaceProperties leaves the upper limit on friction to the simulation, which names it when it refuses.
func surfaceProperties[T any](of owner[T], surface func(T) *sim.Surface) []property {
	coefficient := func(name string, parse numberParser, field func(*sim.Surface) *sim.Coefficient) property {
		return optionalProperty(name, "scene", of, parse,
			func(t T) sim.Coefficient { return *field(surface(t)) },
			func(t T, value sim.Coefficient) { *field(surface(t)) = value })
	}
	return []property{
		coefficient("Bounce", between(0, 1), func(s *sim.Surface) *sim.Coefficient { return &s.Restitution }),
		coefficient("Friction", notNegative, func(s *sim.Surface) *sim.Coefficient { return &s.Friction }),
		coefficient("Rolling", notNegative, func(s *sim.Surface) *sim.Coefficient { return &s.RollingFriction }),
	}
}

// heatProperties are a temperature, and the balls' own to judge it by.
func heatProperties[T any](of owner[T], temperature func(T) *sim.Coefficient) []property {
	return []property{
		optionalProperty("Temperature", "none", of, notNegative,
			func(t T) sim.Coefficient { return *temperature(t) }, func(t T, value sim.Coefficient) { *temperature(t) = value }),
		measuredProperty("Balls are at", always, 3, measure.Energy, func(w *liveWorld) float64 { return w.Temperature() }),
	}
}

func (p property) control(w *liveWorld) widget.Control {
	text := func() string { return p.text(w) }
	set := func(typed string) error {
		e, err := p.parse(typed, w)
		if err == nil {
			w.editByHand(e)
		}
		return err
	}
	if p.options == nil {
		entry := w.entry(p.name, text, set)
		entry.Wants = p.wants
		return entry
	}
	return widget.NewChooser(p.name, func() ([]string, string) { return p.options, text() }, func(option string) {
		if option != text() {
			_ = set(option) // an option always parses
			w.catchUp()     // the next key chooses from here
		}
	})
}

// propertyRows makes the controls once, since they have a state. The result returns those that apply now.
func propertyRows(w *liveWorld, properties []property) func() []widget.Row {
	controls := make([]widget.Row, len(properties))
	for i, p := range properties {
		if p.parse != nil {
			controls[i] = widget.Across(p.control(w))
		}
	}
	return func() (rows []widget.Row) {
		for i, p := range properties {
			switch {
			case !p.applies(w):
			case p.shown != nil:
				rows = append(rows, widget.Across(p.shown(w)))
			case p.parse == nil:
				rows = append(rows, reading(p.name, p.text(w)))
			default:
				rows = append(rows, controls[i])
			}
		}
		return rows
	}
}
