package term

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestATerminalsNameGivesItsMosaic(t *testing.T) {
	for name, want := range map[string]Mosaic{
		"kitty(0.26.5)": Sextants, "kitty(0.40.0)": Octants, "kitty(1.0.0)": Octants,
		"foot(1.9.2)": Sextants, "foot(1.20.2-17-gabc)": Octants,
		"ghostty 1.1.3": Sextants, "ghostty 1.2.0-main+abc": Octants,
		"VTE(7600)": Sextants, "VTE(8001)": Octants,
		"WezTerm 20240203-110809-5046fc22": Sextants, "WezTerm 20250601-102030-89abcdef": Octants,
		"XTerm(379)": NoMosaic, "Konsole 25.04.0": NoMosaic, "tmux 3.6a": NoMosaic, "Zellij(4500)": NoMosaic, "kitty": NoMosaic, "": NoMosaic,
	} {
		answers := decodeInPieces("\x1bP>|"+name+"\x1b\\", 9).answers
		if got := answers.refine(Profile{}, tcell.WindowSize{}).Mosaic; got != want {
			t.Errorf("%q gives %d, want %d", name, got, want)
		}
		if got := answers.refine(Profile{Multiplexed: true}, tcell.WindowSize{}).Mosaic; got != NoMosaic {
			t.Errorf("%q behind a multiplexer gives %d", name, got)
		}
	}
}
