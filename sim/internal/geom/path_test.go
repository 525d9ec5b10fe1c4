package geom

import (
	"math"
	"testing"
)

// polynomial returns the value of one, and its first two rates.
func polynomial(terms []Vec, t float64) (value, rate, acceleration Vec) {
	for k, term := range terms {
		n := float64(k)
		value = value.Add(term.Scale(math.Pow(t, n)))
		rate = rate.Add(term.Scale(n * math.Pow(t, max(0, n-1))))
		acceleration = acceleration.Add(term.Scale(n * (n - 1) * math.Pow(t, max(0, n-2))))
	}
	return value, rate, acceleration
}

func TestAPathIsThePolynomialThroughItsEnds(t *testing.T) {
	c := seeded()
	for try := range 300 {
		terms, length := make([]Vec, []int{3, 4, 6}[try%3]), c.between(0.1, 2)
		for k := range terms {
			terms[k] = c.point(1)
		}
		p0, v0, a0 := polynomial(terms, 0)
		p1, v1, a1 := polynomial(terms, length)
		path := []Path{
			Parabola(p0, v0, a0, length), Cubic(p0, p1.Sub(p0), [2]Vec{v0, v1}, length), Quintic(p0, p1.Sub(p0), [2]Vec{v0, v1}, [2]Vec{a0, a1}, length),
		}[try%3]
		travel, last := 0.0, p0
		for k := range 21 {
			at := length * float64(k) / 20
			p, v, a := polynomial(terms, at)
			value, rate := path.At(at)
			wantVec(t, "value", value, p, 1e-10)
			wantVec(t, "rate", rate, v, 1e-10)
			wantVec(t, "acceleration", path.AccelerationAt(at), a, 1e-9)
			travel, last = travel+p.Sub(last).Len(), p
		}
		if path.Travel() < travel {
			t.Fatalf("a path of %v is bounded by %v", travel, path.Travel())
		}
	}
}
