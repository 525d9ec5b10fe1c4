package scene

import (
	"cmp"
	"slices"
	"strings"
)

// readHeaded reads a table whose header names its columns. Every row below that is a ball, or empty, or a comment.
func readHeaded(table sheet, header row, options Options) (File, error) {
	if table.separator == spaces && header.cells[0] == "#" {
		header.cells = header.cells[1:]
	}
	s := newTabularReader(table, header.line, options)
	s.readHeader(header.cells)
	s.readBalls(func(yield func(row) bool) {
		for next := range table.rows {
			s.line, s.column = next.line, 0
			switch {
			case next.line < header.line && fits(s.keys, next.cells): // as when a sheet was sorted along with its header
				s.fail("this looks like a ball, but is above the header on line %d; move the header up", header.line)
			case next.line <= header.line || next.err == nil && filled(next.cells) == 0:
			case next.err != nil:
				s.err = cmp.Or(s.err, next.err)
			case isComment(next.cells, table.separator):
				if fits(s.keys, next.cells) {
					s.warn(0, "a comment", func() string { return "a row that starts with # and a space is a comment, so it is ignored" })
				}
			default:
				s.checkCells(next.cells, header)
				if s.err == nil && !yield(next) {
					return
				}
			}
			if s.err != nil {
				return
			}
		}
	})
	if len(s.file.State.Balls) == 0 {
		s.line = header.line
		s.fail("the table has no rows of balls below its header")
	}
	s.warnOfSums()
	return s.finish()
}

// isComment wants a space after the #, since #f00 and #N/A are cells.
func isComment(cells []string, separator rune) bool {
	return strings.HasPrefix(cells[0], "# ") || cells[0] == "#" && (separator == spaces || filled(cells) == 1)
}

// summaryNames label the rows that spreadsheets add below their data, whose numbers would pass for a ball's.
var summaryNames = []string{"total", "totals", "grand total", "subtotal", "sum", "mean", "average", "median"}

// checkCells refuses a row that is no ball, or whose cells may have slid into other columns.
func (s *tabularReader) checkCells(cells []string, header row) {
	switch named := filled(header.cells); {
	case len(cells) < named:
		s.column = len(cells) + 1
		s.fail("the row ends before %s, with %d of the %d cells that line %d names", quote(header.cells[len(cells)]), len(cells), named, header.line)
	case filled(cells) > len(header.cells):
		s.column = filled(cells)
		s.fail("%s is past the %d columns that line %d names; a cell that holds the separator must be in quotes", quote(cells[s.column-1]), len(header.cells), header.line)
	case s.line == header.line+1 && !slices.ContainsFunc(cells, isNumber):
		s.fail("the row has no number; if it holds units, move them into the header, as in x (m)")
	}
	for i, cell := range cells[:min(len(cells), len(s.keys))] {
		if cell == "" || s.keys[i] != "" && s.keys[i] != "ball" && s.keys[i] != "label" {
			continue
		}
		s.column = i + 1
		if slices.ContainsFunc(summaryNames, func(name string) bool { return strings.EqualFold(name, strings.TrimSuffix(cell, ":")) }) {
			s.fail("a row named %s is hardly a ball; delete it, or name it otherwise", quote(cell))
		} else if header.cells[i] == "" {
			s.warn(0, "no name", func() string { return "the column has no name, so it is ignored" })
		}
	}
	s.column = 0
}
