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
		i := indexOfKey(columnKeys, []byte(name))
		switch {
		case name == "_":
			keys = append(keys, "")
		case i < 0 || name == temperatureLabel:
			return fmt.Errorf("%s is not a ball's key, or an _ to skip a column; %s", quote(name), suggestKey(name, ballObject.names))
		case slices.Contains(keys, columnKeys[i]):
			return fmt.Errorf("%q is given twice", columnKeys[i])
		default:
			keys = append(keys, columnKeys[i])
		}
	}
	if !slices.Contains(keys, "x") || !slices.Contains(keys, "y") {
		return errors.New("x and y must be among the columns")
	}
	c.keys = keys
	return nil
}

// fits is true of a row with a cell for each key, and numbers for its place.
func fits(keys, cells []string) bool {
	return len(cells) >= len(keys) && filled(cells) <= len(keys) &&
		isNumber(cells[slices.Index(keys, "x")]) && isNumber(cells[slices.Index(keys, "y")])
}

// readHeaderless reads the first run of lines that fit the columns, and warns of what it leaves.
func readHeaderless(text []byte, options Options) (File, error) {
	keys := options.Columns.keys
	table, first := findRow(text, []rune{'\t', ';', spaces, ','}, func(cells []string) bool { return fits(keys, cells) })
	if first.line == 0 {
		return File{}, fmt.Errorf("no line fits --columns, which wants exactly %d cells, with numbers for x and y%s", len(keys), searchLimit(text))
	}
	s := newTabularReader(table, first.line, options)
	s.keys, s.labels = slices.Clone(keys), keys
	s.resolveSynonyms()
	s.readBalls(func(yield func(row) bool) {
		end := first.line // the first line that is not a ball
		for next := range table.rows {
			s.line, s.column = min(next.line, end), 0
			switch {
			case next.line == first.line-1 && 2*countNumbers(next.cells) > len(keys):
				s.warn(0, "above", func() string { return "this looks like a ball, but does not fit --columns, so it is skipped" })
			case next.line < first.line || next.err == nil && filled(next.cells) == 0:
			case next.line > end || !fits(keys, next.cells):
				s.warn(0, "below", func() string {
					return fmt.Sprintf("this does not fit --columns, so the table ends after %d rows, and the rest of the file is ignored", end-first.line)
				})
				return
			default:
				end++
				if !yield(next) {
					return
				}
			}
		}
	})
	return s.finish()
}

func countNumbers(cells []string) (count int) {
	for _, cell := range cells {
		if isNumber(cell) {
			count++
		}
	}
	return count
}
