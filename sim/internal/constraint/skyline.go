package constraint

import "slices"

// skyline is a square matrix and its LU factors. It stores each row of L, and the
// same column of U, only from the first entry that is not 0, so a chain costs as much as it is long.
type skyline struct {
	first, start []int // entry (i, j) of a row or a column is at start[i] + j
	lower, upper []float64
}

func (m *skyline) reset() {
	m.first, m.start, m.lower, m.upper = m.first[:0], m.start[:0], m.lower[:0], m.upper[:0]
}

// grow adds a row and a column, and returns them for the caller to fill from an index
// up to the diagonal, which is the column's last entry.
func (m *skyline) grow(first int) (row, column []float64) {
	from, length := len(m.lower), len(m.first)-first+1
	m.first, m.start = append(m.first, first), append(m.start, from-first)
	m.lower, m.upper = slices.Grow(m.lower, length)[:from+length], slices.Grow(m.upper, length)[:from+length]
	return m.lower[from:], m.upper[from:]
}

// factor is Doolittle's method, with no pivoting. It returns the number of products that it took.
func (m *skyline) factor() (products int) {
	for i, first := range m.first {
		row, column := m.lower[m.start[i]+first:], m.upper[m.start[i]+first:]
		for j := first; j < i; j++ {
			shared := max(first, m.first[j])
			from, to := m.start[j]+shared, m.start[j]+j
			row[j-first] = (row[j-first] - dot(m.upper[from:to], row[shared-first:])) / m.upper[to]
			column[j-first] -= dot(m.lower[from:to], column[shared-first:])
			products += 2 * (j - shared)
		}
		column[i-first] -= dot(row[:i-first], column)
	}
	return products
}

// solve replaces a right-hand side with its solution.
func (m *skyline) solve(x []float64) {
	for i, first := range m.first {
		x[i] -= dot(m.lower[m.start[i]+first:m.start[i]+i], x[first:])
	}
	for i, first := range slices.Backward(m.first) {
		x[i] /= m.upper[m.start[i]+i]
		for j, entry := range m.upper[m.start[i]+first : m.start[i]+i] {
			x[first+j] -= float64(entry * x[i])
		}
	}
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += float64(x * b[i])
	}
	return sum
}
