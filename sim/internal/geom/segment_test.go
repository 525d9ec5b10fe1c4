package geom

import "testing"

// ends draws a segment's. Some are level, upright or of no length.
func (c chance) ends() (a, b Vec) {
	a, b = c.point(3), c.point(3)
	return a, [6]Vec{a, xy(a.X, b.Y), xy(b.X, a.Y), b, b, b}[c.IntN(6)]
}

// blockToSegment is the distance from a block at p, and is not above 0 where they meet.
func blockToSegment(p, half, a, b Vec) float64 {
	return leastOf(func(share float64) float64 { return distanceToRectangle(a.Add(b.Sub(a).Scale(share)).Sub(p), half) })
}

func TestABallAgainstASegment(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 1e-10, samples: 300}
	for range 1500 {
		a, b := c.ends()
		thickness, radius, f := c.between(0, 0.5), c.between(0.1, 1), c.flight()
		distance := func(p Vec) float64 { return distanceToSegment(p, a, b) - thickness - radius }
		segment := NewSegment(a, b, thickness, 0)
		var o Outline
		segment.AroundBall(&o, radius)
		normal, gap := o.Nearest(f.Position)
		wantNear(t, "the gap", gap, distance(f.Position), 1e-13)
		wantGradient(t, normal, f.Position, distance)
		found.check(o.ImpactTime(f, Never), func(t float64) float64 { return distance(positionAt(f, t)) })
	}
	found.wantBothOutcomes()
}

func TestABlockAgainstASegment(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 2 * blockCorner, samples: 40}
	for range 400 {
		a, b := c.ends()
		thickness, half, f := float64(c.IntN(2))/4, xy(c.between(0.2, 1.5), c.between(0.2, 1.5)), c.flight()
		gapAt := func(t float64) float64 { return blockToSegment(positionAt(f, t), half, a, b) - thickness }
		segment := NewSegment(a, b, thickness, 0)
		var o Outline
		segment.AroundBlock(&o, half)
		if _, gap := o.Nearest(f.Position); max(gap, gapAt(0)) > 0 {
			wantNear(t, "the gap", gap, gapAt(0), found.tolerance)
		}
		found.check(o.ImpactTime(f, Never), gapAt)
	}
	found.wantBothOutcomes()
}

func TestASegmentsBoxTakesInItsThickness(t *testing.T) {
	segment := NewSegment(xy(4, 1), xy(2, 5), 0.5, 0)
	if got, want := segment.Box(), (Box{1.5, 0.5, 4.5, 5.5}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
