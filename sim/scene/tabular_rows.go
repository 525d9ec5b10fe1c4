package scene

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// spaces, as a separator, stands for any run of spaces and tabs.
const spaces = ' '

// withNewlines ends each line with \n, the only end that encoding/csv knows, and drops a byte-order mark.
func withNewlines(text []byte) []byte {
	text = bytes.TrimRight(bytes.TrimLeft(text, "\ufeff"), "\x1a")
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	for i, c := range text {
		if c == '\r' {
			text[i] = '\n'
		}
	}
	return text
}

// separatorsFor returns the one that a first line such as sep=; names, or else the usual ones.
func separatorsFor(text []byte, usual ...rune) []rune {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	first = bytes.TrimPrefix(first, []byte(`"`))
	if len(first) > 4 && bytes.EqualFold(first[:4], []byte("sep=")) {
		return []rune{rune(first[4])}
	}
	return usual
}

// rowReader splits a text into rows of cells. It passes over blank lines.
type rowReader struct {
	cells []string // of the present row, with no spaces round them
	line  int      // on which that starts
	err   error

	records   *csv.Reader // nil if spaces part the cells
	firstLine int
	rest      []byte // what is left, if spaces part the cells
}

func newRowReader(text []byte, firstLine int, separator rune) *rowReader {
	rows := &rowReader{firstLine: firstLine, line: firstLine - 1, rest: text}
	if separator != spaces {
		rows.records = csv.NewReader(bytes.NewReader(text))
		rows.records.Comma, rows.records.FieldsPerRecord, rows.records.ReuseRecord = separator, -1, true
		rows.records.TrimLeadingSpace = separator != '\t' // it would take an empty cell's tab too
	}
	return rows
}

// next goes on to a row. It returns false at the end, or after an error.
func (rows *rowReader) next() bool {
	if rows.records == nil {
		return rows.nextWords()
	}
	cells, err := rows.records.Read()
	if err != nil {
		rows.fail(err, len(cells)+1)
		return false
	}
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, isSpace)
	}
	line, _ := rows.records.FieldPos(0)
	rows.cells, rows.line = cells, rows.firstLine+line-1
	return true
}

func (rows *rowReader) fail(err error, column int) {
	var malformed *csv.ParseError
	switch {
	case errors.Is(err, io.EOF):
	case errors.As(err, &malformed):
		rows.line = rows.firstLine + malformed.StartLine - 1
		rows.err = fmt.Errorf(`line %d, column %d: its quotes do not match; put a whole cell in quotes, and write one inside it as ""`, rows.line, column)
	default:
		rows.err = err
	}
}

func (rows *rowReader) nextWords() bool {
	rows.cells = rows.cells[:0]
	for len(rows.cells) == 0 && len(rows.rest) > 0 {
		rows.line++
		var line []byte
		line, rows.rest, _ = bytes.Cut(rows.rest, []byte("\n"))
		rows.cells = slices.AppendSeq(rows.cells, strings.FieldsFuncSeq(string(line), isSpace))
	}
	return len(rows.cells) > 0
}

// filled is how many cells there are, up to the last that is not empty.
func filled(cells []string) int {
	count := len(cells)
	for count > 0 && cells[count-1] == "" {
		count--
	}
	return count
}

// locatedRow is a row, with what it takes to read on from there: a header, or else the first ball.
type locatedRow struct {
	offset, line int
	separator    rune
	cells        []string
}

// A table must start within so many lines and bytes, with a row of at most so many
// bytes, which keeps the search through a large file of another kind short.
const maxLeadingLines, maxLeadingBytes, maxFirstRowSize = 10_000, 1 << 20, 16 << 10

// findRow returns the first row that is accepted, with the first of the separators that makes it so.
func findRow(text []byte, separators []rune, accept func(row locatedRow) bool) (row locatedRow, found bool) {
	end := 0
	for line := range bytes.Lines(text) {
		row.line, row.offset, end = row.line+1, end, end+len(line)
		if row.line-1 > maxLeadingLines || row.offset > maxLeadingBytes {
			break
		}
		if len(bytes.TrimFunc(line, isSpace)) == 0 {
			continue
		}
		ahead := text[row.offset:min(len(text), row.offset+maxFirstRowSize)]
		for _, row.separator = range separators {
			rows := newRowReader(ahead, row.line, row.separator)
			hasRow := rows.next()
			row.cells = rows.cells
			if !hasRow {
				continue
			}
			isAccepted := accept(row)
			if isAccepted {
				return row, true
			}
		}
	}
	return locatedRow{}, false
}

// searchLimits is for the error of a text in which findRow found nothing, if they may be why.
func searchLimits(text []byte) string {
	if len(text) <= maxFirstRowSize && bytes.Count(text, []byte("\n")) <= maxLeadingLines {
		return ""
	}
	return "; a table must start within 10,000 lines and 1 MiB, with a row of at most 16 KiB"
}

// checkSize refuses a row of which findRow has seen only the start.
func (row locatedRow) checkSize(text []byte) error {
	if line, _, _ := bytes.Cut(text[row.offset:], []byte("\n")); len(line) > maxFirstRowSize {
		return fmt.Errorf("line %d: a table's first row is past the limit of 16 KiB", row.line)
	}
	return nil
}

func (row locatedRow) rows(text []byte) *rowReader {
	return newRowReader(text[row.offset:], row.line, row.separator)
}
