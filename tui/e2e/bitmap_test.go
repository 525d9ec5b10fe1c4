//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/carom/sim"
)

func TestBallsRainOnTheWordsThatAreTyped(t *testing.T) {
	m := open(t, "carom --text 'Hi you'").shows("Hi you", blocks, `Balls [1-9]\d\b`, `Collisions [1-9]`)
	state := m.saved()
	if len(state.Obstacles) != 1 || state.Obstacles[0].Shape != sim.Bitmap || len(state.Sources) == 0 {
		t.Fatalf("it saved %d obstacles and %d sources", len(state.Obstacles), len(state.Sources))
	}
	// An arena that took the window's shape would have left the drain behind.
	if drain := state.Zones[0]; drain.Width != state.Arena.X || drain.Position.Y+drain.Height < state.Arena.Y-1e-9 {
		t.Errorf("the drain is %+v, in an arena of %v", drain, state.Arena)
	}
	m.typeText("q").leftClean(0)
}

func TestAnEscapeInTheTextIsNamedAndNotObeyed(t *testing.T) {
	open(t, `carom --text "$(printf 'a\033[2J')"`).shows(`the font lacks U\+001B;`, "exit status 1")
}

func TestEveryVisitorGetsTheServersText(t *testing.T) {
	_, ssh := serve(t, "--text Welcome")
	first, second := open(t, ssh).shows("Welcome", "Balls 12 "), open(t, ssh).shows("Welcome", "Balls 12 ")
	first.typeText("++").shows("Balls 14 ")
	second.typeText("-").shows("Balls 11 ")
}

func TestASourcePausesAtAVisitorsLimitOnBalls(t *testing.T) {
	// Its 200 balls are all due in the first 0.2 s.
	tap := filepath.Join(t.TempDir(), "tap.json")
	text := `{"arena": {"width": 4000, "height": 4000}, "sources": [{"x": 10, "y": 10, "vx": 3000, "radius": 1, "rate": 1000, "count": 200}]}`
	if err := os.WriteFile(tap, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, sharing := range []string{"", "--shared"} {
		_, ssh := serve(t, "'"+tap+"' --balls 4900 --radius 1 "+sharing)
		visitor := open(t, ssh)
		for _, when := range []string{"at the start", "after a reset"} {
			if screen := visitor.shows(`Clock [1-9][\d.]* s`).screen(); !strings.Contains(screen, " 5,000 ") {
				t.Errorf("%s %s, the screen is\n%s", sharing, when, screen)
			}
			visitor.typeText(" r").shows("Balls 4,900 ").typeText(" ")
		}
	}
}
