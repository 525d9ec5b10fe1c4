package ui

import (
	"regexp"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheHelpHasEveryActionWithRoomAroundIt(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {140, 40}, {44, 10}} {
		w := start(t, randomBalls(5), size[0], size[1])
		w.typeKeys("?")
		w.wantShown(t, "First keys", "add a ball")
		pages, text := len(w.dialogs.current.(*help).pages), ""
		if size[0] >= 80 && pages != len(topics) {
			t.Errorf("at %v, %d topics take %d pages", size, len(topics), pages)
		}
		for range pages {
			text += w.text()
			w.press(tcell.KeyRight)
		}
		for _, a := range allActions() {
			if !regexp.MustCompile(`(│ |   )` + regexp.QuoteMeta(a.keysShown()) + `  +` + regexp.QuoteMeta(a.help) + `( │|  )`).MatchString(text) {
				t.Errorf("at %v, %q is cut off or touches something", size, a.help)
			}
		}
	}
}

func TestAClickOpensATopicOfTheHelp(t *testing.T) {
	w := startWith(t, "?")
	w.clickOn(t, "Looking")
	w.wantShown(t, "zoom in or out")
	w.clickOn(t, "zoom in or out")
	if w.dialogs.current != nil {
		t.Error("a click elsewhere leaves it open")
	}
}
