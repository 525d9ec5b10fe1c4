package scene_test

import (
	"cmp"
	"encoding/json"
	"image/color"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// testdata/version2-machines.json must never be changed: every later release has to open it.
func TestMachinesOpenWhole(t *testing.T) {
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
	if got := write(t, want, nil); got != text {
		t.Errorf("it is now written as\n%s", got)
	}
	if _, err := sim.New(want.State); err != nil {
		t.Error(err)
	}
}

func TestAPivotThatIsHalfGivenTakesTheRestFromTheCentre(t *testing.T) {
	if got := read(t, withKeys("obstacle", `"turn": {"rate": 1, "y": 2}`)).State.Obstacles[0].Pivot(); got != (sim.Vec{X: 5, Y: 2}) {
		t.Errorf("got %v", got)
	}
}

func TestStatsGiveTheTemperatureAndTheZones(t *testing.T) {
	s := read(t, withKeys("ball", `"vx": 3, "vy": 4, "wz": 9`))
	s.State.Zones, s.ZoneCounts = []sim.Zone{{Name: "\x1b[2J", Radius: 1}}, []sim.ZoneCount{{Inside: 2, Entered: 5}}
	var got struct {
		Stats struct {
			Temperature float64
			Zones       []struct {
				Name            string
				Inside, Entered int
			}
		}
	}
	text := write(t, s, &sim.Stats{})
	if err := json.Unmarshal([]byte(text), &got); err != nil || strings.Contains(text, "\x1b") {
		t.Fatalf("%v in\n%q", err, text)
	}
	if z := got.Stats.Zones; got.Stats.Temperature != 6.25 || len(z) != 1 || z[0].Name != "\x1b[2J" || z[0].Inside != 2 || z[0].Entered != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestABadMachineNamesItsKeyAndItsPlace(t *testing.T) {
	obstacle := func(keys string) string { return `"obstacles": [{"x": 1, "y": 1, ` + keys + `}]` }
	many := func(key, item string, count int) string {
		return `"` + key + `": [` + strings.Repeat(item+",", count) + `]`
	}
	const source, peg = `{"x": 1, "y": 1, "radius": 1`, `"type": "peg", "radius": 1, `
	for keys, want := range map[string]string{
		obstacle(`"type": "ring", "radius": 1, "from": 9`):                                 `obstacle 1: "to" is missing`,
		obstacle(`"type": "line", "points": [[1, 1], [1, 1]]`):                             "obstacle 1: a line needs at least 2 different points",
		obstacle(`"type": "line", "points": [[1, 1], [2, 1]], "closed": 1`):                "obstacle 1: closed must be true or false",
		obstacle(`"type": "bitmap", "cell": 1, "rows": ["##", "#"]`):                       "obstacle 1: row 2 has a length of 1",
		obstacle(`"type": "bitmap", "cell": 1, "rows": ["##", "#\u001b"]`):                 `obstacle 1: row 2 has '\x1b' at cell 2`,
		obstacle(`"type": "bitmap", "cell": 1, "rows": []`):                                "obstacle 1: a bitmap needs at least one row",
		obstacle(`"type": "bitmap", "cell": 1, ` + many("rows", `"#"`, 1025)):              "limit of 1,024",
		obstacle(peg + `"move": {"dx": 1}`):                                                `obstacle 1: "duration" is missing`,
		obstacle(peg + `"move": {"duration": 0}`):                                          "obstacle 1: the move's duration is 0",
		obstacle(peg + `"turn": {"x": 1}`):                                                 `obstacle 1: "rate" is missing`,
		obstacle(peg + `"turn": {"rate": 1}, "move": {"duration": 1}`):                     "obstacle 1: it may have a move or a turn, but not both",
		obstacle(peg + `"temperature": -1`):                                                "obstacle 1: temperature is -1",
		obstacle(`"type": "box", "width": 1, "height": 1, "mass": 1, "turn": {"rate": 1}`): "obstacle 1: it has a mass",
		many("obstacles", `{"x": 1, "y": 1, `+peg+`"turn": {"rate": 1}}`, 101):             "driven obstacles are past the limit of 100",
		many("sources", source+`}`, 1):                                                     `source 1: "rate" is missing`,
		many("sources", source+`, "rate": 0}`, 1):                                          "source 1: rate is 0",
		many("sources", source+`, "rate": 1, "count": 1.5}`, 1):                            "source 1: count is 1.5",
		many("sources", source+`, "rate": 1}`, 1001):                                       "sources are past the limit of 1,000",
		many("zones", `{"x": 1, "y": 1}`, 1):                                               "zone 1: give either a radius, or a width and a height",
		many("zones", `{"x": 1, "y": 1, "radius": -1}`, 1):                                 "zone 1: radius is -1",
		many("zones", source+`}`, 1001):                                                    "zones are past the limit of 1,000",
		many("balls", source+`, "number": 0}`, 1):                                          "ball 1: number is 0",
		many("balls", source+`, "number": 4}`, 2):                                          "ball 2: its number is 4",
	} {
		s, err := scene.ReadFile(strings.NewReader(`{"arena": {"width": 9, "height": 9}, `+keys+`}`), scene.Options{})
		if err == nil {
			_, err = sim.New(s.State)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got the error %v, want one with %q", keys, err, want)
		}
	}
}

func TestTheSqueezesFollowTheirLaws(t *testing.T) {
	for name, heating := range map[string]float64{"walls.friction=0": 1, "walls={}": 2} {
		boyle, err := scene.Builtin("boyle")
		s := scene.File{Scene: boyle}
		if err := cmp.Or(err, s.Set(settings(t, name))); err != nil {
			t.Fatal(err)
		}
		w, err := sim.New(s.State)
		if err != nil {
			t.Fatal(err)
		}
		w.AdvanceTo(15)
		if end := w.State(); math.Abs(end.Temperature()/s.State.Temperature()/heating-1) > 0.1 {
			t.Errorf("%s: kT goes from %v to %v", name, s.State.Temperature(), end.Temperature())
		}
	}
}
