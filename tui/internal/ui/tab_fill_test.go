package ui

import (
	"math"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func openFill(t *testing.T, spec edit.SceneSpec) *window {
	w := start(t, spec, 80, 24)
	w.typeSlowly("3")
	w.clickOn(t, fillName)
	return w
}

// wantGas takes some balls to be of one colour, between two values of x, and at a temperature.
func wantGas(t *testing.T, balls []sim.Ball, left, right, temperature float64) {
	t.Helper()
	twiceEnergy := 0.0
	for _, b := range balls {
		twiceEnergy += b.Mass * b.Velocity.Dot(b.Velocity)
		if b.Position.X-b.Radius < left || b.Position.X+b.Radius > right || b.Color != balls[0].Color {
			t.Fatalf("%+v is not in the fill from %v to %v", b, left, right)
		}
	}
	if got := twiceEnergy / float64(2*len(balls)); math.Abs(got/temperature-1) > 1e-12 {
		t.Errorf("kT is %v, want %v", got, temperature)
	}
}

func TestHotBallsOnTheLeftAndColdOnTheRightByKeys(t *testing.T) {
	w := start(t, edit.SceneSpec{Scene: edit.EmptyScene()}, 80, 24)
	w.typeSlowly("\t")
	w.press(tcell.KeyLeft, tcell.KeyEnter)
	w.typeSlowly("\t60\t8\t\t\t\t\t\r")
	w.press(slices.Repeat([]tcell.Key{tcell.KeyBacktab}, 7)...)
	w.press(tcell.KeyRight)
	w.typeSlowly("\t\t0.5\t\t\t\t\t\r")
	w.wantShown(t, "Balls 120 ")
	both := slices.Clone(w.world.Balls)
	wantGas(t, both[:60], 0, 6, 8)
	wantGas(t, both[60:], 6, 12, 0.5)
	if both[0].Color == both[60].Color {
		t.Error("the two fills have one colour")
	}
	w.typeSlowly("\x1b..R")
	if !slices.Equal(w.world.Balls, both) {
		t.Error("a restart gives other balls")
	}
}

func TestADragMarksTheBoxToFillAndAnUndoEmptiesIt(t *testing.T) {
	w := openFill(t, edit.SceneSpec{Scene: edit.EmptyScene()})
	w.drag(tcell.Button1, 40, 15, 30, 5)
	w.setEntry(t, "Count", "20")
	w.setEntry(t, "Temperature", "3")
	w.clickOn(t, "Add balls")
	w.wantShown(t, "Balls 20 ")
	xAt := func(column int) float64 {
		return w.arena.display.Viewport().Locate(w.arena.display.PointAt(column, 5), sim.Vec{}).X
	}
	wantGas(t, w.world.Balls, xAt(30)-0.01, xAt(40)+0.01, 3)
	w.typeSlowly("u")
	w.wantShown(t, "Undone: fill", "Balls 0 ")
	w.press(tcell.KeyEsc)
	w.wantShown(t, "Gravity 0 ")
}

func TestAFillThatCannotBeMadeSaysWhyAndAddsNothing(t *testing.T) {
	w := openFill(t, randomBalls(5))
	w.clickOn(t, "Add balls")
	w.wantShown(t, "The limit here is 150 balls", "Balls 5 ")
	w.setEntry(t, "Count", "100")
	w.setEntry(t, "Radius", "60")
	w.clickOn(t, "Add balls")
	w.wantShown(t, `No room: carom could fit only \d+ of the 100 balls`, "Balls 5 ")
	w.setEntry(t, "Count", "2.5")
	w.wantShown(t, "Count: it must be a whole number")
}

func TestAddingABallDoesNotShrinkAFill(t *testing.T) {
	w := openFill(t, randomBalls(5))
	w.setEntry(t, "Count", "100")
	w.setEntry(t, "Radius", "4")
	w.clickOn(t, "Add balls")
	w.typeSlowly("+")
	if len(w.world.Balls) != 106 || w.world.Balls[50].Radius != 4 {
		t.Errorf("of %d balls, one of the fill is %+v", len(w.world.Balls), w.world.Balls[50])
	}
}
