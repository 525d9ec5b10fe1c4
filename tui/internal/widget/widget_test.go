package widget

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// bench is a screen with one primitive on it, which has the focus.
type bench struct {
	*testing.T
	Router
	screen tcell.SimulationScreen
}

func newBench(t *testing.T, root tview.Primitive, width, height int) *bench {
	b := &bench{T: t, Router: Router{Root: root}, screen: tcell.NewSimulationScreen("")}
	if err := b.screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.screen.Fini)
	b.screen.SetSize(width, height)
	Place(root, Rect{Width: width, Height: height})
	b.SetFocus(root)
	b.text()
	return b
}

func (b *bench) text() string {
	b.screen.Clear()
	b.Root.Draw(b.screen)
	var text strings.Builder
	area := RectOf(b.Root)
	for y := range area.Height {
		for x := range area.Width {
			glyph, _, _ := b.screen.Get(x, y)
			text.WriteString(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (b *bench) wantShown(pattern string) {
	b.Helper()
	if text := b.text(); !regexp.MustCompile(pattern).MatchString(text) {
		b.Errorf("no %q in\n%s", pattern, text)
	}
}

func (b *bench) press(keys ...tcell.Key) {
	for _, key := range keys {
		b.Key(tcell.NewEventKey(key, 0, tcell.ModNone))
		b.text()
	}
}

func (b *bench) typeText(text string) {
	for _, r := range text {
		b.Key(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

func (b *bench) point(x, y int, buttons tcell.ButtonMask) {
	b.Mouse(tcell.NewEventMouse(x, y, buttons, 0), func(bool) bool { return true })
}

func (b *bench) click(x, y int) {
	b.point(x, y, tcell.Button1)
	b.point(x, y, tcell.ButtonNone)
}

func TestTextIsCutWithAnEllipsisAndStaysText(t *testing.T) {
	for text, want := range map[string]string{"abcdef": "abcdef", "abcdefg": "abcde…", "\x1b[2J": "\ufffd[2J  ", "[red]a": "[red]a"} {
		b := newBench(t, NewBase(func(screen tcell.Screen, area Rect) { Text(screen, area, text, Normal) }), 6, 1)
		if got := b.text(); got != want+"\n" {
			t.Errorf("%q is drawn as %q", text, got)
		}
	}
}

func TestWrapLetsItsLastLineOverflow(t *testing.T) {
	if got := Wrap("one two three four five", 7, 2); !slices.Equal(got, []string{"one two", "three four"}) {
		t.Errorf("the lines are %q", got)
	}
}

func TestCompleteGoesAsFarAsTheNamesAgree(t *testing.T) {
	for want, names := range map[string][]string{"a": nil, "abc": {"abcd", "abce"}, "ab": {"abé", "abè"}, "all": {"all"}} {
		if got := Complete("a", names); got != want {
			t.Errorf("%q complete to %q", names, got)
		}
	}
}

func TestEveryQuickClickPressesAButton(t *testing.T) {
	presses := 0
	b := newBench(t, NewButton("Go", func() ButtonLook { return ButtonLook{} }, func() { presses++ }), 4, 1)
	for range 5 {
		b.click(1, 0)
	}
	if presses != 5 {
		t.Errorf("%d presses", presses)
	}
}

func TestACancelledDragEndsWithNoRelease(t *testing.T) {
	var calls []string
	base := NewBase(nil)
	base.OnMouse = func(Mouse) *Drag {
		return &Drag{
			Move:    func(x, _ int) { calls = append(calls, fmt.Sprint("move ", x)) },
			Release: func(hasMoved bool) { calls = append(calls, fmt.Sprint("release ", hasMoved)) },
			End:     func() { calls = append(calls, "end") },
		}
	}
	b := newBench(t, base, 5, 1)
	b.click(1, 0)
	b.point(1, 0, tcell.Button1)
	b.point(9, 0, tcell.Button1)
	b.CancelDrag()
	b.point(9, 0, tcell.ButtonNone)
	if want := []string{"release false", "end", "move 9", "end"}; !slices.Equal(calls, want) {
		t.Errorf("the calls are %q", calls)
	}
}

func TestAnEntryKeepsRefusedTextUntilTheFocusLeaves(t *testing.T) {
	entry := NewEntry("Mass", func() string { return "7" }, func(string) error { return errors.New("no") })
	b := newBench(t, entry, 20, 1)
	b.typeText("12")
	if err := entry.Commit(); err == nil || err.Error() != "Mass: no" {
		t.Errorf("the error is %v", err)
	}
	b.wantShown("Mass +12 ")
	b.SetFocus(NewBase(nil))
	b.wantShown("Mass +7 ")
}

func TestAChooserWrapsItsOptionsAndItsKeys(t *testing.T) {
	chosen := "one"
	b := newBench(t, NewChooser("", func() ([]string, string) { return []string{"one", "two", "three"}, chosen }, func(o string) { chosen = o }), 9, 2)
	b.wantShown("one  two \nthree")
	b.press(tcell.KeyLeft)
	byKey := chosen
	b.click(5, 0)
	if byKey != "three" || chosen != "two" {
		t.Errorf("a key chooses %q, and a click %q", byKey, chosen)
	}
}

func TestAFormScrollsToTheFocus(t *testing.T) {
	entry := NewEntry("Last", func() string { return "" }, func(string) error { return nil })
	form := NewForm(func(Rect) []Row { return []Row{Label("First", Normal), {}, {}, Across(entry)} })
	b := newBench(t, form, 20, 2)
	b.wantShown("First")
	b.SetFocus(entry)
	b.wantShown("Last")
	if above, below := form.Hidden(); above != 2 || below != 0 {
		t.Errorf("%d lines are above, and %d below", above, below)
	}
}

func TestTicksAreRound(t *testing.T) {
	if got := ticks(-3, 12, 4); !slices.Equal(got, []float64{0, 5, 10}) {
		t.Errorf("the ticks are %v", got)
	}
}

func TestANumberIsShownWholeOrNotAtAll(t *testing.T) {
	for text, want := range map[string]string{
		"at 4.1013e-19": "at …", "1, -2.5e-19": "1, …", "12,345,678": "…", "2.5 million": "…", "x 123.456M": "x …",
		"4.1e-19": "4.1e-19", "12.5 balls": "12.5 ba…", "file20261231": "file202…", "界界界界界": "界界界…",
	} {
		if got := shortened(text, 8); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestWidthCountsWhatIsDrawn(t *testing.T) {
	for text, want := range map[string]int{"a b": 3, "a\x1b\tb": 4, "界\x1b": 3, "e\u0301": 1} {
		if got := Width(text); got != want {
			t.Errorf("%q takes %d cells, and not %d", text, got, want)
		}
	}
}
