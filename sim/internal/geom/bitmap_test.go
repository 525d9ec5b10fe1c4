package geom

import (
	"maps"
	"slices"
	"testing"
)

func (c chance) rows() (rows []string) {
	width := 1 + c.IntN(9)
	for range 1 + c.IntN(9) {
		row := make([]byte, width)
		for x := range row {
			row[x] = "#."[c.IntN(2)]
		}
		rows = append(rows, string(row))
	}
	return rows
}

// exposedSides has the midpoint of each side that only one solid cell has.
func exposedSides(rows []string) map[Vec]bool {
	sides := map[Vec]bool{}
	for y, row := range rows {
		for x := range row {
			for _, offset := range []Vec{xy(0.5, 0), xy(0.5, 1), xy(0, 0.5), xy(1, 0.5)} {
				side := xy(float64(x), float64(y)).Add(offset)
				sides[side] = sides[side] != (row[x] == '#')
			}
		}
	}
	maps.DeleteFunc(sides, func(_ Vec, isExposed bool) bool { return !isExposed })
	return sides
}

func TestABitmapsEdgesAreItsExposedSidesMerged(t *testing.T) {
	c := seeded()
	for range 300 {
		rows := c.rows()
		b, want, got := NewBitmap(rows), exposedSides(rows), map[Vec]bool{}
		for k := range b.Edges() {
			from, to := b.Edge(k)
			along, length := Direction(to.Sub(from))
			if length == 0 || want[from.Sub(along.Scale(0.5))] || want[to.Add(along.Scale(0.5))] {
				t.Fatalf("%q: the edge from %v to %v stops short", rows, from, to)
			}
			for at := 0.5; at < length; at++ {
				side := from.Add(along.Scale(at))
				got[side] = true
				if found := slices.Collect(b.Index.Query(Bound(side))); !slices.Equal(found, []int{k}) {
					t.Fatalf("%q: the index has %v at %v, want %d", rows, found, side, k)
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%q has the sides %v, want %v", rows, got, want)
		}
	}
}

func TestABitmapHoldsOnlyItsSolidCells(t *testing.T) {
	b := NewBitmap([]string{"#.#", "##."})
	for p, want := range map[Vec]bool{
		xy(0, 0): true, xy(2.9, 0.9): true, xy(1.5, 1.5): true, xy(1.5, 0.5): false,
		xy(-0.5, 0.5): false, xy(0.5, -0.5): false, xy(3, 0.5): false, xy(0.5, 2): false, xy(1e30, 0): false,
	} {
		if b.Contains(p) != want {
			t.Errorf("at %v: want %v", p, want)
		}
	}
}
