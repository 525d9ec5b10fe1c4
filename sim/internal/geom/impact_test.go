package geom

import (
	"math"
	"math/big"
	"testing"
)

func TestCrossTimeIsTheFallingRoot(t *testing.T) {
	for name, c := range map[string]struct{ gap, rate, accel, want float64 }{
		"steady":                    {6, -2, 0, 3},
		"dropped":                   {20, 0, -10, 2},
		"thrown up":                 {15, 10, -10, 3},
		"braking too late":          {3, -4, 2, 1},
		"braking in time":           {5, -4, 2, Never},
		"parting":                   {1, 1, 0, Never},
		"sunk and closing":          {-1, -1, 0, 0},
		"sunk, and never gets out":  {-9, 2, -1, 2},
		"a pull too weak to matter": {1, -1, -1e-20, 1},
	} {
		wantNear(t, name, CrossTime(c.gap, c.rate, c.accel), c.want, 1e-15)
	}
}

// exactSphereTime is the textbook root, in 300 bits.
func exactSphereTime(p, v Vec, radius float64) float64 {
	number := func(x float64) *big.Float { return new(big.Float).SetPrec(300).SetFloat64(x) }
	times := func(a, b *big.Float) *big.Float { return number(0).Mul(a, b) }
	dot := func(a, b Vec) *big.Float {
		sum := number(0)
		for axis, x := range Axes(a) {
			sum.Add(sum, times(number(x), number(Axes(b)[axis])))
		}
		return sum
	}
	a, b, c := dot(v, v), dot(p, v), number(0).Sub(dot(p, p), times(number(radius), number(radius)))
	discriminant := number(0).Sub(times(b, b), times(a, c))
	if discriminant.Sign() < 0 {
		return Never
	}
	sum := number(0).Add(b, number(0).Sqrt(discriminant))
	time, _ := sum.Quo(sum, a).Float64()
	return -time
}

func TestStraightTimeKeepsItsDigitsForADistantSpeck(t *testing.T) {
	c := seeded()
	for range 400 {
		radius, degrees := math.Pow(10, c.between(-9, -1)), c.between(0, 360)
		p := polar(1, degrees)
		v := polar(radius*c.between(0, 2), degrees+90).Add(Vec{Z: radius * c.between(0, 0.5)}).Sub(p)
		wantNear(t, "the time", StraightTime(p, v, radius, radius, 0), exactSphereTime(p, v, radius), 1e-13)
	}
}

func TestStraightTimeAtTheEdgeOfAHit(t *testing.T) {
	for name, c := range map[string]struct {
		p, v Vec
		want float64
	}{
		"a graze":          {xy(-5, 1-Graze/2), xy(1, 0), Never},
		"a little deeper":  {xy(-5, 1-2*Graze), xy(1, 0), 5},
		"sunk and closing": {xy(-0.9, 0), xy(1, 0), 0},
		"sunk and parting": {xy(0.9, 0), xy(1, 0), Never},
		"closing by noise": {xy(-1, 0), xy(1e-14, 0), Never},
	} {
		wantNear(t, name, StraightTime(c.p, c.v, 1, 1, 1e-14), c.want, 1e-4)
	}
}

func TestAPointAtRestOnAPlaneSinksALittleFirst(t *testing.T) {
	f := Flight{Acceleration: xy(0, 10), Size: 2}
	wantNear(t, "the time", f.PlaneTime(0, xy(0, -1)), math.Sqrt(2*Sink*2/10), 1e-15)
	wantNear(t, "the time from a height", f.PlaneTime(5, xy(0, -1)), 1, 1e-15)
}

func TestAFlightsBoundsAreThoseOfItsSamples(t *testing.T) {
	c := seeded()
	for range 100 {
		f, low, high := c.flight(), xy(Never, Never), xy(-Never, -Never)
		for k := range 1001 {
			p := positionAt(f, 3*float64(k)/1000)
			low, high = Min(low, p), Max(high, p)
		}
		box := f.Bound(3)
		wantVec(t, "the top left", xy(box.Left, box.Top), low, 1e-4)
		wantVec(t, "the bottom right", xy(box.Right, box.Bottom), high, 1e-4)
		wantVec(t, "the rest of the flight", positionAt(f.After(1), 2), positionAt(f, 3), 1e-12)
	}
}
