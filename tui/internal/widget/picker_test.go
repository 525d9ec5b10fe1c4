package widget

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// pickerBench has room for four lines of a list of three groups. It notes what is picked.
func pickerBench(t *testing.T, picked *string) (*bench, *Picker) {
	p := NewPicker(func(text string) (items []Item) {
		for _, name := range strings.Fields("apple apricot avocado bean beet [red]") {
			if strings.HasPrefix(name, text) {
				items = append(items, Item{Group: "Group " + name[:1], Name: name, Pick: func() { *picked = name }})
			}
		}
		return items
	}, func() { *picked = "cancelled" })
	p.Width, p.NoMatch = 30, "Nothing."
	return newBench(t, p, 34, 7), p
}

func TestAPickersKeysPassOverTitles(t *testing.T) {
	const up, down, pageUp, pageDown = tcell.KeyUp, tcell.KeyDown, tcell.KeyPgUp, tcell.KeyPgDn
	for _, c := range []struct {
		keys        []tcell.Key
		want, shown string
	}{
		{[]tcell.Key{up}, "apple", "(?s)Group a ─.*↓ 3 more"},
		{[]tcell.Key{down, down, down}, "bean", "Group b ─.*\n│ bean"},
		{[]tcell.Key{pageDown}, "bean", "(?s)Group b ─.*beet"},
		{[]tcell.Key{pageDown, pageDown, down}, "[red]", `\[red\]`},
		{[]tcell.Key{pageDown, pageDown, up, up}, "bean", "Group b ─.*\n│ bean"},
		{[]tcell.Key{pageDown, pageUp}, "apple", "Group a"},
	} {
		picked := ""
		b, _ := pickerBench(t, &picked)
		b.press(append(c.keys, tcell.KeyEnter)...)
		b.wantShown(c.shown)
		if picked != c.want {
			t.Errorf("%v picks %q, want %q", c.keys, picked, c.want)
		}
	}
}

func TestAClickOnATitlePicksNothing(t *testing.T) {
	picked := ""
	b, _ := pickerBench(t, &picked)
	b.press(tcell.KeyPgDn)
	for y, want := range []string{"", "", "", "bean", "beet", ""} {
		picked = ""
		b.click(4, y)
		if picked != want {
			t.Errorf("row %d picks %q, want %q", y, picked, want)
		}
	}
}

func TestAPickerTakesItsTextUnlessOneItemIsLeft(t *testing.T) {
	for typed, want := range map[string]string{"ap": "text ap", "apr": "apricot", "z": "text z"} {
		picked := ""
		b, p := pickerBench(t, &picked)
		p.PickText = func(text string) { picked = "text " + text }
		b.typeText(typed)
		b.press(tcell.KeyEnter)
		if picked != want {
			t.Errorf("%q picks %q, want %q", typed, picked, want)
		}
	}
}

func TestAnEmptyListSaysSoAndPicksNothing(t *testing.T) {
	picked := ""
	b, _ := pickerBench(t, &picked)
	b.typeText("z")
	b.press(tcell.KeyDown, tcell.KeyPgDn, tcell.KeyUp, tcell.KeyEnter)
	b.wantShown("Nothing")
	if picked != "" {
		t.Errorf("it picks %q", picked)
	}
}
