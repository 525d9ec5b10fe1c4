package scene

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
)

const maxNesting, maxWhole = 32, 1e15

var errNesting = errors.New("the nesting is past the limit of 32 deep")

// list reads from an opening bracket to its closing one, calling item for each entry.
func (s *scanner) list(name string, opening, closing byte, item func()) {
	if s.isAbsent {
		return
	}
	s.isUnquoted = false
	s.skipSpace()
	if s.peek() != opening {
		s.fail("%s must start with %c, but found %s", name, opening, s.describeNext())
		return
	}
	s.depth++
	if s.depth > maxNesting {
		s.fail("%w", errNesting)
	}
	start := s.at
	s.at++
	s.skipSpace()
	for s.peek() != closing && s.err == nil {
		if s.atEnd() {
			s.failAt(start, "this %c is never closed", opening)
			return
		}
		item()
		s.skipSpace()
		if c := s.peek(); c == ',' {
			s.at++
			s.skipSpace()
		} else if c != closing && !s.atEnd() {
			s.fail("expected a comma or %c, but found %s", closing, s.describeNext())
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
			s.fail("found %s where a key belongs; write numbers with a decimal point and no comma", s.describeNext())
		} else if c != '"' {
			s.fail(`expected a key in plain double quotes, but found %s`, s.describeNext())
		}
		key := s.rawText("a key")
		s.skipSpace()
		if s.peek() != ':' {
			s.fail("expected a colon after %s, but found %s", quote(string(key)), s.describeNext())
			return
		}
		s.at++
		value(key)
	})
}

func (s *scanner) rawText(name string) []byte {
	if s.isUnquoted && !isQuoted(s.text) {
		return s.rest()
	}
	s.skipSpace()
	if s.peek() != '"' {
		s.fail("%s must be text in double quotes, but is %s", name, s.describeNext())
		return nil
	}
	start, escaped := s.at, false
	s.at++
	for ; !s.atEnd() && s.text[s.at] != '\n' && s.text[s.at] != '\r'; s.at++ {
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
			if err := json.Unmarshal(s.text[start:s.at], &text); err != nil {
				s.failAt(start, `%s has a bad escape; write a backslash as \\`, name)
			}
			return []byte(text)
		}
	}
	s.failAt(start, "the quotes of %s are never closed", name)
	return nil
}

func (s *scanner) float(name string) float64 {
	if s.isUnquoted {
		return s.unquotedFloat(name)
	}
	s.skipSpace()
	if s.peek() == '"' {
		start := s.at
		s.failAt(start, "%s is the text %s, but must be a number, without quotes", name, quote(string(s.rawText(name))))
	}
	return s.floatUntil(name, punctuation)
}

func (s *scanner) floatUntil(name, stops string) float64 {
	s.skipSpace()
	word := s.word(stops)
	value, isNumber := parseDecimal(word)
	switch {
	case isNumber:
		s.at += len(word)
		return value
	case bytes.ContainsRune(word, ','):
		s.fail("%s is %s; write numbers with a decimal point and no comma, and spaces between them", name, quote(string(word)))
	default:
		s.fail("%s must be a finite number, but is %s", name, s.describeNext())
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
	if value != math.Trunc(value) || value < least || value > maxWhole {
		s.fail("%s is %v, but must be a whole number from %v to 1e15", name, value, least)
	}
	return int(value)
}

func (s *scanner) boolean(name string) bool {
	s.skipSpace()
	word := string(s.word(punctuation))
	isTrue := strings.EqualFold(word, "true")
	if !isTrue && !strings.EqualFold(word, "false") {
		s.fail("%s must be true or false, without quotes, but is %s", name, s.describeNext())
		return false
	}
	s.at += len(word)
	return isTrue
}

// skip passes over any value.
func (s *scanner) skip() {
	if s.isUnquoted {
		s.rest()
		return
	}
	s.skipSpace()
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
			s.fail("expected a value, but found %s", s.describeNext())
		}
		s.at += len(word)
	}
}
