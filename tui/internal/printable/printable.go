// Package printable turns untrusted text and numbers into text that is safe and
// short enough to show. It imports nothing of carom.
package printable

import (
	"strings"
	"unicode"
)

// Text replaces everything that a terminal could act on, such as an escape, a
// line break or a change of writing direction.
func Text(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Name writes what a thing goes by: its label, or else its number.
func Name(label string, number int) string {
	if label == "" {
		return Count(number)
	}
	return Text(label)
}
