package sim

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// cells is how many a bitmap has.
func (o *Obstacle) cells() int {
	if o.Shape != Bitmap || len(o.Rows) == 0 {
		return 0
	}
	return len(o.Rows) * len(o.Rows[0])
}

func (s *State) validateBitmap(o *Obstacle) error {
	if len(o.Rows) == 0 || o.Rows[0] == "" {
		return errors.New("a bitmap needs at least one row, of at least one cell")
	}
	width := len(o.Rows[0])
	for i, row := range o.Rows {
		if strings.Count(row, "#")+strings.Count(row, ".") < len(row) { // much quicker than trimming
			rest := strings.TrimLeft(row, "#.")
			wrong, _ := utf8.DecodeRuneInString(rest)
			return fmt.Errorf("row %d has %+q at cell %d; use # for solid and . for open", i+1, wrong, len(row)-len(rest)+1)
		}
		if len(row) != width {
			return fmt.Errorf("row %d has a length of %d, but row 1 has %d", i+1, len(row), width)
		}
	}
	if max(width, len(o.Rows)) > MaxBitmapSide {
		return fmt.Errorf("the bitmap's %d × %d cells are past the limit of 1,024 × 1,024", width, len(o.Rows))
	}
	return cmp.Or(s.validateSize("cell", o.Cell), bounded("angle", o.Angle))
}
