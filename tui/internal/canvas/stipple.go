package canvas

// stipple holds, for a 4 × 4 tile of dots, the shade from which each is left out.
var stipple = [4][4]int{{9, 4, 9, 3}, {5, 9, 4, 9}, {9, 3, 9, 4}, {4, 9, 5, 9}}

// Stipple leaves out more dots the darker their shade, for a terminal that has too few colours to show it.
func (c *Canvas) Stipple() {
	for y := range c.Height {
		row := c.dots[y*c.Width:][:c.Width]
		for x, dot := range row {
			if dot.shade() >= stipple[y%4][x%4] {
				row[x] = Empty
			}
		}
	}
}
