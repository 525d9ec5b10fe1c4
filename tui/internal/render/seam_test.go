package render

import (
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func TestWhatLiesOnASeamIsDrawnAndPickedOnBothSides(t *testing.T) {
	for _, depth := range []float64{0, 30} {
		z := depth / 2
		state := &sim.Snapshot{State: sim.State{
			Arena: sim.Vec{X: 40, Y: 40, Z: depth}, Periodic: sim.Axes{true},
			Balls:     []sim.Ball{{Position: sim.Vec{X: 0.5, Y: 4, Z: z}, Radius: 3}, {Position: sim.Vec{X: 33, Y: 14, Z: z}, Radius: 1}},
			Links:     []sim.Link{{Type: sim.Rod, A: 2, Anchor: sim.Vec{X: 7, Y: 14, Z: z}, Length: 14}},
			Obstacles: []sim.Obstacle{{Shape: sim.Box, Position: xy(36, 36), Width: 8, Height: 3, Mass: 1}},
			Zones:     []sim.Zone{{Position: xy(-4, 24), Width: 8, Height: 5}},
		}}
		var r Renderer
		r.Draw(state, Camera{}, Look{Medium: Pixels, Shading: Smooth, Background: canvas.RGB(0, 0, 0)}, Marks{}, 400, 400)
		for kind, p := range map[sim.Kind]sim.Vec{sim.KindBall: {Y: 4, Z: z}, sim.KindLink: {Y: 14, Z: z}, sim.KindZone: {Y: 24}, sim.KindObstacle: {Y: 36}} {
			for _, p.X = range []float64{1.5, 38.5} {
				at := r.Viewport.Project(p).Point
				if picked := r.Viewport.Pick(state, at, 2); picked.Kind != kind || r.Canvas.At(int(at.X), int(at.Y)) == canvas.Empty {
					t.Errorf("with a depth of %v, a %s is not drawn at %v, or a click there finds %v", depth, kind, p, picked)
				}
			}
		}
		if middle := r.Viewport.Project(sim.Vec{X: 20, Y: 14, Z: z}); r.Viewport.Pick(state, middle.Point, 2).Kind != "" {
			t.Errorf("with a depth of %v, the link goes the long way", depth)
		}
	}
}

func TestALineIsCutAtTheSeams(t *testing.T) {
	state := &sim.State{Arena: xy(10, 10), Periodic: sim.Axes{true, true}}
	want, count := [][2]sim.Vec{{xy(0, 2), xy(2, 3)}, {xy(6, 0), xy(10, 2)}, {xy(0, 7), xy(6, 10)}, {xy(8, 6), xy(10, 7)}}, 0
	eachPiece(state, xy(-12, 6), xy(2, 13), func(from, to sim.Vec) {
		if count >= len(want) || from.Sub(want[count][0]).Len()+to.Sub(want[count][1]).Len() > 1e-9 {
			t.Errorf("piece %d is from %v to %v", count, from, to)
		}
		count++
	})
	if count != len(want) {
		t.Errorf("there are %d pieces", count)
	}
}
