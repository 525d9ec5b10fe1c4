package theory

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim"
)

const (
	leastBins = 5

	// The shares of a bin that poured balls fill, allowing for its walls.
	discsPack, spheresPack = 0.74, 0.52
)

// GaltonBoard is a row of five or more equal zones, side by side, below round or polygonal
// pegs. With n + 1 of them, the balls should spread as the heads in n tosses of a coin do.
type GaltonBoard struct {
	Corner        sim.Vec // at the bottom left of the first bin
	BinWidth      float64
	Bins          int
	Balls         int     // in all the bins
	HeightPerBall float64 // that a pile rises by
}

// GaltonBoardOf returns a state's longest such row, if it has one.
func GaltonBoardOf(state *sim.State) (board GaltonBoard, found bool) {
	if len(state.Zones) < leastBins || state.Gravity <= 0 {
		return GaltonBoard{}, false
	}
	bins := longestRow(state.Zones)
	if len(bins) < leastBins {
		return GaltonBoard{}, false
	}
	corner, width, height := bins[0].Position, bins[0].Width, bins[0].Height
	isInColumn := func(p sim.Vec) bool { return p.X >= corner.X && p.X <= corner.X+width*float64(len(bins)) }
	pegs := 0
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; (o.Shape == sim.Peg || o.Shape == sim.Polygon) && isInColumn(o.Centre()) && o.Centre().Y <= corner.Y {
			pegs++
		}
	}
	if pegs < len(bins)-1 {
		return GaltonBoard{}, false
	}
	board = GaltonBoard{Corner: corner.Add(sim.Vec{Y: height}), BinWidth: width, Bins: len(bins)}
	area := 0.0 // of the piles, seen from the front
	for i := range state.Balls {
		if b := &state.Balls[i]; isInColumn(b.Position) && b.Position.Y >= corner.Y && b.Position.Y <= board.Corner.Y {
			board.Balls++
			area += piledArea(b.Radius, state.Arena.Z)
		}
	}
	board.HeightPerBall = area / width / float64(max(board.Balls, 1))
	return board, true
}

func piledArea(radius, depth float64) float64 {
	if depth > 0 {
		return 4 * math.Pi / 3 * radius * radius * radius / spheresPack / depth
	}
	return math.Pi * radius * radius / discsPack
}

// longestRow returns boxes of one size that lie side by side, from the left. Drains hold no pile, and so do not count.
func longestRow(zones []sim.Zone) (longest []sim.Zone) {
	const slack = 0.01 // of a bin's width, for places that were typed with few digits
	boxes := slices.DeleteFunc(slices.Clone(zones), func(z sim.Zone) bool { return z.Radius > 0 || z.Drain })
	slices.SortFunc(boxes, func(a, b sim.Zone) int {
		return cmp.Or(cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.Height, b.Height), cmp.Compare(a.Position.X, b.Position.X))
	})
	follows := func(a, b *sim.Zone) bool {
		return a.Position.Y == b.Position.Y && a.Height == b.Height &&
			math.Abs(a.Width-b.Width)+math.Abs(a.Position.X+a.Width-b.Position.X) <= slack*a.Width
	}
	first := 0
	for i := range boxes {
		if i > 0 && !follows(&boxes[i-1], &boxes[i]) {
			first = i
		}
		if i+1-first > len(longest) {
			longest = boxes[first : i+1]
		}
	}
	return longest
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
