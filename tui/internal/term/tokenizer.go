package term

import (
	"bytes"
	"unicode/utf8"
)

const (
	bell, cancel, substitute, escape = 0x07, 0x18, 0x1a, 0x1b

	// maxSequenceSize is far above any key, mouse report or reply that is of use. Longer ones are dropped.
	maxSequenceSize = 256

	// maxPasteSize is in bytes, and more than any field takes. The rest is dropped.
	maxPasteSize = 4096

	pasteBegins, pasteEnds = "\x1b[200~", "\x1b[201~"
)

type tokenizerState int

const (
	ground        tokenizerState = iota
	inCharacter                  // of several bytes
	afterEscape                  // which may yet be the Esc key
	afterLateEsc                 // taken for the key, though the rest of a sequence may still come
	inEscape                     // ESC, intermediates, a final byte
	inControl                    // CSI, parameters, intermediates, a final byte
	inShift                      // SS2 or SS3, and a final byte
	inOldMouse                   // CSI M, and any three bytes
	inString                     // DCS, OSC, APC, PM or SOS, up to ST; OSC also ends at BEL
	inStringAtEsc                // which may begin ST
	inPaste
)

// tokenizer cuts input into characters, whole sequences and pastes, by the grammar
// of ECMA-48. It passes on 8-bit controls in their 7-bit form, and strings without their terminator.
type tokenizer struct {
	onToken, onPaste func([]byte)

	state      tokenizerState
	token      []byte
	overlong   bool
	hasPaused  bool   // the next byte comes in another read than the last
	isEightBit bool   // the sequence began with an 8-bit control, and so may end with one
	tail       []byte // the last few bytes of a paste
}

func (s *tokenizer) feed(input []byte) {
	for _, c := range input {
		s.step(c)
		s.hasPaused = false
	}
	s.hasPaused = true
}

func (s *tokenizer) step(c byte) {
	switch s.state {
	case ground:
		s.begin(c)
	case inCharacter:
		s.continueCharacter(c)
	case afterEscape:
		s.introduce(c)
	case afterLateEsc:
		s.state = ground
		if c == '[' || c == 'O' { // neither is a command
			s.step(escape)
		}
		s.step(c)
	case inOldMouse:
		s.add(c)
		if len(s.token) == len("\x1b[Mbxy") {
			s.finish()
		}
	case inString, inStringAtEsc:
		s.continueString(c)
	case inPaste:
		s.continuePaste(c)
	case inEscape, inControl, inShift:
		s.continueSequence(c)
	}
}

func (s *tokenizer) add(c byte) {
	s.overlong = len(s.token) == maxSequenceSize
	if !s.overlong {
		s.token = append(s.token, c)
	}
}

func (s *tokenizer) reset() {
	s.state, s.token, s.overlong, s.isEightBit = ground, s.token[:0], false, false
}

func (s *tokenizer) finish() {
	beginsPaste := string(s.token) == pasteBegins
	if !s.overlong && !beginsPaste {
		s.onToken(s.token)
	}
	s.reset()
	if beginsPaste {
		s.state, s.tail = inPaste, s.tail[:0]
	}
}

func isC1(c rune) bool { return c >= 0x80 && c < 0xa0 }

func (s *tokenizer) begin(c byte) {
	switch {
	case c == escape:
		s.state, s.token = afterEscape, append(s.token, c)
	case isC1(rune(c)):
		if final := c - 0x40; stateAfter(final) != ground {
			s.state, s.token, s.isEightBit = stateAfter(final), append(s.token, escape, final), true
		}
	case c < utf8.RuneSelf:
		s.add(c)
		s.finish()
	default:
		s.state, s.token = inCharacter, append(s.token, c)
	}
}

func (s *tokenizer) continueCharacter(c byte) {
	if utf8.RuneStart(c) { // what came before was not UTF-8
		s.reset()
		s.begin(c)
		return
	}
	s.add(c)
	if !utf8.FullRune(s.token) {
		return
	}
	switch r, size := utf8.DecodeRune(s.token); {
	case size < len(s.token):
		s.reset()
	case isC1(r):
		s.reset()
		s.begin(byte(r))
	default:
		s.finish()
	}
}

