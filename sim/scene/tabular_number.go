package scene

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// notation reads a table's numbers, whose decimal mark may be a point or a comma.
// The mark in 1.234 or 1,234 may part thousands instead. Such a number is read as
// a decimal, and at the end the table's other numbers must bear that out.
type notation struct {
	point, comma markUse
	locate       func() string // of the number that is being read
}

// markUse is what a table has shown of one mark.
type markUse struct {
	isAssumed bool // to be the decimal mark, unless the other proves to be
	isProven  bool // to be the decimal mark, by a number such as 1.5

	ambiguous, ambiguousAt string // the first number that can be read both ways
}

var (
	// Thousands, which are beyond doubt if there is also a decimal mark, or more than one group, or no mark is used for them.
	groupedWithPoint = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((,\d{3})+\.\d*|(,\d{3}){2,}|([ '’\x{a0}\x{202f}\x{2009}]\d{3})+(\.\d*)?)$`)
	groupedWithComma = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,}|([ '’\x{a0}\x{202f}\x{2009}]\d{3})+,\d*)$`)

	// A typeset minus, and Fortran's exponent.
	plainSigns = strings.NewReplacer("−", "-", "D+", "e+", "D-", "e-")
)

func (n *notation) parse(word []byte) (value float64, isNumber bool) {
	value, isNumber = n.parseUngrouped(word)
	if isNumber {
		return value, true
	}
	word = []byte(plainSigns.Replace(string(word)))
	switch {
	case groupedWithPoint.Match(word):
		return n.point.parseGrouped(word, '.')
	case groupedWithComma.Match(word):
		return n.comma.parseGrouped(word, ',')
	}
	return n.parseUngrouped(word)
}

func (n *notation) parseUngrouped(word []byte) (value float64, isNumber bool) {
	use, withPoint := &n.point, word
	if bytes.IndexByte(word, ',') >= 0 {
		use, withPoint = &n.comma, bytes.Replace(word, []byte(","), []byte("."), 1)
	}
	value, isNumber = parseDecimal(withPoint)
	whole, fraction, hasMark := bytes.Cut(bytes.TrimLeft(withPoint, "+-"), []byte("."))
	switch {
	case !isNumber || !hasMark:
	case use == &n.comma && len(fraction) == 0: // the comma parts it from the next
		return 0, false
	case len(whole) < 1 || len(whole) > 3 || whole[0] == '0' || len(fraction) != 3 || bytes.ContainsAny(fraction, "eE"):
		use.isProven = true
	case use.ambiguous == "" && n.locate != nil:
		use.ambiguous, use.ambiguousAt = string(word), n.locate()
	}
	return value, isNumber
}

func (use *markUse) parseGrouped(word []byte, mark rune) (value float64, isNumber bool) {
	use.isProven = use.isProven || bytes.ContainsAny(word, ".,")
	return parseDecimal(bytes.Map(func(r rune) rune {
		switch {
		case r == mark:
			return '.'
		case r == '-' || r >= '0' && r <= '9':
			return r
		}
		return -1
	}, word))
}

// check refuses a number that the rest of the table has left in doubt.
func (n *notation) check() error {
	for _, pair := range [][2]*markUse{{&n.point, &n.comma}, {&n.comma, &n.point}} {
		use, other := pair[0], pair[1]
		if use.ambiguous != "" && (other.isProven || !use.isProven && !use.isAssumed) {
			thousands := strings.NewReplacer(".", "", ",", "").Replace(use.ambiguous)
			return fmt.Errorf("%s: %s may be a decimal, or in thousands; add a 0 for a decimal, as in %[2]s0, or write %s", use.ambiguousAt, use.ambiguous, thousands)
		}
	}
	return nil
}

func isNumber(cell string) bool {
	_, is := new(notation).parse([]byte(cell))
	return is
}
