package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/term"
)

func TestAPasteIsTextInAFieldAndNothingElsewhere(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	paste := func(text string) { w.handle(&term.EventPaste{Text: text}) }
	paste("fix the bugs+++\n")
	w.wantShown(t, "Balls 5 ", "Pasted text was ignored")
	w.typeKeys("n\t")
	paste(" 12.5\r\n")
	w.typeKeys("\ro")
	paste("crad\x1b[2Jle\n")
	w.wantShown(t, `Name crad.\[2Jle `)
	w.typeKeys("\x1b")
	w.wantShown(t, `Mass 12\.5 `)
}

func TestAKeyThatDoesNothingSaysWhy(t *testing.T) {
	for keys, why := range map[string]string{
		"Q": "Caps Lock", "п": "Latin letters", "ㅎ": "Latin letters", "j": `\? lists`,
		"x": "Nothing is selected", "\x1a": "no shell", "e": "no obstacle", "/n": "no ball", "iK": "need a table",
	} {
		w := start(t, randomBalls(5), 80, 24)
		w.typeKeys(keys)
		w.wantShown(t, why)
	}
}

func TestAShortPanelScrolls(t *testing.T) {
	w := start(t, randomBalls(5), 80, 12)
	w.typeKeys("n")
	w.wantShown(t, "Mass", "↓")
	for range 20 {
		w.handle(tcell.NewEventMouse(60, 7, tcell.WheelDown, 0))
	}
	w.wantShown(t, "Follow", "↑")
	w.typeKeys("\t")
	w.wantShown(t, "Mass")
}

func TestAFilesNameStaysTextInTviewsOwnPrimitives(t *testing.T) {
	const name = "z[red]a[:::b:c?]d[e[]"
	t.Chdir(t.TempDir())
	if err := os.WriteFile(filepath.Clean(name), nil, 0o600); err != nil {
		t.Skip("this system allows no such name")
	}
	w := start(t, randomBalls(5), 120, 24)
	w.allowFiles(t)
	w.typeKeys("oz")
	w.wantShown(t, regexp.QuoteMeta(name))
	w.typeKeys("\x1bs\x15z\t\r")
	w.wantShown(t, regexp.QuoteMeta(name)+" exists")
}

func TestTypingSurvivesTheWindowFolding(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("n\t12")
	w.screen.SetSize(50, 24)
	w.handle(tcell.NewEventResize(50, 24))
	w.typeKeys("3\r")
	w.wantShown(t, "Mass 123 ")
}

func TestAClickCanFollowAKeyAtOnce(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("n")
	w.handle(tcell.NewEventMouse(66, 5, tcell.Button1, 0))
	w.typeKeys("20\r")
	w.wantShown(t, "vx 20 ")
}

func TestAQuestionFitsATinyWindow(t *testing.T) {
	w := start(t, randomBalls(5), 20, 5)
	w.files.recovery = unwritableStore(t)
	w.typeKeys("nxq")
	w.wantShown(t, `Save first\?`, "s:save", "d:discard", "n:cancel")
	w.typeKeys("\t\r")
	if w.quits {
		t.Error("a button that cannot be seen was pressed")
	}
}

func TestTypingReplacesAnOfferedNameAndOtherKeysEditIt(t *testing.T) {
	t.Chdir(t.TempDir())
	w := start(t, randomBalls(5), 80, 24)
	w.allowFiles(t)
	w.typeKeys("sm2\r")
	w.wantShown(t, `Saved m2\.json`)
	w.typeKeys("s\x01x\r")
	w.wantShown(t, `Saved xm2\.json`)
}
