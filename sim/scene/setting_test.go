package scene_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

const workshop = `{
  "arena": {"width": 100, "height": 80},
  "balls": [
    {"x": 10, "y": 10, "vx": 3, "vy": 4, "radius": 1},
    {"x": 20, "y": 10, "speed": 2, "angle": 90, "radius": 2, "mass": 7},
    {"x": 30, "y": 10, "radius": 3}
  ],
  "obstacles": [
    {"type": "polygon", "points": [[40, 40], [60, 40], [50, 60]], "move": {"dx": 1, "duration": 2}},
    {"type": "bitmap", "x": 70, "y": 50, "cell": 1, "rows": ["#.", "##"]}
  ]
}`

func settings(t testing.TB, texts ...string) []scene.Setting {
	t.Helper()
	list := make([]scene.Setting, len(texts))
	for i, text := range texts {
		if err := list[i].UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return list
}

// bothWays applies settings as the workshop is read, and to the scene that was read from it.
func bothWays(t *testing.T, texts string, check func(file scene.File, err error)) {
	t.Helper()
	list := settings(t, strings.Split(texts, "|")...)
	check(scene.ReadFile(strings.NewReader(workshop), scene.Options{Settings: list}))
	file := scene.File{Scene: read(t, workshop)}
	err := file.Set(list)
	check(file, err)
}

func TestASettingIsAnEditOfTheFile(t *testing.T) {
	for _, c := range [][3]string{
		{"balls.2.mass=3", `"mass": 7`, `"mass": 3`},
		{"BALLS.02.Mass=1|balls.2.mass= 3", `"mass": 7`, `"mass": 3`},
		{"balls.1.radius=5", `"radius": 1`, `"radius": 5`},
		{"balls.3.color=#f00", `"radius": 3`, `"radius": 3, "color": "red"`},
		{`balls.3.color="red"`, `"radius": 3`, `"radius": 3, "color": "red"`},
		{"balls.3.number=9", `"radius": 3`, `"radius": 3, "number": 9`},
		{"gravity=9.81", `"arena"`, `"gravity": 9.81, "arena"`},
		{`title=A "b" = c, // d`, `"arena"`, `"title": "A \"b\" = c, // d", "arena"`},
		{"title=12", `"arena"`, `"title": "12", "arena"`},
		{"walls.temperature=400", `"arena"`, `"walls": {"temperature": 400}, "arena"`},
		{"table.friction=0.1", `"arena"`, `"table": {"friction": 0.1}, "arena"`},
		{`view.overlays=["a", "b"]|view.overlays.2=c|view.paused=true`, `"arena"`, `"view": {"overlays": ["a", "c"], "paused": true}, "arena"`},
		{"table={}", `"arena"`, `"table": {}, "arena"`},
		{"arena.depth=30", `"height": 80`, `"height": 80, "depth": 30`},
		{"obstacles.1.move.dx=30", `"dx": 1`, `"dx": 30`},
		{"obstacles.1.move.repeat=true", `"dx": 1`, `"dx": 1, "repeat": true`},
		{"obstacles.1.points.2.1=65", `[60, 40]`, `[65, 40]`},
		{"obstacles.1.points.2=[1, 2]|obstacles.1.points.2.2=9", `[60, 40]`, `[1, 9]`},
		{"obstacles.1.points.2.2=9|obstacles.1.points.2=[1, 2]", `[60, 40]`, `[1, 2]`},
		{"obstacles.2.rows.1=.#", `"#."`, `".#"`},
		{"obstacles.2.turn.rate=5|obstacles.2.turn.x=1", `"cell"`, `"turn": {"rate": 5, "x": 1}, "cell"`},
		{`zones=[{"name": "a", "x": 1, "y": 2, "radius": 3}]`, `"arena"`, `"zones": [{"name": "a", "x": 1, "y": 2, "radius": 3}], "arena"`},
		{`balls.3={"x": 5, "y": 6, "radius": 1}`, `"x": 30, "y": 10, "radius": 3`, `"x": 5, "y": 6, "radius": 1`},
		{"balls.1.speed=10", `"vx": 3, "vy": 4`, `"vx": 6, "vy": 8`},
		{"balls.1.angle=180", `"vx": 3, "vy": 4`, `"vx": -5`},
		{"balls.1.angle=45|balls.1.speed=2", `"vx": 3, "vy": 4`, `"speed": 2, "angle": 45`},
		{"balls.2.vx=6", `"speed": 2, "angle": 90`, `"vx": 6, "vy": 2`},
		{"balls.2.angle=0", `"angle": 90`, `"angle": 0`},
	} {
		want := read(t, strings.Replace(workshop, c[1], c[2], 1))
		bothWays(t, c[0], func(got scene.File, err error) {
			if err != nil || len(got.Warnings) > 0 || !reflect.DeepEqual(got.Scene, want) {
				t.Errorf("%s: got %v, %q and\n%+v, want\n%+v", c[0], err, got.Warnings, got.Scene, want)
			}
		})
	}
}

func TestASettingSeesWhatOnlyTheFileHolds(t *testing.T) {
	// The angle of a ball at rest is lost in reading, and without the radius the file would be refused.
	text := `{"arena": {"width": 9, "height": 9}, "balls": [{"x": 1, "y": 1, "speed": 0, "angle": 90}]}`
	file, err := scene.ReadFile(strings.NewReader(text), scene.Options{Settings: settings(t, "balls.1.speed=4", "balls.1.radius=1")})
	if err != nil || file.State.Balls[0].Velocity != (sim.Vec{Y: 4}) {
		t.Errorf("got %v and %+v", err, file.State.Balls)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for _, c := range [][2]string{
		{"balls.9.mass=3", "there is no ball 9; the list has 3"},
		{"balls.0.mass=3", `balls is a list, so a number from 1 must follow it, not "0"`},
		{"balls.mass=3", `not "mass"`},
		{"zones.1.x=3", "there is no zone 1; the list has 0"},
		{"obstacles.1.points.4.1=3", "there is no point 4"},
		{"obstacles.1.points.1.3=3", "there is no item 3; the list has 2"},
		{"balls.1.mas=3", `there is no key "mas" in a ball; the nearest known key is "mass"`},
		{"arena.q=3", "the keys are width, height, depth"},
		{"gravity.x=3", `there is nothing to set inside "gravity"`},
		{"balls.1.x.y=3", `there is nothing to set inside "x"`},
		{"obstacles.1.radius=3", `a polygon has no "radius"`},
		{"obstacles.2.move.dx=3", `"duration" is missing`},
		{"gravity=9,81", "decimal point"},
		{"gravity=1//2", `must be a finite number, but is "1//2"`},
		{"gravity=", `but is ""`},
		{"balls.1.mass=0", "mass is 0"},
		{"balls.1.color=blurple", "is not a colour"},
		{"balls.3.speed=1", "needs an angle"},
		{"balls.1.speed=1|balls.1.vx=1", "not both"},
		{"walls=3", "must start with {"},
		{"table={}}", "after the value"},
		{"obstacles.1.move.repeat=yes", "true or false"},
	} {
		flag, _, _ := strings.Cut(c[0], "|")
		bothWays(t, c[0], func(_ scene.File, err error) {
			if err == nil || !strings.Contains(err.Error(), c[1]) || strings.Count(err.Error(), "--set "+flag) != 1 {
				t.Errorf("%s: got the error %v, want one with the flag and %q", c[0], err, c[1])
			}
		})
	}
	for _, text := range []string{"gravity", "=3", "balls..x=3", "balls[1].x=3"} {
		if new(scene.Setting).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is taken for a setting", text)
		}
	}
}

func TestSettingOneBallDoesNotRewriteTheRest(t *testing.T) {
	file := scene.File{Scene: read(t, workshop)}
	file.State.Balls = make([]sim.Ball, 5000)
	list := settings(t, "balls.5000.radius=2")
	allocations := testing.AllocsPerRun(1, func() {
		if err := file.Set(list); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 1000 || file.State.Balls[4999].Radius != 2 {
		t.Errorf("%v allocations, and the ball is %+v", allocations, file.State.Balls[4999])
	}
}

func FuzzSetting(f *testing.F) {
	f.Add("balls.2.mass=3", "obstacles.1.points.2=[1,2]")
	f.Add(`balls=[{"x":1,"y":1,"radius":1}]`, "balls.1.speed=3")
	f.Add("arena.depth=9", "balls.1.z=2")
	f.Add("arena.periodic=xy", "gravity=0")
	f.Add("links.2.b=4", "fills.1.temperature=3")
	f.Add("game.players.1=B", "units.time=ms")
	f.Fuzz(func(t *testing.T, first, second string) {
		list := make([]scene.Setting, 2)
		if list[0].UnmarshalText([]byte(first)) != nil || list[1].UnmarshalText([]byte(second)) != nil {
			return
		}
		for _, text := range []string{workshop, linkedGame, lesson, "1\n.5 .5 0 0 .1 1 0 0 0", "1\nLattice=\"9 0 0 0 9 0 0 0 9\"\nH 1 2 3"} {
			fuzzFile(t, []byte(text), scene.Options{Settings: list, Radius: 0.5})
		}
	})
}
