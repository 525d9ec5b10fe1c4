package scene

import (
	"bytes"
	"slices"
	"strings"
)

// findHeader returns the first row that names an x and a y. Spaces are tried
// last, since a title may well have an x and a y among its words.
func findHeader(text []byte) (head locatedRow, found bool) {
	namesXY := func(row locatedRow) bool {
		has := func(key string) bool {
			return slices.ContainsFunc(row.cells, func(cell string) bool { return parseLabel(cell).key == key })
		}
		return has("x") && has("y")
	}
	head, found = findRow(text, separatorsFor(text, ',', ';', '\t', '|'), namesXY)
	if found {
		return head, true
	}
	head, found = findRow(text, []rune{spaces}, namesXY)
	if found && head.cells[0] == "#" {
		head.cells = head.cells[1:]
	}
	return head, found
}

// couldBeAlgs4Comment is true of a header that is a comment, in a file that has a count on a line of its own.
func (row locatedRow) couldBeAlgs4Comment(text []byte) bool {
	header, first := &scanner{input: input{text: text, at: row.offset}}, &scanner{input: input{text: text}}
	header.skipSpace()
	first.skipSpace()
	isComment := bytes.Contains(text[row.offset:header.at], []byte("\n"))
	firstLine, _, _ := bytes.Cut(text[first.at:], []byte("\n"))
	_, isCount := parseDecimal(bytes.TrimFunc(firstLine, isSpace))
	return isComment && isCount
}

// columnLabel is what a cell of a header says.
type columnLabel struct {
	name string // in lower case, without the unit
	key  string // the ball's key that it stands for, if any
	unit string
}

var (
	withoutJoiners = strings.NewReplacer(" ", "", "_", "", "-", "", "\u00a0", "")
	joinedBallKeys = strings.Split(withoutJoiners.Replace(strings.Join(numberedBallKeys, ",")), ",")
)

// parseLabel reads forms such as Vx, v_x (m/s), radius [cm] and x / m. A # before it makes the header a comment to other programs.
func parseLabel(cell string) columnLabel {
	name, unit := strings.TrimPrefix(cell, "#"), ""
	if at := strings.IndexAny(name, "([/"); at >= 0 {
		name, unit = name[:at], withoutBrackets(name[at+1:])
	}
	label := columnLabel{name: strings.ToLower(strings.TrimFunc(name, isSpace)), unit: unit}
	if i := slices.Index(joinedBallKeys, withoutJoiners.Replace(label.name)); i >= 0 {
		label.key = numberedBallKeys[i]
	}
	return label
}

// readHeader finds each column's key, and warns of those that have none.
func (s *tabularReader) readHeader(cells []string) {
	s.keys = make([]string, len(cells))
	for i, cell := range cells {
		label := parseLabel(cell)
		s.column = i + 1
		switch first := slices.Index(s.keys, label.key); {
		case cell == "":
		case label.key == "":
			s.warn(0, cell, func() string { return unknownName("column", cell, label.name, numberedBallKeys) })
		case first >= 0:
			s.fail("%q is given twice, here and in column %d", label.key, first+1)
		default:
			s.keys[i] = label.key
			s.checkUnit(label)
		}
	}
	s.column = 0
}

// traceTimeColumn is the index of the time in a header that --trace wrote, or else -1.
func traceTimeColumn(header []string) int {
	index := func(name string) int {
		return slices.IndexFunc(header, func(cell string) bool { return parseLabel(cell).name == name })
	}
	if index("ball") < 0 {
		return -1
	}
	return index("time")
}
