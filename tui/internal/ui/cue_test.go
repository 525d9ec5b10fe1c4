package ui

import (
	"math"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func stillBilliards(t *testing.T) edit.SceneSpec {
	spec := builtin(t, "billiards")
	spec.Scene.State.Balls[0].Velocity = sim.Vec{}
	return spec
}

func TestACueAtTwoFifthsOfTheRadiusRollsABall(t *testing.T) {
	w := start(t, stillBilliards(t), 80, 24)
	w.typeKeys("i\t90\t1\t0.2\rKKKK")
	w.wantShown(t, "Cue on ball 1", `Height 0\.4 `, "Enter strike")
	w.typeKeys("\r")
	w.wantShown(t, "Points 0")
	// Going down the screen, its right is the screen's left; struck there, it turns anticlockwise.
	b := w.world.Balls[0]
	if want := (sim.Vec{X: 1, Z: -0.5}).Scale(1 / b.Radius); b.Velocity != (sim.Vec{Y: 1}) || b.Spin.Sub(want).Len() > 1e-12 {
		t.Errorf("it has the velocity %v and the spin %v, want the spin %v", b.Velocity, b.Spin, want)
	}
}

func TestTheForecastIsWhatThenHappens(t *testing.T) {
	w := start(t, stillBilliards(t), 80, 24)
	w.typeKeys("iKL")
	w.press(tcell.KeyRight, tcell.KeyUp)
	w.text()
	forecast := w.world.Forecast
	if len(forecast) != 2 || len(forecast[0].Hits) != 1 || forecast[1].Ball.Number != 2 || w.world.Time != 0 {
		t.Fatalf("at %v s the forecast is %+v", w.world.Time, forecast)
	}
	w.typeKeys("\rc")
	w.wantShown(t, "ball 1 hit ball 2", "of spin", "lost")
	if w.world.Balls[0].Position != forecast[0].Hits[0] || w.world.Forecast != nil {
		t.Errorf("it hits from %v, and not from %v", w.world.Balls[0].Position, forecast[0].Hits[0])
	}
}

func TestDraggingBackFromABallOnATableStrikesIt(t *testing.T) {
	w := start(t, stillBilliards(t), 80, 24)
	const x, y = 13, 13
	for _, report := range [][3]int{{x, y, 1}, {x - 3, y, 1}, {x - 8, y, 1}, {x - 8, y, 0}} {
		w.handle(tcell.NewEventMouse(report[0], report[1], tcell.ButtonMask(report[2]), 0))
	}
	w.text()
	if b := w.world.Balls[0]; b.Position.X != 0.71 || b.Velocity.X < 2 || math.Abs(b.Velocity.Y) > b.Velocity.X/5 || w.arena.cue.isUp {
		t.Errorf("the ball is %+v", b)
	}
}

func TestAPointIsForHittingBothAndGoesWithARewind(t *testing.T) {
	w := start(t, builtin(t, "billiards"), 80, 24)
	play := func(hits int) {
		for range hits {
			w.typeKeys("c")
			w.text()
		}
	}
	w.typeKeys("n1")
	play(3)
	w.wantShown(t, "Points 0")
	play(1)
	w.wantShown(t, "ball 1 hit ball 3", "Points 1")
	w.typeKeys("w")
	w.wantShown(t, "Points 0")
}

func TestNoKeyNearTheCuesDisturbsTheTable(t *testing.T) {
	for _, focus := range []string{"", "\t\t\t\t\t"} { // the arena, or the Strike button
		w := start(t, stillBilliards(t), 80, 24)
		w.typeSlowly("i" + focus)
		edits, speed := w.world.Edits, w.arena.cue.Speed
		w.typeSlowly("kkjKllh+-*/bfad")
		w.wantShown(t, "The cue is up")
		w.handle(tcell.NewEventKey(tcell.KeyUp, 0, tcell.ModShift))
		w.text()
		if c := w.arena.cue; w.world.Edits != edits || c.Height != 0.2 || c.Side != 0.1 || c.Speed <= speed {
			t.Errorf("the shot is %+v, after %d edits", c.Shot, w.world.Edits-edits)
		}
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

func TestADragThatMissesTheCueBallFiresNone(t *testing.T) {
	w := start(t, builtin(t, "nine-ball"), 80, 24)
	w.clickOn(t, "Practice")
	w.drag(tcell.Button1, 19, 13, 19, 15)
	w.wantShown(t, "Balls 10 ", "begin the drag on it")
}

func TestNoKeyEditsTheWorldUnderTheCue(t *testing.T) {
	beginsARun := []string{"r", "R", "Ctrl-N"}
	for _, a := range allActions() {
		for _, key := range a.keys {
			w := start(t, stillBilliards(t), 80, 24)
			w.typeSlowly("i")
			edits := w.world.Edits
			w.perform(key)
			w.text()
			if w.world.Edits != edits && !slices.Contains(beginsARun, key) {
				t.Errorf("%s edits the world", key)
			}
		}
	}
}
