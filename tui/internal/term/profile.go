package term

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// Depth is how many colours a terminal shows.
type Depth int

// The depths.
const (
	NoColor Depth = iota
	Colors16
	Colors256
	TrueColor
)

// Graphics is a protocol for images.
type Graphics int

// The protocols.
const (
	NoGraphics Graphics = iota
	Sixel
	Kitty
)

// Profile is what a terminal can do. Every terminal is taken to understand
// ANSI sequences, and to ignore those that it has no use for.
type Profile struct {
	Depth       Depth
	Unicode     bool
	Console     bool // a text console, whose font has blocks and plain lines but no braille
	Remote      bool // it is reached by SSH
	Multiplexed bool // tmux, GNU screen or zellij stands before the real terminal

	// The rest is learnt by asking, a round trip after the start. Zero means unknown.
	Background            tcell.Color
	Graphics              Graphics
	Mosaic                Mosaic
	SixelColors           int
	CellWidth, CellHeight int  // pixels
	WideAmbiguous         bool // lines, blocks and arrows take two cells, as in East Asian use
}

// Detect works out a profile from a terminal's environment. It consults no
// terminfo database, so a visitor's TERM can reach nothing on the server.
func Detect(getenv func(string) string) Profile {
	name := strings.ToLower(getenv("TERM"))
	has := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(name, word) {
				return true
			}
		}
		return false
	}
	ancient := strings.HasPrefix(name, "vt") && !has("vte") || IsDumb(name)
	p := Profile{Depth: Colors256, Unicode: !ancient && isUTF8(getenv), Console: has("linux", "cons25"), Multiplexed: has("screen", "tmux")}
	p.Remote = getenv("SSH_CONNECTION") != ""
	// GNU screen garbles true colour, whatever it has inherited. Old settings of tmux go by its name.
	isGNUScreen := getenv("STY") != "" || has("screen") && getenv("TMUX") == ""
	switch colorTerm := getenv("COLORTERM"); {
	case getenv("NO_COLOR") != "" || ancient || has("mono") || strings.HasSuffix(name, "-m"):
		p.Depth = NoColor
	case p.Console:
		p.Depth = Colors16
	case colorTerm == "truecolor" || colorTerm == "24bit" || getenv("WT_SESSION") != "" ||
		has("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot"):
		if !isGNUScreen {
			p.Depth = TrueColor
		}
	case !has("256") && has("xterm", "screen", "tmux", "rxvt", "ansi", "putty", "cygwin", "color"):
		p.Depth = Colors16
	}
	return p
}

// dumbTerminals are terminfo's names for a line printer or a terminal of no known
// type, and Emacs's for its shell buffers. An unset TERM is none: Windows sets none.
var dumbTerminals = []string{"dumb", "unknown", "network", "dialup", "glasstty", "lpr", "printer", "emacs"}

// IsDumb reports whether a TERM cannot move the cursor. It ignores a variant's suffix, as in dumb-emacs-ansi.
func IsDumb(name string) bool {
	family, _, _ := strings.Cut(strings.ToLower(name), "-")
	return slices.Contains(dumbTerminals, family)
}

// isUTF8 takes a locale that names no character set for UTF-8, as ssh often
// passes none at all.
func isUTF8(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	if _, charset, named := strings.Cut(locale, "."); named {
		return strings.HasPrefix(strings.ReplaceAll(charset, "-", ""), "utf8")
	}
	return locale != "c" && locale != "posix"
}
