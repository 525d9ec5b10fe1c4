package disjoint

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/testkit"
)

func TestSetsAreNumberedAsRelabellingWould(t *testing.T) {
	c := testkit.Seeded()
	for range 200 {
		n := 1 + c.Int32N(40)
		sets, labels := make(Sets, n), make([]int32, n)
		sets.Separate(0, int(n))
		for i := range n {
			labels[i] = i
		}
		for range c.Int32N(n) {
			a, b := c.Int32N(n), c.Int32N(n)
			sets.Unite(a, b)
			for i, from, to := 0, labels[a], labels[b]; i < len(labels); i++ {
				if labels[i] == from {
					labels[i] = to
				}
			}
		}
		count, seen := sets.Number(), []int32{}
		for i, label := range labels {
			if !slices.Contains(seen, label) {
				seen = append(seen, label)
			}
			testkit.Equal(t, "number", int(sets[i]), slices.Index(seen, label))
		}
		testkit.Equal(t, "count", count, len(seen))
	}
}
