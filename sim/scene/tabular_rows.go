package scene

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// spaces, as a separator, stands for any run of spaces and tabs.
const spaces = ' '

// A table must start within so many bytes, which keeps the search through a large file of another kind short.
const maxLeadingBytes = 1 << 20

// withNewlines ends each line with \n, the only end that encoding/csv knows.
func withNewlines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// row is a line of a table, or several if a cell has a line break.
type row struct {
	cells []string // with no spaces round them
	line  int      // on which it starts, from 1
	err   error    // if its quotes do not match; it then has no cells
}

// sheet is a text that is read as rows.
type sheet struct {
	text      []byte
	separator rune
}

// rows yields all but the blank lines. It reuses their cells.
func (s sheet) rows(yield func(row) bool) {
	if s.separator == spaces {
		s.rowsOfWords(yield)
		return
	}
	records := csv.NewReader(bytes.NewReader(s.text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = s.separator, -1, true
	records.TrimLeadingSpace = s.separator != '\t' // it would take an empty cell's tab too
	for {
		cells, err := records.Read()
		next := row{cells: cells}
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			next = row{line: malformed.StartLine, err: fmt.Errorf(
				`line %d, column %d: its quotes do not match; put a whole cell in quotes, and write one inside it as ""`, malformed.StartLine, len(cells)+1)}
		} else if err != nil {
			return // a text in memory can only end
		} else {
			next.line, _ = records.FieldPos(0)
		}
		for i, cell := range cells {
			cells[i] = strings.TrimFunc(cell, isSpace)
		}
		if !yield(next) {
			return
		}
	}
}

func (s sheet) rowsOfWords(yield func(row) bool) {
	var next row
	for line := range bytes.Lines(s.text) {
		next.line, next.cells = next.line+1, slices.AppendSeq(next.cells[:0], strings.FieldsFuncSeq(string(line), isSpace))
		if len(next.cells) > 0 && !yield(next) {
			return
		}
	}
}

// findRow returns the first row that is accepted, with the first of the separators that makes it so. Its line is 0 if there is none.
func findRow(text []byte, separators []rune, accept func(cells []string) bool) (found sheet, first row) {
	leading := text
	if len(text) > maxLeadingBytes {
		leading = text[:bytes.LastIndexByte(text[:maxLeadingBytes], '\n')+1]
	}
	for _, separator := range separators {
		for next := range (sheet{leading, separator}).rows {
			if first.line > 0 && next.line >= first.line {
				break
			}
			if accept(next.cells) {
				found, first = sheet{text, separator}, row{cells: slices.Clone(next.cells), line: next.line}
			}
		}
	}
	return found, first
}

// searchLimit is for the error of a text in which findRow found nothing, if that may be why.
func searchLimit(text []byte) string {
	if len(text) <= maxLeadingBytes {
		return ""
	}
	return "; a table's first row must lie within the limit of 1 MiB"
}

// filled is how many cells there are, up to the last that is not empty.
func filled(cells []string) int {
	count := len(cells)
	for count > 0 && cells[count-1] == "" {
		count--
	}
	return count
}
