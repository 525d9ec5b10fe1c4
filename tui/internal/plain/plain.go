// Package plain turns untrusted text and numbers into text that is safe and
// short enough to show. It imports nothing of carom.
package plain

import (
	"math"
	"strconv"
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

// Number writes x to this many significant digits, as in 0.25, 1250 or 4.8e7.
func Number(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	scientific := strconv.FormatFloat(x, 'e', digits-1, 64)
	mantissa, power, finite := strings.Cut(scientific, "e")
	if !finite {
		return scientific
	}
	if rounded, _ := strconv.ParseFloat(scientific, 64); math.Abs(rounded) >= 1e-3 && math.Abs(rounded) < 1e6 {
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	if digits > 1 {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	exponent, _ := strconv.Atoi(power)
	return mantissa + "e" + strconv.Itoa(exponent)
}

// Count writes a count with commas between the thousands.
func Count[T int | int64](n T) string {
	text := strconv.FormatInt(int64(n), 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
