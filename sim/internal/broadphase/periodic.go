package broadphase

import (
	"cmp"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// periodicPairs also finds, each once, the pairs that meet only across a seam.
func (f *Finder) periodicPairs(spheres []Sphere, arena geom.Vec, period *geom.Period, limit int) ([]Pair, bool) {
	f.images, f.owners, f.across = append(f.images[:0], spheres...), f.owners[:0], f.across[:0]
	for i, s := range spheres {
		for centre := range period.Images(s.Centre, s.Radius) {
			if centre != s.Centre {
				f.images, f.owners = append(f.images, Sphere{centre, s.Radius}), append(f.owners, int32(i))
			}
		}
	}
	ownerOf := func(i int32) int32 {
		if image := int(i) - len(spheres); image >= 0 {
			return f.owners[image]
		}
		return i
	}
	found, isComplete := f.directPairs(f.images, arena, limit)
	pairs := found[:0]
	for _, p := range found {
		a, b := ownerOf(p.A), ownerOf(p.B)
		d, reach := spheres[a].Centre.Sub(spheres[b].Centre), spheres[a].Radius+spheres[b].Radius
		if p == (Pair{a, b}) {
			pairs = append(pairs, p)
		} else if d.Dot(d) >= reach*reach {
			f.across = append(f.across, Pair{min(a, b), max(a, b)})
		}
	}
	slices.SortFunc(f.across, func(p, q Pair) int { return int(cmp.Or(p.A-q.A, p.B-q.B)) })
	return append(pairs, slices.Compact(f.across)...), isComplete
}
