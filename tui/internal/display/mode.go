package display

import (
	"fmt"
	"slices"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/term"
)

// mode is a viewer's choice of glyphs, by its name in --glyphs.
type mode string

const (
	auto    mode = "auto"
	pixel   mode = "pixel"
	braille mode = "braille"
	block   mode = "block"
	ascii   mode = "ascii"
)

// modes is the order of Next.
var modes = []mode{auto, pixel, braille, block, ascii}

// Check returns an error unless a name is that of a set of glyphs, or empty.
func Check(glyphs string) error {
	if glyphs != "" && !slices.Contains(modes, mode(glyphs)) {
		return fmt.Errorf("the glyphs are %q, but must be auto, pixel, braille, block or ascii", glyphs)
	}
	return nil
}

// whyUnavailable says why a terminal cannot show a mode. It is empty if it can.
func (m mode) whyUnavailable(p term.Profile) string {
	switch {
	case m == block && p.WideAmbiguous:
		return "no blocks: this terminal draws them two cells wide"
	case m != pixel:
		return ""
	case p.Depth == term.NoColor:
		return "no pixels: colour is off"
	case p.Graphics == term.NoGraphics && p.Multiplexed:
		return "no pixels through a multiplexer"
	case p.Graphics == term.NoGraphics:
		return "no pixels here: they need kitty or sixel"
	case p.Graphics == term.Sixel && p.CellWidth == 0:
		return "no pixels: a cell's size is unknown"
	}
	return ""
}

// glyphs returns the characters for a mode. Those of pixel are for whatever is not the arena.
func (m mode) glyphs(p term.Profile) canvas.Glyphs {
	isChosen := m != auto && m != pixel && m.whyUnavailable(p) == ""
	switch {
	case isChosen && m == braille:
		return canvas.Braille
	case isChosen && m == ascii, !isChosen && !p.Unicode:
		return canvas.ASCII
	case p.Console:
		return canvas.HalfBlocks
	case isChosen:
		return canvas.Block
	case p.WideAmbiguous || p.Depth == term.NoColor: // without colour, blocks that touch would be one blot
		return canvas.Braille
	}
	return canvas.Mixed
}

// Next changes to the following mode that looks different here, and returns a notice of it.
func (d *Display) Next() string {
	before, skipped := d.mode, ""
	for {
		d.mode = modes[(slices.Index(modes, d.mode)+1)%len(modes)]
		if why := d.mode.whyUnavailable(d.profile); why != "" {
			skipped = "; " + why
			continue
		}
		if d.mode == pixel || before.isImage(d.profile) || d.mode.glyphs(d.profile) != before.glyphs(d.profile) {
			return "glyphs: " + string(d.mode) + skipped
		}
	}
}

func (m mode) isImage(p term.Profile) bool { return m == pixel && m.whyUnavailable(p) == "" }

// Unavailable says why the glyphs that were asked for are not those in use. It is
// empty if they are. It can change when the terminal answers, a round trip after the start.
func (d *Display) Unavailable() string { return d.mode.whyUnavailable(d.profile) }
