package canvas

import (
	"math"
	"slices"
)

// subRows is how many scanlines sample a row of an anti-aliased shape. Along each, coverage is exact.
const subRows = 4

// fill draws a shape, given a function that appends where a scanline enters and leaves it, from the left.
func (c *Canvas) fill(top, bottom float64, color Color, cross func(level float64, to []float64) []float64) {
	if c.Matte != Empty {
		c.fillSmoothly(top, bottom, color, cross)
		return
	}
	for y, end := Span(top, bottom, c.Height); y < end; y++ {
		c.crossings = cross(float64(y)+0.5, c.crossings[:0])
		for i := 0; i+1 < len(c.crossings); i += 2 {
			left, right := Span(c.crossings[i], c.crossings[i+1], c.Width)
			fillRow(c.row(y, left, right), color)
		}
	}
}

func fillRow(row []Color, color Color) {
	for x := range row {
		row[x] = color
	}
}

func (c *Canvas) fillSmoothly(top, bottom float64, color Color, cross func(level float64, to []float64) []float64) {
	c.coverage = resize(c.coverage, c.Width+2)
	for y, end := Span(top-0.5, bottom+0.5, c.Height); y < end; y++ {
		left, right := c.Width, 0
		for sub := range subRows {
			c.crossings = cross(float64(y)+(float64(sub)+0.5)/subRows, c.crossings[:0])
			for i, at := range c.crossings {
				x, change := clamp(at, c.Width), float32(1-i%2*2)/subRows
				var past float32
				if at > 0 && x < c.Width {
					past = float32(at - float64(x))
				}
				c.coverage[x] += change * (1 - past)
				c.coverage[x+1] += change * past
				left, right = min(left, x), max(right, x+1)
			}
		}
		row, share := c.row(y, left, min(right, c.Width)), float32(0)
		for x := range row {
			share += c.coverage[left+x]
			c.blend(&row[x], color, float64(share))
		}
		clear(c.coverage[left : max(left, right)+1])
	}
}

// Rectangle fills the dots whose centres lie between two corners. It is never anti-aliased.
func (c *Canvas) Rectangle(topLeft, bottomRight Point, color Color) {
	left, right := Span(topLeft.X, bottomRight.X, c.Width)
	for y, end := Span(topLeft.Y, bottomRight.Y, c.Height); y < end; y++ {
		fillRow(c.row(y, left, right), color)
	}
}

// Polygon fills an outline, which may be concave.
func (c *Canvas) Polygon(corners []Point, color Color) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, p := range corners {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	c.fill(top, bottom, color, func(level float64, to []float64) []float64 {
		to = appendCrossings(to, corners, level)
		slices.Sort(to)
		return to
	})
}

func appendCrossings(to []float64, corners []Point, level float64) []float64 {
	a := corners[len(corners)-1]
	for _, b := range corners {
		if (a.Y > level) != (b.Y > level) {
			to = append(to, a.X+(level-a.Y)*(b.X-a.X)/(b.Y-a.Y))
		}
		a = b
	}
	return to
}

// Disc fills a disc. One smaller than a dot still shows.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	if c.Matte == Empty {
		c.plot(centre, color)
	} else {
		radius = max(radius, 0.5)
	}
	c.fill(centre.Y-radius, centre.Y+radius, color, func(level float64, to []float64) []float64 {
		return appendChord(to, centre, radius, level)
	})
}

func appendChord(to []float64, centre Point, radius, level float64) []float64 {
	square := radius*radius - (level-centre.Y)*(level-centre.Y)
	if !(square > 0) {
		return to
	}
	half := math.Sqrt(square)
	return append(to, centre.X-half, centre.X+half)
}

// Capsule draws a line thickened by a radius, with round ends. One thinner than a dot still shows.
func (c *Canvas) Capsule(from, to Point, radius float64, color Color) {
	if c.Matte == Empty {
		c.plotLine(from, to, color, 1)
	} else {
		radius = max(radius, 0.5)
	}
	across := radius / max(math.Hypot(to.X-from.X, to.Y-from.Y), 1e-300)
	x, y := (from.Y-to.Y)*across, (to.X-from.X)*across
	shaft := [4]Point{{from.X + x, from.Y + y}, {to.X + x, to.Y + y}, {to.X - x, to.Y - y}, {from.X - x, from.Y - y}}
	c.fill(min(from.Y, to.Y)-radius, max(from.Y, to.Y)+radius, color, func(level float64, out []float64) []float64 {
		out = appendCrossings(appendChord(appendChord(out, from, radius, level), to, radius, level), shaft[:], level)
		if len(out) == 0 {
			return out
		}
		return append(out[:0], slices.Min(out), slices.Max(out)) // it is convex
	})
}
