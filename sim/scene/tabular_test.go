package scene_test

import (
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	utf16 "golang.org/x/text/encoding/unicode"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestATableMustStartWithinItsLimit(t *testing.T) {
	titles := func(kib int) string { return strings.Repeat(strings.Repeat("t", 1023)+"\n", kib) }
	for name, c := range map[string]struct {
		text, columns string
		isRefused     bool
	}{
		"just within":       {titles(1023) + "x,y,radius\n5,5,1\n" + strings.Repeat("\n", 2000), "", false},
		"just past":         {titles(1024) + "x,y,radius\n5,5,1\n", "", true},
		"a header too long": {"x,y,radius" + strings.Repeat(",", 1<<20) + "\n5,5,1\n", "", true},
		"rows too far down": {titles(1024) + "5,5,1\n", "x,y,radius", true},
	} {
		file, err := readTabular(t, c.text, c.columns, scene.Options{})
		if c.isRefused && (err == nil || !strings.Contains(err.Error(), "1 MiB")) || !c.isRefused && len(file.State.Balls) != 1 {
			t.Errorf("%s: got %d balls and the error %v", name, len(file.State.Balls), err)
		}
	}
}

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
		"commas":                   {text: lesson},
		"semicolons":               {text: swap(",", ";", ".", ",")},
		"tabs in UTF-16":           {text: wide},
		"spaces":                   {text: swap(",", "   ")},
		"a sep line":               {text: "sep=;\n" + swap(",", ";")},
		"a mark and CR":            {text: "\ufeff" + swap("\n", "\r") + "\x1a"},
		"quotes and padding":       {text: swap("x,y", `"X", "Y"`, "10.5", `"10,5"`, "-2.25", `"-2,25"`, ",20,", ", 20\u00a0,")},
		"a title":                  {text: "3 balls with x and y\n\"Best\" lesson,,,\n,,,\n" + lesson},
		"a year as a title":        {text: "2026\n" + lesson},
		"empty rows, columns":      {text: ",x,y,,vx,radius,\n\n,10.5,20,,-2.25,1,\n,,,,,,\n,1070,60,,,2\n# the end\n"},
		"units":                    {text: swap("x,y,vx,radius", "x (m),y / m,v_x [m s-1],\"Radius\n(m)\"")},
		"a row made a comment":     {text: "n,x,y,vx,radius\n,10.5,20,-2.25,1\n# 2,5,5,0,1\n,1070,60,0,2", warning: "line 1, column 1: the unknown|line 3: a row that starts with #"},
		"a commented header":       {text: "# " + swap(",", " ")},
		"a typeset minus":          {text: swap("-", "−")},
		"r for the radius":         {text: swap("radius", "R (m)")},
		"a diameter":               {text: swap("radius", "Diameter", ",1\n", ",2\n", ",2\n", ",4\n")},
		"r beside the radius":      {text: "r,x,y,vx,radius\n9,10.5,20,-2.25,1\n9,1070,60,0,2", warning: `line 1, column 1: the column "r" is ignored, since there is "radius"`},
		"one moment":               {text: "time,x,y,vx,radius\nnoon,10.5,20,-2.25,1\nnoon,1070,60,0,2"},
		"a series":                 {text: "t;x;y;vx;r\n0,5;NaN;1;1;1\n10;10,5;20;-2,25;1\n9;1;1;1;1\n10,0;1070;60;0;2\n2;1;1;1;1", warning: "the table is a series, so only its last moment is loaded, where \"t\" is 10; to load every row, rename that column"},
		"a series in seconds":      {text: "Time (s),x,y,vx,r\n0,1,1,1,1\n1,10.5,20,-2.25,1\n1,1070,60,0,2", warning: `the table is a series, so only its last moment is loaded, where "Time (s)" is 1;`},
		"a temperature":            {text: "T (K),x,y,vx,r\n300,10.5,20,-2.25,1\n310,1070,60,0,2", warning: `line 1, column 1: the unknown column "T (K)" is ignored`},
		"a time and a temperature": {text: "t,T,x,y,vx,r\n0,300,10.5,20,-2.25,1\n0,310,1070,60,0,2", warning: `line 1, column 2: the unknown column "T" is ignored`},
		"frames at one time":       {text: "time,frame,x,y,vx,r\n0,-2,1,1,1,1\n0,-1,10.5,20,-2.25,1\n0,-1,1070,60,0,2", warning: "the table is a series"},
		"a trace with a block":     {text: "time,ball,x,y,vx,r\n0,1,10.5,20,-2.25,1\n0,2,1070,60,0,2\n0,obstacle 1,5,5,0,", warning: "line 4: a trace has no sizes of blocks"},
		"three decimals":           {text: swap(",", ";", "10.5", "10,500", ".", ",")},
		"an unknown column":        {text: "x,y,vx,radius,masss\n10.5,20,-2.25,1,1\n1070,60,0,2,a\n", warning: `line 1, column 5: the unknown column "masss" is ignored; the nearest known key is "mass"`},
		"an unnamed column":        {text: ",x,y,vx,radius\n0,10.5,20,-2.25,1\n1,1070,60,0,2\n", warning: "line 2, column 1: the column has no name"},

		"columns past a header":  {text: lesson + "\n\n", columns: "X, y,vx,radius"},
		"columns of a program":   {text: "2\nframe 0\n  Ar 1.05E+01\t20 -2.25 1\n  Ar 1070 60 0 2", columns: "_,x,y,vx,radius"},
		"columns, decimal comma": {text: "10,5;20;-2,25;1\n1070;60;;2", columns: "x,y,vx,radius"},
		"columns, padded commas": {text: "10.5, 20, -2.25, 1\n1070, 60, 0, 2", columns: "x,y,vx,radius"},
		"a second frame":         {text: lesson + "frame 1\n" + lesson, columns: "x,y,vx,radius", warning: "line 4: this does not fit --columns, so the table ends after 2 rows"},
		"columns of a series":    {text: "0 1 1 1 2\n1 10.5 20 -2.25 2\n1 1070 60 0 4", columns: "frame,x,y,vx,diameter", warning: `the table is a series, so only its last moment is loaded, where "frame" is 1; to load every row, write _ for it in --columns`},
		"a spoilt first row":     {text: swap("x,y,vx,radius", "5,O,5,1"), columns: "x,y,vx,radius", warning: "line 1: this looks like a ball"},
		"a frame after a blank":  {text: lesson + "\n1,1,1,1", columns: "x,y,vx,radius", warning: "line 4: this does not fit"},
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
		{"x;y;radius\n1.234;5;1\n2,5;5;1", `line 3, column 1: x is "2,5", but line 2, column 1 has "1.234"; use one decimal mark`},
		{"x;y;radius\n1.070,5;5;1", `line 2, column 1: x is "1.070,5"; write numbers with no thousands separator`},
		{"x,y,diameter\n1,1,big", `line 2, column 3: diameter must be a finite number`},
		{"x,y,r,g,b\n1,1,255,0,0", "there is no column for the radius"},
		{"x,y,r,time\n1,1,1,0:01\n1,1,1,0:02", `line 2, column 4: time must be a finite number, but is "0:01"`},
		{"x,y,r,frame\n1,1,1,1\n3,1,1,", `line 3, column 4: frame must be a finite number`},
		{"x,y,radius\n2.5,\"1,234\",1", `line 2, column 2: y is "1,234", but`},
		{"x,y,radius\n2,5,3,1", `line 2, column 4: "1" is past the 3 columns`},
		{"x,y,radius,mass\n\n2,5,3", `line 3, column 4: the row ends before "mass"`},
		{"x,y,radius,X\n1,1,1,1", `line 1, column 4: "x" is given twice, here and in column 1`},
		{"x,y,radius\r1,1,1\rseventy,1,1", `line 3, column 1: x must be a finite number, but is "seventy"`},
		{"x,y,radius\n#N/A,1,1", `but is "#N/A"`},
		{"x,y,radius\n1,,1", `line 2, column 2: "y" is empty`},
		{"x,y,Diameter\n1,1,", `line 2, column 3: "Diameter" is empty`},
		{"x,y,r\n1,1,", `line 2, column 3: "r" is empty`},
		{"x,y,r (m)\n1,1,big", `line 2, column 3: "r (m)" must be a finite number, but is "big"`},
		{"x,y,r,m\n1,1,1,0", `line 2, column 4: "m" is 0, but`},
		{"x,y,radius,note\n1,1,1,\"a\n2,2,1,b", "line 2, column 4: its quotes do not match"},
		{"x,y,radus\n1,1,1", `the unknown column "radus" is ignored; the nearest known key is "radius"); head one with radius or diameter, or give --radius`},
		{"x,y,radius\n,,", "line 1: the table has no rows"},
		{"1,1,1\nx,y,radius\n2,2,1", "line 1: this looks like a ball, but is above the header on line 2"},
		{"x,y,radius,vx,speed\n1,1,1,1,1", "line 2: give either"},
		{"x (m),y (m),radius (cm)\n1,1,1", `column 3: radius is in "cm", but must be in "m"`},
		{"x (m),y,radius,vx (cm/s)\n1,1,1,1", `vx is in "cm/s", but must be in "m/s"`},
		{"x,y,radius,vx (km/h)\n1,1,1,1", `must be in "km/s"`},
		{"x,y,radius,speed,angle (rad)\n1,1,1,1,1", `must be in "deg"`},
		{"x,y,radius,wz (rpm)\n1,1,1,1", `must be in "rad/s"`},
		{"x,y,radius,restitution (%)\n1,1,1,1", "must be a plain number"},
		{"time,ball,x,y,vx,vy\n0,1,1,1,0,0", "give --radius"},
		{"x,y,radius\nm,m,cm\n1,1,1", "line 2: the row has no number; if it holds units"},
		{"name,x,y,radius\na,1,1,1\nTotal:,1,1,1", `line 3, column 1: a row named "Total:"`},
		{"a,b\n1,2", "give --columns"},
		{"2\n# x y vx vy radius mass r g b\n.5 .5 0 0 .1 1 0 0 0", "promises 2 balls (read as an algs4 file"},
		{"frame\n1 2 3 4", "wants exactly 3 cells", "x,y,radius"},
		{"1 2", "give --radius", "x,y"},
		{"{}", "this is a scene file", "x,y"},
	} {
		if _, err := readTabular(t, c[0], c[2], scene.Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%q: got the error %v, want one with %q", c[0], err, c[1])
		}
	}
}