// stateAfter returns ground for a byte that, after ESC, is a key: one typed
// quickly or with Alt. That goes for the intermediates that are commands too,
// since no terminal starts a sequence with those.
func stateAfter(c byte) tokenizerState {
	switch c {
	case '[':
		return inControl
	case 'N', 'O':
		return inShift
	case 'P', ']', '_', '^', 'X':
		return inString
	case '!', '"', '#', '$', '%', '&', '\'', '(', ')':
		return inEscape
	}
	return ground
}

func (s *tokenizer) introduce(c byte) {
	s.state = stateAfter(c)
	switch {
	case s.hasPaused && (c == '\t' || c == 'N'): // likelier two keys than one cut in half
		s.finish()
		s.begin(c)
	case s.state != ground:
		s.add(c)
	case c == '\t' || c == '\\': // the Linux console's Shift-Tab, and a stray ST
		s.add(c)
		s.finish()
	default:
		s.finish()
		s.begin(c)
	}
}

func (s *tokenizer) continueSequence(c byte) {
	switch {
	case c == escape || c == cancel || c == substitute || c >= utf8.RuneSelf:
		s.reset()
		s.begin(c)
		return
	case c < ' ' || c == 0x7f: // it acts at once, and the sequence goes on
		s.onToken([]byte{c})
		return
	}
	isFirst := s.state == inControl && len(s.token) == len("\x1b[")
	isRxvtShift := s.state == inControl && c == '$' && !isFirst && len(bytes.Trim(s.token[2:], "0123456789")) == 0
	s.add(c)
	switch {
	case isFirst && c == 'M':
		s.state = inOldMouse
	case isFirst && c == '[': // the Linux console's F1 is ESC [ [ A
		s.state = inShift
	case c >= '@' || c >= '0' && s.state == inEscape || isRxvtShift:
		s.finish()
	}
}

func (s *tokenizer) continueString(c byte) {
	const terminator, interrupt = 0x9c, 0x03
	switch {
	case s.state == inStringAtEsc && c != '\\':
		s.reset()
		s.step(escape)
		s.step(c)
	case s.state == inStringAtEsc || c == bell && s.token[1] == ']' || c == terminator && s.isEightBit:
		s.token = bytes.TrimSuffix(s.token, []byte{0xc2}) // the first byte of ST in UTF-8
		s.finish()
	case c == escape:
		s.state = inStringAtEsc
	case c == cancel || c == substitute || c == interrupt:
		s.reset()
		s.begin(c)
	default:
		s.add(c)
	}
}

func (s *tokenizer) continuePaste(c byte) {
	if len(s.token) < maxPasteSize {
		s.token = append(s.token, c)
	}
	s.tail = append(s.tail, c)
	if len(s.tail) > len(pasteEnds) {
		s.tail = s.tail[:copy(s.tail, s.tail[1:])]
	}
	switch {
	case bytes.HasSuffix(s.tail, []byte(reply)): // a terminal may answer in the midst of a long paste
		s.token = bytes.TrimSuffix(s.token, []byte(reply))
		s.onToken([]byte(reply))
	case string(s.tail) == pasteEnds:
		s.giveUp()
	}
}

// isWaiting reports whether the input so far ends in the middle of something.
func (s *tokenizer) isWaiting() bool { return s.state != ground && s.state != afterLateEsc }

// giveUp stops waiting. A lone escape was the Esc key.
func (s *tokenizer) giveUp() {
	switch {
	case s.state == afterEscape:
		s.finish()
		s.state = afterLateEsc
	case s.state == inPaste:
		s.onPaste(bytes.TrimSuffix(s.token, []byte(pasteEnds)))
		s.reset()
	case s.isWaiting():
		s.reset()
	}
}
