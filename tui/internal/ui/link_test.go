package ui

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

// cellOf finds where a point of a flat world is drawn.
func (w *window) cellOf(p sim.Vec) (x, y int) {
	w.text()
	lens, least := w.arena.display.Viewport(), math.Inf(1)
	for row := range 24 {
		for column := range 52 {
			if distance := lens.Locate(w.arena.display.PointAt(column, row), p).Sub(p).Len(); distance < least {
				x, y, least = column, row, distance
			}
		}
	}
	return x, y
}

func (w *window) dragBetween(from, to sim.Vec) {
	fromX, fromY := w.cellOf(from)
	toX, toY := w.cellOf(to)
	w.drag(tcell.Button1, fromX, fromY, toX, toY)
}

func (w *window) angleOf(link int) float64 {
	w.text()
	bob, base := measure.Arm(&w.world.State, &w.world.Links[link])
	return measure.Swing(bob.Position.Sub(base.Position))
}

func pendulum(t *testing.T) *window {
	t.Helper()
	w := startWith(t, newScene+"g")
	w.clickOn(t, "String")
	w.dragBetween(sim.Vec{X: 4, Y: 1}, sim.Vec{X: 4.3, Y: 6})
	w.setEntry(t, "Length", "5")
	return w
}

func TestACradleIsBuiltAndPulledByMouse(t *testing.T) {
	w := pendulum(t)
	for range 4 {
		w.clickOn(t, "Copy")
	}
	w.text()
	w.dragBetween(w.world.Balls[0].Position, sim.Vec{X: 0.2, Y: 2})
	pulled := w.angleOf(0)
	if b := w.world.Balls[0]; len(w.world.Links) != 5 || math.Abs(w.world.Span(&w.world.Links[0])-5) > 1e-9 || b.Position.X > 0.501 {
		t.Fatalf("the ball is not on a taut string against the wall: %+v", w.world.State)
	}
	for end := w.world.Time + 1.99*w.world.Tempo; w.world.Time < end; { // on a busy machine a step may be cut short
		w.play(1)
	}
	if first, last := w.angleOf(0), w.angleOf(4); math.Abs(first) > 1e-5 || last < 10 {
		t.Errorf("the end balls are at %v° and %v°", first, last)
	}
	w.typeSlowly("R")
	if math.Abs(w.angleOf(0)-pulled) > 1e-9 {
		t.Errorf("a restart puts it at %v°, and not at %v°", w.angleOf(0), pulled)
	}
}

func TestAHangingBallIsPulledByKeysAndByANumber(t *testing.T) {
	w := pendulum(t)
	w.typeSlowly("nLLL")
	if w.angleOf(0) < 10 || math.Abs(w.world.Span(&w.world.Links[0])-5) > 1e-9 {
		t.Errorf("keys leave it at %v°, in %+v", w.angleOf(0), w.world.State)
	}
	w.setEntry(t, "Angle", "-30")
	if arm := w.world.Balls[0].Position.Sub(w.world.Links[0].Anchor); math.Abs(arm.X+2.5) > 1e-9 {
		t.Errorf("at −30° it is at %v from the pivot", arm)
	}
}

func TestACutIsPartOfTheRunAndADeletionOfTheSetup(t *testing.T) {
	w := pendulum(t)
	for _, step := range []struct {
		keys  string
		links int
	}{{"C", 0}, {"u", 1}, {"n.C", 0}, {"R", 1}, {"-", 0}, {"u+", 1}, {"e.x", 0}, {"R", 0}} {
		w.typeSlowly(step.keys)
		if len(w.world.Links) != step.links {
			t.Fatalf("after %q there are %d links", step.keys, len(w.world.Links))
		}
	}
}

func TestKeysJoinTwoBallsWhoseNumbersARestartChanges(t *testing.T) {
	w := startWith(t, newScene+".fB\rB\r3")
	w.clickOn(t, "Spring")
	w.typeSlowly("N n ")
	w.wantShown(t, "Link 1, spring of 2, 3", "Stiffness 20")
	w.wantNotShown(t, "[Copy]")
	w.clickOn(t, "Rod")
	w.typeSlowly("n n\rR")
	if l := w.world.Links; len(l) != 1 || l[0].Type != sim.Spring || l[0].A+l[0].B != 3 {
		t.Errorf("without the ball that was fired, the links are %+v", l)
	}
}

func TestTheSizeSliderFansACradleOut(t *testing.T) {
	w := start(t, builtin(t, "cradle"), 80, 24)
	w.world.edit(edit.Set(edit.Size, 1.5))
	w.text()
	if w.world.Balls[0].Radius < 0.2 || w.angleOf(5) < 3 || slices.ContainsFunc(w.world.Links, func(l sim.Link) bool { return l.Length != 1.6 }) {
		t.Errorf("it gives %+v\n%s", w.world.State, w.text())
	}
}

func TestTheSizeSliderStopsBeforeItTanglesACradle(t *testing.T) {
	w := start(t, builtin(t, "cradle"), 80, 24)
	for _, size := range []float64{4, 4, 4, 1} {
		w.world.edit(edit.Set(edit.Size, size))
		w.text()
		isInOrder := slices.IsSortedFunc(w.world.Balls, func(a, b sim.Ball) int { return cmp.Compare(a.Position.X, b.Position.X) })
		if !isInOrder || slices.ContainsFunc(w.world.Links, func(l sim.Link) bool { return l.Length != 1.6 || w.world.Span(&l) < 1.58 }) {
			t.Fatalf("a size of %v gives %+v", size, w.world.State)
		}
	}
}

func TestTheScreenSaysWhyAPendulumDoesNotSwing(t *testing.T) {
	w := pendulum(t)
	w.allowFiles(t)
	w.press(tcell.KeyEscape)
	w.typeSlowly("ge")
	w.wantShown(t, "g turn gravity on", "space play", "Lab tab has its period")
	w.dragBetween(w.world.Balls[0].Position, sim.Vec{X: 7, Y: 5})
	w.wantShown(t, "Gravity is off")
	w.typeSlowly("g")
	w.wantShown(t, "space play", "s save")
	w.dragBetween(w.world.Balls[0].Position, sim.Vec{X: 2, Y: 5})
	w.wantShown(t, "Space lets the ball go")
}

func TestADoublePendulumIsBuiltByMouse(t *testing.T) {
	w := pendulum(t)
	w.clickOn(t, "Rod")
	w.dragBetween(w.world.Balls[0].Position, w.world.Balls[0].Position)
	w.wantShown(t, "click a ball, or hang a new one")
	w.dragBetween(sim.Vec{X: 7, Y: 7}, sim.Vec{X: 7, Y: 7})
	w.wantShown(t, "Link 2, rod of 1, 2")
}

func TestALinkKeepsItsNumberWhenAnEarlierOneGoes(t *testing.T) {
	w := pendulum(t)
	w.clickOn(t, "Copy")
	w.typeSlowly("ECe")
	w.wantShown(t, "Link 2, ball 2's string")
	w.typeSlowly("5")
	w.wantShown(t, "Link 2 length", "link 2")
}

func TestTheFirstPageOfHelpHasSavingAndANewScene(t *testing.T) {
	startWith(t, "?").wantShown(t, "save the scene", "a new, empty scene", "quit")
}
