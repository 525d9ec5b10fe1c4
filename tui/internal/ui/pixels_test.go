package ui

import (
	"strings"
	"testing"

	"example.com/carom/tui/internal/term"
)

func TestTheHintsOfferPixelsWhereTheTerminalHasThem(t *testing.T) {
	for graphics, want := range map[term.Graphics]bool{term.NoGraphics: false, term.Kitty: true} {
		w := start(t, randomBalls(12), 80, 24)
		w.arena.terminal = term.NewScreen(term.Profile{Depth: term.TrueColor, Unicode: true, Graphics: graphics}, 80, 24)
		if text := w.text(); strings.Contains(text, "m pixels") != want || !strings.Contains(text, "o scenes") {
			t.Errorf("with protocol %d it shows\n%s", graphics, text)
		}
	}
}
