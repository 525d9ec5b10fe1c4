package canvas

import "math"

// Line draws a thin line.
func (c *Canvas) Line(from, to Point, color Color) {
	if c.Matte == Empty {
		c.plotLine(from, to, color.along(from, to), 1)
	} else {
		c.Capsule(from, to, c.LineWidth/2, color)
	}
}

// Dotted draws every third dot of a line.
func (c *Canvas) Dotted(from, to Point, color Color) { c.plotLine(from, to, color.along(from, to), 3) }

// plotLine colours one dot for each row or column that a line enters, of those whose numbers are multiples of a stride.
func (c *Canvas) plotLine(from, to Point, color Color, stride int) {
	dx, dy := to.X-from.X, to.Y-from.Y
	start, change, size := from.X, dx, c.Width
	isSteep := math.Abs(dy) > math.Abs(dx)
	if isSteep {
		start, change, size = from.Y, dy, c.Height
	}
	first, end := Span(min(start, start+change)-0.5, max(start, start+change)+0.4999, size)
	for k := (first + stride - 1) / stride * stride; k < end; k += stride {
		middle, along := float64(k)+0.5, 0.0
		if change != 0 {
			along = max(0, min((middle-start)/change, 1))
		}
		if isSteep {
			c.plot(Point{from.X + dx*along, middle}, color)
		} else {
			c.plot(Point{middle, from.Y + dy*along}, color)
		}
	}
}
