package ui

import (
	"math"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
)

func TestABallIsTakenByItsImageAndDraggedOverTheSeam(t *testing.T) {
	w := start(t, sceneOf(sim.State{Arena: sim.Vec{X: 30, Y: 30}, Balls: []sim.Ball{{Position: sim.Vec{X: 10, Y: 15}, Radius: 4}}}), 120, 30)
	w.typeKeys("3")
	w.clickOn(t, "Walls")
	w.clickOn(t, "periodic")
	w.text()
	dragBetween := func(from, to float64) {
		var cells []int
		for _, x := range []float64{from, to} {
			lens, origin, next := w.arena.display.Viewport(), w.arena.display.PointAt(0, 0), w.arena.display.PointAt(1, 1)
			at := lens.Project(sim.Vec{X: x, Y: 15})
			cells = append(cells, int(math.Round((at.X-origin.X)/(next.X-origin.X))), int(math.Round((at.Y-origin.Y)/(next.Y-origin.Y))))
		}
		w.drag(tcell.Button1, cells...)
		w.text()
	}
	for _, drag := range [][3]float64{{10, -1, 29}, {1, 8, 6}} {
		dragBetween(drag[0], drag[1])
		if x := w.world.Balls[0].Position.X; len(w.world.Balls) != 1 || math.Abs(x-drag[2]) > 1 {
			t.Fatalf("after a drag from %v to %v, the balls are %+v", drag[0], drag[1], w.world.Balls)
		}
	}
}
