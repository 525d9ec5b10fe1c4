package term

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
)

const (
	// The cursor stands in column 4 after these, unless characters of ambiguous width are wide.
	askWidth      = "\x1b[H─●█\x1b[6n\r\x1b[K"
	askBackground = "\x1b]11;?\a" // urxvt ends its answer as the question ends, but with only half of an ST
	askCellSize   = "\x1b[16t"
	askName       = "\x1b[>q"
	askSixel      = "\x1b[?1;1;0S" // how many colours
	askKitty      = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"

	// This sets a true colour and asks for it back. xterm sets no COLORTERM, and ssh does not pass it on.
	askTrueColor = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m"

	// Nearly every terminal answers this, and in order, so its answer ends the others.
	askIdentity = "\x1b[c"

	// maxCellSide is in pixels. A terminal that claims more is not believed.
	maxCellSide = 128
)

// firstQuestions are those that a terminal either answers or ignores.
func firstQuestions(p Profile) (text string) {
	if p.Unicode {
		text += askWidth
	}
	if p.isAskedAboutColor() {
		text += askBackground + askCellSize + askName
	}
	return text + askIdentity
}

// secondQuestions follow the answers to the first, since they can do harm: Terminal.app
// prints a string, tmux takes one for a title, and askSixel looks like a command to scroll.
func (a *answers) secondQuestions(p Profile) (text string) {
	if !p.isAskedAboutColor() || !a.isVT220() {
		return ""
	}
	if a.hasSixel() {
		text += askSixel
	}
	return text + askKitty + askTrueColor
}

func (p Profile) isAskedAboutColor() bool { return !p.Console && p.Depth > NoColor }

// answers is what a terminal has said of itself.
type answers struct {
	identities            int    // how many times it has answered askIdentity
	level                 int    // as in that answer: 1 for a VT100, 62 for a VT220
	name                  string // with its version, as in "tmux 3.4"
	listsSixel, hasKitty  bool
	hasTrueColor          bool
	sixelColors           int
	cellWidth, cellHeight int
	background            tcell.Color
	column                int // after askWidth
}

// isVT220 is true of later models too. Those are the ones that know control strings and list their
// extensions. tmux, screen, Terminal.app, urxvt and PuTTY call themselves a VT100 or a VT102.
func (a *answers) isVT220() bool { return a.level > 60 }

// hidesTerminal is true of a multiplexer whose answers say nothing of the terminal that it runs in.
func (a *answers) hidesTerminal() bool {
	const truthfulZellij = 4500 // 0.45.0
	var version int
	_, err := fmt.Sscanf(a.name, "Zellij(%d)", &version)
	return strings.HasPrefix(a.name, "tmux ") || err == nil && version < truthfulZellij
}

func (a *answers) hasSixel() bool { return a.listsSixel && a.isVT220() && !a.hidesTerminal() }

func (a *answers) recordControl(c control) {
	switch n := c.numbers; {
	case c.form == "?c" && len(n) > 0:
		a.identities, a.level, a.listsSixel = a.identities+1, n[0], slices.Contains(n[1:], 4)
	case c.form == "R" && len(n) == 2 && a.column == 0 && a.identities == 0: // later on it is F3
		a.column = n[1]
	case c.form == "t" && len(n) == 3 && n[0] == 6:
		a.cellWidth, a.cellHeight = n[2], n[1]
	case c.form == "?S" && len(n) == 3 && n[0] == 1 && n[1] == 0:
		a.sixelColors = n[2]
	}
}

func (a *answers) recordString(text string) {
	if text == "_Gi=31;OK" {
		a.hasKitty = true
	}
	if name, isName := strings.CutPrefix(text, "P>|"); isName {
		a.name = name
	}
	if pen, isPen := strings.CutPrefix(text, "P1$r"); isPen {
		a.hasTrueColor = strings.HasSuffix(strings.ReplaceAll(pen, ";", ":"), ":1:2:3m")
	}
	if model, channels, _ := strings.Cut(text, ":"); model == "]11;rgb" || model == "]11;rgba" {
		a.background = parseChannels(strings.Split(channels, "/"))
	}
}

// parseChannels reads a colour as X writes it, with one to four hex digits a channel.
func parseChannels(channels []string) tcell.Color {
	if len(channels) < 3 {
		return tcell.ColorDefault
	}
	var rgb [3]int32
	for i, digits := range channels[:3] {
		value, err := strconv.ParseUint(digits, 16, 16)
		if err != nil || len(digits) > 4 {
			return tcell.ColorDefault
		}
		full := uint64(1)<<(4*len(digits)) - 1
		rgb[i] = int32((255*value + full/2) / full)
	}
	return tcell.NewRGBColor(rgb[0], rgb[1], rgb[2])
}

// refine adds the answers to a profile.
func (a *answers) refine(p Profile, ttySize tcell.WindowSize) Profile {
	p.Background, p.WideAmbiguous, p.SixelColors = a.background, a.column > 4, a.sixelColors
	p.Multiplexed = p.Multiplexed || a.hidesTerminal()
	p.Mosaic = mosaicOf(a.name)
	if p.Multiplexed { // it may have passed the question on, and yet not know how wide these characters are
		p.Mosaic = NoMosaic
	}
	if a.hasTrueColor && p.Depth > NoColor {
		p.Depth = TrueColor
	}
	switch {
	case a.hasKitty:
		p.Graphics = Kitty
	case a.hasSixel():
		p.Graphics = Sixel
	}
	p.CellWidth, p.CellHeight = a.cellSize(ttySize)
	return p
}

// cellSize is in pixels, and 0 by 0 if unknown. The terminal's own word comes
// before the window's size, which an SSH client may have made up.
func (a *answers) cellSize(ttySize tcell.WindowSize) (width, height int) {
	if ttySize.PixelWidth == 640 && ttySize.PixelHeight == 480 { // Windows' ssh says so of every window
		ttySize = tcell.WindowSize{}
	}
	width, height = ttySize.CellDimensions()
	for _, size := range [][2]int{{a.cellWidth, a.cellHeight}, {width, height}} {
		if min(size[0], size[1]) > 1 && max(size[0], size[1]) <= maxCellSide {
			return size[0], size[1]
		}
	}
	return 0, 0
}
