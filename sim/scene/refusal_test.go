package scene_test

import (
	"cmp"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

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

func TestAGivenSpeedKeepsItsLimit(t *testing.T) {
	const fast = `{"arena": {"width": 9, "height": 9}, "balls": [{"x": 1, "y": 1, "radius": 1, "vx": 2e9}]}`
	for _, c := range []struct{ text, setting, want string }{
		{fast, "gravity=0", "ball 1: vx is 2e+09, but must be from -1e+09 to 1e+09"},
		{"x,y,r,wz\n\n1,1,1,1e51", "gravity=0", "line 3, ball 1: wz is 1e+51"},
		{clean, "balls.1.vy=2e9", "ball 1: vy is 2e+09"},
	} {
		_, err := scene.ReadFile(strings.NewReader(c.text), scene.Options{Settings: settings(t, c.setting)})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got the error %v, want one with %q", err, c.want)
		}
	}
	s := read(t, strings.Replace(fast, "2e9}]", `1e81}], "time": 1`, 1))
	if _, err := sim.New(s.State); err == nil || !strings.Contains(err.Error(), "ball 1: vx is 1e+81") {
		t.Errorf("an energy past the limit gave the error %v", err)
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
		{"\x1f\x8b\x08\x08\x01\x02\x03\x04", "a compressed file or an archive, not a scene; unpack it"},
		{"\x28\xb5\x2f\xfd\x24", "unpack it"},
		{"balls.csv" + strings.Repeat("\x00", 248) + "ustar\x00\nx,y,r\n1,1,1", "unpack it"},
		{"\x93NUMPY\x01\x00v\x00", "this is not text"},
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
		{`{"balls": [{"at": [1, 2]}], "version": 4}`, "version 4, and this carom reads up to version 3; use a newer carom"},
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
