// Package canvas is a grid of square, coloured dots, and the ways to show it in
// character cells. It imports nothing of carom.
package canvas

import (
	"math"
	"slices"
)

// Color is 0xrrggbb, with a mark that tells black from Empty, a shade and a stroke.
type Color uint32

// Empty is a dot that shows the background.
const Empty Color = 0

const (
	inked                   Color = 1 << 31
	shadeShift, strokeShift       = 24, 27

	// Shades is how many steps from lit to dark a Color can carry.
	Shades = 6
)

// RGB returns a colour.
func RGB(r, g, b uint8) Color { return inked | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// InShade marks a colour as this many steps from fully lit, which ASCII shows
// by its choice of character.
func (c Color) InShade(shade int) Color { return c&^(7<<shadeShift) | Color(shade)<<shadeShift }

func (c Color) shade() int { return int(c >> shadeShift & 7) }

// strokes are the characters for a line: none, level, upright, falling and rising.
const strokes = " -|\\/"

// Along marks a colour as that of a line between two points, which ASCII draws
// with a character of the same slope.
func (c Color) Along(from, to Point) Color {
	dx, dy, stroke := to.X-from.X, to.Y-from.Y, Color(4)
	switch steepness := math.Abs(dy / dx); {
	case steepness < 0.8:
		stroke = 1
	case !(steepness < 4):
		stroke = 2
	case dx*dy > 0:
		stroke = 3
	}
	return c&^(7<<strokeShift) | stroke<<strokeShift
}

func (c Color) stroke() rune { return rune(strokes[c>>strokeShift&7]) }

// Point is a place on a canvas. The dot at x, y has its centre at x + ½, y + ½.
type Point struct{ X, Y float64 }

// Canvas is the grid. Drawing outside it is harmless.
type Canvas struct {
	Width, Height int
	Dots          []Color // row by row
}

// Reset makes the canvas empty and of this size.
func (c *Canvas) Reset(width, height int) {
	c.Width, c.Height = max(width, 0), max(height, 0)
	c.Dots = slices.Grow(c.Dots[:0], c.Width*c.Height)[:c.Width*c.Height]
	clear(c.Dots)
}

// Index returns the place in Dots of the dot that holds p.
func (c *Canvas) Index(p Point) (int, bool) {
	if !(p.X >= 0 && p.Y >= 0 && p.X < float64(c.Width) && p.Y < float64(c.Height)) {
		return 0, false
	}
	return int(p.Y)*c.Width + int(p.X), true
}

// Set colours the dot that holds p.
func (c *Canvas) Set(p Point, color Color) {
	if i, ok := c.Index(p); ok {
		c.Dots[i] = color
	}
}

// Span returns the dots, of count, whose centres lie from lo to hi: first up to but not including end.
func Span(lo, hi float64, count int) (first, end int) {
	clamp := func(x float64) int {
		if !(x > 0) {
			return 0
		}
		return int(min(x, float64(count)))
	}
	first = clamp(math.Ceil(lo - 0.5))
	return first, max(first, clamp(math.Floor(hi+0.5)))
}

// Row colours the dots of row y from left to right.
func (c *Canvas) Row(y int, left, right float64, color Color) {
	first, end := Span(left, right, c.Width)
	row := c.Dots[y*c.Width+first : y*c.Width+end]
	for i := range row {
		row[i] = color
	}
}

// Disc fills a disc. One smaller than a dot still gets a dot.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	if c.Set(centre, color); radius < 0.7 {
		return
	}
	first, end := Span(centre.Y-radius, centre.Y+radius, c.Height)
	for y := first; y < end; y++ {
		dy := float64(y) + 0.5 - centre.Y
		half := math.Sqrt(max(0, radius*radius-dy*dy))
		c.Row(y, centre.X-half, centre.X+half, color)
	}
}

// Trace calls dot for each dot of a line, with how far along it is, from 0 to 1.
func (c *Canvas) Trace(from, to Point, dot func(index int, along float64)) {
	dx, dy := to.X-from.X, to.Y-from.Y
	start, change, size := from.X, dx, c.Width
	isSteep := math.Abs(dy) > math.Abs(dx)
	if isSteep {
		start, change, size = from.Y, dy, c.Height
	}
	// One dot for each row or column that the line enters.
	first, end := Span(min(start, start+change)-0.5, max(start, start+change)+0.4999, size)
	for k := first; k < end; k++ {
		middle, along := float64(k)+0.5, 0.0
		if change != 0 {
			along = max(0, min((middle-start)/change, 1))
		}
		p := Point{middle, from.Y + dy*along}
		if isSteep {
			p = Point{from.X + dx*along, middle}
		}
		if i, ok := c.Index(p); ok {
			dot(i, along)
		}
	}
}

// Line draws a line one dot wide.
func (c *Canvas) Line(from, to Point, color Color) {
	color = color.Along(from, to)
	c.Trace(from, to, func(i int, _ float64) { c.Dots[i] = color })
}

// Bar draws a line thickened by a radius, with round ends.
func (c *Canvas) Bar(from, to Point, radius float64, color Color) {
	c.Trace(from, to, func(i int, _ float64) { c.Dots[i] = color })
	if length := math.Hypot(to.X-from.X, to.Y-from.Y); radius >= 0.7 && length > 0 {
		x, y := (from.Y-to.Y)*radius/length, (to.X-from.X)*radius/length
		c.Polygon([]Point{{from.X + x, from.Y + y}, {to.X + x, to.Y + y}, {to.X - x, to.Y - y}, {from.X - x, from.Y - y}}, color)
	}
	c.Disc(from, radius, color)
	c.Disc(to, radius, color)
}

// Polygon fills an outline, which may be concave.
func (c *Canvas) Polygon(corners []Point, color Color) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, p := range corners {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	crossings := make([]float64, 0, 8)
	first, end := Span(top, bottom, c.Height)
	for y := first; y < end; y++ {
		level := float64(y) + 0.5
		crossings = crossings[:0]
		for i, a := range corners {
			if b := corners[(i+1)%len(corners)]; (a.Y > level) != (b.Y > level) {
				crossings = append(crossings, a.X+(level-a.Y)*(b.X-a.X)/(b.Y-a.Y))
			}
		}
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			c.Row(y, crossings[i], crossings[i+1], color)
		}
	}
}
