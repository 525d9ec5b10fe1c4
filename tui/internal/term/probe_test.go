package term

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestATerminalThatRepeatsATrueColourHasIt(t *testing.T) {
	for answer, want := range map[string]Depth{
		"\x1bP1$r0;48:2::1:2:3m\x1b\\": TrueColor,
		"\x1bP1$r48;2;1;2;3m\x1b\\":    TrueColor,
		"\x1bP1$r0;48:5:16m\x1b\\":     Colors256,
		"\x1bP0$r\x1b\\":               Colors256,
	} {
		d := newDecoder()
		d.feed([]byte(answer))
		if got := d.answers.refine(Profile{Depth: Colors256}, tcell.WindowSize{}).Depth; got != want || len(d.events) > 0 {
			t.Errorf("%q gives depth %d and %d events, want depth %d", answer, got, len(d.events), want)
		}
	}
}
