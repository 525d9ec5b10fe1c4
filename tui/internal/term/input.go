package term

import (
	"bytes"
	"math"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	escape = 0x1b

	// longestSequence is far above any key or mouse report. Longer ones are dropped.
	longestSequence = 32

	query, reply = "\x1b[5n", "\x1b[0n" // device status: "are you there?" and "yes"
)

// The keypad, should a terminal be left in application mode, and a bare line feed.
var aliases = map[string]string{
	"\x1bOk": "+", "\x1bOl": "+", "\x1bOm": "-", "\x1bOj": "*", "\x1bOo": "/", "\x1bOM": "\r", "\n": "\r",
}

// decoder cuts input into whole characters and sequences, picks out the status
// replies, and has tcell parse the rest. tcell thus never holds half of
// anything, so it needs no timer and cannot be made to buffer without limit.
type decoder struct {
	parser   tcell.InputProcessor
	parsed   chan tcell.Event
	partial  []byte
	overlong bool

	events  []tcell.Event
	replies int
}

func newDecoder() *decoder {
	d := &decoder{parsed: make(chan tcell.Event, 2*longestSequence)}
	d.parser = tcell.NewInputProcessor(d.parsed)
	d.parser.SetSize(math.MaxInt16, math.MaxInt16) // it clips the mouse to this
	<-d.parsed                                     // and announces it
	return d
}

func (d *decoder) feed(input []byte) {
	for _, c := range input {
		d.feedByte(c)
	}
}

func (d *decoder) feedByte(c byte) {
	inSequence := len(d.partial) > 0 && d.partial[0] == escape
	switch {
	case inSequence && len(d.partial) == 1:
		if c == '[' || c == 'O' {
			d.partial = append(d.partial, c)
			return
		}
		d.giveUp() // Esc and then a key, typed quickly
	case inSequence && c >= ' ' && c <= '~':
		if d.overlong = d.overlong || len(d.partial) == longestSequence; !d.overlong {
			d.partial = append(d.partial, c)
		}
		if c >= '@' && (c != '[' || len(d.partial) != 3) { // the Linux console's F1 is ESC [ [ A
			d.finish()
		}
		return
	case inSequence || len(d.partial) > 0 && utf8.RuneStart(c):
		d.giveUp()
	}
	if d.partial = append(d.partial, c); c != escape && utf8.FullRune(d.partial) {
		d.finish()
	}
}

func (d *decoder) finish() {
	token := d.partial
	if alias, ok := aliases[string(token)]; ok {
		token = []byte(alias)
	}
	switch {
	case string(token) == reply:
		d.replies++
	case d.overlong || !utf8.Valid(token):
	case len(token) > 1 && bytes.HasSuffix(token, []byte("_")): // a win32 key, whose repeat count has no bound
	default:
		d.parser.ScanUTF8(token)
		for len(d.parsed) > 0 {
			d.events = append(d.events, <-d.parsed)
		}
	}
	d.partial, d.overlong = d.partial[:0], false
}

// waiting reports whether the input so far ends in the middle of something.
func (d *decoder) waiting() bool { return len(d.partial) > 0 }

// giveUp stops waiting. A lone escape was the Esc key.
func (d *decoder) giveUp() {
	if string(d.partial) == "\x1b" {
		d.events = append(d.events, tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone))
	}
	d.partial, d.overlong = d.partial[:0], false
}
