package scene_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func opening(t *testing.T, name string) sim.State {
	t.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return s.State
}

func worldOf(t *testing.T, state sim.State) *sim.World {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func stateAt(w *sim.World, time float64) *sim.State {
	w.AdvanceTo(time)
	state := w.State()
	return &state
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
	w := worldOf(t, opening(t, "hourglass"))
	fallenAt := func(time float64) float64 {
		w.AdvanceTo(time)
		return float64(w.ZoneCounts()[0].Inside)
	}
	first, second, third := fallenAt(1.5), fallenAt(4.5), fallenAt(7.5)
	if ratio := (third - second) / (second - first); !(math.Abs(ratio-1) < 0.15) {
		t.Errorf("the counts are %v, %v and %v", first, second, third)
	}
	if left := float64(w.Count(sim.KindBall)) - fallenAt(11); left > 0 {
		t.Errorf("%v grains are left above", left)
	}
}

func TestTheFountainDrainsWhatItsTapGives(t *testing.T) {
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

func TestNineBallBreaksAndEveryPocketTakesABall(t *testing.T) {
	state := opening(t, "nine-ball")
	w := worldOf(t, state)
	if s := stateAt(w, 8); !w.IsStill() || len(s.Balls) != 8 || s.Balls[0].Color != state.Balls[0].Color {
		t.Errorf("the break leaves %v", s.Balls)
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
