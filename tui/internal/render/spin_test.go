package render

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestASpotTurnsClockwiseWithAPositiveSpin(t *testing.T) {
	var spots SpinMarks
	for frame := range 11 { // the spin grows steadily, and adds up to a quarter turn
		time := float64(frame) / 10
		spots.Record(&sim.Snapshot{State: sim.State{Time: time, Balls: []sim.Ball{{Spin: sim.Vec{Z: math.Pi * time}}}}}, true)
	}
	if at := spots.balls[0].axes[0]; math.Abs(at.X-0.58)+math.Abs(at.Y) > 1e-12 {
		t.Errorf("the spot that was at the top is at %v, and not at the right", at)
	}
}
