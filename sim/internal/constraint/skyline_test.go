package constraint

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/testkit"
)

// eliminate solves an augmented matrix by Gauss and Jordan's method, with pivoting.
func eliminate(rows [][]float64) (x []float64) {
	for i := range rows {
		for j := i + 1; j < len(rows); j++ {
			if math.Abs(rows[j][i]) > math.Abs(rows[i][i]) {
				rows[i], rows[j] = rows[j], rows[i]
			}
		}
		for j := range rows {
			for k, by := 0, rows[j][i]/rows[i][i]; k <= len(rows) && j != i; k++ {
				rows[j][k] -= by * rows[i][k]
			}
		}
	}
	for i, row := range rows {
		x = append(x, row[len(rows)]/row[i])
	}
	return x
}

func TestTheSkylineSolvesAsADenseMatrixDoes(t *testing.T) {
	c := testkit.Seeded()
	var m skyline // used again, so that it holds stale entries
	for range 200 {
		n := 1 + c.IntN(20)
		dense, x := make([][]float64, n), make([]float64, n)
		m.reset()
		for i := range n {
			first := c.IntN(i + 1)
			start := m.grow(first)
			dense[i] = make([]float64, n+1)
			for j := first; j < i; j++ {
				dense[i][j], dense[j][i] = c.Between(-1, 1), c.Between(-1, 1)
				m.entries[start+j] = entry{dense[i][j], dense[j][i]}
			}
			dense[i][i], dense[i][n] = c.Between(5, 9), c.Between(-1, 1)
			m.entries[start+i].upper, x[i] = dense[i][i], dense[i][n]
		}
		m.factor()
		m.solve(x)
		for i, want := range eliminate(dense) {
			testkit.Near(t, "x", x[i], want, 1e-13)
		}
	}
}
