package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The measures here share no code with the package, but for Vec's arithmetic.

type chance struct{ *rand.Rand }

func seeded() chance { return chance{rand.New(rand.NewPCG(1, 2))} }

func (c chance) between(least, most float64) float64 { return least + (most-least)*c.Float64() }

// point is in the square that reaches so far from the origin.
func (c chance) point(reach float64) Vec {
	return xy(c.between(-reach, reach), c.between(-reach, reach))
}

// flight starts within 8 of the origin, and passes near it. Half of them accelerate.
func (c chance) flight() Flight {
	f := Flight{Position: c.point(8), Size: 1}
	f.Velocity = c.point(4).Sub(f.Position).Scale(c.between(0.3, 1))
	if c.IntN(2) == 0 {
		f.Acceleration = c.point(4)
	}
	f.Noise = Noise(f.Velocity, Vec{})
	return f
}

func xy(x, y float64) Vec { return Vec{X: x, Y: y} }

func polar(length, degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return xy(length*cos, length*sin)
}

func rotated(p, about Vec, degrees float64) Vec {
	d := p.Sub(about)
	return about.Add(polar(d.X, degrees)).Add(polar(d.Y, degrees+90))
}

func positionAt(f Flight, t float64) Vec {
	return f.Position.Add(f.Velocity.Add(f.Acceleration.Scale(t / 2)).Scale(t))
}

func distanceToSegment(p, a, b Vec) float64 {
	along := 0.0
	if side := b.Sub(a); a != b {
		along = min(1, max(0, p.Sub(a).Dot(side)/side.Dot(side)))
	}
	return p.Sub(a.Add(b.Sub(a).Scale(along))).Len()
}

// distanceToRectangle is for one about the origin, and is negative inside.
func distanceToRectangle(p, half Vec) float64 {
	x, y := math.Abs(p.X)-half.X, math.Abs(p.Y)-half.Y
	return xy(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0)
}

// leastOf searches a function of 0 to 1 that falls and then rises.
func leastOf(f func(float64) float64) float64 {
	low, high := 0.0, 1.0
	for range 50 {
		third := (high - low) / 3
		if f(low+third) < f(high-third) {
			high -= third
		} else {
			low += third
		}
	}
	return f(low)
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func wantVec(t *testing.T, what string, got, want Vec, tolerance float64) {
	t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

// wantGradient holds a normal to the direction in which a distance grows.
func wantGradient(t *testing.T, normal, p Vec, distance func(Vec) float64) {
	t.Helper()
	const step = 1e-5
	wantNear(t, "the normal's length", normal.Len(), 1, 1e-12)
	wantNear(t, "the slope along the normal", (distance(p.Add(normal.Scale(step)))-distance(p))/step, 1, 1e-3)
}

// impacts checks times of impact against dense samples of a gap, and counts the outcomes.
type impacts struct {
	t            *testing.T
	tolerance    float64 // of a gap
	samples      int
	hits, misses int
}

const sampledSeconds = 4

// check skips a flight that does not start clear.
func (s *impacts) check(time float64, gapAt func(time float64) float64) {
	s.t.Helper()
	if gapAt(0) < 0.01 {
		return
	}
	for k := range s.samples {
		at := min(time, sampledSeconds) * float64(k) / float64(s.samples)
		if gap := gapAt(at); !(gap > -s.tolerance) {
			s.t.Fatalf("the impact is given as %v, but the gap at %v is %v", time, at, gap)
		}
	}
	if time == Never {
		s.misses++
		return
	}
	s.hits++
	wantNear(s.t, "the gap at the impact", gapAt(time), 0, s.tolerance)
	if gapAt(time-1e-3) <= gapAt(time) {
		s.t.Fatalf("at %v the gap is not closing", time)
	}
}

func (s *impacts) wantBothOutcomes() {
	s.t.Helper()
	if min(s.hits, s.misses) < 30 {
		s.t.Errorf("only %d hits and %d misses were tried", s.hits, s.misses)
	}
}
