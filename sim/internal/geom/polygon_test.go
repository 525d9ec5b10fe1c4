package geom

import (
	"math"
	"slices"
	"testing"
)

func TestAPolygonHoldsWhatItWindsRound(t *testing.T) {
	c := seeded()
	for round := range 100 {
		var star Polygon
		for k := range 9 {
			star = append(star, polar(c.between(1, 5), 40*float64(k)))
		}
		if round%2 == 0 {
			slices.Reverse(star)
		}
		for k := range 45 {
			p, winding := c.point(5), 0.0
			if k < len(star) { // level with a corner
				p.Y = star[k].Y
			}
			for i, corner := range star {
				u, v := corner.Sub(p), star[(i+1)%len(star)].Sub(p)
				winding += math.Atan2(u.X*v.Y-u.Y*v.X, u.Dot(v))
			}
			if want := math.Abs(winding) > math.Pi; star.Contains(p) != want {
				t.Fatalf("%v holds %v: want %v", star, p, want)
			}
		}
	}
}

// sidesClash is for whole coordinates below 5, where sides that do not meet are well apart.
func sidesClash(g Polygon, i, j int) bool {
	n := len(g)
	a, b, c, d := g[i], g[(i+1)%n], g[j], g[(j+1)%n]
	switch {
	case j == (i+1)%n: // they share b, and clash only by folding back
		return min(distanceToSegment(d, a, b), distanceToSegment(a, c, d)) < 1e-4
	case i == (j+1)%n:
		return sidesClash(g, j, i)
	}
	return leastOf(func(share float64) float64 { return distanceToSegment(a.Add(b.Sub(a).Scale(share)), c, d) }) < 1e-4
}

func TestCrossingAgreesWithAllPairsOfSides(t *testing.T) {
	c, simple := seeded(), 0
	for range 2000 {
		var g Polygon
		for _, site := range c.Perm(25)[:3+c.IntN(4)] {
			g = append(g, xy(float64(site%5), float64(site/5)))
		}
		want := false
		for i := range g {
			for j := range i {
				want = want || sidesClash(g, i, j)
			}
		}
		first, second, found := g.Crossing()
		if found != want || found && !sidesClash(g, first, second) {
			t.Fatalf("%v gives %d, %d, %v; want %v", g, first, second, found, want)
		}
		if !found {
			simple++
		}
	}
	if simple < 200 || simple > 1800 {
		t.Errorf("%d of 2,000 were simple", simple)
	}
}
