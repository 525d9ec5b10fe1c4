package scene

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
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

	place    func() string // names a text that has no lines of its own, such as a cell; nil for a file
	isBare   bool          // the whole text is one value, which needs no quotes
	isAbsent bool          // there is no text, which stands for an empty object or list
	notation *notation     // of a bare number, if it is not JSON's
}

func (s *scanner) atEnd() bool { return s.at >= len(s.text) }

// where names the line at an offset, whatever its line ends, and the item.
func (s *scanner) where(at int) string {
	if s.place != nil {
		return s.place()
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
		if place := s.where(at); place != "" {
			s.err = fmt.Errorf("%s: %w", place, s.err)
		}
	}
	s.at = len(s.text)
}

// peek skips space and comments, and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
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
				return 0
			}
			s.at += length + 4
		case c < utf8.RuneSelf:
			return c
		default:
			r, size := utf8.DecodeRune(rest)
			if !isSpace(r) {
				return c
			}
			s.at += size
		}
	}
	return 0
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

// next describes what lies ahead, for a message.
func (s *scanner) next() string {
	c := s.peek()
	if s.atEnd() {
		return "the end of the file"
	}
	if word := s.word(punctuation); len(word) > 0 {
		return quote(string(word))
	}
	return quote(string(rune(c)))
}

// quote makes text from a file safe and short enough for a message.
func quote(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return strconv.Quote(text)
}

// list reads from an opening bracket to its closing one, calling item for each entry.
func (s *scanner) list(name string, opening, closing byte, item func()) {
	if s.isAbsent {
		return
	}
	s.isBare = false
	if s.peek() != opening {
		s.fail("%s must start with %c, but found %s", name, opening, s.next())
		return
	}
	s.depth++
	if s.depth > maxNesting {
		s.fail("%w", errNesting)
	}
	start := s.at
	for s.at++; s.peek() != closing && s.err == nil; {
		if s.atEnd() {
			s.failAt(start, "this %c is never closed", opening)
			return
		}
		item()
		if c := s.peek(); c == ',' {
			s.at++
		} else if c != closing && !s.atEnd() {
			s.fail("expected a comma or %c, but found %s", closing, s.next())
		}
	}
	s.at++
	s.depth--
}

func (s *scanner) array(name string, item func()) { s.list(name, '[', ']', item) }

// object calls value with each key, to read what follows it.
func (s *scanner) object(name string, value func(key []byte)) {
	s.list(name, '{', '}', func() {
		if c := s.peek(); startsNumber(c) {
			s.fail("found %s where a key belongs; write numbers with a decimal point and no comma", s.next())
		} else if c != '"' {
			s.fail(`expected a key in plain double quotes, but found %s`, s.next())
		}
		key := s.rawText("a key")
		if s.peek() != ':' {
			s.fail("expected a colon after %s, but found %s", quote(string(key)), s.next())
			return
		}
		s.at++
		value(key)
	})
}

func (s *scanner) rawText(name string) []byte {
	if s.isBare && !isQuoted(s.text) {
		return s.rest()
	}
	if s.peek() != '"' {
		s.fail("%s must be text in double quotes, but is %s", name, s.next())
		return nil
	}
	start, escaped := s.at, false
	for s.at++; !s.atEnd() && s.text[s.at] != '\n' && s.text[s.at] != '\r'; s.at++ {
		switch s.text[s.at] {
		case '\\':
			escaped = true
			s.at++
		case '"':
			s.at++
			if !escaped {
				return s.text[start+1 : s.at-1]
			}
			var text string
			if json.Unmarshal(s.text[start:s.at], &text) != nil {
				s.failAt(start, `%s has a bad escape; write a backslash as \\`, name)
			}
			return []byte(text)
		}
	}
	s.failAt(start, "the quotes of %s are never closed", name)
	return nil
}

func (s *scanner) float(name string) float64 {
	if s.isBare {
		return s.bareFloat(name)
	}
	if s.peek() == '"' {
		start := s.at
		s.failAt(start, "%s is the text %s, but must be a number, without quotes", name, quote(string(s.rawText(name))))
	}
	return s.floatUntil(name, punctuation)
}

func (s *scanner) floatUntil(name, stops string) float64 {
	s.peek()
	word := s.word(stops)
	value, isNumber := parseDecimal(word)
	switch {
	case isNumber:
		s.at += len(word)
		return value
	case bytes.ContainsRune(word, ','):
		s.fail("%s is %s; write numbers with a decimal point and no comma, and spaces between them", name, quote(string(word)))
	default:
		s.fail("%s must be a finite number, but is %s", name, s.next())
	}
	return 0
}

// parseDecimal refuses what ParseFloat alone would take: NaN, Inf, hexadecimal and 1_000.
func parseDecimal(word []byte) (value float64, isNumber bool) {
	for _, c := range word {
		if !startsNumber(c) && c != 'e' && c != 'E' {
			return 0, false
		}
	}
	value, err := strconv.ParseFloat(string(word), 64)
	return value, err == nil
}

// whole checks a number that has been read.
func (s *scanner) whole(name string, value, least float64) int {
	if value != math.Trunc(value) || value < least || value > 1e15 {
		s.fail("%s is %v, but must be a whole number from %v to 1e15", name, value, least)
	}
	return int(value)
}

func (s *scanner) boolean(name string) bool {
	s.peek()
	word := string(s.word(punctuation))
	isTrue := strings.EqualFold(word, "true")
	if !isTrue && !strings.EqualFold(word, "false") {
		s.fail("%s must be true or false, without quotes, but is %s", name, s.next())
		return false
	}
	s.at += len(word)
	return isTrue
}

// skip passes over any value.
func (s *scanner) skip() {
	if s.isBare {
		s.rest()
		return
	}
	switch s.peek() {
	case '{':
		s.object("an object", func([]byte) { s.skip() })
	case '[':
		s.array("a list", s.skip)
	case '"':
		s.rawText("a value")
	default:
		word := s.word(punctuation)
		if len(word) == 0 {
			s.fail("expected a value, but found %s", s.next())
		}
		s.at += len(word)
	}
}
