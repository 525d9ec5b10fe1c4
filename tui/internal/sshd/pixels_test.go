package sshd

import (
	"io"
	"testing"

	"example.com/carom/tui/internal/ui"
)

// The client gives its cells as 8 pixels each way, in its request for a terminal.
func TestAVisitorGetsSixelsOfTheirCellSize(t *testing.T) {
	ts := serve(t, &Server{Screen: ui.Options{Glyphs: "pixel", Screensaver: true}, MaxSessions: 1})
	g := new(guest).enter(must(ts.dial("guest")), 80, 25)
	g.screen.await(t, "\x1b[c")
	must(io.WriteString(g.keys, "\x1b[?62;4c"))
	g.screen.await(t, "q\"1;1;640;192#0;2;")
}

func TestAVisitorWhoseTerminalDrawsOctantsGetsThem(t *testing.T) {
	ts := serve(t, &Server{MaxSessions: 1})
	g := new(guest).enter(must(ts.dial("guest")), 80, 25)
	g.screen.await(t, "\x1b[>q")
	must(io.WriteString(g.keys, "\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62;c"))
	g.screen.await(t, "\U0001cd00"[:2]) // how every octant starts in UTF-8
}
