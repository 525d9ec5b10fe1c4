package scene

import (
	"bytes"
	"encoding/json"
)

// An unquoted value is a cell of a table of balls, or what follows the = of a setting. It has no
// comments, so #f00 is a colour, and whoever reads it decides whether it is text.

// rest takes all that is left.
func (s *scanner) rest() []byte {
	rest := s.text[min(s.at, len(s.text)):]
	s.at = len(s.text)
	return rest
}

// isQuoted is true of one whole JSON string.
func isQuoted(text []byte) bool { return bytes.HasPrefix(text, []byte(`"`)) && json.Valid(text) }

func (s *scanner) unquotedFloat(name string) float64 {
	word := bytes.TrimFunc(s.rest(), isSpace)
	if s.notation != nil {
		value, err := s.notation.parse(name, word)
		if err != nil {
			s.fail("%w", err)
		}
		return value
	}
	value, isNumber := parseDecimal(word)
	switch {
	case isNumber:
		return value
	case bytes.ContainsRune(word, ','):
		s.fail("%s is %s; write a number with a decimal point and no comma", name, quote(string(word)))
	default:
		s.fail("%s must be a finite number, but is %s", name, quote(string(word)))
	}
	return 0
}
