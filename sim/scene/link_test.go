package scene_test

import (
	"math"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

const twoBallsAnd = `{"arena": {"width": 9, "height": 9}, "balls": [{"x": 1, "y": 1, "radius": 1}, {"x": 4, "y": 5, "radius": 1, "number": 7}], `

func TestABadLinkNamesItsNumberAndItsKey(t *testing.T) {
	const good = `{"type": "rod", "a": 1, "b": 7},`
	for link, want := range map[string]string{
		`{"type": "rope", "a": 1, "b": 7}`:                                  `link 2: "rope" is not a type of link`,
		`{"type": "rod", "a": 1}`:                                           `link 2: "b" is missing`,
		`{"type": "rod", "a": 1, "b": 2}`:                                   "link 2: b is 2, but there is no ball 2",
		`{"type": "rod", "a": 0, "b": 7}`:                                   "link 2: a is 0",
		`{"type": "rod", "a": 7, "b": 7}`:                                   "link 2: a and b are both ball 7",
		`{"type": "rod", "a": 1, "b": [1, 2]}`:                              "link 2: b must be a ball's number, or a point",
		`{"type": "rod", "a": 1, "b": {"x": 1}}`:                            `link 2: "y" is missing`,
		`{"type": "rod", "a": 1, "b": {"x": 1, "y": 1}}`:                    "link 2: b is at the ball's centre",
		`{"type": "rod", "a": 1, "b": {"x": 1, "y": 2, "z": 1}}`:            "link 2: b has a z",
		`{"type": "rod", "a": 1, "b": 7, "length": 5.001}`:                  "link 2: length is 5.001, but the ends of the rod are 5 apart",
		`{"type": "string", "a": 1, "b": 7, "length": 4.999}`:               "link 2: length is 4.999",
		`{"type": "string", "a": 1, "b": 7, "restitution": 2}`:              "link 2: restitution is 2",
		`{"type": "spring", "a": 1, "b": 7}`:                                `link 2: "stiffness" is missing`,
		`{"type": "spring", "a": 1, "b": 7, "stiffness": 0}`:                "link 2: stiffness is 0",
		`{"type": "spring", "a": 1, "b": 7, "stiffness": 1, "length": -1}`:  "link 2: length is -1",
		`{"type": "rod", "a": 1, "b": 7, "cut": {"energy": 1}}`:             `link 2: "time" is missing`,
		`{"type": "rod", "a": 1, "b": 7, "cut": {"time": 1, "energy": -1}}`: "link 2: the cut's energy is -1",
		strings.Repeat(good, sim.MaxLinks):                                  "links are past the limit of 100,000",
	} {
		s, err := scene.ReadFile(strings.NewReader(twoBallsAnd+`"links": [`+good+link+`]}`), scene.Options{})
		if err == nil {
			_, err = sim.New(s.State)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got the error %v, want one with %q", link, err, want)
		}
	}
}

func TestARodThatAPileHasStretchedLoadsAndIsSavedSo(t *testing.T) {
	s := read(t, twoBallsAnd+`"pressed": true, "links": [{"type": "rod", "a": 1, "b": 7, "length": 4.9}]}`)
	if end := stateAt(worldOf(t, s.State), 1); !end.Pressed || end.Links[0].Length != 4.9 {
		t.Errorf("it became %+v", end)
	}
}

func TestTheScenesWithLinksShowWhatTheySay(t *testing.T) {
	slow(t)
	near := func(name, what string, got, want, tolerance float64) {
		t.Helper()
		if !(math.Abs(got-want) <= tolerance) {
			t.Errorf("in %s %s is %v, want %v", name, what, got, want)
		}
	}
	cradle, _ := play(t, "cradle", 1)
	for i, b := range cradle.State.Balls[:5] {
		near("cradle", "the x of a ball at rest", b.Position.X, cradle.State.Links[i].Anchor.X, 1e-6)
	}
	wave, stats := play(t, "wave", 40)
	near("wave", "the count of hits", float64(stats.BallCollisions), 0, 0)
	for i, b := range opening(t, "wave").Balls {
		near("wave", "a ball's way from its start", b.Position.Sub(wave.State.Balls[i].Position).Len(), 0, 1e-6)
	}
	apart := func(seconds float64) float64 {
		s, _ := play(t, "chaos", seconds)
		return s.State.Balls[3].Position.Sub(s.State.Balls[1].Position).Sub(s.State.Links[2].Anchor.Sub(s.State.Links[0].Anchor)).Len()
	}
	if early, late := apart(2), max(apart(12), apart(13)); early > 0.01 || late < 0.5 {
		t.Errorf("the double pendulums are %v apart, and then %v", early, late)
	}
	beats, _ := play(t, "beats", 5)
	near("beats", "the first mass's x", beats.State.Balls[0].Position.X, 2.8, 1e-3)
	near("beats", "the second mass's x", beats.State.Balls[1].Position.X, 6.2-1, 1e-3)

	w, rise := worldOf(t, opening(t, "ballistic")), 0.0
	for time := 1.0; time < 1.25; time += 0.001 {
		rise = max(rise, 2.75-stateAt(w, time).Balls[3].Position.Y)
	}
	near("ballistic", "the rise", rise, 3*3/(2*10.0), 1e-4)

	explosion, _ := play(t, "explosion", 2)
	near("explosion", "the light ball's velocity", explosion.State.Balls[0].Velocity.X, -3, 1e-9)
	net, _ := play(t, "net", 6)
	for _, b := range net.State.Balls {
		if b.Position.Y > 6 {
			t.Errorf("a ball has fallen through the net, to %v", b.Position)
		}
	}
}
