package ui

import (
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

const (
	newScene = "\x0e"
	twoCarts = newScene + "B2\t3\rB\r"
)

func (w *window) wantVelocities(t *testing.T, alongX ...float64) {
	t.Helper()
	w.text()
	if !slices.EqualFunc(w.world.Balls, alongX, func(b sim.Ball, vx float64) bool { return b.Velocity.Sub(sim.Vec{X: vx}).Len() < 1e-9 }) {
		t.Errorf("the balls are %+v, and should move at %v", w.world.Balls, alongX)
	}
}

func TestTwoCartsFromAnEmptySceneTypedAhead(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys(twoCarts)
	w.wantShown(t, "Ball 2 ", "Mass 1 ", `Radius 0\.5 `, "x 9 ", "y 5 ", "Heading at rest", `\[Restart\]`, "R restart", "space play", "Paused")
	w.typeSlowly("c")
	w.wantVelocities(t, 1, 4)
}

func TestRestartKeepsWhatWasTypedAndSlidAfterTheHit(t *testing.T) {
	w := startWith(t, twoCarts+"c\t4\r1"+toGravity+"\t\t0\rR")
	w.wantVelocities(t, 3, 0)
	if w.world.Time != 0 || !w.world.Paused || w.world.selectedNumber() != "2" {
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
	if len(w.world.Balls) != 3 || w.world.selectedNumber() != "3" || w.world.Balls[2].Mass != 7 {
		t.Errorf("ball %s is selected of %+v", w.world.selectedNumber(), w.world.Balls)
	}
}

func TestResetSaysHowToGetTypedWorkBack(t *testing.T) {
	w := startWith(t, twoCarts+"r")
	w.wantShown(t, "Balls 0 ", "u brings them back. R restarts and keeps them")
	w.typeSlowly("u")
	w.wantVelocities(t, 3, 0)
	if text := startWith(t, "+r").text(); strings.Contains(text, "brings") || strings.Contains(text, "estart") {
		t.Errorf("with nothing typed it shows\n%s", text)
	}
}

func TestAThrowIsTypedAsASpeedAndAHeading(t *testing.T) {
	w := startWith(t, newScene+"\t\t\t9.81\rB\t\t\t10\t45 up\t\t1\t\t0\r")
	w.wantShown(t, "Speed 10 ", "Heading -45° up ", "Height 0 ", "Kinetic 50 ")
	w.typeSlowly("c")
	if flown := w.world.Balls[0].Position.X - 1; math.Abs(flown-100/9.81) > 1e-6 {
		t.Errorf("the range is %v", flown)
	}
}

func TestAHeadingReadsBackAsItIsShown(t *testing.T) {
	for typed, want := range map[string]string{
		"-45": "-45° up", "45": "45° down", "135U": "-135° up", "-30 down": "30° down", "up": "-90° up", "left": "180° left", "0": "0° right",
	} {
		degrees, err := parseHeading(typed)
		again, againErr := parseHeading(want)
		if err != nil || againErr != nil || again != degrees || headingText(degrees) != want {
			t.Errorf("%q is %v, %v, and %q is %v, %v", typed, degrees, err, want, again, againErr)
		}
	}
	for _, typed := range []string{"", "45 left", "45 north", "at rest", "nan"} {
		if degrees, err := parseHeading(typed); err == nil {
			t.Errorf("%q is taken for %v", typed, degrees)
		}
	}
}

func TestKineticEnergyIncludesSpin(t *testing.T) {
	w := start(t, sceneOf(sim.State{Balls: []sim.Ball{{Position: sim.Vec{X: 50, Y: 50}, Velocity: sim.Vec{X: 3}, Radius: 1, Mass: 2, Spin: sim.Vec{Z: 4}, Inertia: 1}}}), 80, 24)
	w.typeSlowly("n")
	w.wantShown(t, "Kinetic 25 ", "of it, spin 16 ")
	w.setEntry(t, "Kinetic", "100")
	w.wantShown(t, "Kinetic 100 ", "vx 6 ")
}

func TestAClickPlacesABallOnRoundNumbers(t *testing.T) {
	w := startWith(t, newScene)
	w.handle(tcell.NewEventMouse(17, 7, tcell.Button1, 0))
	w.handle(tcell.NewEventMouse(17, 7, tcell.ButtonNone, 0))
	w.wantShown(t, "Ball 1 ", "x 4 ", "y 3 ", "Speed 0 ")
}

func TestTheArenaTakesATypedSize(t *testing.T) {
	w := startWith(t, twoCarts+"3")
	w.setEntry(t, "Width", "8")
	w.setEntry(t, "Depth", "4")
	w.text()
	if w.world.Arena != (sim.Vec{X: 8, Y: 10, Z: 4}) || w.world.Balls[1].Position != (sim.Vec{X: 7.5, Y: 5, Z: 2}) {
		t.Errorf("the world is %+v", w.world.State)
	}
	filling := startWith(t, "3")
	filling.setEntry(t, "Width", "900")
	filling.typeSlowly("p")
	if filling.world.Arena.X != 900 {
		t.Errorf("the pane has made the arena %v", filling.world.Arena)
	}
}

func TestASavedLessonOpensReadyAndIsWhatResetReturnsTo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	author := startWith(t, twoCarts+"3")
	author.clickOn(t, "Title, description")
	author.typeSlowly("[red]Carts\tWho wins?\r4vs\x15lesson\r")
	author.wantShown(t, `Saved lesson\.json`)
	author.typeSlowly("cxr")
	author.wantVelocities(t, 3, 0)

	student := startWith(t, "t o")
	student.wantShown(t, `new An empty.*\n.* lesson\.json .*\n.* Collisions ─.*\n.* two-balls `)
	student.typeSlowly("les\r")
	for student.dialogs.current != nil {
		student.dialogs.current.(*loading).poll()
	}
	student.wantShown(t, `\[red\]Carts`, "Ball 2 ")
	want := scene.View{Tab: "ball", Overlays: []string{"arrows"}, Selected: 2, IsPaused: true}
	if v := student.world; !reflect.DeepEqual(student.view(), want) || v.Time != 0 || v.Description != "Who wins?" {
		t.Errorf("it opens at %v with %+v and %q", v.Time, student.view(), v.Description)
	}
}

func TestASceneWithNoViewLeavesTheScreenAlone(t *testing.T) {
	w := startWith(t, "t4ocradle\r")
	if v := w.view(); v.Tab != "ball" || !slices.Contains(v.Overlays, "trails") {
		t.Errorf("the view is %+v", v)
	}
	w.typeSlowly("t1 ")
	if v := w.view(); v.SetsScreen() {
		t.Errorf("a plain screen has the view %+v", v)
	}
}
