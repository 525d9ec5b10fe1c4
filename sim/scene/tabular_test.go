package scene_test

import (
	"bytes"
	"image/color"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	utf16 "golang.org/x/text/encoding/unicode"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

const lesson = "x,y,vx,radius\n10.5,20,-2.25,1\n1070,60,0,2\n"

var lessonBalls = []sim.Ball{
	{Position: sim.Vec{X: 10.5, Y: 20}, Velocity: sim.Vec{X: -2.25}, Radius: 1},
	{Position: sim.Vec{X: 1070, Y: 60}, Radius: 2},
}

// readTabular takes columns, unless they are empty.
func readTabular(t *testing.T, text, columns string, options scene.Options) (scene.File, error) {
	t.Helper()
	if columns != "" {
		if err := options.Columns.UnmarshalText([]byte(columns)); err != nil {
			t.Fatal(err)
		}
	}
	return scene.ReadFile(strings.NewReader(text), options)
}

func TestTablesAsTheyAreSaved(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(lesson) }
	wide, err := utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ text, columns, warning string }{
		"commas":               {text: lesson},
		"semicolons":           {text: swap(",", ";", ".", ",")},
		"tabs in UTF-16":       {text: wide},
		"spaces":               {text: swap(",", "   ")},
		"a sep line":           {text: "sep=:\n" + swap(",", ":")},
		"a mark and CR":        {text: "\ufeff" + swap("\n", "\r") + "\x1a"},
		"quotes and padding":   {text: swap("x,y", `"X", "Y"`, "10.5", `"10,5"`, ",20,", ", 20\u00a0,")},
		"a title":              {text: "3 balls with x and y\n\"Best\" lesson,,,\n,,,\n" + lesson},
		"a year as a title":    {text: "2026\n" + lesson},
		"empty rows, columns":  {text: ",x,y,,vx,radius,\n\n,10.5,20,,-2.25,1,\n,,,,,,\n,1070,60,,,2\n# the end\n"},
		"units":                {text: swap("x,y,vx,radius", "x (m),y / m,v_x [m s-1],\"Radius\n(m)\"")},
		"a row of units":       {text: swap("radius\n", "radius\n[m],m,(m/s),m\n")},
		"a row made a comment": {text: "n,x,y,vx,radius\n,10.5,20,-2.25,1\n# 2,5,5,0,1\n,1070,60,0,2", warning: "line 1, column 1: the unknown|line 3: a row that starts with #"},
		"a commented header":   {text: "# " + swap(",", " ")},
		"typeset numbers":      {text: swap("-", "−", "1070", "1\u202f070")},
		"clear thousands":      {text: swap(",", ";", ".", ",", "1070", "1.070,0")},
		"three decimals":       {text: swap(",", ";", "10.5", "10,500", ".", ",")},
		"an unknown column":    {text: "x,y,vx,radius,masss\n10.5,20,-2.25,1,1\n1070,60,0,2,a\n", warning: `line 1, column 5: the unknown column "masss" is ignored; the nearest known key is "mass"`},
		"an unnamed column":    {text: ",x,y,vx,radius\n0,10.5,20,-2.25,1\n1,1070,60,0,2\n", warning: "line 2, column 1: the column has no name"},

		"columns past a header":  {text: lesson + "\n\n", columns: "X, y,vx,radius"},
		"columns of a program":   {text: "2\nframe 0\n  Ar 1.05D+01\t20 -2.25 1\n  Ar 1070 60 0 2", columns: "_,x,y,vx,radius"},
		"columns, decimal comma": {text: "10,5;20;-2,25;1\n1070;60;;2", columns: "x,y,vx,radius"},
		"columns, padded commas": {text: "10.5, 20, -2.25, 1\n1070, 60, 0, 2", columns: "x,y,vx,radius"},
		"a second frame":         {text: lesson + "frame 1\n" + lesson, columns: "x,y,vx,radius", warning: "line 4 does not fit --columns, so the table ends at ball 2"},
		"a frame after a blank":  {text: lesson + "\n1,1,1,1", columns: "x,y,vx,radius", warning: "line 4 does not fit"},
		"a spoilt first row":     {text: swap("x,y,vx,radius", "5,5,O,1"), columns: "x,y,vx,radius", warning: "line 1 looks like a ball"},
	} {
		got, err := readTabular(t, c.text, c.columns, scene.Options{})
		warnings := strings.FieldsFunc(c.warning, func(r rune) bool { return r == '|' })
		if err != nil || !reflect.DeepEqual(got.State.Balls, lessonBalls) || got.Format != scene.FormatTabular ||
			!slices.EqualFunc(got.Warnings, warnings, strings.HasPrefix) {
			t.Errorf("%s: got %v, %q and %+v", name, err, got.Warnings, got.State.Balls)
		}
	}
}

