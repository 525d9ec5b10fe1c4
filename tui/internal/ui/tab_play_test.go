package ui

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

func TestTheFirstScreenSuitsTheScene(t *testing.T) {
	w := start(t, randomBalls(12), 80, 24)
	w.wantShown(t, `\[Play\] \[Next hit\] \[GIF\]`, `\[Back 1 s\] \[Run again\]`, `\+ - balls space play g gravity o scenes : find \? help q quit`)
	w.clickOn(t, "Play]")
	w.wantShown(t, `\[Pause\]`, "space pause")
	start(t, builtin(t, "paddle"), 80, 24).wantShown(t, "a d tilt f fire")
	start(t, builtin(t, "paddle"), 140, 24).wantShown(t, "r reset .* g gravity Ctrl-N new scene 1-5 tabs")
}

func TestFrictionGetsASliderOnceItWouldShow(t *testing.T) {
	for keys, want := range map[string]bool{"": false, "g": true, "gg": true, "gotwo-balls\r": false, "oheap\r": true, "3\t\t\t\t\t0.2\r1": true} {
		if text := startWith(t, keys).text(); strings.Contains(text, "Friction") != want {
			t.Errorf("after %q it shows\n%s", keys, text)
		}
	}
}

func TestEnergyIsShownAsTheShareThatIsKept(t *testing.T) {
	w := carts(t) // they have 16, and their hit takes 4
	w.typeKeys("1")
	w.wantShown(t, "Energy kept 100% ")
	w.typeKeys("c.")
	w.wantShown(t, "Energy kept 75% ")
}

func TestATableShowsOnlyWhatItCanUse(t *testing.T) {
	w := start(t, builtin(t, "billiards"), 80, 24)
	w.wantShown(t, `\[Cue\] \[Reset\]`, "Friction", "Points 0")
	for _, useless := range []string{"Gravity", "Add", "+ - balls", "Size"} {
		w.wantNotShown(t, useless)
	}
}

func TestOnlyTheFirstTabHasTheCommonButtons(t *testing.T) {
	for _, key := range "2345" {
		w := startWith(t, string(key))
		w.wantShown(t, "Balls 5 ", `Clock 0\.0 s`)
		w.wantNotShown(t, "[Reset]")
	}
}

func TestTheFocusedControlSaysWhatItDoes(t *testing.T) {
	for keys, want := range map[string]string{
		"\t": `Add a ball \(\+\)`, toGravity: "How hard the balls", "n\t\t\t\t": "How far it goes", "i\t\t": "The speed that the shot", "3\t": "A fixed, round",
	} {
		startWith(t, keys).wantShown(t, want)
	}
	for name, text := range explanations {
		if len(widget.Paragraphs(text, panelWidth-4)) > 2 {
			t.Errorf("that of %q takes over two lines", name)
		}
	}
}

func TestTheDescriptionIsShownInFullWithItsLineBreaks(t *testing.T) {
	spec := randomBalls(5)
	spec.Scene.Description = "1. Guess.\r\n2. Play.\n\n" + strings.Repeat("x", 30) + "\x1b[2J\n" + strings.Repeat("more\n", 9) + "The end"
	w := start(t, spec, 80, 40)
	w.wantShown(t, `│ 1\. Guess\. │\n.*│ 2\. Play\. │\n.*│ │\n.*│ x{24} │\n.*│ x{6}.\[2J`, "The end")
	w.typeKeys("3")
	w.clickOn(t, "Title, description")
	w.typeSlowly("New\r")
	if w.world.Title != "New" || strings.Count(w.world.Description, "\n") != 13 {
		t.Errorf("a new title leaves %q", w.world.Description)
	}
}

func TestTheSmallGraphSuitsTheSceneAndLeadsToTheLab(t *testing.T) {
	w := startWith(t, "")
	w.wantShown(t, "Balls at each speed ─")
	w.typeKeys("g")
	w.play(30)
	w.wantShown(t, "Total energy ─.*\n.*│ .*[⠁-⣿]", "Total Kinetic Potential")
	w.typeKeys("g")
	w.clickOn(t, "Balls at each speed")
	w.wantShown(t, "Momentum", "Balls at each speed")
	start(t, builtin(t, "boyle"), 80, 24).wantShown(t, "Pressure vs volume ─")
}

const toGravity = "\t\t\t\t\t\t\t\t\t\t\t"

func TestASliderTakesATypedValue(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys(toGravity + "9.81\t.75\t\t1e9\r")
	w.wantShown(t, `9\.81 `, `0\.75 `, "Playback must be from 0.005 to 200")
	if w.world.Gravity != 9.81 || w.world.Restitution != 0.75 {
		t.Errorf("gravity is %v and restitution %v", w.world.Gravity, w.world.Restitution)
	}
	w.typeKeys(toGravity + "-\r-2\t2\r")
	w.wantShown(t, "Balls 4 ", "Gravity .* -2 ", `Bounce .* 0\.75 `, "Bounce must be from 0 to 1")
	w.typeKeys(toGravity[2:] + "30\r")
	w.wantShown(t, `Size .* [2-4](\.\d+)?× `, "No room")
}

func TestADescriptionTooLongForThePanelCanBeReadByKeys(t *testing.T) {
	spec := randomBalls(5)
	spec.Scene.Description = "The start\n" + strings.Repeat("more\n", 30) + "The end"
	w := start(t, spec, 80, 24)
	w.wantShown(t, "The start", `\[Read all\]`)
	w.press(tcell.KeyBacktab, tcell.KeyEnter)
	w.wantShown(t, "↓ more")
	w.wantNotShown(t, "The end")
	w.press(tcell.KeyPgDn)
	w.wantShown(t, "The end")
}

func TestTheSmallGraphHasNumbersAndSaysWhoseItIs(t *testing.T) {
	crowd := builtin(t, "gas")
	crowd.Scene.View.Graphs, crowd.Scene.Description = nil, ""
	start(t, crowd, 80, 24).wantShown(t, `Balls at each speed ─+ │\n.*│ \d+ `, `│ 0 ▔+ \d+ mm/s │\n.*Maxwell-Boltzmann`)
	lone := builtin(t, "gas")
	lone.Scene.View.Graphs, lone.Scene.Description = []string{"ball.speed"}, ""
	start(t, lone, 80, 24).wantShown(t, "Speed, mm/s ─", `│ 0 ▔+ \d+ s │\n.*│ ball \d+ `)
}

func TestATabOffersNothingThatCannotBeDone(t *testing.T) {
	for _, c := range []struct{ scene, tab, says, hides string }{
		{"nine-ball", "2", "during a game", "f fires"}, {"nine-ball", "3", "during a game", "Polygon"}, {"pi", "4", "There is no ball", "Click a ball"},
	} {
		w := start(t, builtin(t, c.scene), 80, 24)
		w.typeKeys(c.tab + "\t")
		w.wantShown(t, c.says)
		w.wantNotShown(t, c.hides)
	}
}

func TestButtonsWrapInANarrowPanel(t *testing.T) {
	w := start(t, randomBalls(5), 20, 9)
	w.typeKeys("1")
	w.wantShown(t, `│ \[Add\] \[Remove\] │\n│ \[Reset\] │\n`)
}
