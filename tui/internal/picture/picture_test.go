package picture

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/term"
)

var (
	dark  = tcell.NewHexColor(0x14161b)
	kitty = term.Profile{Depth: term.TrueColor, Unicode: true, Background: dark, Graphics: term.Kitty, CellWidth: 9, CellHeight: 18}
	sixel = term.Profile{Depth: term.Colors256, Unicode: true, Background: dark, Graphics: term.Sixel, CellWidth: 9, CellHeight: 18}
)

func mustMake(tb testing.TB, glyphs string) *Picture {
	tb.Helper()
	p, err := New(glyphs)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}
