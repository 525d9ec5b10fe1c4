package ui

import (
	"errors"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

// change is what typing or choosing does to a part. It is made later, and again in each replay.
type change func(*edit.Part)

// property is a row of the Build tab, for the parts that have it.
type property struct {
	name    string
	isOf    func(*edit.Part) bool
	text    func(*edit.Part) string
	parse   func(typed string, w *liveWorld) (change, error)
	options []string // if it is chosen, and not typed
}

func numberProperty(name string, isOf func(*edit.Part) bool, parse func(string) (float64, error), get func(*edit.Part) float64, set func(*edit.Part, float64)) property {
	return property{
		name: name, isOf: isOf, text: func(p *edit.Part) string { return printable.Number(get(p), 6) },
		parse: func(typed string, _ *liveWorld) (change, error) {
			number, err := parse(typed)
			return func(p *edit.Part) { set(p, number) }, err
		},
	}
}

// storedProperty is a number that a part holds.
func storedProperty(name string, isOf func(*edit.Part) bool, parse func(string) (float64, error), of func(*edit.Part) *float64) property {
	return numberProperty(name, isOf, parse, func(p *edit.Part) float64 { return *of(p) }, func(p *edit.Part, typed float64) { *of(p) = typed })
}

// optionalProperty is a number, or else a word that stands for having none.
func optionalProperty(name, word string, isOf func(*edit.Part) bool, parse func(string) (float64, error), get func(*edit.Part) sim.Coefficient, set func(*edit.Part, sim.Coefficient)) property {
	return property{
		name: name, isOf: isOf, text: func(p *edit.Part) string { return optionalText(get(p), word) },
		parse: func(typed string, _ *liveWorld) (change, error) {
			value, err := parseOptional(typed, word, parse)
			return func(p *edit.Part) { set(p, value) }, err
		},
	}
}

// switchProperty is one of two words. The second is on.
func switchProperty(name, off, on string, isOf, isOn func(*edit.Part) bool, set func(*edit.Part, bool)) property {
	return property{
		name: name, isOf: isOf, options: []string{off, on},
		text: func(p *edit.Part) string {
			if isOn(p) {
				return on
			}
			return off
		},
		parse: func(chosen string, _ *liveWorld) (change, error) {
			return func(p *edit.Part) { set(p, chosen == on) }, nil
		},
	}
}

func optionalText(value sim.Coefficient, word string) string {
	if value.IsStated() {
		return printable.Number(value.Or(0), 6)
	}
	return word
}

func parseOptional(text, word string, parse func(string) (float64, error)) (sim.Coefficient, error) {
	if isAutomatic(text) || strings.EqualFold(strings.TrimSpace(text), word) {
		return sim.Coefficient{}, nil
	}
	value, err := parse(text)
	if err != nil {
		return sim.Coefficient{}, errors.New(err.Error() + "; or type " + word)
	}
	return sim.Stated(value), nil
}
