package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Columns names the columns of a table of balls that has no header.
// [Columns.UnmarshalText] sets them. The zero value names none.
type Columns struct {
	keys []string // empty for a column that is skipped
}

// UnmarshalText reads a ball's keys with commas between them, such as _,x,y,radius. An _ skips a column.
func (c *Columns) UnmarshalText(text []byte) error {
	var keys []string
	for name := range strings.SplitSeq(string(text), ",") {
		name = strings.TrimSpace(name)
		i := indexOfKey(numberedBallKeys, []byte(name))
		switch {
		case name == "_":
			keys = append(keys, "")
		case i < 0:
			return fmt.Errorf("%s is not a ball's key, or an _ to skip a column; %s", quote(name), suggestKey(name, numberedBallKeys))
		case slices.Contains(keys, numberedBallKeys[i]):
			return fmt.Errorf("%q is given twice", numberedBallKeys[i])
		default:
			keys = append(keys, numberedBallKeys[i])
		}
	}
	if !slices.Contains(keys, "x") || !slices.Contains(keys, "y") {
		return errors.New("x and y must be among the columns")
	}
	c.keys = keys
	return nil
}

// fits is true of a row with a cell for each key, and numbers where they belong.
func fits(keys, cells []string) bool {
	if len(cells) < len(keys) || filled(cells) > len(keys) {
		return false
	}
	for i, key := range keys {
		mayBeEmpty := key != "x" && key != "y"
		if key != "" && key != "color" && (cells[i] != "" || !mayBeEmpty) && !isNumber(cells[i]) {
			return false
		}
	}
	return true
}

// readHeaderless reads the first run of lines that fit the columns.
func readHeaderless(text []byte, options Options) (File, error) {
	keys := options.Columns.keys
	var nearMiss, widest locatedRow // of the lines that do not fit
	first, found := findRow(text, separatorsFor(text, '\t', ';', spaces, ','), func(row locatedRow) bool {
		if fits(keys, row.cells) {
			return true
		}
		numbers := countNumbers(row.cells)
		if numbers > countNumbers(widest.cells) {
			widest = row
		}
		if 2*numbers > len(keys) && numbers >= len(row.cells)-len(keys)/2 {
			nearMiss = row
		}
		return false
	})
	switch {
	case !found && widest.line == 0:
		return File{}, fmt.Errorf("no line fits --columns, which wants %d cells; none has a number%s", len(keys), searchLimits(text))
	case !found:
		return File{}, fmt.Errorf("no line fits --columns, which wants %d cells, with numbers in those that it names; line %d has %d cells, of which %d are numbers%s",
			len(keys), widest.line, filled(widest.cells), countNumbers(widest.cells), searchLimits(text))
	}
	if err := first.checkSize(text); err != nil {
		return File{}, err
	}
	s := newTabularReader(text, first, options)
	s.keys, s.numbers.point.isAssumed = keys, first.separator != ';' // programs do not part thousands
	s.requireRadius()
	if nearMiss.line > 0 && nearMiss.line == first.line-1 {
		s.warnings = append(s.warnings, fmt.Sprintf("line %d looks like a ball, but does not fit --columns, so it is skipped", nearMiss.line))
	}
	s.readRun(first.rows(text))
	return s.finish()
}

// readRun reads rows until one does not fit, or a line is blank, and warns if anything follows.
func (s *tabularReader) readRun(rows *rowReader) {
	end := s.line // the first line that is not a ball
	hasRow := rows.next()
	for ; hasRow && s.err == nil && rows.line == end && fits(s.keys, rows.cells); end++ {
		s.line, s.cells = rows.line, rows.cells
		s.addBall()
		hasRow = rows.next()
	}
	for hasRow && filled(rows.cells) == 0 {
		hasRow = rows.next()
	}
	if len(s.file.State.Balls) == 0 {
		s.fail("the row is past the limit of 16 KiB") // only its start was seen to fit
	}
	if hasRow || rows.err != nil {
		s.warnings = append(s.warnings, fmt.Sprintf("line %d does not fit --columns, so the table ends at ball %d, and the rest of the file is ignored", end, len(s.file.State.Balls)))
	}
}

func countNumbers(cells []string) (count int) {
	for _, cell := range cells {
		if isNumber(cell) {
			count++
		}
	}
	return count
}
