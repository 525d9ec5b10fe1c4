package geom

import "testing"

func TestAFlightCrossesARegionsEdgeWhereSamplesDo(t *testing.T) {
	const margin = 1e-7
	c, entries, exits := seeded(), impacts{t: t, tolerance: 1e-10, samples: 200}, impacts{t: t, tolerance: 1e-10, samples: 200}
	for round := range 2000 {
		centre, half, f := c.point(1), xy(c.between(1, 5), c.between(1, 5)), c.flight()
		region := Region{Box: Bound(centre.Sub(half), centre.Add(half))}
		distance := func(p Vec) float64 { return distanceToRectangle(p.Sub(centre), half) }
		if round%2 == 0 {
			region = Region{Centre: centre, Radius: half.X}
			distance = func(p Vec) float64 { return p.Sub(centre).Len() - half.X }
		}
		isInside := distance(f.Position) < 0
		if region.Contains(f.Position.Add(Vec{Z: 9})) != isInside {
			t.Fatalf("%+v holds %v: want %v", region, f.Position, isInside)
		}
		time := region.CrossingTime(f, isInside, margin)
		if isInside {
			exits.check(time, func(t float64) float64 { return margin - distance(positionAt(f, t)) })
		} else {
			entries.check(time, func(t float64) float64 { return margin + distance(positionAt(f, t)) })
		}
	}
	entries.wantBothOutcomes()
	if exits.hits < 100 || exits.misses > 0 {
		t.Errorf("%d flights left, and %d never did", exits.hits, exits.misses)
	}
}

func TestAFlightAlreadyAcrossCrossesAtOnce(t *testing.T) {
	for _, region := range []Region{{Box: Box{-1, -1, 1, 1}}, {Radius: 1}} {
		wantNear(t, "in", region.CrossingTime(Flight{}, false, 1e-3), 0, 0)
		wantNear(t, "in, with a margin wider than the region", region.CrossingTime(Flight{}, false, 5), 0, 0)
		wantNear(t, "out", region.CrossingTime(Flight{Position: xy(2, 0)}, true, 1e-3), 0, 0)
		wantNear(t, "at rest inside", region.CrossingTime(Flight{}, true, 1e-3), Never, 0)
	}
}

func TestABoxHoldsItsLeftAndTopEdgesOnly(t *testing.T) {
	region := Region{Box: Box{0, 0, 2, 2}}
	for p, want := range map[Vec]bool{xy(0, 1): true, xy(1, 0): true, xy(2, 1): false, xy(1, 2): false} {
		if region.Contains(p) != want {
			t.Errorf("at %v: want %v", p, want)
		}
	}
}
