package scene

import (
	"fmt"
	"iter"
	"math"
	"slices"
)

// timeKeys name the columns that can make a table a series. The first that has several values does.
var timeKeys = []string{"time", "frame", "t"}

// lastMoment keeps only the rows with the greatest time, if they are a series. They may be in any order.
func (s *tabularReader) lastMoment(rows iter.Seq[row]) iter.Seq[row] {
	for _, key := range timeKeys {
		column := slices.Index(s.keys, key)
		if column < 0 || !varies(rows, column) {
			continue
		}
		timeOf := func(next row) float64 {
			s.cells = next.cells
			return s.numberAt(s.scanner, column)
		}
		first, last, written := math.Inf(1), math.Inf(-1), ""
		for next := range rows {
			time := timeOf(next)
			if time > last {
				last, written = time, next.cells[column]
			}
			first = min(first, time)
		}
		if first == last { // as in 1 and 1.0
			continue
		}
		remedy := "rename that column"
		if len(s.options.Columns.keys) > 0 {
			remedy = "write _ for it in --columns"
		}
		s.warnings = append(s.warnings, fmt.Sprintf("the table is a series, so only its last moment is loaded, where %s is %s; to load every row, %s",
			quote(s.labels[column]), written, remedy))
		return func(yield func(row) bool) {
			for next := range rows {
				if timeOf(next) == last && !yield(next) {
					return
				}
			}
		}
	}
	return rows
}

func varies(rows iter.Seq[row], column int) bool {
	var values []string
	for next := range rows {
		values = slices.Compact(append(values, next.cells[column]))
		if len(values) > 1 {
			return true
		}
	}
	return false
}
