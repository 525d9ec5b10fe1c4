package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
)

func lastBall(t *testing.T) *window { return start(t, lastBallGame(t), 80, 24) }

// lastBallGame has the nine before the top side pocket, and the cue ball in hand.
func lastBallGame(t *testing.T) edit.SceneSpec {
	spec := builtin(t, scene.NineBall)
	s := &spec.Scene
	s.State.Balls = []sim.Ball{s.State.Balls[0], s.State.Balls[5]}
	s.State.Balls[0].Position, s.State.Balls[1].Position = sim.Vec{X: 1.35 - 2*0.076, Y: 0.8}, sim.Vec{X: 1.35, Y: 0.35}
	s.Game.Shots, s.Game.Players = 8, [2]string{"[red]one\x1b[2J", "two"}
	return spec
}

func (w *window) finishShot() {
	for w.text(); w.world.Game.IsInShot(); w.text() {
		for range 60 {
			w.world.client.Step()
		}
	}
}

func TestAGameIsWonByKeysAndAnotherBegins(t *testing.T) {
	w := lastBall(t)
	w.wantShown(t, `> \[red\]one`, "Ball to hit 9", "Pocketed 1 2 3 4 5 6 7 8", `one.*'s ball`)
	w.wantNotShown(t, "\x1b")
	w.press(tcell.KeyRight, tcell.KeyRight, tcell.KeyEnter, tcell.KeyRight) // with no wait, as they come over a slow link
	w.wantShown(t, "Meets 9, cut 6° left")                                  // sin(cut) = 0.45 sin(2°) / 0.152
	w.press(tcell.KeyLeft, tcell.KeyDown, tcell.KeyDown)
	w.typeKeys("jj")
	w.wantShown(t, "Meets 9, full", "Strength.* 30%", "Follow.* -29%")
	w.press(tcell.KeyEnter)
	w.finishShot()
	w.wantShown(t, "one.* wins!", "Another game")
	w.press(tcell.KeyEnter)
	w.wantShown(t, "> two", "Pocketed none", "two's break")
}

func TestTheMousePlacesAimsAndStrikes(t *testing.T) {
	w := lastBall(t)
	w.drag(tcell.Button1, 14, 11)
	if p := w.world.cueBall().Position; p.Sub(sim.Vec{X: 0.73, Y: 0.7}).Len() > 0.1 {
		t.Fatalf("the cue ball is at %v", p)
	}
	w.drag(tcell.Button1, 14, 14)
	w.handle(tcell.NewEventMouse(14, 14, tcell.WheelDown, 0))
	w.wantShown(t, "Meets a cushion")
	if w.world.Game.Aim.Angle != 90.2 {
		t.Errorf("the aim is %+v", w.world.Game.Aim)
	}
	w.drag(tcell.Button1, 14, 11, 10, 11, 14, 11)
	if w.world.Game.IsInShot() {
		t.Fatal("letting go on the ball strikes it")
	}
	w.drag(tcell.Button1, 14, 11, 16, 11)
	w.finishShot()
	w.wantShown(t, "> two", `Foul by \[red\]one`, "two's ball in hand")
}

func TestWithNoPanelTheFrameHasTheVerdict(t *testing.T) {
	w := lastBall(t)
	w.typeSlowly("p\r")
	w.press(slices.Repeat([]tcell.Key{tcell.KeyDown}, 10)...)
	w.press(tcell.KeyEnter)
	w.finishShot()
	w.wantShown(t, `two's ball in hand\. Foul by .*: the cue ball hit no ball`)
}

func TestAGameRefusesEditsUntilItIsPractice(t *testing.T) {
	w := lastBall(t)
	w.typeSlowly("+")
	w.wantShown(t, "Balls 2 ", "against the rules")
	w.clickOn(t, "Practice")
	w.wantShown(t, "Pocketed 8 ")
	w.typeSlowly("+")
	w.wantShown(t, "Balls 3 ")
	w.clickOn(t, "Back to the game")
	w.wantShown(t, "Balls 2 ", "Ball to hit 9")
}

func TestEveryRefusalInASharedGameIsExplained(t *testing.T) {
	w := lastBall(t)
	spec := builtin(t, scene.NineBall)
	spec.Scene.Game.Shots = 1
	session, err := live.New(spec, 1, live.Options{IsShared: true, SyncWait: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	go session.Run(t.Context())
	w.attach(session.Join(live.Visitor{}))
	session.Join(live.Visitor{})
	for _, keys := range []string{"\x0e", ":open cradle\r", ":playback\r", "x", "C", "r", " ", "c", ":new game\r", ":practice\r", ":hard\r"} {
		w.text()
		w.typeKeys(keys)
		if text := w.text(); !strings.Contains(text, "game in progress") {
			t.Errorf("%q leads to\n%s", keys, text)
		}
	}
}

func TestAGameSaysWhatToDo(t *testing.T) {
	w := start(t, builtin(t, scene.NineBall), 80, 24)
	w.typeSlowly(" ")
	w.wantShown(t, "Tab options")
	w.drag(tcell.Button1, 30, 11)
	w.wantShown(t, "behind the line", `Aim \[<<\]`, "Click to aim", "Practice")
	w.typeSlowly("n")
	w.wantShown(t, "Tab options", "hjkl spin")
	w.typeSlowly("?")
	w.wantShown(t, "Keys in a game")
	w.typeSlowly("\x1b:practice\ri")
	w.wantShown(t, "Cue on the cue ball")
}

func TestAGameShowsNoLauncher(t *testing.T) {
	w := lastBall(t)
	w.typeSlowly("2")
	if aim := w.arena.marks().Aim; aim != nil {
		t.Errorf("it is at %v", aim.Position)
	}
}

func TestAHitNamesTheBallsAsTheTableShowsThem(t *testing.T) {
	w := lastBall(t)
	w.typeSlowly(":practice\ri\rc")
	w.wantShown(t, "cue ball hit ball 9")
	w.typeSlowly("5")
	w.wantNotShown(t, "Ball 1")
}

func TestARestartKeepsThePracticesEditsOutOfTheGame(t *testing.T) {
	w := lastBall(t)
	w.typeSlowly(":practice\r-R")
	w.wantShown(t, "Balls 1 ")
	w.clickOn(t, "Back to the game")
	w.wantShown(t, "Balls 2 ", "Ball to hit 9")
}
