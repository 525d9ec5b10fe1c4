package ui

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestRestartKeepsWhatWasTypedAndSlidAfterTheHit(t *testing.T) {
	w := startWith(t, twoCarts+"c\t4\r1"+toGravity+"\t0\rR")
	w.wantVelocities(t, 3, 0)
	if w.world.Time != 0 || !w.world.Paused || w.world.selectedName() != "ball 2" {
		t.Errorf("after a restart it shows\n%s", w.text())
	}
	w.typeSlowly("c")
	w.wantVelocities(t, 1, 1)
	w.typeSlowly("R")
	w.wantVelocities(t, 3, 0)
	w.typeSlowly("u")
	w.wantVelocities(t, 1, 1)
}

func TestRestartForgetsPlay(t *testing.T) {
	for _, keys := range []string{"k", "b", "i\r", ".f", ".f-", ".fn\t7\r"} {
		w := startWith(t, twoCarts)
		setup := slices.Clone(w.world.Balls)
		w.typeSlowly(keys + "R")
		if !slices.Equal(w.world.Balls, setup) {
			t.Errorf("after %q the setup is %+v", keys, w.world.Balls)
		}
	}
	w := start(t, cylinder(), 80, 24)
	before := w.world.Obstacles
	w.typeSlowly("HH...R")
	if !reflect.DeepEqual(w.world.Obstacles, before) {
		t.Errorf("the pushed piston restarts as %+v", w.world.Obstacles)
	}
}

func TestRestartKnowsABallThatWasPlacedAfterAShot(t *testing.T) {
	w := startWith(t, twoCarts+".fB7\rR")
	if len(w.world.Balls) != 3 || w.world.selectedName() != "ball 3" || w.world.Balls[2].Mass != 7 {
		t.Errorf("%s is selected of %+v", w.world.selectedName(), w.world.Balls)
	}
}

func TestResetSaysHowToGetTypedWorkBack(t *testing.T) {
	w := startWith(t, twoCarts+"r")
	w.wantShown(t, "Balls 0 ", "set aside: u brings them back. R would keep them")
	if kept := keptStates(t, w.files.recovery); len(kept) != 1 || len(kept[0].Balls) != 2 {
		t.Errorf("it keeps %+v", kept)
	}
	w.typeSlowly("u")
	w.wantVelocities(t, 3, 0)
	if text := startWith(t, "+r").text(); strings.Contains(text, "brings") || strings.Contains(text, "estart") {
		t.Errorf("with nothing typed it shows\n%s", text)
	}
}
