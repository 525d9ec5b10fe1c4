package display

import (
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// wordsOn returns the text on a picture of some zones, at a column to a unit of length.
func wordsOn(t *testing.T, glyphs string, zones []sim.Zone, count sim.ZoneCount) []string {
	t.Helper()
	p, screen := mustMake(t, glyphs), term.NewScreen(kitty, 60, 10)
	p.Adapt(screen, 0)
	state := sim.State{Arena: sim.Vec{X: 60, Y: 20}, Zones: zones}
	p.Draw(screen, 0, 0, 60, 10, &sim.Snapshot{State: state, ZoneCounts: slices.Repeat([]sim.ZoneCount{count}, len(zones))}, render.Camera{}, render.Marks{})
	var text strings.Builder
	for i := range 61 * 10 {
		glyph, _, _ := screen.Get(i%61, i/61)
		text.WriteString(glyph)
		if i%61 == 60 {
			text.WriteByte(' ')
		}
	}
	return strings.FieldsFunc(text.String(), func(r rune) bool { return r == ' ' || r > '~' })
}

func TestAZoneShowsItsCountAndItsNameIfThereIsRoom(t *testing.T) {
	zones := []sim.Zone{
		{Name: "a\x1b[2J", Width: 20, Height: 20},
		{Name: "narrow", Position: sim.Vec{X: 25}, Width: 5, Height: 20},
		{Name: "out", Position: sim.Vec{X: 50, Y: 10}, Radius: 8, Drain: true},
		{Name: "unseen", Position: sim.Vec{X: 100}, Width: 20, Height: 20},
	}
	for _, glyphs := range []string{"auto", "braille", "pixel"} {
		if got := wordsOn(t, glyphs, zones, sim.ZoneCount{Inside: 7, Entered: 1234}); strings.Join(got, " ") != "a [2J 7 7 out 1,234" {
			t.Errorf("in %s: %q", glyphs, got)
		}
	}
}

func TestCrowdedLabelsStayApart(t *testing.T) {
	var zones []sim.Zone
	for x := range 120 {
		zones = append(zones, sim.Zone{Position: sim.Vec{X: float64(x) / 2}, Width: 0.5, Height: 20})
	}
	got := wordsOn(t, "auto", zones, sim.ZoneCount{Inside: 123})
	if len(got) < 30 || slices.ContainsFunc(got, func(word string) bool { return word != "123" }) {
		t.Errorf("got %q", got)
	}
}
