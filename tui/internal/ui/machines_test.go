package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
)

// cylinder has a few balls to the left of a piston.
func cylinder() edit.SceneSpec {
	state := sim.State{Obstacles: []sim.Obstacle{{Shape: sim.Box, Position: sim.Vec{X: 300}, Width: 20, Height: 300}}}
	for i := range 6 {
		at := sim.Vec{X: 30 + 45*float64(i), Y: 30 + 45*float64(i)}
		state.Balls = append(state.Balls, sim.Ball{Position: at, Velocity: sim.Vec{X: 400, Y: 30}, Radius: 10})
	}
	return sceneOf(state)
}

func (w *window) pistonX() float64 { return w.world.Obstacles[0].At(w.world.Time).Position.X }

func TestKeysPushAPistonAndTheWorkShowsInTheLab(t *testing.T) {
	w := start(t, cylinder(), 80, 24)
	w.wantShown(t, "←→ push the piston")
	energy := w.world.Totals.Kinetic
	for range 5 {
		w.press(tcell.KeyLeft, tcell.KeyUp)
		w.typeKeys(".H.")
	}
	w.text()
	if w.pistonX() < 270 {
		t.Fatalf("it has jumped to %v", w.pistonX())
	}
	w.play(70)
	w.typeKeys("5")
	w.wantShown(t, `Work \+\d`)
	gain := w.world.Totals.Kinetic - energy
	if math.Abs(w.pistonX()-200) > 1e-9 || gain < energy/4 || math.Abs(w.world.Stats.Supplied.Work/gain-1) > 1e-9 || math.Abs(w.world.Drift) > 1e-9 {
		t.Errorf("it is at %v; the gas has gained %v, the work is %v and the drift %v", w.pistonX(), gain, w.world.Stats.Supplied.Work, w.world.Drift)
	}
}

func TestADragPushesAPistonWhileTheClockRunsAndPlacesItWhilePaused(t *testing.T) {
	w := start(t, cylinder(), 80, 24)
	w.drag(tcell.Button1, 39, 11, 44, 11)
	if o := w.world.Obstacles[0]; o.IsDriven() || o.Position.X < 330 {
		t.Fatalf("while paused it becomes %+v", o)
	}
	w.typeKeys(" ")
	w.drag(tcell.Button1, 44, 11, 40, 3, 34, 3)
	if o := w.world.Obstacles[0]; o.Move.By.X > -10 || o.Move.By.Y != 0 || o.Position.Y != 0 {
		t.Errorf("while playing it becomes %+v", o)
	}
}

func TestAStalledPistonIsNamedAndCanBePulledBack(t *testing.T) {
	spec := cylinder()
	spec.Scene.State.Balls = []sim.Ball{{Position: sim.Vec{X: 100, Y: 150}, Radius: 100}}
	spec.Scene.State.Restitution = 0
	w := start(t, spec, 80, 24)
	w.typeKeys(strings.Repeat("H", 20))
	w.play(60)
	w.wantShown(t, "Obstacle 1 has stalled")
	stalledAt := w.pistonX()
	w.typeKeys("L")
	w.play(20)
	if math.Abs(stalledAt-200) > 1 || math.Abs(w.pistonX()-stalledAt-10) > 1e-9 {
		t.Errorf("it stalls at %v, and is pulled back to %v", stalledAt, w.pistonX())
	}
}

// chute has ball 1 about to be drained, and balls 2 and 3 to meet later.
func chute() edit.SceneSpec {
	ball := func(x, y, vx float64) sim.Ball {
		return sim.Ball{Position: sim.Vec{X: x, Y: y}, Velocity: sim.Vec{X: vx}, Radius: 10}
	}
	return sceneOf(sim.State{
		Balls: []sim.Ball{ball(70, 50, 200), ball(50, 150, 100), ball(200, 150, 0), ball(300, 250, 100)},
		Zones: []sim.Zone{{Position: sim.Vec{X: 100, Y: 50}, Radius: 20, Drain: true}},
	})
}