func TestAFaultOfPhysicsNamesTheTablesOwnColumnAndValue(t *testing.T) {
	for _, c := range []struct {
		text    string
		options scene.Options
		want    string
	}{
		{"x,y,diameter\n5,5,-2", scene.Options{}, `line 2, ball 1: "diameter" is -2, so radius is -1, but must be above 0`},
		{"x,y,diameter\n5,5,30", scene.Options{Arena: sim.Vec{X: 9, Y: 9}}, `line 2, ball 1: "diameter" is 30, so with radius 15`},
		{"x,y,r,M (kg)\n5,5,1,1\n9,9,1,-3", scene.Options{}, `line 3, ball 2: "M (kg)" is -3, so mass is -3`},
		{"x,y,diameter\n5,5,2", scene.Options{Radius: 15, Arena: sim.Vec{X: 9, Y: 9}}, `line 2, ball 1: with radius 15`},
		{"x,y,diameter\n5,5,2", scene.Options{Settings: settings(t, "balls.1.radius=-3")}, `line 2, ball 1: radius is -3`},
	} {
		file, err := readTabular(t, c.text, "", c.options)
		if err == nil {
			_, err = sim.New(file.State)
			err = file.Explain(err)
		}
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got the error %v, want %s", c.text, err, c.want)
		}
	}
}

