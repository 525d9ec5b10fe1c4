package term

import (
	"cmp"
	"strings"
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

// Profile is what a terminal can do. Every terminal is taken to understand
// ANSI sequences, and to ignore those that it has no use for.
type Profile struct {
	Depth   Depth
	Unicode bool
	Console bool // a text console, whose font has blocks and plain lines but no braille
}

// Detect works out a profile from a terminal's environment. It consults no
// terminfo database, so a visitor's TERM can reach nothing on the server.
func Detect(getenv func(string) string) Profile {
	name := strings.ToLower(getenv("TERM"))
	has := func(parts ...string) bool {
		for _, part := range parts {
			if strings.Contains(name, part) {
				return true
			}
		}
		return false
	}
	ancient := strings.HasPrefix(name, "vt") && !has("vte") || name == "dumb"
	p := Profile{Depth: Colors256, Unicode: !ancient && isUTF8(getenv), Console: has("linux", "cons25")}
	switch colorTerm := getenv("COLORTERM"); {
	case getenv("NO_COLOR") != "" || ancient || has("mono") || strings.HasSuffix(name, "-m"):
		p.Depth = NoColor
	case p.Console:
		p.Depth = Colors16
	case colorTerm == "truecolor" || colorTerm == "24bit" || getenv("WT_SESSION") != "" ||
		has("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot"):
		p.Depth = TrueColor
	case !has("256") && has("xterm", "screen", "tmux", "rxvt", "ansi", "putty", "cygwin", "color"):
		p.Depth = Colors16
	}
	return p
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
