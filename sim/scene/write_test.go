package scene_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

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

func TestWhatARunTakesPastALimitStillLoads(t *testing.T) {
	const arena = `{"arena": {"width": 100, "height": 100}, `
	for name, c := range map[string]struct {
		text    string
		seconds float64
	}{
		"a hit":   {arena + `"balls": [{"x": 10, "y": 50, "vx": 1e9, "radius": 1, "mass": 1e30}, {"x": 20, "y": 50, "radius": 1, "mass": 1e-30}]}`, 1e-8},
		"a fall":  {arena + `"gravity": 1e9, "balls": [{"x": 10, "y": 10, "vy": 1e9, "radius": 1}]}`, 1e-8},
		"heat":    {arena + `"walls": {"temperature": 1e48}, "balls": [{"x": 1, "y": 50, "vx": -1, "radius": 1, "mass": 1e-30}]}`, 1e-38},
		"a block": {arena + `"balls": [{"x": 10, "y": 50, "vx": 1e9, "radius": 1, "mass": 1e9}], "obstacles": [{"type": "box", "x": 20, "y": 45, "width": 5, "height": 10, "mass": 1}]}`, 1e-8},
		"a stall": {arena + `"restitution": 0, "balls": [{"x": 10, "y": 50, "radius": 1}],
			"obstacles": [{"type": "line", "points": [[50, 109], [50, -9], [-1e9, -9]], "move": {"dx": -99, "duration": 1}}]}`, 2},
	} {
		s := read(t, c.text)
		w := worldOf(t, s.State)
		w.AdvanceTo(c.seconds)
		s.State = w.State()
		if s.State.ValidateGiven() == nil {
			t.Errorf("%s: no limit was passed", name)
		}
		stats := w.Stats()
		saved := write(t, s, &stats)
		s.State = worldOf(t, read(t, saved).State).State()
		if again := write(t, s, &stats); again != saved {
			t.Errorf("%s: wrote\n%s\nand then\n%s", name, saved, again)
		}
	}
}

func TestAPlayingSpeedNumbersAndCentresAreWrittenWithinTheirLimits(t *testing.T) {
	s := read(t, `{"arena": {"width": 9, "height": 9}, "balls": [{"x": 1, "y": 1, "radius": 1, "number": 1e15}], "sources": [{"x": 5, "y": 5, "radius": 1, "rate": 1}]}`)
	w := worldOf(t, s.State)
	w.AdvanceTo(1)
	s.State, s.TimeScale, s.View.Selected = w.State(), 8e9, w.Number(sim.KindBall, 1)
	s.State.Balls[0].Position.X = -0.01
	got := read(t, write(t, s, nil))
	if worldOf(t, got.State).Count(sim.KindBall) != 2 || got.TimeScale != 1e9 || got.View.Selected != 2 || s.State.Balls[0].Number == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestWrittenTextCannotSteerATerminal(t *testing.T) {
	s := read(t, clean)
	s.Title = "a\x1b[2J\u009b\u202e\n\U000e0001"
	text := write(t, s, nil)
	if strings.ContainsAny(text, "\x1b\u009b\u202e") || read(t, text).Title != s.Title {
		t.Errorf("the title is written as %q", text)
	}
}

func TestAKeyThatOverridesADefaultIsWritten(t *testing.T) {
	stated := []string{`"restitution": 1`, `"friction": 0`, `"rolling_friction": 0`}
	for place, all := range map[string][]string{
		"scene":    {`"friction": 0.5`, `"rolling_friction": 0.5`, `"walls": {"restitution": 1}`, `"table": {}`, `"table": {"friction": 0}`, `"walls": {"temperature": 0}`},
		"ball":     slices.Concat(stated, []string{`"wx": 1`, `"wy": 1`, `"wz": -1`, `"inertia": 1`, `"number": 3`}),
		"obstacle": slices.Concat(stated, []string{`"temperature": 0`, `"turn": {"rate": 1}`, `"move": {"dx": 1, "dy": 0, "duration": 1}`}),
	} {
		for _, keys := range all {
			text := write(t, read(t, withKeys(place, keys)), nil)
			if !strings.Contains(text, keys) {
				t.Errorf("with %s in the %s:\n%s", keys, place, text)
			}
		}
	}
}

func TestDefaultsAreNotWritten(t *testing.T) {
	want := write(t, read(t, withKeys("scene", `"version": 1`)), nil)
	solid := read(t, want)
	solid.State.Balls[0].Inertia = 0.4
	for _, s := range []scene.Scene{
		solid,
		read(t, withKeys("scene", `"version": 2, "friction": 0, "rolling_friction": -0, "walls": {}`)),
		read(t, withKeys("ball", `"wx": 0, "wy": -0, "wz": 0, "inertia": 0.4`)),
	} {
		if got := write(t, s, nil); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestNumbersLoadBackExactly(t *testing.T) {
	number := rapid.OneOf(rapid.SampledFrom([]float64{0, 1, 0.2, 9.81}), rapid.Float64Range(-1e50, 1e50))
	coefficient := rapid.OneOf(rapid.Just(sim.Coefficient{}), rapid.Map(number, sim.Stated))
	surfaces := rapid.Custom(func(t *rapid.T) sim.Surface {
		return sim.Surface{Restitution: coefficient.Draw(t, "e"), Friction: coefficient.Draw(t, "µ"), RollingFriction: coefficient.Draw(t, "rolling")}
	})
	rapid.Check(t, func(rt *rapid.T) {
		draw := func() float64 { return number.Draw(rt, "number") }
		want := read(t, withKeys("scene", `"version": 2`))
		s := &want.State
		s.Friction, s.RollingFriction, s.Walls = draw(), draw(), surfaces.Draw(rt, "walls")
		if gravity := draw(); gravity != 0 {
			s.Table = sim.Table{Gravity: gravity, Friction: draw(), RollingFriction: draw(), SpinningFriction: draw()}
		}
		b := &s.Balls[1]
		b.Spin, b.Inertia, b.Surface = sim.Vec{X: draw(), Y: draw(), Z: draw()}, draw(), surfaces.Draw(rt, "ball")
		s.Obstacles[0].Surface = surfaces.Draw(rt, "obstacle")
		if got := read(t, write(t, want, nil)); !reflect.DeepEqual(got, want) {
			rt.Fatalf("got  %+v\nwant %+v", got, want)
		}
	})
}
