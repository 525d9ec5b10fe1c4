package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const traceAdvice = "this is a trace, which has each ball at many times; keep the header and the rows of one time, and give --radius"

// readHeaded reads a table whose header names its columns. Every row below that is a ball, or empty, or a comment.
func readHeaded(text []byte, head start, options Options) (File, error) {
	s := newSheet(text, head, options)
	// Where the comma is the decimal mark, spreadsheets part cells by semicolons or tabs.
	s.numbers.point.isAssumed = head.separator == ',' || head.separator == spaces
	s.readHeader(head.cells)
	timeColumn := traceTimeColumn(head.cells)
	if timeColumn >= 0 && s.radius == nil && !slices.Contains(s.keys, "radius") {
		s.fail(traceAdvice)
	}
	s.requireRadius()
	s.refuseBallsAbove(text, head)

	rows, firstTime := head.rows(text), ""
	rows.next() // the header
	for s.err == nil {
		if hasRow := rows.next(); !hasRow {
			break
		}
		if s.line, s.cells = rows.line, rows.cells; filled(s.cells) == 0 || isComment(s.cells, head) {
			continue
		}
		s.checkWidth(head)
		if timeColumn >= 0 && s.err == nil {
			if firstTime = cmp.Or(firstTime, s.cells[timeColumn]); s.cells[timeColumn] != firstTime {
				s.column = timeColumn + 1
				s.fail(traceAdvice)
			}
		}
		s.addBall()
	}
	if s.err = cmp.Or(s.err, rows.err); len(s.file.State.Balls) == 0 {
		s.line = head.line
		s.fail("the table has no rows below its header")
	}
	return s.finish()
}

// isComment wants a space after the #, since #f00 and #N/A are cells.
func isComment(cells []string, head start) bool {
	return strings.HasPrefix(cells[0], "# ") || cells[0] == "#" && (head.separator == spaces || filled(cells) == 1)
}

// refuseBallsAbove finds rows that would pass for a title, as when a sheet was sorted along with its header.
func (s *sheet) refuseBallsAbove(text []byte, head start) {
	above, found := findStart(text[:head.offset], []rune{head.separator}, func(row start) bool { return fits(s.keys, row.cells) })
	if found {
		s.line = above.line
		s.fail("this looks like a ball, but is above the header on line %d; move the header up", head.line)
	}
}

// checkWidth refuses a row whose cells may have slid into other columns.
func (s *sheet) checkWidth(head start) {
	advice := ""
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
