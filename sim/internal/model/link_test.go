package model

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

func TestLinksAreListedAsAMapWouldListThem(t *testing.T) {
	const bodies = 6
	c, want := testkit.Seeded(), map[int32]Link{}
	var links Links
	for range 1000 {
		handle := c.Int32N(12)
		before, count := links.Clone(), len(want)
		if _, isUsed := want[handle]; isUsed {
			links.Remove(handle)
			delete(want, handle)
		} else if l := (Link{Type: LinkType(c.IntN(3)), A: c.Int32N(bodies), B: c.Int32N(bodies+1) - 1, Length: c.Float64()}); l.A != l.B && len(want) < 12 {
			want[links.Add(l)] = l
		}
		testkit.Equal(t, "links, and those of an earlier clone", [2]int{links.Len(), before.Len()}, [2]int{len(want), count})
		for id := range int32(bodies) {
			var own []int32
			hasRod := false
			for handle, l := range want {
				testkit.Equal(t, "link", *links.At(handle), l)
				if l.A == id || l.B == id {
					own, hasRod = append(own, handle), hasRod || l.Type == Rod && (l.A == 0 || l.B == 0) && id != 0
				}
			}
			slices.Sort(own)
			if got := slices.Sorted(links.Of(id)); !slices.Equal(got, own) || links.Holds(id) != (len(own) > 0) || links.HasRod(id, 0) != hasRod {
				t.Fatalf("body %d has %v of %v", id, got, want)
			}
		}
	}
}

func TestALinkPressesByHookesLawOrByItsSwing(t *testing.T) {
	spring, rod := Link{Type: Spring, Length: 7, Stiffness: 10, Damping: 3}, Link{Length: 5}
	testkit.Equal(t, "pull", spring.Pull(9, -1), 17)
	testkit.Near(t, "a spring's", spring.Pressing(geom.Vec{X: 3, Y: 4}, geom.Vec{X: 5}, 0.5), 5.5, 1e-14)
	testkit.Near(t, "a rod's", rod.Pressing(geom.Vec{X: 3, Y: 4}, geom.Vec{X: 8, Y: -6}, 0.5), 20, 1e-14)
}
