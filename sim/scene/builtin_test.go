package scene_test

import (
	"cmp"
	"math"
	"path/filepath"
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
	slow(t)
	for _, entry := range scene.Builtins() {
		given, err := scene.Builtin(entry.Name)
		if err != nil {
			t.Fatal(err)
		}
		s, stats := play(t, entry.Name, 1.5*min(given.TimeScale, 1)) // a whole second of argon would never end
		for i := range s.State.Balls {
			s.State.Balls[i].Laps = [3]int32{} // they are not saved
		}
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

func TestEveryBuiltinFileIsListedAndOpensWithNoWarning(t *testing.T) {
	paths, _ := filepath.Glob("builtin/*")
	if len(paths) != len(scene.Builtins()) {
		t.Errorf("there are %d files, and %d are listed", len(paths), len(scene.Builtins()))
	}
	for _, entry := range scene.Builtins() {
		text, err := scene.BuiltinFile(strings.ToUpper(entry.Name))
		if s := read(t, string(text)); err != nil || s.Title == "" || s.Description == "" || s.Description != entry.Description {
			t.Errorf("%s has the title %q, the description %q and the error %v", entry.Name, s.Title, entry.Description, err)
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
	slow(t)
	s, stats := play(t, "heap", 25)
	top := slices.MinFunc(s.State.Balls, func(a, b sim.Ball) int { return cmp.Compare(a.Position.Y, b.Position.Y) }).Position
	// Level, they would lie 35 deep.
	if height := 300 - top.Y; height < 50 || height > 110 || math.Abs(top.X-200) > 70 || stats.Asleep < stats.Stepped || s.State.Totals().Kinetic > 0 {
		t.Errorf("its top is at %v, with %+v", top, stats)
	}
}

func opening(t *testing.T, name string) sim.State {
	t.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return s.State
}

func TestTheHexagonHoldsItsBallsAndKeepsThemMoving(t *testing.T) {
	w := worldOf(t, opening(t, "hexagon"))
	for time := 10.0; time <= 30; time++ {
		s := stateAt(w, time)
		drum := s.Obstacles[0].At(time)
		for _, b := range s.Balls {
			for k, from := range drum.Points {
				side, to := drum.Points[(k+1)%6].Sub(from), b.Position.Sub(from)
				if inward := (side.X*to.Y - side.Y*to.X) / side.Len(); inward < b.Radius {
					t.Fatalf("at %v s a ball is %v inside the drum", time, inward)
				}
			}
		}
		if speed := math.Sqrt(2 * s.Totals().Kinetic / s.Balls[0].Mass / float64(len(s.Balls))); speed < 40 || len(w.Stalls()) > 0 {
			t.Fatalf("at %v s the speed is %v, with the stalls %v", time, speed, w.Stalls())
		}
	}
}

func TestThePistonHeatsTheGasAndCoolsItAgain(t *testing.T) {
	w := worldOf(t, opening(t, "piston"))
	before, squeezed, after := stateAt(w, 0).Totals().Kinetic, stateAt(w, 10).Totals().Kinetic, stateAt(w, 20).Totals().Kinetic
	// An ideal flat gas would be 3.3 times as hot. Balls that take up room are hotter still.
	if squeezed < 3.3*before || after > 1.5*before || len(w.Stalls()) > 0 {
		t.Errorf("the energy goes from %v to %v, and back to %v", before, squeezed, after)
	}
}

func TestBallsAreFastAtTheHotEndAndCrowdAtTheCold(t *testing.T) {
	w := worldOf(t, opening(t, "conduction"))
	var count, squares [2]float64
	for time := 5.0; time < 25; time++ {
		s := stateAt(w, time)
		for end, zone := range s.Zones {
			count[end] += float64(w.ZoneCounts()[end].Inside)
			for _, b := range s.Balls {
				if x := b.Position.X - zone.Position.X; x > 0 && x < zone.Width {
					squares[end] += b.Velocity.Dot(b.Velocity)
				}
			}
		}
	}
	if hot, cold := squares[0]/count[0], squares[1]/count[1]; hot < 2*cold || count[1] < 2*count[0] {
		t.Errorf("the mean squares of speed are %v and %v, of %v balls", hot, cold, count)
	}
}

func TestTheHourglassRunsSteadilyUntilItIsEmpty(t *testing.T) {
	slow(t)
	w := worldOf(t, opening(t, "hourglass"))
	fallenAt := func(time float64) float64 {
		w.AdvanceTo(time)
		return float64(w.ZoneCounts()[0].Inside)
	}
	first, second, third := fallenAt(1.5), fallenAt(4.5), fallenAt(7.5)
	if ratio := (third - second) / (second - first); !(math.Abs(ratio-1) < 0.25) { // of a hundred grains, give or take ten
		t.Errorf("the counts are %v, %v and %v", first, second, third)
	}
	if left := float64(w.Count(sim.KindBall)) - fallenAt(11); left > 0 {
		t.Errorf("%v grains are left above", left)
	}
}

func TestTheFountainDrainsWhatItsTapGives(t *testing.T) {
	slow(t)
	state := opening(t, "fountain")
	w, wheel := worldOf(t, state), state.Obstacles[0]
	w.AdvanceTo(14)
	if w.Stats().Emitted < 120 || w.Stats().Drained < 50 || len(w.Stalls()) > 0 {
		t.Errorf("%+v, with the stalls %v", w.Stats(), w.Stalls())
	}
	// A ring round the wheel, three balls wide, holds nothing to pinch one against.
	state.Obstacles = state.Obstacles[1:]
	reach := wheel.Points[1].Sub(wheel.Pivot()).Len() + 6*state.Sources[0].Ball.Radius
	rest := worldOf(t, state)
	for angle := range 360 {
		p := wheel.Pivot().Add(sim.Heading(float64(angle)).Scale(reach))
		if kind, _ := rest.At(p); kind != "" || min(p.X, p.Y, state.Arena.X-p.X, state.Arena.Y-p.Y) < 0 {
			t.Fatalf("the wheel comes near something at %v", p)
		}
	}
}

// Each ball runs alone, so that it is the wall that parts them, and not their hits on each other.
func TestNearPathsPartOnlyInTheStadium(t *testing.T) {
	state := opening(t, "stadium")
	balls, half := state.Balls, len(state.Balls)/2
	spread := func(train []sim.Ball) (widest float64) {
		state.Balls = train[:1]
		leader := worldOf(t, state)
		state.Balls = train[1:2]
		follower := worldOf(t, state)
		for time := 1.0; time <= 30; time++ {
			widest = max(widest, stateAt(leader, time).Balls[0].Position.Sub(stateAt(follower, time).Balls[0].Position).Len())
		}
		return widest
	}
	if circle, stadium := spread(balls[:half]), spread(balls[half:]); circle > 30 || stadium < 100 {
		t.Errorf("the paths part by %v in the circle, and by %v in the stadium", circle, stadium)
	}
	state.Balls = balls[:half]
	w := worldOf(t, state)
	w.AdvanceTo(60)
	if w.Stats().BallCollisions > 0 {
		t.Error("the train in the circle runs into itself")
	}
}

func TestNineBallWaitsAndEveryPocketTakesABall(t *testing.T) {
	state := opening(t, "nine-ball")
	if !worldOf(t, state).IsStill() {
		t.Error("it breaks by itself")
	}
	ball := state.Balls[0]
	for i, pocket := range state.Zones {
		way := pocket.Position.Sub(state.Arena.Scale(0.5))
		ball.Position, ball.Velocity = state.Arena.Scale(0.5), way.Scale(1.5/way.Len())
		state.Balls = []sim.Ball{ball}
		w := worldOf(t, state)
		w.AdvanceTo(3)
		if w.ZoneCounts()[i].Entered != 1 {
			t.Errorf("pocket %d does not take a ball from the middle of the table", i+1)
		}
	}
}

func TestTheBinsFillToTheBinomial(t *testing.T) {
	slow(t)
	state := opening(t, "galton")
	state.Sources[0].HasCount = false
	for i := range state.Zones { // so that they can count many more than they hold
		state.Zones[i].Drain = true
	}
	w := worldOf(t, state)
	w.AdvanceTo(300)
	total, chi2 := float64(w.Stats().Drained), 0.0
	for i, ways := range []float64{1, 6, 15, 20, 15, 6, 1} {
		got, want := float64(w.ZoneCounts()[i].Entered), total*ways/64
		chi2 += (got - want) * (got - want) / want
	}
	// 22.5 is the 99.9th percentile for 6 degrees of freedom.
	if total < 2000 || chi2 > 22.5 {
		t.Errorf("the bins count %v, with χ² = %.1f", w.ZoneCounts(), chi2)
	}
}

func TestTheSqueezesFollowTheirLaws(t *testing.T) {
	slow(t)
	for name, heating := range map[string]float64{"walls.friction=0": 1, "walls={}": 2} {
		boyle, err := scene.Builtin("boyle")
		s := scene.File{Scene: boyle}
		if err := cmp.Or(err, s.Set(settings(t, name))); err != nil {
			t.Fatal(err)
		}
		w, err := sim.New(s.State)
		if err != nil {
			t.Fatal(err)
		}
		w.AdvanceTo(15)
		if end := w.State(); math.Abs(end.Temperature()/s.State.Temperature()/heating-1) > 0.1 {
			t.Errorf("%s: kT goes from %v to %v", name, s.State.Temperature(), end.Temperature())
		}
	}
}

// The hollows of the letters hold a few balls, and all the rest must get past.
func TestTheRainOnTheWordsDrainsAway(t *testing.T) {
	slow(t)
	s, stats := play(t, "words", 40)
	if left := len(s.State.Balls); stats.Emitted < 1800 || left > 300 || stats.Jams > 0 {
		t.Errorf("%d balls are left, with %+v", left, stats)
	}
}
