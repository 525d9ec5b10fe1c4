package scene_test

import (
	"bytes"
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func surface(restitution, friction, rolling float64) sim.Surface {
	return sim.Surface{Restitution: sim.Stated(restitution), Friction: sim.Stated(friction), RollingFriction: sim.Stated(rolling)}
}

// testdata/version2.json was written by carom, and must never be changed: every
// later release has to open it.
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
	if got := write(t, want, nil); got != text {
		t.Errorf("it is now written as\n%s", got)
	}
	if got := read(t, strings.Replace(text, `"version": 2`, `"version": 1`, 1)); !reflect.DeepEqual(got, want) {
		t.Errorf("as version 1 it is read as %+v", got)
	}
}

// withKeys is a scene with more keys in one place: "scene", "ball" or "obstacle".
func withKeys(place, keys string) string {
	more := map[string]string{place: ", " + keys}
	return fmt.Sprintf(`{"arena": {"width": 9, "height": 9}%s, "balls": [{"x": 1, "y": 1, "radius": 1}, {"x": 4, "y": 1, "radius": 1%s}],
		"obstacles": [{"type": "peg", "x": 5, "y": 5, "radius": 1%s}]}`, more["scene"], more["ball"], more["obstacle"])
}

func TestAnyNewKeyAloneMakesVersion2(t *testing.T) {
	stated := []string{`"restitution": 1`, `"friction": 0`, `"rolling_friction": 0`}
	for place, all := range map[string][]string{
		"scene":    {`"friction": 0.5`, `"rolling_friction": 0.5`, `"walls": {"restitution": 1}`, `"table": {}`, `"table": {"friction": 0}`, `"walls": {"temperature": 0}`},
		"ball":     slices.Concat(stated, []string{`"wx": 1`, `"wy": 1`, `"wz": -1`, `"inertia": 1`, `"number": 3`}),
		"obstacle": slices.Concat(stated, []string{`"temperature": 0`, `"turn": {"rate": 1}`, `"move": {"dx": 1, "dy": 0, "duration": 1}`}),
	} {
		for _, keys := range all {
			text := write(t, read(t, withKeys(place, keys)), nil)
			if !strings.Contains(text, `"version": 2,`) || !strings.Contains(text, keys) {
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

func TestAnEmptyTableIsAPoolTable(t *testing.T) {
	want := sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.01, SpinningFriction: 0.0127}
	if got := read(t, withKeys("scene", `"table": {}`)).State.Table; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestABadValueNamesItsKeyAndItsBody(t *testing.T) {
	for _, c := range []struct{ place, keys, want string }{
		{"scene", `"friction": -1`, "friction is -1"},
		{"scene", `"rolling_friction": null`, "rolling_friction must be a finite number"},
		{"scene", `"walls": 0.5`, "the walls must start with {"},
		{"scene", `"walls": {"friction": "1"}`, "the walls' friction is the text"},
		{"scene", `"walls": {"restitution": 2}`, "the walls' restitution is 2"},
		{"scene", `"table": true`, "the table must start with {"},
		{"scene", `"table": {"gravity": 0, "friction": 0, "rolling_friction": 0, "spinning_friction": 0}`, "the table's gravity is 0"},
		{"scene", `"table": {"gravity": -1}`, "the table's gravity is -1"},
		{"scene", `"table": {"spinning_friction": -1}`, "the table's spinning_friction is -1"},
		{"scene", `"table": {}, "gravity": 1`, "a table is seen from above, so the scene's own gravity"},
		{"ball", `"inertia": 0`, "ball 2: inertia is 0"},
		{"ball", `"inertia": 1.5`, "ball 2: inertia is 1.5"},
		{"ball", `"wy": 1e99`, "ball 2: wy is 1e+99"},
		{"ball", `"wz": NaN`, "ball 2: wz must be a finite number"},
		{"ball", `"friction": -0.1`, "ball 2: friction is -0.1"},
		{"obstacle", `"rolling_friction": 101`, "obstacle 1: rolling_friction is 101"},
	} {
		s, err := scene.ReadFile(strings.NewReader(withKeys(c.place, c.keys)), scene.Options{})
		if err == nil {
			_, err = sim.New(s.State)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got the error %v, want one with %q", c.keys, err, c.want)
		}
	}
}

func TestAKeyOutOfItsPlaceIsUnknown(t *testing.T) {
	for _, c := range []struct{ place, keys, unknown string }{
		{"scene", `"walls": {"move": 1}`, "move"},
		{"scene", `"table": {"restitution": 1}`, "restitution"},
		{"ball", `"spinning_friction": 1`, "spinning_friction"},
		{"obstacle", `"wz": 1`, "wz"},
	} {
		file, err := scene.ReadFile(strings.NewReader(withKeys(c.place, c.keys)), scene.Options{})
		warnings := file.Warnings
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], `unknown key "`+c.unknown) {
			t.Errorf("%s: got %v and %q", c.keys, err, warnings)
		}
	}
}

func TestNewKeysLoadBackExactly(t *testing.T) {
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

func BenchmarkReadAMillionPlainBalls(b *testing.B) {
	ball := `{"x": 412.0871536, "y": 93.55120947, "vx": -31.20465813, "vy": 7.719403352, "radius": 0.1, "mass": 0.01},`
	text := []byte(`{"arena": {"width": 800, "height": 600}, "balls": [` + strings.Repeat(ball, sim.MaxBalls) + `]}`)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := scene.ReadFile(bytes.NewReader(text), scene.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
