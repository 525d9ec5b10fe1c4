package geom

import (
	"math"
	"slices"
	"testing"
)

// box has whole coordinates, so that many only touch.
func (c chance) box() Box {
	x, y := float64(c.IntN(30)), float64(c.IntN(30))
	return Box{x, y, x + float64(c.IntN(6)), y + float64(c.IntN(6))}
}

func TestATreeFindsWhatAScanDoes(t *testing.T) {
	c := seeded()
	for name, boxAt := range map[string]func(i int) Box{
		"random":      func(int) Box { return c.box() },
		"all alike":   func(int) Box { return Box{5, 5, 20, 20} },
		"ever closer": func(i int) Box { return Bound(xy(math.Ldexp(30, -i), 9)) },
	} {
		for _, count := range []int{0, 1, 2, 3, 200} {
			boxes := make([]Box, count)
			for i := range boxes {
				boxes[i] = boxAt(i)
			}
			tree := NewTree(boxes)
			for range 200 {
				query, want := c.box(), []int(nil)
				for i, b := range boxes {
					if max(b.Left, query.Left) <= min(b.Right, query.Right) && max(b.Top, query.Top) <= min(b.Bottom, query.Bottom) {
						want = append(want, i)
					}
				}
				if got := slices.Sorted(tree.Query(query)); !slices.Equal(got, want) {
					t.Fatalf("%s: %v meets %v, want %v", name, query, got, want)
				}
			}
		}
	}
}

func TestATreePrunesMostOfAGrid(t *testing.T) {
	var boxes []Box
	for _, site := range seeded().Perm(1024) {
		boxes = append(boxes, Bound(xy(float64(site%32), float64(site/32))))
	}
	entered := 0
	for _, node := range NewTree(boxes) {
		if node.box.Overlaps(Bound(xy(7, 20))) {
			entered++
		}
	}
	wantNear(t, "the nodes that a search enters", float64(entered), 1+math.Log2(1024), 0)
}

func TestASearchStopsWhenAsked(t *testing.T) {
	calls := 0
	NewTree(make([]Box, 5)).Query(Box{})(func(int) bool {
		calls++
		return calls < 2
	})
	wantNear(t, "the calls", float64(calls), 2, 0)
}
