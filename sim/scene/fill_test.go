package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// withFill has one listed ball, and then a fill with these keys.
func withFill(keys string) string {
	return `{"fills": [{` + keys + `}], "arena": {"width": 40, "height": 20}, "balls": [{"x": 5, "y": 5, "radius": 3}]}`
}

func TestAFillBecomesBallsAfterThoseListedAndIsNotSaved(t *testing.T) {
	s := read(t, withFill(`"count": 9, "radius": 1, "mass": 2, "wz": 7, "color": "red", "speed": 3, "in": {"x": 20, "y": 0, "width": 20, "height": 20}`))
	if len(s.State.Balls) != 10 || s.State.Balls[0].Radius != 3 || strings.Contains(write(t, s, nil), "fills") {
		t.Fatalf("got %s", write(t, s, nil))
	}
	for _, b := range s.State.Balls[1:] {
		if b.Position.X < 21 || b.Mass != 2 || b.Spin.Z != 7 || b.Color.R != 255 || math.Abs(b.Velocity.Len()-3) > 1e-12 {
			t.Errorf("a ball is %+v", b)
		}
	}
}

func TestAFillTakesABallsVelocity(t *testing.T) {
	for _, keys := range []string{`"vy": 3`, `"speed": 3, "angle": 90`, `"vy": 3, "temperature": 0`} {
		for _, b := range read(t, withFill(`"count": 4, "radius": 1, `+keys)).State.Balls[1:] {
			if b.Velocity != (sim.Vec{Y: 3}) {
				t.Errorf("with %s the velocity is %v", keys, b.Velocity)
			}
		}
	}
}

func TestFillsFollowTheSeedOrElseSeed1(t *testing.T) {
	text := withFill(`"count": 4, "radius": 1`)
	for seed := range uint64(3) {
		file, err := scene.ReadFile(strings.NewReader(text), scene.Options{Seed: &seed})
		if err != nil || slices.Equal(file.State.Balls, read(t, text).State.Balls) != (seed == 1) {
			t.Errorf("seed %d gives %v and %v", seed, err, file.State.Balls)
		}
	}
}

func TestASettingReachesAFillAndItsBalls(t *testing.T) {
	list := settings(t, "fills.1.count=6", "fills.1.temperature=8", "balls.7.color=red")
	file, err := scene.ReadFile(strings.NewReader(withFill(`"count": 4, "radius": 1, "speed": 1`)), scene.Options{Settings: list})
	if err != nil || len(file.State.Balls) != 7 || file.State.Balls[6].Color.R != 255 || math.Abs(file.State.Totals().Kinetic-6*8) > 1e-9 {
		t.Fatalf("got %v and %+v", err, file.State.Balls)
	}
	filled := slices.Clone(file.State.Balls[1:])
	if err := file.Set(settings(t, "balls=[]")); err != nil || !slices.Equal(file.State.Balls, filled) {
		t.Errorf("without the listed ball there are %v and %+v", err, file.State.Balls)
	}
}

func TestABadFillIsNamed(t *testing.T) {
	const four = `"count": 4, "radius": 1, `
	for keys, want := range map[string]string{
		`"radius": 1`:                                            `line 1, fill 1: "count" is missing`,
		`"count": 4`:                                             `fill 1: "radius" is missing`,
		`"count": 1.5, "radius": 1`:                              "fill 1: count is 1.5",
		`"count": 4, "radius": 0`:                                "fill 1: radius is 0",
		`"count": 1e6, "radius": 1e-3`:                           "fill 1: 1000001 balls are past the limit of 1,000,000",
		`"count": 900, "radius": 1`:                              "fill 1: no room: carom could fit only ",
		`"count": -1, "radius": 1`:                               "count is -1, but must be a whole number from 0 to the limit of 1,000,000",
		four + `"temperature": 1, "angle": 30`:                   "fill 1: a temperature has no direction",
		four + `"speed": -1`:                                     "fill 1: speed is -1",
		four + `"temperature": -1`:                               "fill 1: temperature is -1",
		four + `"temperature": 1e40`:                             "fill 1: vx is ",
		four + `"speed": 1, "temperature": 1`:                    "fill 1: give either a speed or a temperature",
		four + `"vz": 1`:                                         "fill 1: it has a z or vz",
		four + `"in": {"x": 1, "y": 1}`:                          "fill 1: give either a radius, or a width and a height",
		four + `"in": {"x": 0, "y": 0, "width": 0, "height": 0}`: "fill 1: the region's width is 0",
		four + `"in": {"x": -9, "y": 1, "radius": 5}`:            "lies outside the arena",
		`"count": 1, "radius": 1, "temperature": 1`:              "fill 1: one ball cannot have a temperature",
		strings.Repeat(four+"},{", 1000) + four:                  "the fills are past the limit of 1,000",
	} {
		if _, err := scene.ReadFile(strings.NewReader(withFill(keys)), scene.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got the error %v, want one with %q", keys, err, want)
		}
	}
}
