package scene

import (
	"errors"
	"fmt"
	"strings"

	"example.com/carom/sim"
)

// alias is a column that gives a ball's key under another name, which [sim] knows nothing of.
type alias struct {
	key, label string
	cell       func(*sim.Ball) float64 // works back to what the table has
}

var aliasesByName = map[string]alias{
	"diameter": {key: "radius", cell: func(b *sim.Ball) float64 { return 2 * b.Radius }},
	"r":        {key: "radius", cell: func(b *sim.Ball) float64 { return b.Radius }},
	"m":        {key: "mass", cell: func(b *sim.Ball) float64 { return b.Mass }},
}

// aliases leaves out a column that an option may have overridden.
func (s *tabularReader) aliases() (aliases []alias) {
	for i, label := range s.labels {
		a, isAlias := aliasesByName[keyOf(label)]
		if isAlias && s.keys[i] != "" && !s.setsBalls && (a.key != "radius" || s.radius == 0) {
			a.label = label
			aliases = append(aliases, a)
		}
	}
	return aliases
}

// explain puts the column and its value before a ball's fault, if that is about the alias's key.
func (a alias) explain(err error, b *sim.Ball) error {
	var invalid *sim.InvalidError
	if !errors.As(err, &invalid) || !strings.Contains(invalid.Err.Error(), a.key+" ") {
		return err
	}
	return &sim.InvalidError{Kind: invalid.Kind, Index: invalid.Index, Err: fmt.Errorf("%s is %v, so %w", quote(a.label), a.cell(b), invalid.Err)}
}
