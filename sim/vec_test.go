package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestVecArithmetic(t *testing.T) {
	v, w := sim.Vec{X: 2, Y: -3, Z: 6}, sim.Vec{X: 1, Y: 4, Z: 5}
	wantVec(t, "Add", v.Add(w), sim.Vec{X: 3, Y: 1, Z: 11}, 0)
	wantVec(t, "Scale", v.Scale(2), sim.Vec{X: 4, Y: -6, Z: 12}, 0)
	wantVec(t, "Cross", v.Cross(w), sim.Vec{X: -39, Y: -4, Z: 11}, 0)
	wantVec(t, "Rotate", v.Rotate(90), sim.Vec{X: 3, Y: 2, Z: 6}, 0)
	wantVec(t, "Heading", sim.Heading(30), xy(math.Sqrt(3)/2, 0.5), 1e-15)
	wantNear(t, "Dot", v.Dot(w), 20, 0)
	wantNear(t, "Len", v.Len(), 7, 0)
	if got := v.Sub(w); got != (sim.Vec{X: 1, Y: -7, Z: 1}) {
		t.Errorf("Sub = %v", got)
	}
}
