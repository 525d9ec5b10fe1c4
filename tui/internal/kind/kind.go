// Package kind has the table in which each layer of the screen describes the kinds of thing in a
// world. A new kind is one more parameter of [NewTable], so a layer that lacks it does not compile.
//
// Of carom it imports only sim.
package kind

import (
	"iter"
	"slices"

	"example.com/carom/sim"
)

// Table has a row for each of [sim.Kinds].
type Table[Row any] map[sim.Kind]Row

// NewTable takes every row.
func NewTable[Row any](ball, obstacle, source, zone, link Row) Table[Row] {
	return Table[Row]{sim.KindBall: ball, sim.KindObstacle: obstacle, sim.KindSource: source, sim.KindZone: zone, sim.KindLink: link}
}

// Rows goes in the order of [sim.Kinds].
func (t Table[Row]) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, kind := range sim.Kinds() {
			if !yield(t[kind]) {
				return
			}
		}
	}
}

// Parts are what a machine is built of: every kind but the ball.
var Parts = slices.DeleteFunc(sim.Kinds(), func(kind sim.Kind) bool { return kind == sim.KindBall })

// IsPart reports whether a thing is of one of the Parts.
func IsPart(id sim.ID) bool { return slices.Contains(Parts, id.Kind) }
