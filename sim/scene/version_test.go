package scene_test

import (
	"image/color"
	"reflect"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestVersion2MachinesOpenWhole(t *testing.T) {
	text := readFile(t, "testdata/version2-machines.json")
	xy := func(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }
	want := scene.Scene{Title: "Machines", TimeScale: 1, State: sim.State{
		Arena: xy(400, 300), Gravity: 50, Restitution: 0.8, Time: 1.5, WallTemperature: sim.Stated(400),
		Balls: []sim.Ball{{Position: xy(60, 60), Velocity: xy(20, 0), Radius: 3, Mass: 9}, {Position: xy(200, 150), Radius: 3, Mass: 9, Number: 7}},
		Obstacles: []sim.Obstacle{
			{Shape: sim.Ring, Position: xy(200, 150), Radius: 40, Thickness: 2, From: 20, To: 340, Turn: sim.Turn{Rate: -30}},
			{Shape: sim.Line, Points: []sim.Vec{xy(300, 50), xy(340, 50), xy(320, 90)}, Thickness: 1, Closed: true, Turn: sim.Turn{Rate: 72, Pivot: xy(320, 60), HasPivot: true}},
			{Shape: sim.Box, Position: xy(0, 200), Width: 10, Height: 100, Temperature: sim.Stated(0), Move: sim.Move{By: xy(30, -5), Duration: 4, Start: 1, Repeat: true}},
			{Shape: sim.Bitmap, Position: xy(100, 220), Cell: 10, Angle: 15, Rows: []string{"#..#", "####"}},
		},
		Sources: []sim.Source{
			{
				Ball: sim.Ball{Position: xy(20, 10), Velocity: xy(0, 30), Radius: 2, Surface: sim.Surface{Friction: sim.Stated(0.3)}, Color: color.RGBA{255, 0, 0, 255}},
				Rate: 5, Spread: 10, Count: 200, HasCount: true,
			},
			{Ball: sim.Ball{Position: xy(40, 10), Radius: 2, Mass: 1}, Rate: 0.5},
		},
		Zones: []sim.Zone{{Name: "left", Width: 200, Height: 300, Color: color.RGBA{0, 0, 255, 255}}, {Position: xy(390, 290), Radius: 8, Drain: true}},
	}}
	if got := read(t, text); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	wantReloaded(t, want)
	if _, err := sim.New(want.State); err != nil {
		t.Error(err)
	}
}

// The files in testdata were written by carom, and must never be changed: every later release has to open them.

func wantReloaded(t *testing.T, want scene.Scene) {
	t.Helper()
	text := write(t, want, nil)
	if got := read(t, text); !reflect.DeepEqual(got, want) || !strings.Contains(text, `"version": 3,`) {
		t.Errorf("it is now written as\n%s", text)
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	text := readFile(t, "testdata/version1.json")
	want := scene.Scene{Title: "Everything that version 1 can hold", Description: `A "quoted" café`, TimeScale: 0.5, State: sim.State{
		Arena: sim.Vec{X: 400, Y: 300, Z: 50}, Gravity: 9.81, Restitution: 0.75, Time: 12.5, Pressed: true,
		Balls: []sim.Ball{
			{Position: sim.Vec{X: 200, Y: 40, Z: 25}, Velocity: sim.Vec{X: 0.1, Y: 60, Z: -1e-7}, Radius: 10, Mass: 100, Color: color.RGBA{255, 0, 0, 255}},
			{Position: sim.Vec{X: 40, Y: 40, Z: 10}, Radius: 5, Mass: 125},
		},
		Obstacles: []sim.Obstacle{
			{Shape: sim.Paddle, Position: sim.Vec{X: 200, Y: 200}, Length: 80, Thickness: 4, Angle: 20},
			{Shape: sim.Peg, Position: sim.Vec{X: 330, Y: 80}, Radius: 12, Color: color.RGBA{0x10, 0x20, 0x30, 255}},
			{Shape: sim.Box, Position: sim.Vec{X: 20, Y: 220}, Width: 50, Height: 40},
			{Shape: sim.Box, Position: sim.Vec{X: 300, Y: 220}, Width: 40, Height: 30, Mass: 500, Velocity: sim.Vec{X: -10, Y: 2}},
			{Shape: sim.Polygon, Points: []sim.Vec{{X: 100, Y: 100}, {X: 140, Y: 100}, {X: 120, Y: 140}}},
		},
	}}
	if got := read(t, text); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	wantReloaded(t, want)
}

func TestVersion2OpensWhole(t *testing.T) {
	text := readFile(t, "testdata/version2.json")
	want := scene.Scene{Title: "Surfaces, spin and a table", TimeScale: 1, State: sim.State{
		Arena: sim.Vec{X: 254, Y: 127}, Restitution: 0.95, Friction: 0.06, RollingFriction: 0.002, Walls: surface(0.85, 0.14, 0.003),
		Table: sim.Table{Gravity: 981, Friction: 0.25, RollingFriction: 0.015, SpinningFriction: 0.02},
		Balls: []sim.Ball{
			{
				Position: sim.Vec{X: 60, Y: 63.5}, Velocity: sim.Vec{X: 200}, Spin: sim.Vec{X: 1.5, Y: -40, Z: 12}, Radius: 3, Mass: 170,
				Inertia: 0.5, Surface: surface(1, 0, 0.004), Color: color.RGBA{255, 255, 255, 255},
			},
			{Position: sim.Vec{X: 190, Y: 60}, Radius: 3, Mass: 160},
		},
		Obstacles: []sim.Obstacle{
			{Shape: sim.Peg, Position: sim.Vec{X: 127, Y: 20}, Radius: 5, Surface: surface(0, 0.9, 0.1)},
			{Shape: sim.Box, Position: sim.Vec{X: 120, Y: 100}, Width: 10, Height: 8, Mass: 500, Surface: sim.Surface{Friction: sim.Stated(0.3)}},
		},
	}}
	if got := read(t, text); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	wantReloaded(t, want)
	if got := read(t, strings.Replace(text, `"version": 2`, `"version": 1`, 1)); !reflect.DeepEqual(got, want) {
		t.Errorf("as version 1 it is read as %+v", got)
	}
}

func TestVersion3OpensWhole(t *testing.T) {
	want := scene.Scene{
		Title: "What a scene is for", TimeScale: 1,
		View: scene.View{
			Tab: "lab", Overlays: []string{"trails", "binomial"}, Graph: "pressure", Against: "volume", IsLarge: true, Selected: 1, IsPaused: true,
			Graphs: []string{"speeds", "pressure against volume"}, IsScored: true,
		},
		State: sim.State{Arena: sim.Vec{X: 40, Y: 30}, Restitution: 1, Time: 2, Balls: []sim.Ball{{Position: sim.Vec{X: 11, Y: 5}, Velocity: sim.Vec{X: 3}, Radius: 2, Mass: 4}}},
	}
	if got := read(t, readFile(t, "testdata/version3.json")); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	wantReloaded(t, want)
}
