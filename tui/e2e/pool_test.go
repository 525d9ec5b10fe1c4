//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestTwoVisitorsTakeTurnsAtPool(t *testing.T) {
	_, ssh := serveScene(t, "nine-ball --shared")
	first := open(t, ssh+" -l first").shows("> first you", "a free seat", "Your break")
	second := open(t, ssh+" -l '[red]second'").shows("> first", `\[red\]second you`)
	watcher := open(t, ssh+" -l third").shows("You are watching")
	second.keys("Enter").shows("not your turn")

	softly := strings.Repeat(" Down", 20)
	first.keys("Enter").shows("Meets 1, full")
	watcher.shows("first is aiming")
	first.keys(softly + " Enter")
	second.shows("Foul by first: the cue", "Your ball in hand").typeText("u").shows("game in progress")

	second.typeText("q").leftClean(0)
	first.shows(`second away`)
	second = open(t, ssh+" -l '[red]second'").shows("Your ball in hand")
	second.keys("Up Up Enter" + softly + " Enter")
	first.shows("> first you", "Your ball in hand")
	watcher.typeText("+").shows("only the two players")
}
