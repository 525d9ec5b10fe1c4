package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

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
