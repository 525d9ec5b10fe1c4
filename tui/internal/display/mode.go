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
	sextant mode = "sextant"
	octant  mode = "octant"
	ascii   mode = "ascii"
)

// modes is the order of Next.
var modes = []mode{auto, pixel, braille, block, sextant, octant, ascii}

// Check returns an error unless a name is that of a set of glyphs, or empty.
func Check(glyphs string) error {
	if glyphs != "" && !slices.Contains(modes, mode(glyphs)) {
		return fmt.Errorf("the glyphs are %q, but must be auto, pixel, braille, block, sextant, octant or ascii", glyphs)
	}
	return nil
}

// whyUnavailable says why a terminal cannot show a mode. It is empty if it can.
func (m mode) whyUnavailable(p term.Profile) string {
	switch {
	case (m == block || m.isMosaic()) && p.WideAmbiguous:
		return "no blocks: this terminal draws them two cells wide"
	case m.isMosaic() && p.Console:
		return "no finer blocks on a text console"
	case m != pixel:
		return ""
	case p.Depth == term.NoColor:
		return "no pixels: colour is off"
	case p.Graphics == term.NoGraphics && p.Multiplexed:
		return "no pixels in tmux, screen or zellij"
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
	case isChosen && m.isMosaic():
		return canvas.Mixed
	case isChosen:
		return canvas.Block
	case p.WideAmbiguous || p.Depth == term.NoColor: // without colour, blocks that touch would be one blot
		return canvas.Braille
	}
	return canvas.Mixed
}

func (m mode) isMosaic() bool { return m == sextant || m == octant }

// mosaic returns the finer blocks for a mode. One that is asked for by name may be in the font.
func (m mode) mosaic(p term.Profile) canvas.Mosaic {
	switch {
	case m.glyphs(p) != canvas.Mixed:
		return canvas.NoMosaic
	case m == octant, m != sextant && p.Mosaic == term.Octants:
		return canvas.Octants
	case m == sextant, p.Mosaic == term.Sextants:
		return canvas.Sextants
	}
	return canvas.NoMosaic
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
		m, p := d.mode, d.profile
		switch {
		case m.isMosaic() && p.Multiplexed: // it may not know their width, so only --glyphs risks them
		case m != pixel && !before.isImage(p) && m.glyphs(p) == before.glyphs(p) && m.mosaic(p) == before.mosaic(p):
		case m.mosaic(p) > auto.mosaic(p):
			return "glyphs: " + string(m) + ", if the font has them" + skipped
		default:
			return "glyphs: " + string(m) + skipped
		}
	}
}

func (m mode) isImage(p term.Profile) bool { return m == pixel && m.whyUnavailable(p) == "" }

// OffersPixels reports whether Next would change to an image.
func (d *Display) OffersPixels() bool { return d.mode == auto && pixel.isImage(d.profile) }

// Unavailable says why the glyphs that were asked for are not those in use. It is
// empty if they are. It can change when the terminal answers, a round trip after the start.
func (d *Display) Unavailable() string { return d.mode.whyUnavailable(d.profile) }
