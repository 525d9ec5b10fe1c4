package scene_test

import (
	"bytes"
	"image/color"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestAPivotThatIsHalfGivenTakesTheRestFromTheCentre(t *testing.T) {
	if got := read(t, withKeys("obstacle", `"turn": {"rate": 1, "y": 2}`)).State.Obstacles[0].Pivot(); got != (sim.Vec{X: 5, Y: 2}) {
		t.Errorf("got %v", got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := read(t, clean)
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + clean,
		"UTF-16":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"big-endian":        encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"CRLF":              swap("\n", "\r\n") + "\x1a",
		"comments and CR":   swap("\n", " // a [comment, \r", `"y"`, `/* y: */ "y"`),
		"trailing commas":   swap(`"red"}`, `"red",},`, "]", "],"),
		"other case":        swap(`"vx"`, `"VX"`, "balls", "Balls", "red", "Red"),
		"no-break spaces":   swap("  ", "\u00a0"),
		"other spellings":   swap("0.5", "+.5", "100", "1E2", `"red"`, `"#F00"`, `"x"`, `"\u0078"`),
		"speed and angle":   swap(`"vx": 0.5`, `"speed": 0.5, "angle": 360`),
	} {
		if got := read(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAStrayByteSpoilsOnlyItself(t *testing.T) {
	if got := read(t, strings.Replace(clean, "Café", "Café \xb5 über", 1)).Title; got != "Café \ufffd über" {
		t.Errorf("the title is %q", got)
	}
}

func TestUnknownKeysAreNamedOnce(t *testing.T) {
	file, err := scene.ReadFile(strings.NewReader(`{"arena": {"width": 9, "height": 9}, "restitusion": {"a": [1]},
		"balls": [{"x": 1, "y": 1, "radius": 1, "colour": "red"}, {"x": 5, "y": 1, "radius": 1, "colour": "red"}],
		"obstacles": [{"type": "box", "x": 1, "y": 1, "width": 1, "height": 1, "angle": 45}]}`), scene.Options{})
	warnings := file.Warnings
	want := []string{
		`line 1: the unknown key "restitusion" is ignored; the nearest known key is "restitution"`,
		`line 2, ball 1: the unknown key "colour" is ignored; the nearest known key is "color"`,
		`line 3, obstacle 1: a box has no "angle", so it is ignored`,
	}
	if err != nil || !reflect.DeepEqual(warnings, want) {
		t.Errorf("got %v and %q", err, warnings)
	}
}

func TestAlgs4TurnsYOver(t *testing.T) {
	got := read(t, "2\r\n .25 .75 1.0E-2 -.01 .05 2 255 0 0\r\n\r\n.7\t.5 0 0\n.02 1e8 0 0 0")
	want := scene.Scene{TimeScale: 50, State: sim.State{Arena: sim.Vec{X: 1, Y: 1}, Restitution: 1, Balls: []sim.Ball{
		{Position: sim.Vec{X: 0.25, Y: 0.25}, Velocity: sim.Vec{X: 0.01, Y: 0.01}, Radius: 0.05, Mass: 2, Color: color.RGBA{255, 0, 0, 255}},
		{Position: sim.Vec{X: 0.7, Y: 0.5}, Radius: 0.02, Mass: 1e8, Color: color.RGBA{0, 0, 0, 255}},
	}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnEmptyTableIsAPoolTable(t *testing.T) {
	want := sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.01, SpinningFriction: 0.0127}
	if got := read(t, withKeys("scene", `"table": {}`)).State.Table; got != want {
		t.Errorf("got %+v", got)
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