func TestABallKeepsItsNumberPastADrain(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("nnnc")
	w.wantShown(t, "Balls 3 ", "Ball 3 ", "ball 2 hit ball 3")
	w.typeKeys("Nxn")
	w.wantShown(t, "Balls 2 ", "Ball 3 ")
	w.typeKeys("5")
	w.wantShown(t, "Drains -2M")
}

func TestADrainedBallIsLetGo(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("n")
	w.play(10)
	w.wantShown(t, "Balls 3 ", "Click a ball")
}

func TestTheForecastFollowsItsBallsPastADrain(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("nni\t0\t1\r")
	w.text()
	forecast := w.world.Forecast
	if len(forecast) != 2 || forecast[1].Ball != 2 || forecast[0].Hits[0].Sub(sim.Vec{X: 180, Y: 150}).Len() > 1e-9 {
		t.Errorf("the forecast is %+v", forecast)
	}
}

func TestAPocketedCueBallComesBack(t *testing.T) {
	spec := chute()
	state := &spec.Scene.State
	state.Table, state.Balls = sim.Table{Gravity: 1000, Friction: 0.5, RollingFriction: 0.5}, state.Balls[:3]
	w := start(t, spec, 80, 24)
	w.play(5)
	w.wantShown(t, "Balls 2 ", "Pocketed: the cue ball")
	w.play(20)
	w.wantShown(t, "Balls 3 ", "Pocketed 0 ")
	w.typeKeys("i")
	w.text()
	if b := w.world.selectedBall(); b.Position != (sim.Vec{X: 70, Y: 50}) || b.Velocity != (sim.Vec{}) || w.world.IsBilliards {
		t.Errorf("the cue is on %+v", b)
	}
}

func TestTheLabClaimsNoTheoryForAGasThatCannotSettle(t *testing.T) {
	peg := sim.Obstacle{Shape: sim.Peg, Position: sim.Vec{X: -50}, Radius: 1}
	for want, change := range map[string]func(*sim.State){
		"Maxwell-Boltzmann":        func(s *sim.State) { s.WallTemperature, s.Obstacles[0].Temperature = sim.Stated(9), sim.Stated(9) },
		"gas: heat flows through":  func(s *sim.State) { s.WallTemperature, s.Obstacles[0].Temperature = sim.Stated(9), sim.Stated(1) },
		"gas: it has moving parts": func(s *sim.State) { s.Obstacles[0].Turn.Rate = 1 },
		"gas: it has a drain":      func(s *sim.State) { s.Zones = []sim.Zone{{Radius: 1, Drain: true}} },
		"gas: it has a source":     func(s *sim.State) { s.Sources = []sim.Source{{Ball: sim.Ball{Radius: 1}, Rate: 1}} },
	} {
		spec := randomBalls(30)
		spec.Scene.State.Obstacles = []sim.Obstacle{peg}
		change(&spec.Scene.State)
		w := start(t, spec, 80, 24)
		w.typeKeys("5)")
		w.wantShown(t, want)
		if strings.Contains(w.text(), "Maxwell") == strings.HasPrefix(want, "gas:") {
			t.Errorf("with %q it shows\n%s", want, w.text())
		}
	}
}

func TestOnlyThePistonScenesOfferAPush(t *testing.T) {
	for _, entry := range scene.Builtins() {
		state := builtin(t, entry.Name).Scene.State
		if has := edit.PistonOf(state.Obstacles, state.Arena, entity.Ref{}) >= 0; has != slices.Contains([]string{"piston", "boyle"}, entry.Name) {
			t.Errorf("%s has a piston: %v", entry.Name, has)
		}
	}
}

func TestADragThatMissesTheCueBallFiresNone(t *testing.T) {
	w := start(t, builtin(t, "nine-ball"), 80, 24)
	w.drag(tcell.Button1, 19, 13, 19, 15)
	w.wantShown(t, "Balls 10 ", "begin the drag on it")
}
