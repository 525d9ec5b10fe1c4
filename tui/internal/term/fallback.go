package term

import (
	"slices"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/width"
)

// isNarrow is true of what a terminal gives one cell, if it is sent at all: ASCII, lines, blocks, braille, octants and sextants.
func isNarrow(r rune) bool {
	return r >= ' ' && r <= '~' || r >= 0x2500 && r <= 0x259f || r >= 0x2800 && r <= 0x28ff ||
		r >= 0x1cd00 && r <= 0x1cde5 || r >= 0x1fb00 && r <= 0x1fb3b
}

var (
	fancyGlyphs   = []rune("╭╮╰╯─│━┤└┬●○·°×…←→↑↓‹›▔²³µ")
	consoleGlyphs = []rune("┌┐└┘─│═┤└┬■o·°x~←→↑↓<>─²3µ")
	asciiGlyphs   = []rune("++++-|=+++Oo- x~<>^v<>-23u")
)

// displayable returns a character that the terminal has, and that is as wide there as it is here.
func (s *Screen) displayable(r rune) rune {
	if r >= ' ' && r <= '~' {
		return r
	}
	needsASCII := !s.unicode || s.profile.WideAmbiguous && width.LookupRune(r).Kind() == width.EastAsianAmbiguous
	if needsASCII || s.profile.Console {
		switch i := slices.Index(fancyGlyphs, r); {
		case i >= 0 && needsASCII:
			return asciiGlyphs[i]
		case i >= 0:
			return consoleGlyphs[i]
		case needsASCII:
			return '?'
		}
	}
	if !isNarrow(r) && (!unicode.IsPrint(r) || uniseg.StringWidth(string(r)) == 0) {
		return '?'
	}
	return r
}
