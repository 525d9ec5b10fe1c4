package scene

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner reads JSON as people write it, straight into the caller's values. A
// syntax tree of a million balls would take many times the file's size, and the
// standard decoder can neither name a line nor see a repeated key.
//
// The first error sticks, and ends the input.
type scanner struct {
	input
	depth int
	err   error

	noun   string // with number, what is being read, such as ball 3
	number int
}

// input is a text, and how far it has been read.
type input struct {
	text []byte
	at   int

	locate     func() string // names a text that has no lines of its own, such as a cell; nil for a file
	isUnquoted bool          // the whole text is one value, which needs no quotes
	isAbsent   bool          // there is no text, which stands for an empty object or list
	notation   *notation     // of an unquoted number, if it is not JSON's
}

func (s *scanner) atEnd() bool { return s.at >= len(s.text) }

// where names the line at an offset, whatever its line ends, and the item.
func (s *scanner) where(at int) string {
	if s.locate != nil {
		return s.locate()
	}
	before := s.text[:min(at, len(s.text))]
	line := 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
	if s.noun == "" {
		return fmt.Sprintf("line %d", line)
	}
	return fmt.Sprintf("line %d, %s %d", line, s.noun, s.number)
}

func (s *scanner) fail(format string, args ...any) { s.failAt(s.at, format, args...) }

func (s *scanner) failAt(at int, format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
		if location := s.where(at); location != "" {
			s.err = fmt.Errorf("%s: %w", location, s.err)
		}
	}
	s.at = len(s.text)
}

// peek returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.atEnd() {
		return 0
	}
	return s.text[s.at]
}

// skipSpace passes over space and comments.
func (s *scanner) skipSpace() {
	for !s.atEnd() {
		rest := s.text[s.at:]
		switch c := rest[0]; {
		case c == ' ' || c >= '\t' && c <= '\r' || c == 0x1a: // the last ends old DOS files
			s.at++
		case c == '#' || c == '/' && bytes.HasPrefix(rest, []byte("//")):
			for !s.atEnd() && s.text[s.at] != '\n' && s.text[s.at] != '\r' {
				s.at++
			}
		case c == '/' && bytes.HasPrefix(rest, []byte("/*")):
			length := bytes.Index(rest[2:], []byte("*/"))
			if length < 0 {
				s.fail("this comment is never closed")
				return
			}
			s.at += length + 4
		case c < utf8.RuneSelf:
			return
		default:
			r, size := utf8.DecodeRune(rest)
			if !isSpace(r) {
				return
			}
			s.at += size
		}
	}
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == 0x1a }

func startsNumber(c byte) bool { return c >= '0' && c <= '9' || c == '-' || c == '+' || c == '.' }

// word returns the run of characters ahead, up to a space or one of the stops.
func (s *scanner) word(stops string) []byte {
	rest := s.text[s.at:]
	for end := 0; end < len(rest); {
		if c := rest[end]; c >= '0' && c <= '9' || c == '.' {
			end++
			continue
		}
		r, size := utf8.DecodeRune(rest[end:])
		if isSpace(r) || strings.ContainsRune(stops, r) {
			return rest[:end]
		}
		end += size
	}
	return rest
}

const punctuation = ",:[]{}/#"

// describeNext is for a message. Space must have been skipped.
func (s *scanner) describeNext() string {
	if s.atEnd() {
		return "the end of the file"
	}
	if word := s.word(punctuation); len(word) > 0 {
		return quote(string(word))
	}
	return quote(string(rune(s.peek())))
}

// quote makes text from a file safe and short enough for a message.
func quote(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return strconv.Quote(text)
}
