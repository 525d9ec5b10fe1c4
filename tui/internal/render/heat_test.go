package render

import (
	"testing"

	"example.com/carom/sim"
)

func TestHotIsRedAndColdIsBlue(t *testing.T) {
	gas := []sim.Ball{{Mass: 1, Velocity: xy(10, 10)}} // kT is 100
	for _, c := range []struct {
		walls sim.Coefficient
		peg   float64
		isRed bool
	}{{peg: 200, isRed: true}, {peg: 20}, {sim.Stated(900), 200, false}, {sim.Stated(5), 20, true}} {
		var r Renderer
		peg := sim.Obstacle{Shape: sim.Peg, Position: xy(50, 50), Radius: 9, Temperature: sim.Stated(c.peg)}
		frame(&r, sim.State{Balls: gas, WallTemperature: c.walls, Obstacles: []sim.Obstacle{peg}}, Look{}, Marks{})
		red, _, blue := r.Canvas.At(50, 50).RGB()
		if redness := int(red) - int(blue); c.isRed && redness < 100 || !c.isRed && redness > -100 {
			t.Errorf("%+v has red of %d and blue of %d", c, red, blue)
		}
	}
}
