package geom

import (
	"math"
	"testing"
)

// toBlock returns the distance from a block at any point, by samples of the arc that are then refined.
func (a arc) toBlock(half Vec) func(p Vec) float64 {
	const pieces = 120
	var samples [pieces + 1]Vec
	for k := range samples {
		samples[k] = a.at(float64(k) / pieces)
	}
	return func(p Vec) float64 {
		least := Never
		distanceAt := func(k int) float64 { return distanceToRectangle(samples[max(0, min(k, pieces))].Sub(p), half) }
		for k := range samples {
			if distanceAt(k) > min(distanceAt(k-1), distanceAt(k+1)) {
				continue
			}
			for from := float64(k) - 2; from < float64(k)+2; from++ { // a corner and a side may each have a minimum here
				least = min(least, leastOf(func(share float64) float64 {
					return distanceToRectangle(a.at(max(0, min((from+share)/pieces, 1))).Sub(p), half)
				}))
			}
		}
		return least - a.thickness
	}
}

// overFeatures is the least that any way of touching an arc gives.
func overFeatures(b Block, measure func(*Block) float64) float64 {
	least := Never
	for b.Feature = range ArcFeatures {
		least = min(least, measure(&b))
	}
	return least
}

func gapOf(b Block, p Vec) float64 {
	return overFeatures(b, func(b *Block) float64 {
		_, gap, _ := b.Nearest(p, Vec{})
		return gap
	})
}

func TestABlockAgainstAnArc(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 2 * blockCorner, samples: 25}
	for range 400 {
		a, f, still := c.arc(), c.flight(), Still()
		curve := a.curve()
		b := Block{Half: xy(c.between(0.3, 1), c.between(0.3, 1)), Curve: &curve, Frame: &still}
		distance := a.toBlock(b.Half)
		if got, want := gapOf(b, f.Position), distance(f.Position); want > 0 {
			wantNear(t, "the gap", got, want, found.tolerance)
		} else if got > 0 {
			t.Fatalf("a block that overlaps %+v by %v has a gap of %v", a, -want, got)
		}
		time := overFeatures(b, func(b *Block) float64 { return b.ImpactTime(f, Never) })
		found.check(time, func(t float64) float64 { return distance(positionAt(f, t)) })
	}
	found.wantBothOutcomes()
}

func TestABlockThatACurveCutsThroughIsDeepInIt(t *testing.T) {
	still := Still()
	for _, curve := range []Curve{NewArc(xy(-20, 0), 20, 0, 0, 360), {Segment: NewSegment(xy(0, -9), xy(0, 9), 0, 0)}} {
		b := Block{Half: xy(1, 2), Curve: &curve, Frame: &still}
		wantNear(t, "the gap", gapOf(b, xy(-0.2, 4)), -1, 0)
	}
}

func TestACornerPressedPastALineIsPushedBack(t *testing.T) {
	still, slope := Still(), Curve{Segment: NewSegment(xy(-9, 9), xy(9, -9), 0, 0)}
	b := Block{Half: xy(1, 1), Curve: &slope, Frame: &still}
	normal, gap, _ := b.Nearest(xy(-0.99, -0.99), Vec{})
	wantVec(t, "the normal", normal, polar(1, 225), 1e-12)
	wantNear(t, "the gap", gap, -0.01*math.Sqrt2, blockCorner)
}

func TestTheTipOfATurningBarMeetsABlock(t *testing.T) {
	// The bar is 2 long, and has turned to 45° at 1 radian a second. A block lies just below its tip.
	bar, drive := Curve{Segment: NewSegment(Vec{}, xy(2, 0), 0, 0)}, Drive{Rate: 180 / math.Pi}
	frame := drive.At(Clock{Elapsed: math.Pi / 4})
	b, p := Block{Half: xy(5, 1), Curve: &bar, Frame: &frame}, xy(0, math.Sqrt2+1.001)
	normal, gap, point := b.Nearest(p, Vec{})
	wantVec(t, "the normal", normal, xy(0, 1), 1e-12)
	wantNear(t, "the gap", gap, 0.001, 1e-12)
	wantVec(t, "the point", point, polar(2, 45), 1e-12)
	wantNear(t, "the time", b.ImpactTime(Flight{Position: p, Size: 1}, 0.01), math.Asin((math.Sqrt2+0.001)/2)-math.Pi/4, 1e-9)
}
