package geom

import (
	"math"
	"testing"
)

func TestAParabolaMeetsASphereWhereSamplesDo(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 1e-11, samples: 400}
	for range 3000 {
		f, radius := c.flight(), c.between(0.5, 4)
		f.Position.Z, f.Acceleration = c.between(-1, 1), c.point(12)
		found.check(f.SphereTime(radius, Never), func(t float64) float64 { return positionAt(f, t).Len() - radius })
	}
	found.wantBothOutcomes()
}

// The path y = (x + 0.3)² − 1.29 nears the unit circle on both sides of its apex,
// which it reaches at 1.7 s. It misses on the left, and hits on the right.
func TestAParabolaThatArchesOverASphereHitsOnOneSide(t *testing.T) {
	for _, vx := range []float64{1, -1} {
		f := Flight{Position: xy(-0.3-1.7*vx, 1.6), Velocity: xy(vx, -3.4), Acceleration: xy(0, 2), Size: 1}
		time := f.SphereTime(1, Never)
		wantNear(t, "the distance", positionAt(f, time).Len(), 1, 1e-14)
		if (time > 1.7) != (vx > 0) {
			t.Errorf("with a vx of %v it hits at %v", vx, time)
		}
	}
}

func TestAParabolaNearATangentIsToldFromAMiss(t *testing.T) {
	for depth, want := range map[float64]float64{-1e-8: Never, Graze / 2: Never, 1e-8: 2 - math.Sqrt(1e-8)} {
		// y = 1 − depth + (t − 2)²/2 and x = t − 2, so the gap is about (t − 2)² − depth.
		f := Flight{Position: xy(-2, 3-depth), Velocity: xy(1, -2), Acceleration: xy(0, 1), Size: 1}
		wantNear(t, "the time", f.SphereTime(1, Never), want, 1e-9)
	}
}

func TestAHorizonHidesOnlyLaterHits(t *testing.T) {
	f := Flight{Position: xy(0, -21), Acceleration: xy(0, 10), Size: 1}
	wantNear(t, "the time", f.SphereTime(1, 2.001), 2, 1e-14)
}

func TestAPointAtRestOnASphereSinksALittleFirst(t *testing.T) {
	f := Flight{Position: xy(0, -1), Acceleration: xy(0, 10), Size: 1}
	wantNear(t, "the time", f.SphereTime(1, Never), math.Sqrt(2*Sink/10), 1e-11)
}

func TestTheDistanceIsMonotonicInEachPiece(t *testing.T) {
	c, most := seeded(), 0
	for range 1500 {
		f, start := c.flight(), 0.0
		f.Velocity, f.Acceleration = c.point(8), f.Acceleration.Scale(3)
		ends := f.monotonicPieces(nil, 20)
		for _, end := range ends {
			distance := func(k int) float64 { return positionAt(f, start+(end-start)*float64(k)/100).Len() }
			for k := range 100 {
				if (distance(k+1)-distance(k))*(distance(100)-distance(0)) < -1e-12 {
					t.Fatalf("%+v turns back between %v and %v", f, start, end)
				}
			}
			start = end
		}
		if distance := positionAt(f, start).Len(); distance <= 20 {
			t.Fatalf("%+v is only %v away at the end", f, distance)
		}
		most = max(most, len(ends))
	}
	wantNear(t, "the most pieces", float64(most), 4, 0)
}

// Newton's method alone runs away from the root of an arctangent.
func TestRootStaysInItsBracket(t *testing.T) {
	arctangent := func(x float64) (value, slope float64) { return math.Atan(x - 3), 1 / (1 + (x-3)*(x-3)) }
	wantNear(t, "the root", root(arctangent, 0, 100, true), 3, 1e-14)
}

func TestAPointThatRisesOutOfASphereHitsItOnTheWayBack(t *testing.T) {
	f := Flight{Position: xy(0, -0.9), Velocity: xy(0, -2), Acceleration: xy(0, 10), Size: 1}
	wantNear(t, "the time", f.SphereTime(1, Never), (2+math.Sqrt2)/10, 1e-14)
}