func TestATableHasEveryKeyOfABall(t *testing.T) {
	got := read(t, "color,x,y,z,speed,angle,vz,radius,mass,wx,wy,wz,inertia,restitution,friction,Rolling Friction,number\n"+
		"#f00,10,20,30,4,90,5,2,3,6,7,8,0.5,0,0.25,0.125,4\n,10,30,,,,,1,,,,,,,,,\n")
	want := sim.State{Arena: sim.Vec{X: 20, Y: 49, Z: 60}, Restitution: 1, Balls: []sim.Ball{{
		Position: sim.Vec{X: 10, Y: 20, Z: 30}, Velocity: sim.Vec{Y: 4, Z: 5}, Spin: sim.Vec{X: 6, Y: 7, Z: 8}, Radius: 2, Mass: 3, Inertia: 0.5, Number: 4,
		Surface: sim.Surface{Restitution: sim.Stated(0), Friction: sim.Stated(0.25), RollingFriction: sim.Stated(0.125)}, Color: color.RGBA{255, 0, 0, 255},
	}, {Position: sim.Vec{X: 10, Y: 30, Z: 30}, Radius: 1}}}
	if !reflect.DeepEqual(got.State, want) {
		t.Errorf("got  %+v\nwant %+v", got.State, want)
	}
}

func TestATablesArena(t *testing.T) {
	for _, c := range []struct {
		text    string
		options scene.Options
		want    sim.Vec
	}{
		{"x,y\n5,2\n9,2", scene.Options{Radius: 2}, sim.Vec{X: 14, Y: 6}},
		{"x,y,radius\n5,2,1\n9,2,", scene.Options{Radius: 2}, sim.Vec{X: 14, Y: 6}},
		{"x,y,radius\n5,2,2\n9,2,2", scene.Options{Settings: settings(t, "balls.2.x=19")}, sim.Vec{X: 24, Y: 6}},
		{"x,y,radius\n5,2,2", scene.Options{Settings: settings(t, "arena.height=50")}, sim.Vec{X: 10, Y: 50}},
		{"x,y,z,radius\n5,5,7,1", scene.Options{Arena: sim.Vec{X: 30, Y: 20}}, sim.Vec{X: 30, Y: 20, Z: 14}},
	} {
		if got, err := readTabular(t, c.text, "", c.options); err != nil || got.State.Arena != c.want {
			t.Errorf("%q: got %v and %v, want %v", c.text, err, got.State.Arena, c.want)
		}
	}
}

func TestADoubtfulTableIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"x;y;radius\n5;1,234;1", "line 2, column 2: 1,234 may be a decimal, or in thousands; add a 0 for a decimal, as in 1,2340, or write 1234"},
		{"x\ty\tradius\n5\t1.234\t1", "line 2, column 2: 1.234 may be"},
		{"x;y;radius\n1.234;5;1\n2,5;5;1", "line 2, column 1: 1.234 may be"},
		{"x,y,radius\n2.5,\"1,234\",1", "line 2, column 2: 1,234 may be"},
		{"x,y,radius\n2,5,3,1", `line 2, column 4: "1" is past the 3 columns`},
		{"x,y,radius,mass\n\n2,5,3", `line 3, column 4: the row ends before "mass"`},
		{"x,y,radius,X\n1,1,1,1", `line 1, column 4: "x" is given twice, here and in column 1`},
		{"x,y,radius\r1,1,1\rseventy,1,1", `line 3, column 1: x must be a finite number, but is "seventy"`},
		{"x,y,radius\n#N/A,1,1", `but is "#N/A"`},
		{"x,y,radius\n1,,1", `line 2: "y" is missing`},
		{"x,y,radius\n1,-4,1", "line 2, column 2: y is -4, but an arena starts at 0"},
		{"x,y,radius,note\n1,1,1,\"a\n2,2,1,b", "line 2, column 4: its quotes do not match"},
		{"x,y,radus\n1,1,1", `the unknown column "radus" is ignored; the nearest known key is "radius"); head one with the word radius, or give --radius`},
		{"x,y,radius\n,,", "line 1: the table has no rows"},
		{"1,1,1\nx,y,radius\n2,2,1", "line 1: this looks like a ball, but is above the header on line 2"},
		{"x,y,radius,vx,speed\n1,1,1,1,1", "line 2: give either"},
		{"x (m),y (m),radius (cm)\n1,1,1", `column 3: radius is in "cm", but x is in "m"`},
		{"x (m),y,radius,vx (cm/s)\n1,1,1,1", `vx is in "cm/s", but x is in "m"`},
		{"x,y,radius,vx (km/h)\n1,1,1,1", "must be in a length a second"},
		{"x,y,radius,speed,angle (rad)\n1,1,1,1,1", "must be in degrees"},
		{"x,y,radius,wz (rpm)\n1,1,1,1", "must be in rad/s"},
		{"x,y,radius,restitution (%)\n1,1,1,1", "must be a plain number"},
		{"time,ball,x,y,vx,vy\n0,1,1,1,0,0", "this is a trace"},
		{"time,ball,x,y,radius\n0,1,1,1,1\n0.1,1,1,1,1", "line 3, column 1: this is a trace"},
		{"x,y,radius\nm,m,cm\n1,1,1", `line 2, column 3: radius is in "cm"`},
		{"x,y,radius\nn/a,n/a,n/a\n1,1,1", `line 2, column 1: x must be`},
		{"name,x,y,radius\na,1,1,1\nTotal:,1,1,1", `line 3, column 1: a row named "Total:"`},
		{"a,b\n1,2", "give --columns"},
		{"2\n# x y vx vy radius mass r g b\n.5 .5 0 0 .1 1 0 0 0", "promises 2 balls (read as an algs4 file"},
		{"frame\n1 2 3 4", "line 2 has 4 cells, of which 4 are numbers", "x,y,radius"},
		{"1 2", "give --radius", "x,y"},
		{"{}", "this is a scene file", "x,y"},
	} {
		if _, err := readTabular(t, c[0], c[2], scene.Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%q: got the error %v, want one with %q", c[0], err, c[1])
		}
	}
}

func TestARowOfSumsIsPointedOut(t *testing.T) {
	for last, warnings := range map[string]int{"1080.5,80,-2.25,3": 1, "1080.5,80,-2.25,2": 0} {
		file, err := readTabular(t, lesson+last, "", scene.Options{})
		if err != nil || len(file.Warnings) != warnings || warnings > 0 && !strings.HasPrefix(file.Warnings[0], "line 4: ") {
			t.Errorf("%s: got %v and %q", last, err, file.Warnings)
		}
	}
}

func TestACommentDoesNotMakeAlgs4ATable(t *testing.T) {
	file, err := readTabular(t, "1\n# x y vx vy radius mass r g b\n.5 .25 0 0 .1 1 0 0 0", "", scene.Options{})
	if err != nil || file.Format != scene.FormatAlgs4 || file.State.Balls[0].Position.Y != 0.75 {
		t.Errorf("got %v and %+v", err, file)
	}
}

func FuzzTable(f *testing.F) {
	f.Add([]byte(lesson), "")
	f.Add([]byte("sep=;\r\nTitle;;\r\n\"X (m)\";y;z;radius;color\r\n1.234,5;2,5;;1;red\r\n;;;;"), "")
	f.Add([]byte("time,ball,x,y,radius,speed,angle\n0,1,5,5,1,2,45\n"), "")
	f.Add([]byte("2\nframe\n0 1 2 .5\n1\t3 2 .5\n\nend"), "_,x,y,radius")
	f.Fuzz(func(t *testing.T, input []byte, columns string) {
		var options scene.Options
		if columns == "" || options.Columns.UnmarshalText([]byte(columns)) == nil {
			fuzzFile(t, input, options)
		}
	})
}

// fuzzFile checks that every message is plain text, and that a scene which is read has only finite numbers.
func fuzzFile(t *testing.T, input []byte, options scene.Options) {
	file, err := scene.ReadFile(bytes.NewReader(input), options)
	if err == nil {
		if err := scene.Write(io.Discard, file.Scene, nil); err != nil {
			t.Fatal(err)
		}
		_, err = sim.New(file.State)
		err = file.Explain(err)
	}
	if err != nil {
		file.Warnings = append(file.Warnings, err.Error())
	}
	for _, message := range file.Warnings {
		if strings.ContainsFunc(message, unicode.IsControl) {
			t.Fatalf("a raw character in %q", message)
		}
	}
}
