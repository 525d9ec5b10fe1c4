package scene_test

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func play(t *testing.T, name string, seconds float64) (scene.Scene, sim.Stats) {
	t.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	w, err := sim.New(s.State)
	if err != nil || len(w.Separated()) > 0 {
		t.Fatalf("%s does not load cleanly: %v", name, err)
	}
	w.AdvanceTo(seconds)
	s.State = w.State()
	return s, w.Stats()
}

func TestBuiltinScenesSaveAndLoadBackTheSame(t *testing.T) {
	for _, entry := range scene.Builtins() {
		s, stats := play(t, entry.Name, 1.5)
		again := read(t, write(t, s, &stats))
		w, err := sim.New(again.State)
		if err != nil {
			t.Fatal(err)
		}
		again.State = w.State()
		if !reflect.DeepEqual(again, s) {
			t.Errorf("%s loads back changed", entry.Name)
		}
		if len(entry.Description) > 63 {
			t.Errorf("the description of %s does not fit the open dialog at 80 columns", entry.Name)
		}
	}
}

func TestAMistypedNameGetsTheNearest(t *testing.T) {
	for typed, want := range map[string]string{"cradel": "cradle", "newtons-cradle": "cradle", "gas3d": "gas", "brown": "brownian"} {
		if _, err := scene.Builtin(typed); err == nil || !strings.Contains(err.Error(), `"`+want) {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}

func TestPiScene(t *testing.T) {
	for _, seconds := range []float64{13, 28} {
		if _, stats := play(t, "pi", seconds); stats.WallCollisions+stats.ObstacleCollisions != 314 {
			t.Errorf("at %v s: %+v", seconds, stats)
		}
	}
}

func TestPoolBreakIsMirrored(t *testing.T) {
	s, _ := play(t, "pool", 1.2)
	for _, b := range s.State.Balls {
		mirrored := sim.Vec{X: b.Position.X, Y: s.State.Arena.Y - b.Position.Y}
		if !slices.ContainsFunc(s.State.Balls, func(twin sim.Ball) bool { return twin.Position.Sub(mirrored).Len() < 1e-6 }) {
			t.Errorf("the ball at %v has no twin", b.Position)
		}
	}
}

func TestTheSphereWinsTheRace(t *testing.T) {
	s, _ := play(t, "rolling", 4)
	for i, fraction := range []float64{5.0 / 7, 2.0 / 3, 0.5} {
		if speed, want := s.State.Balls[i].Velocity.Len(), 4*260*math.Sin(6*math.Pi/180)*fraction; math.Abs(speed-want) > 1e-9 {
			t.Errorf("ball %d has the speed %v, want %v", i+1, speed, want)
		}
	}
}

func TestBackspinSendsASuperballBack(t *testing.T) {
	s, _ := play(t, "superball", 2)
	for i, want := range []float64{-25, 25 * 5.0 / 7, 50} {
		if vx := s.State.Balls[i].Velocity.X; math.Abs(vx-want) > 1e-9 {
			t.Errorf("ball %d leaves at %v, want %v", i+1, vx, want)
		}
	}
}

func TestTheHeapKeepsASlopeAndSleeps(t *testing.T) {
	s, stats := play(t, "heap", 25)
	top := slices.MinFunc(s.State.Balls, func(a, b sim.Ball) int { return cmp.Compare(a.Position.Y, b.Position.Y) }).Position
	// Level, they would lie 35 deep.
	if height := 300 - top.Y; height < 50 || height > 110 || math.Abs(top.X-200) > 50 || stats.Asleep < stats.Stepped || s.State.Totals().Kinetic > 0 {
		t.Errorf("its top is at %v, with %+v", top, stats)
	}
}
