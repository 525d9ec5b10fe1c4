package geom

import (
	"math"
	"testing"
)

func TestFirstRootFindsTheFirstOfSeveral(t *testing.T) {
	c := seeded()
	for range 500 {
		level, rate := c.between(0, 0.999), c.between(2, 10)
		wave := func(t float64) (value, slope float64) { return level + math.Cos(rate*t), -rate * math.Sin(rate*t) }
		want := math.Acos(-level) / rate
		if want > 1 {
			want = Never
		}
		wantNear(t, "root", FirstRoot(wave, 0, 1), want, 1e-12)
	}
}

func TestFirstRootTellsANarrowDipFromANearMiss(t *testing.T) {
	c := seeded()
	for range 200 {
		at := c.between(1.1, 2.9)
		for depth, want := range map[float64]float64{1e-10: at - 1e-5, -1e-10: Never} {
			dip := func(t float64) (value, slope float64) { return math.Cosh(t-at)*2 - 2 - depth, 2 * math.Sinh(t-at) }
			wantNear(t, "root", FirstRoot(dip, 1, 3), want, 1e-9)
		}
	}
}

func TestFirstRootIsTheStartIfThatIsNotAboveZero(t *testing.T) {
	wantNear(t, "root", FirstRoot(func(t float64) (value, slope float64) { return t - 2, 1 }, 2, 5), 2, 0)
}
