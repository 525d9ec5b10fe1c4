package render

import (
	"slices"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

func TestEveryChangeToAMachineShowsInEveryMedium(t *testing.T) {
	machines := func(depth float64) sim.State {
		return sim.State{
			Arena: sim.Vec{Z: depth},
			Obstacles: []sim.Obstacle{
				{Shape: sim.Ring, Position: xy(20, 20), Radius: 14, Thickness: 1},
				{Shape: sim.Peg, Position: xy(60, 20), Radius: 12},
				{Shape: sim.Bitmap, Position: xy(10, 45), Cell: 8, Rows: []string{"##", "#."}},
				{Shape: sim.Line, Points: []sim.Vec{xy(40, 45), xy(60, 45), xy(60, 65)}, Thickness: 5},
			},
			Sources: []sim.Source{{Ball: sim.Ball{Position: xy(85, 55), Radius: 2}}},
			Zones:   []sim.Zone{{Position: xy(20, 75), Width: 40, Height: 20}},
			Balls:   []sim.Ball{{Position: xy(85, 90), Radius: 3}},
			Links:   []sim.Link{{Type: sim.String, A: 1, Anchor: xy(85, 62), Length: 28}},
			Time:    1,
		}
	}
	choose := func(kind sim.Kind, i int) func(*sim.State, *Marks) {
		return func(_ *sim.State, m *Marks) { m.Selected = sim.ID{Kind: kind, Number: i + 1} }
	}
	for name, change := range map[string]func(*sim.State, *Marks){
		"a turning ring":   func(s *sim.State, _ *Marks) { s.Obstacles[0].Turn.Rate = 40 },
		"a gap":            func(s *sim.State, _ *Marks) { s.Obstacles[0].To = 270 },
		"a turning peg":    func(s *sim.State, _ *Marks) { s.Obstacles[1].Turn.Rate = 40 },
		"a moving peg":     func(s *sim.State, _ *Marks) { s.Obstacles[1].Move = sim.Move{By: xy(9, 0), Duration: 1} },
		"a turning bitmap": func(s *sim.State, _ *Marks) { s.Obstacles[2].Turn.Rate = 90 },
		"another cell":     func(s *sim.State, _ *Marks) { s.Obstacles[2].Rows[0] = ".#" },
		"a closed line":    func(s *sim.State, _ *Marks) { s.Obstacles[3].Closed = true },
		"a heading":        func(s *sim.State, _ *Marks) { s.Sources[0].Ball.Velocity.X = 1 },
		"a drain":          func(s *sim.State, _ *Marks) { s.Zones[0].Drain = true },
		"hot walls":        func(s *sim.State, _ *Marks) { s.WallTemperature = sim.Stated(1) },
		"a sketch":         func(_ *sim.State, m *Marks) { m.Sketch = []sim.Vec{xy(80, 80)} },
		"a chosen bitmap":  choose(sim.KindObstacle, 2),
		"a chosen source":  choose(sim.KindSource, 0),
		"a slack string":   func(s *sim.State, _ *Marks) { s.Links[0].Length = 35 },
		"a spring":         func(s *sim.State, _ *Marks) { s.Links[0].Type = sim.Spring },
		"a chosen link":    choose(sim.KindLink, 0),
		"a chosen zone":    choose(sim.KindZone, 0),
	} {
		for _, depth := range []float64{0, 30} {
			for _, look := range looks {
				var r Renderer
				state, marks := machines(depth), Marks{}
				before := frame(&r, state, look, marks)
				change(&state, &marks)
				if slices.Equal(before, frame(&r, state, look, marks)) {
					t.Errorf("%s does not show with a depth of %v, in %+v", name, depth, look)
				}
			}
		}
	}
}

func TestADrainChangesNothingAboutTheOtherBalls(t *testing.T) {
	film := func(firstIsDrainedAt int) []canvas.Color {
		var state sim.State
		var recorder measure.Recorder
		marks := Marks{Trails: Trails{Length: 10}, SpinMarks: &SpinMarks{}}
		for step := range 6 {
			state.Time = float64(step)
			state.Balls = []sim.Ball{
				{Position: xy(10, 10), Radius: 1, Spin: sim.Vec{Z: -1}},
				{Position: xy(10+10*state.Time, 40), Radius: 8, Spin: sim.Vec{Z: 1}},
				{Position: xy(10+10*state.Time, 70), Radius: 1},
			}
			if step >= firstIsDrainedAt {
				state.Balls = state.Balls[1:]
				state.Balls[0].Number, state.Balls[1].Number = 2, 3
			}
			recorder.Record(&sim.Snapshot{State: state}, nil)
			marks.SpinMarks.Record(&sim.Snapshot{State: state}, true)
		}
		marks.Recording = recorder.Recording()
		if len(state.Balls) == 3 {
			state.Balls[0].Position.X = -50 // out of view
			marks.Recording.Tracks = marks.Recording.Tracks[1:]
		}
		return frame(&Renderer{}, state, looks[2], marks)
	}
	if !slices.Equal(film(3), film(99)) {
		t.Error("a colour, a trail or a spot has changed")
	}
}
