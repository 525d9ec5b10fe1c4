package scene

import (
	"bytes"
	"fmt"
	"strings"
)

// notation reads a table's numbers, which all have one decimal mark: a point or a comma.
// The mark in 1.234 or 1,234 may part thousands instead, so another number must bear it out.
type notation struct {
	assumed byte          // the mark that needs no bearing out, if any
	locate  func() string // of the number that is being read
	label   string        // of its column

	mark           byte
	first, firstAt string // the first number with a mark
	isProven       bool   // by a number such as 1.5
}

// parseCell also returns the number's decimal mark, or 0.
func parseCell(word []byte) (value float64, mark byte, isNumber bool) {
	if size, isNegative := bytes.CutPrefix(word, []byte("−")); isNegative {
		word = append([]byte("-"), size...)
	}
	if comma := bytes.IndexByte(word, ','); comma >= 0 && comma < len(word)-1 { // one at the end parts it from the next
		word, mark = bytes.Replace(word, []byte(","), []byte("."), 1), ','
	} else if bytes.IndexByte(word, '.') >= 0 {
		mark = '.'
	}
	value, isNumber = parseDecimal(word)
	return value, mark, isNumber
}

func isNumber(cell string) bool {
	_, _, is := parseCell([]byte(cell))
	return is
}

var withoutGroupMarks = strings.NewReplacer(".", "", ",", "", " ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "")

// named is what a message calls the value of a key: in a table, by its column's label. The notation may be nil.
func (n *notation) named(key string) string {
	if n == nil || n.label == key {
		return key
	}
	return quote(n.label)
}

func (n *notation) parse(name string, word []byte) (float64, error) {
	value, mark, ok := parseCell(word)
	switch {
	case !ok && isNumber(withoutGroupMarks.Replace(string(word))):
		return 0, fmt.Errorf("%s is %s; write numbers with no thousands separator", n.named(name), quote(string(word)))
	case !ok:
		return 0, fmt.Errorf("%s must be a finite number, but is %s", n.named(name), quote(string(word)))
	case mark == 0:
		return value, nil
	case n.mark == 0:
		n.mark, n.first, n.firstAt, n.isProven = mark, string(word), n.locate(), mark == n.assumed
	case mark != n.mark:
		return 0, fmt.Errorf("%s is %s, but %s has %s; use one decimal mark, and no thousands separator", n.named(name), quote(string(word)), n.firstAt, quote(n.first))
	}
	n.isProven = n.isProven || !couldBeThousands(word, mark)
	return value, nil
}

func couldBeThousands(word []byte, mark byte) bool {
	whole, fraction, _ := bytes.Cut(bytes.TrimLeft(word, "+-−"), []byte{mark})
	return len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && len(fraction) == 3 && !bytes.ContainsAny(fraction, "eE")
}

// check refuses a mark that the whole table has left in doubt.
func (n *notation) check() error {
	if n.mark == 0 || n.isProven {
		return nil
	}
	return fmt.Errorf("%s: %s may be a decimal, or in thousands; add a 0 for a decimal, as in %[2]s0, or write %s", n.firstAt, n.first, withoutGroupMarks.Replace(n.first))
}
