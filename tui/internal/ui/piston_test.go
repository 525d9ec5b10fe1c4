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
	energy := w.world.Totals().Kinetic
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
	gain := w.world.Totals().Kinetic - energy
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

func TestOnlyThePistonScenesOfferAPush(t *testing.T) {
	for _, entry := range scene.Builtins() {
		state := builtin(t, entry.Name).Scene.State
		if has := edit.PistonIn(&sim.Snapshot{State: state}, sim.ID{}) != nil; has != slices.Contains([]string{"piston", "boyle"}, entry.Name) {
			t.Errorf("%s has a piston: %v", entry.Name, has)
		}
	}
}