func TestBallsThatCrossAnAxisAreShiftedTogether(t *testing.T) {
	for _, c := range []struct {
		text               string
		given, arena, last sim.Vec
		shift              string
	}{
		{"x,y,r,m\n0,0,0.25,1\n1,0,0.25,1", sim.Vec{}, sim.Vec{X: 2, Y: 1}, sim.Vec{X: 1.5, Y: 0.5}, "0.5 in x and 0.5 in y"},
		{"x,y,r,m\n5,-30,1,1\n9,-20,2,1", sim.Vec{}, sim.Vec{X: 15, Y: 17}, sim.Vec{X: 9, Y: 13}, "by 33 in y"},
		{"x,y,z,r,m\n5,5,-4,1,1", sim.Vec{X: 9, Y: 9}, sim.Vec{X: 9, Y: 9, Z: 4}, sim.Vec{X: 5, Y: 5, Z: 2}, "by 6 in z"},
		{"x,y,r,m\n1,1,1,1", sim.Vec{}, sim.Vec{X: 3, Y: 3}, sim.Vec{X: 1, Y: 1}, ""},
		{"x,y,r,m\n-1,0,1,1", sim.Vec{X: 9, Y: 9}, sim.Vec{X: 9, Y: 9}, sim.Vec{X: -1}, ""},
	} {
		file, err := readTabular(t, c.text, "", scene.Options{Arena: c.given})
		if err != nil {
			t.Fatal(err)
		}
		last, said := file.State.Balls[len(file.State.Balls)-1], strings.Join(file.Warnings, "|")
		if file.State.Arena != c.arena || last.Position != c.last || last.Mass != 1 || !strings.HasSuffix(said, c.shift) || (said == "") != (c.shift == "") {
			t.Errorf("%q: got the arena %v, the ball %+v and the warnings %q", c.text, file.State.Arena, last, said)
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
	f.Add([]byte("t x y diameter m\n0 -1 0 1 2\n1 -2 0 1 2\n"), "")
	f.Add([]byte("2\nframe\n0 1 2 .5\n1\t3 2 .5\n\nend"), "_,x,y,radius")
	f.Fuzz(func(t *testing.T, input []byte, columns string) {
		var options scene.Options
		if columns == "" || options.Columns.UnmarshalText([]byte(columns)) == nil {
			fuzzFile(t, input, options)
		}
	})
}

func TestAnUnnamedRowOfSumsIsNotReadInSilence(t *testing.T) {
	for _, c := range []struct {
		text   string
		radius float64
		warns  bool
	}{
		{"x,y,radius\n10.1,20,1\n30.2,5,2\n40.3,25,3\n", 0, true},
		{"x,y\n10.1,20\n30.2,5\n40.3,25\n", 1, true},
		{"x,y,radius\n10.1,20,1\n30.2,5,2\n40.3,25,2\n", 0, false},
		{"x,y\n-5,5\n5,-5\n0,0\n", 1, false},
	} {
		file, err := readTabular(t, c.text, "", scene.Options{Radius: c.radius})
		if warns := strings.Contains(strings.Join(file.Warnings, "\n"), "line 4: this is read as a ball"); err != nil || warns != c.warns {
			t.Errorf("%q gives the warnings %q and the error %v", c.text, file.Warnings, err)
		}
	}
}
