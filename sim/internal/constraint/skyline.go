package constraint

import "iter"

// skyline is a square matrix and its LU factors. It stores each row of L, and the
// same column of U, only from the first entry that is not 0, so a chain costs as much as it is long.
type skyline struct {
	rows    []extent
	entries []entry
}

// extent is where a row is kept: entry (i, j) is at start + j, for j from first up to i.
type extent struct{ first, start int }

// entry holds (i, j) and (j, i). The diagonal is in upper, and once factored so is its inverse in lower.
type entry struct{ lower, upper float64 }

func (m *skyline) reset() { m.rows, m.entries = m.rows[:0], m.entries[:0] }

// grow adds a row and a column of zeros, from an index up to the diagonal. It returns their start.
func (m *skyline) grow(first int) (start int) {
	start = len(m.entries) - first
	m.rows = append(m.rows, extent{first, start})
	for range len(m.rows) - first {
		m.entries = append(m.entries, entry{})
	}
	return start
}

// factor is Doolittle's method, with no pivoting. It returns the number of products that it took.
func (m *skyline) factor() (products int) {
	rows, entries := m.rows, m.entries
	for i, row := range rows {
		pivot := entries[row.start+i].upper
		for j := row.first; j < i; j++ {
			other, e := rows[j], entries[row.start+j]
			shared := max(row.first, other.first)
			for k := shared; k < j; k++ {
				own, theirs := &entries[row.start+k], &entries[other.start+k]
				e.lower -= float64(own.lower * theirs.upper)
				e.upper -= float64(theirs.lower * own.upper)
			}
			e.lower *= entries[other.start+j].lower
			entries[row.start+j] = e
			pivot -= float64(e.lower * e.upper)
			products += 2 * (j - shared)
		}
		entries[row.start+i] = entry{1 / pivot, pivot}
	}
	return products
}

// solve replaces a right-hand side with its solution.
func (m *skyline) solve(x []float64) {
	rows, entries := m.rows, m.entries
	x = x[:len(rows)]
	for i, row := range rows {
		sum := x[i]
		for j := row.first; j < i; j++ {
			sum -= float64(entries[row.start+j].lower * x[j])
		}
		x[i] = sum
	}
	for i := len(rows) - 1; i >= 0; i-- {
		row := rows[i]
		solved := x[i] * entries[row.start+i].lower
		x[i] = solved
		for j := row.first; j < i; j++ {
			x[j] -= float64(entries[row.start+j].upper * solved)
		}
	}
}

// mostProducts bounds the arithmetic of a direct solve. A chain's goes as its length, and a net's as the square.
const mostProducts = 300_000

// IsWide reports whether the normal rows of some contacts, among so many bodies, cost too much to factor.
func IsWide(bodies int, contacts iter.Seq[*Contact]) bool {
	firstOf, row, products := make([]int, bodies), 0, 0
	for c := range contacts {
		row++
		first := row
		for _, body := range [2]int{c.A, c.B} {
			if body == Ground {
				continue
			}
			if firstOf[body] == 0 {
				firstOf[body] = row
			}
			first = min(first, firstOf[body])
		}
		products += (row - first) * (row - first)
	}
	return products > mostProducts
}
