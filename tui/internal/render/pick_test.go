package render

import (
	"testing"

	"example.com/carom/sim"
)

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

func TestAClickFindsEachKindOfThingWhereItIsNow(t *testing.T) {
	state := sim.State{
		Time: 1,
		Obstacles: []sim.Obstacle{
			{Shape: sim.Ring, Position: xy(40, 40), Radius: 30, Thickness: 2, From: 0, To: 270},
			{Shape: sim.Line, Points: []sim.Vec{xy(100, 10), xy(160, 10), xy(160, 70)}},
			{Shape: sim.Bitmap, Position: xy(10, 100), Cell: 20, Rows: []string{"#.", ".."}, Turn: sim.Turn{Rate: 90}},
			{Shape: sim.Peg, Position: xy(80, 120), Radius: 5, Move: sim.Move{By: xy(40, 0), Duration: 1}},
		},
		Sources: []sim.Source{{Ball: sim.Ball{Position: xy(180, 100), Radius: 3}}},
		Balls:   []sim.Ball{{Position: xy(180, 100), Radius: 3}},
		Zones:   []sim.Zone{{Position: xy(10, 150), Width: 100, Height: 40}, {Position: xy(170, 170), Radius: 20, Drain: true}},
	}
	obstacle := func(i int) sim.ID { return sim.ID{Kind: sim.KindObstacle, Number: i + 1} }
	for _, depth := range []float64{0, 2} {
		state.Arena = sim.Vec{X: 200, Y: 200, Z: depth}
		viewport := Camera{}.Viewport(state.Arena, 200, 200)
		for p, want := range map[sim.Vec]sim.ID{
			xy(10, 40): obstacle(0), xy(40, 40): {}, xy(61, 19): {}, xy(55, 25): {},
			xy(130, 11): obstacle(1), xy(130, 40): {}, xy(150, 20): {},
			xy(40, 110): obstacle(2), xy(51, 110): obstacle(2), xy(20, 110): {},
			xy(120, 120): obstacle(3), xy(80, 120): {},
			xy(180, 100): {Kind: sim.KindSource, Number: 1},
			xy(60, 151):  {Kind: sim.KindZone, Number: 1}, xy(60, 170): {},
			xy(170, 170): {Kind: sim.KindZone, Number: 2},
		} {
			if got := viewport.Pick(&sim.Snapshot{State: state}, viewport.Project(p).Point, 2); got != want {
				t.Errorf("with a depth of %v, at %v: got %v, want %v", depth, p, got, want)
			}
		}
	}
}
