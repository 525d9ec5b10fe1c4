package theory

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim"
)

// The shares of a bin that poured balls fill, allowing for its walls.
const discsPack, spheresPack = 0.74, 0.52

// GaltonBoard is a row of equal bins. With n + 1 of them, the balls should spread as the heads in n tosses of a coin do.
type GaltonBoard struct {
	Corner        sim.Vec // at the bottom left of the first bin
	BinWidth      float64
	Bins          int
	Balls         int     // in all the bins
	HeightPerBall float64 // that a pile rises by
}

// GaltonBoardOf takes a state's zones for the bins, but for circles and drains, which hold no pile.
func GaltonBoardOf(state *sim.State) (board GaltonBoard) {
	bins := slices.DeleteFunc(slices.Clone(state.Zones), func(z sim.Zone) bool { return z.Radius > 0 || z.Drain })
	if len(bins) == 0 {
		return board
	}
	first := slices.MinFunc(bins, func(a, b sim.Zone) int { return cmp.Compare(a.Position.X, b.Position.X) })
	board = GaltonBoard{Corner: first.Position.Add(sim.Vec{Y: first.Height}), BinWidth: first.Width, Bins: len(bins)}
	row := sim.Zone{Position: first.Position, Width: first.Width * float64(len(bins)), Height: first.Height}
	area := 0.0 // of the piles, seen from the front
	for i := range state.Balls {
		if b := &state.Balls[i]; row.Contains(b.Position) {
			board.Balls++
			area += piledArea(b.Radius, state.Arena.Z)
		}
	}
	board.HeightPerBall = area / first.Width / float64(max(board.Balls, 1))
	return board
}

func piledArea(radius, depth float64) float64 {
	if depth > 0 {
		return 4 * math.Pi / 3 * radius * radius * radius / spheresPack / depth
	}
	return math.Pi * radius * radius / discsPack
}

// Expected returns how many of the balls should be in a bin, counted from 0. Between bins it is a smooth curve.
func (b GaltonBoard) Expected(bin float64) float64 {
	logFactorial := func(x float64) float64 {
		log, _ := math.Lgamma(x + 1)
		return log
	}
	tosses := float64(b.Bins - 1)
	return float64(b.Balls) * math.Exp(logFactorial(tosses)-logFactorial(bin)-logFactorial(tosses-bin)-tosses*math.Ln2)
}
