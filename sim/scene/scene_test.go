package scene_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image/color"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func read(t *testing.T, text string) scene.Scene {
	t.Helper()
	file, err := scene.ReadFile(strings.NewReader(text), scene.Options{})
	s, warnings := file.Scene, file.Warnings
	if err != nil || len(warnings) > 0 {
		t.Fatalf("Read: error %v, warnings %q, in\n%s", err, warnings, text)
	}
	return s
}

func write(t *testing.T, s scene.Scene, stats *sim.Stats) string {
	t.Helper()
	var out strings.Builder
	s.Stats = stats
	if err := scene.Write(&out, s); err != nil || !json.Valid([]byte(out.String())) {
		t.Fatalf("Write: error %v, in\n%s", err, out.String())
	}
	return out.String()
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// testdata/version1.json was written by carom, and must never be changed: every
// later release has to open it.
func TestVersion1OpensWhole(t *testing.T) {
	text := readFile(t, "testdata/version1.json")
	want := scene.Scene{Title: "Everything that version 1 can hold", Description: `A "quoted" café`, TimeScale: 0.5, State: sim.State{
		Arena: sim.Vec{X: 400, Y: 300, Z: 50}, Gravity: 9.81, Restitution: 0.75, Time: 12.5, ContactStiffness: 1.25,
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
	// The stats may gain keys at their end.
	if got := write(t, want, &sim.Stats{Solver: "stepped"}); !strings.HasPrefix(got, strings.TrimSuffix(text, "}\n}\n")) {
		t.Errorf("it is now written as\n%s", got)
	}
}

const clean = `{
  "title": "Café",
  "arena": {"width": 100, "height": 50},
  "balls": [
    {"x": 40, "y": 25, "vx": 0.5, "radius": 1, "color": "red"}
  ]
}`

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

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	swap := func(old, replacement string) string { return strings.Replace(clean, old, replacement, 1) }
	obstacle := func(text string) string { return swap(`"balls"`, `"obstacles": [`+text+`], "balls"`) }
	for _, c := range [][2]string{
		{" \n// nothing\n", "empty"},
		{"a,b\n1,2", "this is no scene"},
		{"{\x00}\x00", "save it as UTF-8"},
		{"\xff\xfe\x00\x00{\x00\x00\x00", "save it as UTF-8"},
		{"PK\x03\x04\x14\x00\nx,y,r\n1,1,1", "a workbook or another zip archive, not a scene; save the sheet as CSV"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save the sheet as CSV"},
		{"\x89PNG\r\n\x1a\n", "a picture, not a scene; to make walls of it, give it to --picture"},
		{"\xff\xd8\xff\xe0", "give it to --picture"},
		{"RIFF\x10\x00\x00\x00WEBPVP8 ", "save it as a PNG"},
		{swap("0.5", "null"), `line 5, ball 1: vx must be a finite number, but is "null"`},
		{swap("0.5", "NaN"), `but is "NaN"`},
		{swap("0.5", "1e999"), `but is "1e999"`},
		{swap("0.5", "0x10"), `but is "0x10"`},
		{swap("0.5", `"0.5"`), `vx is the text "0.5"`},
		{swap("0.5", "0,5"), "decimal point"},
		{strings.ReplaceAll(swap(`25,`, `25`), "\n", "\r"), `line 5, ball 1: expected a comma or }`},
		{swap(`"y"`, `"X"`), `"x" is given twice`},
		{swap(`"radius"`, `"radus"`), `"radius" is missing (line 5, ball 1: the unknown key "radus"`},
		{swap(`"vx"`, `"speed": 1, "angle": 0, "vx"`), "not both"},
		{swap(`"vx"`, `"speed"`), `"angle" is missing`},
		{swap(`"vx": 0.5`, `"mass": 0`), "mass is 0"},
		{swap("red", "\\u001b[31mblurple"), `"\x1b[31mblurple" is not a colour`},
		{swap(`"title"`, `“title”`), "plain double quotes"},
		{clean[:len(clean)-1], "line 1: this { is never closed"},
		{clean + "/* ", "never closed"},
		{clean + clean, "after the scene's closing"},
		{`{"balls": [{"at": [1, 2]}], "version": 3}`, "version 3, and this carom reads up to version 2; use a newer carom"},
		{swap(`"title"`, `"version": 1.5, "title"`), "there is no version 1.5"},
		{`{"title": ` + strings.Repeat("[", 1e6), "nesting"},
		{obstacle(`{"type": "spiral"}`), `obstacle 1: "spiral" is not a type`},
		{obstacle(`{"type": "polygon", "points": [[1,5, 2]]}`), "decimal points"},
		{obstacle(`{"type": "polygon", "points": [` + strings.Repeat("[1,2],", 1001) + `]}`), "limit of 1,000"},
		{obstacle(strings.Repeat(`{"type": "peg", "x": 1, "y": 1, "radius": 1},`, 10_001)), "limit of 10,000"},
		{"7\n.5 .5 0 0 .1 1 0 0 0\n", "promises 7"},
		{"1\n.5 .5 0 0 .1 1 0 0 0 9", `"9" follows`},
		{"3.14 is pi", "read as an algs4 file, because it starts with a number"},
		{"2000000000\n", "limit of 1,000,000"},
		{"1\n0,5 .5 0 0 .1 1 0 0 0", `line 2, ball 1: x is "0,5"`},
		{"1\n.5 .5 0 0 .1 1 0 256 0", "green is 256"},
	} {
		if _, err := scene.ReadFile(strings.NewReader(c[0]), scene.Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got the error %v, want one with %q", err, c[1])
		}
	}
}

func TestARefusalNamesItsLineWhateverTheLineEnds(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, lines := range [][]string{
			{"{", "// a comment", `"gravity": oops}`},
			{"1", "", "0.5 oops"},
			{"x,y,radius", "", "1,oops,1"},
		} {
			text := strings.Join(lines, end)
			if _, err := scene.ReadFile(strings.NewReader(text), scene.Options{}); err == nil || !strings.HasPrefix(err.Error(), "line 3") {
				t.Errorf("%q: got the error %v", text, err)
			}
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(t.TempDir() + "/huge")
	if err := cmp.Or(err, file.Truncate(1280<<20+1)); err != nil {
		t.Fatal(err)
	}
	_, err = scene.ReadFile(file, scene.Options{})
	if at, _ := file.Seek(0, io.SeekCurrent); err == nil || !strings.Contains(err.Error(), "1,280 MiB") || at > 4096 {
		t.Errorf("got the error %v after %d bytes", err, at)
	}
	if err := file.Close(); err != nil {
		t.Error(err)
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

func TestWrittenTextCannotSteerATerminal(t *testing.T) {
	s := read(t, clean)
	s.Title = "a\x1b[2J\u009b\u202e\n\U000e0001"
	text := write(t, s, nil)
	if strings.ContainsAny(text, "\x1b\u009b\u202e") || read(t, text).Title != s.Title {
		t.Errorf("the title is written as %q", text)
	}
}

// fuzzReader checks that any input is refused, or else survives being written
// and read again, and makes a world that runs or is refused.
func fuzzReader(t *testing.T, input []byte) {
	file, err := scene.ReadFile(bytes.NewReader(input), scene.Options{})
	s := file.Scene
	if err != nil {
		if strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Fatalf("a raw character in %q", err)
		}
		return
	}
	w, err := sim.New(s.State)
	if err != nil {
		return
	}
	s.State = w.State()
	text := write(t, s, nil)
	again := read(t, text)
	if !slices.Equal(again.State.Balls, s.State.Balls) || write(t, again, nil) != text {
		t.Fatalf("wrote %+v, and read %+v", s, again)
	}
	w.AdvanceWithin(w.Time()+1, 3000)
	s.State = w.State()
	write(t, s, nil) // fails on NaN
}

func FuzzScene(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(`{"arena":{"width":9,"height":9,"depth":9},"gravity":9,"restitution":0.5,"balls":[{"x":1,"y":1,"speed":9,"angle":9,"radius":1},{"x":2,"y":1,"radius":1}]}`))
	f.Add([]byte(`{"arena":{"width":9,"height":9},"gravity":1,"balls":[{"x":4,"y":1,"vy":9,"radius":1}],/**/"obstacles":[{"type":"polygon","points":[[1,5],[5,5],[3,8]]},` +
		`{"type":"box","x":6,"y":1,"width":1,"height":1,"mass":1,"vx":-9},{"type":"paddle","x":7,"y":7,"length":2,"angle":9},{"type":"peg","x":1,"y":1,"radius":1}]}`))
	f.Add([]byte(readFile(f, "testdata/version2.json")))
	f.Add([]byte(readFile(f, "testdata/version2-machines.json")))
	f.Add([]byte(`{"arena":{"width":9,"height":9},"table":{},"balls":[{"x":1,"y":1,"vx":2,"wy":3,"radius":1,"inertia":0.4},{"x":4,"y":2,"radius":1}]}`))
	f.Add([]byte(`{"arena":{"width":9,"height":9,"depth":9},"gravity":9,"friction":0.5,"walls":{"restitution":0},"balls":[{"x":1,"y":8,"wx":9,"wz":-9,"radius":1,"rolling_friction":0.1}]}`))
	f.Fuzz(fuzzReader)
}

func FuzzAlgs4(f *testing.F) {
	f.Add([]byte("2\n.2 .5 .9 0 .1 1 0 0 0\n.7 .5 -1e-1 0 .1 1e8 255 9 9\n"))
	f.Add([]byte("\xff\xfe0\x00"))
	f.Fuzz(fuzzReader)
}
