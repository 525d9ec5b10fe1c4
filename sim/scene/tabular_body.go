package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const traceAdvice = "this is a trace, which has each ball at many times; keep the header and the rows of one time, and give --radius"

// headedReader reads a table of balls that has a header.
type headedReader struct {
	*tabularReader
	head       locatedRow
	timeColumn int    // an index, or -1 unless the table is a trace
	firstTime  string // in that column
}

// readHeaded reads a table whose header names its columns. Every row below that is a ball, or empty, or a comment.
func readHeaded(text []byte, head locatedRow, options Options) (File, error) {
	if err := head.checkSize(text); err != nil {
		return File{}, err
	}
	s := headedReader{tabularReader: newTabularReader(text, head, options), head: head, timeColumn: traceTimeColumn(head.cells)}
	// Where the comma is the decimal mark, spreadsheets part cells by semicolons or tabs.
	s.numbers.point.isAssumed = head.separator == ',' || head.separator == spaces
	s.readHeader(head.cells)
	if s.timeColumn >= 0 && s.radius == nil && !slices.Contains(s.keys, "radius") {
		s.fail(traceAdvice)
	}
	s.requireRadius()
	s.refuseBallsAbove(text, head)

	rows := head.rows(text)
	rows.next() // the header
	for hasRow := rows.next(); hasRow && s.err == nil; hasRow = rows.next() {
		s.line, s.cells = rows.line, rows.cells
		s.readRow()
	}
	s.err = cmp.Or(s.err, rows.err)
	if len(s.file.State.Balls) == 0 {
		s.line = head.line
		s.fail("the table has no rows below its header")
	}
	s.warnOfSums()
	return s.finish()
}

func (s *headedReader) readRow() {
	if filled(s.cells) == 0 {
		return
	}
	if isComment(s.cells, s.head) {
		if fits(s.keys, s.cells) {
			s.warn(0, "a comment", func() string { return "a row that starts with # and a space is a comment, so it is ignored" })
		}
		return
	}
	s.checkWidth()
	switch {
	case s.err != nil:
	case len(s.file.State.Balls) == 0 && s.isUnitRow():
		s.readUnitRow()
	default:
		s.refuseSecondTime()
		s.refuseSummary()
		s.addBall()
	}
}

func (s *headedReader) refuseSecondTime() {
	if s.timeColumn < 0 {
		return
	}
	s.firstTime = cmp.Or(s.firstTime, s.cells[s.timeColumn])
	if s.cells[s.timeColumn] != s.firstTime {
		s.column = s.timeColumn + 1
		s.fail(traceAdvice)
	}
}

// isComment wants a space after the #, since #f00 and #N/A are cells.
func isComment(cells []string, head locatedRow) bool {
	return strings.HasPrefix(cells[0], "# ") || cells[0] == "#" && (head.separator == spaces || filled(cells) == 1)
}

// refuseBallsAbove finds rows that would pass for a title, as when a spreadsheet was sorted along with its header.
func (s *tabularReader) refuseBallsAbove(text []byte, head locatedRow) {
	above, found := findRow(text[:head.offset], []rune{head.separator}, func(row locatedRow) bool { return fits(s.keys, row.cells) })
	if found {
		s.line = above.line
		s.fail("this looks like a ball, but is above the header on line %d; move the header up", head.line)
	}
}

// checkWidth refuses a row whose cells may have slid into other columns.
func (s *headedReader) checkWidth() {
	head, advice := s.head, ""
	switch named := filled(head.cells); {
	case len(s.cells) < named:
		if head.separator == spaces {
			advice = "; if that is no header, give --columns"
		}
		s.column = len(s.cells) + 1
		s.fail("the row ends before %s, with %d of the %d cells that line %d names%s", quote(head.cells[len(s.cells)]), len(s.cells), named, head.line, advice)
	case filled(s.cells) > len(head.cells):
		if head.separator == ',' {
			advice = "; a number with a comma must be in quotes"
		}
		s.column = filled(s.cells)
		s.fail("%s is past the %d columns that line %d names%s", quote(s.cells[s.column-1]), len(head.cells), head.line, advice)
	}
	for i, cell := range s.cells[:min(len(s.cells), len(head.cells))] {
		if cell != "" && head.cells[i] == "" && s.err == nil {
			s.column = i + 1
			s.warn(0, "column "+strconv.Itoa(i), func() string { return "the column has no name, so it is ignored" })
			s.column = 0
		}
	}
}
