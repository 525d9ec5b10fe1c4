// Package canvas is a grid of square, coloured dots, the shapes that can be
// drawn on it (shapes.go, line.go, arc.go, sphere.go, sprite.go, stencil.go, lettering.go), and the ways to show it: in
// character cells (cells.go) or as an image with a palette (quantize.go).
// It imports tcell and a typeface, and nothing of carom.
package canvas

import "math"

// Point is a place on a canvas. The dot at x, y has its centre at x + ½, y + ½.
type Point struct{ X, Y float64 }

// Scale returns the same place on a canvas that is some times finer.
func (p Point) Scale(by float64) Point { return Point{p.X * by, p.Y * by} }

// Canvas is the grid. Drawing outside it is harmless.
type Canvas struct {
	Width, Height int

	// Matte is the colour that edges are anti-aliased against. While it is Empty,
	// a shape takes the dots whose centres it covers.
	Matte Color

	// LineWidth, in dots, is for anti-aliased lines. Others are one dot wide.
	LineWidth float64

	dots []Color // row by row

	// Most of a picture is empty, so its readers skip the tiles that nothing was drawn in.
	dirty       []bool
	tilesAcross int

	crossings []float64
	coverage  []float32 // along one row, as the change from each dot to the next; all 0 between rows
}

// A tile is the dots that block elements are fitted to.
const tileWidth, tileHeight = CellWidth * Fineness, CellHeight * Fineness

// Reset makes the canvas empty and of this size.
func (c *Canvas) Reset(width, height int) {
	c.eachDirtySpan(func(_ int, dots []Color) { clear(dots) })
	clear(c.dirty)
	c.Width, c.Height = max(width, 0), max(height, 0)
	c.tilesAcross = (c.Width + tileWidth - 1) / tileWidth
	c.dots = resize(c.dots, c.Width*c.Height)
	c.dirty = resize(c.dirty, c.tilesAcross*((c.Height+tileHeight-1)/tileHeight))
}

// Crop empties the dots whose centres are outside a box.
func (c *Canvas) Crop(topLeft, bottomRight Point) {
	left, right := Span(topLeft.X, bottomRight.X, c.Width)
	top, bottom := Span(topLeft.Y, bottomRight.Y, c.Height)
	clear(c.dots[:top*c.Width])
	clear(c.dots[bottom*c.Width:])
	for y := top; y < bottom; y++ {
		row := c.dots[y*c.Width:][:c.Width]
		clear(row[:left])
		clear(row[right:])
	}
}

// eachDirtySpan visits the spans of each row that may have been drawn on, with their places in dots.
func (c *Canvas) eachDirtySpan(visit func(start int, dots []Color)) {
	for top := 0; top < c.Height; top += tileHeight {
		dirty := c.dirty[c.tileIndex(0, top):][:c.tilesAcross]
		for first := 0; first < len(dirty); first++ {
			end := first
			for end < len(dirty) && dirty[end] {
				end++
			}
			for y := top; end > first && y < min(top+tileHeight, c.Height); y++ {
				start := y*c.Width + first*tileWidth
				visit(start, c.dots[start:y*c.Width+min(end*tileWidth, c.Width)])
			}
			first = end
		}
	}
}

// resize reuses a slice's memory, and so its contents, if there is enough.
func resize[T any](s []T, length int) []T {
	if length > cap(s) {
		return make([]T, length)
	}
	return s[:length]
}

// At returns the dot in a column and a row.
func (c *Canvas) At(x, y int) Color { return c.dots[y*c.Width+x] }

// Set colours the dot in a column and a row.
func (c *Canvas) Set(x, y int, color Color) {
	c.dots[y*c.Width+x], c.dirty[c.tileIndex(x, y)] = color, true
}

func (c *Canvas) tileIndex(x, y int) int {
	return int(uint(y)/tileHeight)*c.tilesAcross + int(uint(x)/tileWidth)
}

// Contains reports whether a point is on the canvas.
func (c *Canvas) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < float64(c.Width) && p.Y < float64(c.Height)
}

// plot colours the dot that holds p.
func (c *Canvas) plot(p Point, color Color) {
	if c.Contains(p) {
		c.Set(int(p.X), int(p.Y), color)
	}
}

// row returns some dots of a row, to be drawn on.
func (c *Canvas) row(y, first, end int) []Color {
	if first >= end {
		return nil
	}
	for tile, last := c.tileIndex(first, y), c.tileIndex(end-1, y); tile <= last; tile++ {
		c.dirty[tile] = true
	}
	return c.dots[y*c.Width+first : y*c.Width+end]
}

// blend lays a colour over a share of a dot.
func (c *Canvas) blend(dot *Color, color Color, share float64) {
	const invisible = 1.0 / 64
	switch {
	case share > 1-invisible:
		*dot = color
	case share < invisible:
	case *dot == Empty:
		*dot = c.Matte.Mix(color, share)
	default:
		*dot = dot.Mix(color, share)
	}
}

// Span returns the dots, of count, whose centres lie from lo to hi: first up to but not including end.
func Span(lo, hi float64, count int) (first, end int) {
	first = clamp(math.Ceil(lo-0.5), count)
	return first, max(first, clamp(math.Floor(hi+0.5), count))
}

func clamp(x float64, count int) int {
	switch {
	case !(x > 0):
		return 0
	case x > float64(count):
		return count
	}
	return int(x)
}
