package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/carom/sim"
)

// summaryNames label the rows that spreadsheets add below their data.
var summaryNames = []string{"total", "totals", "grand total", "subtotal", "sum", "mean", "average", "median"}

// refuseSummary looks in the present row's ignored columns, since its numbers would pass for a ball's.
func (s *tabularReader) refuseSummary() {
	for i, key := range s.keys[:min(len(s.keys), len(s.cells))] {
		isName := func(name string) bool { return strings.EqualFold(name, strings.TrimSuffix(s.cells[i], ":")) }
		if key == "" && slices.ContainsFunc(summaryNames, isName) {
			s.column = i + 1
			s.fail("a row named %s is hardly a ball; delete it, or name it otherwise", quote(s.cells[i]))
		}
	}
}

// warnOfSums finds a total by its numbers, whatever its name. A true ball may have them too.
func (s *tabularReader) warnOfSums() {
	last := len(s.file.State.Balls) - 1
	if last < 2 {
		return
	}
	isSum := func(property func(*sim.Ball) float64) bool {
		const rounding = 1e-9 // a spreadsheet keeps 15 digits
		sum := 0.0
		for i := range last {
			sum += property(&s.file.State.Balls[i])
		}
		return math.Abs(sum-property(&s.file.State.Balls[last])) <= rounding*sum
	}
	if isSum(xOf) && isSum(yOf) && (s.radius != nil || isSum(radiusOf)) {
		s.warnings = append(s.warnings, fmt.Sprintf("line %d: this is read as a ball, but is the sum of those above; if it is a total, delete it", s.file.ballLines[last]))
	}
}
