package canvas

import (
	"math"
	"slices"
)

// Arc draws part of a circle, thickened by half on each side, with round ends. It runs
// clockwise from an angle through a sweep, both in degrees. One thinner than a dot still shows.
func (c *Canvas) Arc(centre Point, radius, half, from, sweep float64, color Color) {
	half = max(half, 0.5)
	inner, outer, isWhole := max(radius-half, 0), radius+half, sweep >= 360
	var ends [2]Point
	for i, degrees := range [2]float64{from, from + sweep} {
		ends[i].Y, ends[i].X = math.Sincos(degrees * math.Pi / 180)
	}
	covers := func(x, y float64) bool {
		isPastStart, isShortOfEnd := ends[0].X*y >= ends[0].Y*x, ends[1].X*y <= ends[1].Y*x
		square := x*x + y*y
		return square >= inner*inner && square <= outer*outer &&
			(isWhole || isPastStart && isShortOfEnd || sweep > 180 && (isPastStart || isShortOfEnd))
	}
	c.fill(centre.Y-outer, centre.Y+outer, color, func(level float64, to []float64) []float64 {
		// The scanline can enter or leave only at either circle, or at the radius through either end.
		var buffer [6]float64
		y := level - centre.Y
		cuts := appendChord(appendChord(buffer[:0], Point{}, outer, y), Point{}, inner, y)
		for _, end := range ends {
			if !isWhole && end.Y*y > 0 {
				cuts = append(cuts, y*end.X/end.Y)
			}
		}
		slices.Sort(cuts)
		for i := 1; i < len(cuts); i++ {
			if covers((cuts[i-1]+cuts[i])/2, y) {
				to = append(to, centre.X+cuts[i-1], centre.X+cuts[i])
			}
		}
		return to
	})
	for i := 0; i < len(ends) && !isWhole; i++ {
		c.Disc(Point{centre.X + radius*ends[i].X, centre.Y + radius*ends[i].Y}, half, color)
	}
}
